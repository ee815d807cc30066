package icacell

import (
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/sampleview"
	"github.com/basisbook/basisbook/core/cells/soundview"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
)

// firstWindow is the length in seconds of the first view of an EEG, as on paper.
const firstWindow = 10

func show(call *cell.Call, result *cell.Result) []view.Output {
	m, input, sources := result.Model.(*model), call.Data(), result.Table(sourcesTable)
	seconds := 0.0
	cards := view.Output{Section: "Components", Cards: m.cards(sources, call.Settings.Int("first-card")-1), Legend: cardLegend}
	var outputs, scatters []view.Output
	if len(m.Channels) <= 3 && sources.Columns >= 2 {
		scatters = m.scatters(input, sources)
	}
	if isEEG(input) {
		if outputs = append(outputs, cards); input.SampleRate > 0 {
			seconds = firstWindow
		}
	}
	isSound := result.Table(soundName(0)) != nil
	if isSound {
		outputs = append(outputs, view.Output{Player: player(input, result)})
	}
	if isSound || input.Truth != nil || !input.HasTime() { // these say more as a cloud than as a trace
		outputs, scatters = append(outputs, scatters...), nil
	}
	outputs = append(outputs, view.Output{Section: "Sources", Traces: sourceTraces(sourcesTable, seconds)})
	if !isEEG(input) {
		outputs = append(outputs, cards)
	}
	if m.Removal.Asked {
		outputs = append(outputs, view.Output{Section: "Before and after", Traces: m.beforeAndAfter(cleanedTable, cell.MainInput, input, seconds)})
	}
	outputs = append(outputs, scatters...)
	if other := call.Inputs[otherInput]; other != nil {
		const section = "Other recording"
		if m.Removal.Asked {
			outputs = append(outputs, view.Output{Section: section, Traces: m.beforeAndAfter(appliedPrefix+cleanedTable, otherInput, other, seconds)})
		}
		outputs = append(outputs, view.Output{Section: section, Traces: sourceTraces(appliedPrefix+sourcesTable, seconds)})
	}
	for _, table := range []view.Table{
		{Name: componentsTable, Title: "Components", Caption: "Share of the channels' variance, excess kurtosis, skewness, negentropy in nats, and 1 where a component may be Gaussian."},
		{Name: "mixing", Title: "Mixing", Caption: "What one standard deviation of each source adds to each channel, in the channel's unit."},
		{Name: "unmixing", Title: "Unmixing", Caption: "Each source as a weighted sum of the centred channels."},
		{Name: sourcesTable, Title: "Sources", Caption: "The independent components, each with a standard deviation of 1 in the samples that were fitted."},
	} {
		outputs = append(outputs, view.Output{Section: "Tables", Table: &table})
	}
	return outputs
}

func sourceTraces(table string, seconds float64) *view.Traces {
	return &view.Traces{
		Name: table, Title: "Sources", Table: table, Seconds: seconds, SharedScale: seconds > 0,
		Caption: "The independent components, in order of the variance that they add to the channels. Scale bars are in standard deviations.",
	}
}

func (m *model) beforeAndAfter(table, inputName string, input *data.Dataset, seconds float64) *view.Traces {
	caption := "No component is removed, so the two are the same."
	if removed := m.Removal.components(); removed != nil {
		caption = "The channels before and after removing " + strings.Join(componentNames(removed), ", ") + "."
	}
	return &view.Traces{
		Name: table, Title: "Before and after", Caption: caption, Seconds: seconds, SharedScale: (input.Origin == data.Audio || isEEG(input)) && !hasMixedUnits(input),
		Table: table, Under: view.InputPrefix + inputName, Label: "After", UnderLabel: "Before",
	}
}

func player(input *data.Dataset, result *cell.Result) *view.Player {
	tracks := []view.Track{soundview.Track("Mixture", view.InputPrefix+cell.MainInput, input, 0)}
	for i := 0; result.Table(soundName(i)) != nil; i++ {
		tracks = append(tracks, soundview.Track(componentName(i), soundName(i), result.Table(soundName(i)), 0))
	}
	if cleaned := result.Table(cleanedTable); cleaned != nil {
		tracks = append(tracks, soundview.Track("Cleaned", cleanedTable, cleaned, 0))
	}
	return &view.Player{Title: "Listen", Tracks: tracks}
}

// scatters shows two channels with the directions that ICA found in them, beside two sources.
func (m *model) scatters(input, sources *data.Dataset) []view.Output {
	const deviations = 3 // the length of an arrow
	columns := findChannels(input.ColumnNames(), m.Channels)
	arrows := view.Layer{Mark: view.Arrows, Colour: 1, Labels: sources.ColumnNames(), ShowLabels: true}
	for i := range sources.Columns {
		arrows.X, arrows.Y = append(arrows.X, deviations*m.Fit.Mixing.At(0, i)), append(arrows.Y, deviations*m.Fit.Mixing.At(1, i))
	}
	return []view.Output{
		{Section: "Scatter", Half: true, Figure: &view.Figure{
			Name: "scatter-channels", Title: "Channels", Aspect: 1,
			Caption: "Samples of two centred channels. Each arrow is a mixing column: the direction in which one source moves them.",
			X:       view.Axis{Label: channelLabel(m.Channels[0])}, Y: view.Axis{Label: channelLabel(m.Channels[1])},
			Layers: []view.Layer{cloud(input, columns, m.Fit.Mean), arrows},
		}},
		{Section: "Scatter", Half: true, Figure: &view.Figure{
			Name: "scatter-sources", Title: "Sources", Aspect: 1, Equal: true,
			Caption: "The same samples after unmixing. Independent sources line up with the axes.",
			X:       view.Axis{Label: componentName(0)}, Y: view.Axis{Label: componentName(1)},
			Layers: []view.Layer{cloud(sources, []int{0, 1}, []float64{0, 0})},
		}},
	}
}

// channelLabel says what a channel is if it has only a number.
func channelLabel(name string) string {
	if strings.Trim(name, "0123456789") == "" {
		return "Channel " + name
	}
	return name
}

// cloud returns evenly spread samples of the first two columns given.
func cloud(d *data.Dataset, columns []int, origin []float64) view.Layer {
	channels := signal.Interleaved(d.Values, d.Columns)
	return sampleview.Cloud(channels[columns[0]], channels[columns[1]], origin[0], origin[1])
}
