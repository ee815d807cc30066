package mixcell

import (
	"fmt"
	"slices"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/sampleview"
	"github.com/basisbook/basisbook/core/cells/soundview"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
)

func show(_ *cell.Call, result *cell.Result) []view.Output {
	mixture, sources := result.Table(mixtureTable), result.Table(sourcesTable)
	var outputs []view.Output
	if mixture.Origin == data.Audio {
		outputs = append(outputs, view.Output{Player: player(mixture, sources)})
	}
	histograms := view.Output{Section: "Histograms", Cards: slices.Concat(cards(sources, "Source"), cards(mixture, "Mixture")), Legend: sampleview.KurtosisMeaning}
	switch {
	case mixture.Columns == 1:
		outputs = append(outputs, histograms)
	case sources.Columns == 2: // a scatter plot shows the whole mix
		outputs = append(append(outputs, scatters(mixture, sources)...), histograms)
	default:
		outputs = append(append(outputs, histograms), scatters(mixture, sources)...)
	}
	seconds := 0.0
	if mixture.SampleRate == generatedRate {
		seconds = 1
	}
	outputs = append(outputs,
		view.Output{Section: "Signals", Traces: &view.Traces{Name: sourcesTable, Title: "Sources", Table: sourcesTable, Seconds: seconds, Caption: "The sources, made equally loud."}},
		view.Output{Section: "Signals", Traces: &view.Traces{Name: mixtureTable, Title: "Mixture", Table: mixtureTable, Seconds: seconds, Caption: "The channels that later cells see."}},
	)
	return outputs
}

func player(mixture, sources *data.Dataset) *view.Player {
	const mostTracks = 4 // of each
	p := &view.Player{Title: "Listen"}
	for c := range min(mixture.Columns, mostTracks) {
		p.Tracks = append(p.Tracks, soundview.Track(fmt.Sprint("Mixture ", c+1), mixtureTable, mixture, c))
	}
	for j := range min(sources.Columns, mostTracks) {
		p.Tracks = append(p.Tracks, soundview.Track(sources.ColumnName(j), sourcesTable, sources, j))
	}
	return p
}

func scatters(mixture, sources *data.Dataset) []view.Output {
	unmixed := scatter(sources, "Sources", "Samples of the first two sources. Independent signals line up with the axes.")
	mixed := scatter(mixture, "Mixture", "Samples of the first two channels.")
	if mixing := truth(mixture, trueMixing); mixing != nil {
		length := 0.8 * kernel.MaxAbs(unmixed.Layers[0].X)
		arrows := view.Layer{Mark: view.Arrows, Colour: 1, Labels: sources.ColumnNames(), ShowLabels: true, X: slices.Clone(mixing.Row(0)), Y: slices.Clone(mixing.Row(1))}
		kernel.Scale(length, arrows.X)
		kernel.Scale(length, arrows.Y)
		mixed.Layers = append(mixed.Layers, arrows)
		mixed.Caption += " Each arrow is a column of the matrix: the direction in which one source moves them."
	}
	if outliers := truth(mixture, trueOutliers); outliers != nil {
		wild := view.Layer{Mark: view.Points, Name: "Outliers", Colour: 2, Hollow: true}
		for _, row := range outliers.Values {
			wild.X, wild.Y = append(wild.X, mixture.At(int(row), 0)), append(wild.Y, mixture.At(int(row), 1))
		}
		mixed.Layers = append(mixed.Layers, wild)
	}
	return []view.Output{
		{Section: "Scatter", Half: true, Figure: unmixed},
		{Section: "Scatter", Half: true, Figure: mixed},
	}
}

func scatter(d *data.Dataset, title, caption string) *view.Figure {
	channels := signal.Interleaved(d.Values, d.Columns)
	return &view.Figure{
		Name: "scatter-" + d.Name, Title: title, Caption: caption, Aspect: 1, Equal: true,
		X: view.Axis{Label: d.ColumnName(0)}, Y: view.Axis{Label: d.ColumnName(1)},
		Layers: []view.Layer{sampleview.Cloud(channels[0], channels[1], 0, 0)},
	}
}

// cards gives each column's histogram and excess kurtosis, which is 0 for a Gaussian.
func cards(d *data.Dataset, role string) (all []view.Card) {
	const mostSamples = 1 << 18
	for j, channel := range signal.Interleaved(d.Values, d.Columns) {
		x, card := channel.Spaced(mostSamples), view.Card{Title: role + ": " + d.ColumnName(j)}
		if _, deviation := standardise(x); deviation > 0 {
			_, fourth, _, _ := kernel.ShapeSums(x)
			card.Facts = []view.Fact{{Label: "Kurtosis", Value: fmt.Sprintf("%.2f", fourth/float64(len(x))-3)}}
			card.Figures = []*view.Figure{sampleview.Histogram(sampleview.Density(signal.Mono(x)), d.ColumnName(j))}
		}
		all = append(all, card)
	}
	return all
}
