package pcacell

import (
	"fmt"
	"slices"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/soundview"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// Beyond these counts an even sample of the rows is drawn.
const (
	mostDots       = 500000
	mostSignalDots = 20000
)

// display holds what the figures share.
type display struct {
	*Model
	call             *cell.Call
	result           *cell.Result
	scores, loadings *data.Dataset
	shares           []float64
	pair             []int // the components across and up, or only the first
	dots             []int // the rows that are drawn
	colour, shape    *grouping
	remarks          string // on settings that could not be followed
}

func show(call *cell.Call, result *cell.Result) []view.Output {
	d := newDisplay(call, result)
	var outputs []view.Output
	add := func(section string, figures ...*view.Figure) {
		figures = slices.DeleteFunc(figures, func(f *view.Figure) bool { return f == nil })
		for _, figure := range figures {
			outputs = append(outputs, view.Output{Section: section, Half: len(figures) > 1, Figure: figure})
		}
	}
	signals := d.signals()
	if d.isRecording() {
		outputs, signals = signals, nil
	} else if len(signals) > 0 && signals[0].Player != nil { // it stays in view, beside any tab
		outputs, signals = signals[:1:1], signals[1:]
	}
	if scree := d.scree(); d.isFlat() { // the two pictures side by side show all that PCA does
		scree.Aspect = 0.25
		add("Scores", d.dataWithAxes(), d.scoresFigure())
		add("Scores", scree)
	} else {
		add("Scores", d.scoresFigure(), scree)
	}
	outputs = append(outputs, signals...)
	add("Loadings", d.loadingFigures()...)
	add("Loadings", d.biplot(), d.correlationCircle())
	if !d.isFlat() {
		add("3-D", d.dataWithAxes(), d.scoresInSpace())
	}
	add("Variables", d.contributions(), d.cos2())
	add("Variables", d.covarianceBefore(), d.covarianceAfter())
	add("Outliers", d.outliers())
	if rebuilt := result.Table("rebuilt"); rebuilt != nil {
		add("Rebuilt", d.rebuildError())
		if rebuilt.HasTime() {
			outputs = append(outputs, view.Output{Section: "Rebuilt", Traces: &view.Traces{
				Name: "rebuilt", Title: "Rebuilt signals", Table: "rebuilt", Under: d.Source, Label: "Rebuilt", UnderLabel: "Data",
				Caption: "The signals rebuilt from the leading components, over the data. " + d.Method,
			}})
		}
	}
	for _, table := range result.Tables {
		text, section := tableTexts[table.Name], "Tables"
		if table.Name == "rebuilt" || table.Name == "rebuild-error" {
			section = "Rebuilt"
		}
		outputs = append(outputs, view.Output{Section: section, Table: &view.Table{Name: table.Name, Title: text[0], Caption: text[1]}})
	}
	return outputs
}

// tableTexts holds each table's title and caption.
var tableTexts = map[string][2]string{
	"scores":        {"Scores", "Each row's position along the components."},
	"variance":      {"Variance", "Each component's variance, its share of the total, and its standard deviation, which is the singular value over √(n−1). A 1 under within_rounding marks a component that the rounding of the data could explain."},
	"loadings":      {"Loadings", "The weight of each scaled variable in each component. A column has unit length."},
	"projected":     {"New samples", "The new samples' positions along the components."},
	"rebuilt":       {"Rebuilt data", "The data as the leading components have it, in its own units."},
	"rebuild-error": {"Error by variable", "The root mean square difference between the rebuilt data and the data."},
	"contributions": {"Contributions", "Each variable's share of each component: its squared loading."},
	"cos2":          {"cos²", "The share of each variable's variance that each component holds: their squared correlation."},
	"outliers":      {"Distances", "Each row's T² within the leading components, its distance from them, and the share of it that they hold (cos²)."},
}

func newDisplay(call *cell.Call, result *cell.Result) *display {
	d := &display{Model: result.Model.(*Model), call: call, result: result, scores: result.Table("scores"), loadings: result.Table("loadings")}
	d.shares = d.PCA.Shares()
	d.pair, d.remarks = d.chooseAxes("x-axis", "y-axis")
	count := min(d.scores.Rows, mostDots)
	if d.isRecording() {
		count = min(count, mostSignalDots)
	}
	d.dots = series(count, func(n int) int { return n * d.scores.Rows / count })
	if count < d.scores.Rows {
		d.remarks += fmt.Sprintf(" An even sample of %d rows is drawn.", count)
	}
	d.colour = d.grouping("colour", mostColours)
	d.shape = d.grouping("shape", mostShapes)
	return d
}

func (d *display) source() *data.Dataset { return cell.Resolve(d.call, d.result, d.Source) }

// isFlat reports whether the whole of the data fits in one picture.
func (d *display) isFlat() bool { return d.loadings.Rows == 2 && d.PCA.Components() == 2 }

func (d *display) isRecording() bool {
	return d.scores.HasTime() && d.call.Data().Origin == data.Recording
}

// chooseAxes reads the components that settings ask for. One that is not there,
// or is already taken, gives way to the first that is free.
func (d *display) chooseAxes(settings ...string) (components []int, remarks string) {
	for _, name := range settings[:min(len(settings), d.PCA.Components())] {
		k := d.call.Settings.Int(name) - 1
		if k >= d.PCA.Components() {
			remarks += fmt.Sprintf(" There is no %s to show.", componentName(k))
		}
		for next := 0; k >= d.PCA.Components() || slices.Contains(components, k); next++ {
			k = next
		}
		components = append(components, k)
	}
	return components, remarks
}

// signals shows scores over time, and lets one hear them if the data is sound.
func (d *display) signals() (outputs []view.Output) {
	const mostTracks, firstWindow = 4, 10
	if !d.scores.HasTime() {
		return nil
	}
	traces := &view.Traces{Name: "scores-over-time", Title: "Scores over time", Table: "scores", Caption: "The scores over time. " + d.Method}
	switch d.call.Data().Origin {
	case data.Recording:
		traces.Seconds = firstWindow
	case data.Audio:
		player := &view.Player{Title: "Listen to the components"}
		for k := range min(d.PCA.Components(), mostTracks) {
			player.Tracks = append(player.Tracks, soundview.Track(componentName(k), "scores", d.scores, k))
		}
		if d.Rows == nil {
			player.Tracks = append(player.Tracks, soundview.Track("Input", d.Source, d.call.Data(), view.AllColumns))
		}
		outputs = append(outputs, view.Output{Player: player})
		traces.Caption += " The components are uncorrelated, which is not enough to separate sounds: that takes ICA."
	}
	return append(outputs, view.Output{Section: "Signals", Traces: traces})
}

// axis labels a direction with a component and its share of the variance.
func (d *display) axis(k int) view.Axis {
	note := percent(d.shares[k])
	if d.Empty[k] {
		note = "within rounding"
	}
	return view.Axis{Label: componentName(k) + " (" + note + ")"}
}

// pairName writes "PC1 and PC2".
func (d *display) pairName() string {
	if len(d.pair) == 1 {
		return componentName(d.pair[0])
	}
	return componentName(d.pair[0]) + " and " + componentName(d.pair[1])
}
