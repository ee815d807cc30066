package pcacell

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/pca"
	"github.com/basisbook/basisbook/core/view"
)

const (
	mostArrows   = 13
	squareAspect = 0.85
)

func (d *display) scoresFigure() *view.Figure {
	figure := &view.Figure{Name: "scores", Title: "Scores", X: d.axis(d.pair[0]), Aspect: squareAspect, Select: d.selection()}
	var y []float64
	if len(d.pair) == 1 {
		figure.Y, y = view.Axis{Label: "Row", Integer: true}, each(d.dots, func(i int) float64 { return float64(sourceRow(d.Rows, i) + 1) })
	} else {
		figure.Y, y = d.axis(d.pair[1]), d.column(d.scores, d.pair[1])
		figure.Equal = d.hasEqualUnits()
	}
	outlines, ellipses := d.ellipses()
	dots := []view.Layer{d.scorePoints(y)}
	if figure.Layers = slices.Concat(outlines, dots); len(d.dots) > manyDots { // a cloud would hide what lies under it
		figure.Layers = slices.Concat(dots, outlines)
	}
	figure.Caption = "Scores on " + d.pairName() + d.legend() + ellipses
	if projected := d.result.Table("projected"); projected != nil && len(d.pair) == 2 {
		figure.Layers = append(figure.Layers, view.Layer{
			Mark: view.Points, Name: "New samples", Colour: view.Ink, Hollow: true,
			X: projected.ColumnValues(d.pair[0]), Y: projected.ColumnValues(d.pair[1]),
			Labels: projected.RowNames, ShowLabels: projected.Rows <= fewDots && d.call.Settings["labels"] != "none",
		})
		figure.Caption += " Rings are new samples, projected after the fit."
	}
	figure.Caption += " " + d.Method + d.remarks
	return figure
}

// hasEqualUnits keeps distances true, unless that would flatten the cloud to a line.
func (d *display) hasEqualUnits() bool {
	if !d.call.Settings.IsAuto("proportions") {
		return d.call.Settings["proportions"] == "equal"
	}
	ratio := 2.0
	if d.isFlat() { // the scores are then the data, turned, and should look it
		ratio = 20
	}
	return math.Abs(math.Log(d.PCA.Spectrum[d.pair[0]]/d.PCA.Spectrum[d.pair[1]])) < math.Log(ratio)
}

// ellipses returns an outline for each colour, and sentences on what they cover and on any that are lacking.
func (d *display) ellipses() (outlines []view.Layer, text string) {
	if d.colour == nil || len(d.pair) < 2 || d.call.Settings["ellipses"] == "none" {
		return nil, ""
	}
	cover, key, covers := pca.Population, "95% of group", " Ellipses hold 95% of a normal distribution with each group's mean and covariance."
	if d.call.Settings["ellipses"] == "mean" {
		cover, key, covers = pca.TrueMean, "95% CI of mean", " Ellipses are 95% confidence regions for each group's mean (Hotelling's T²)."
	}
	const mostFilled = 4 // more tints on top of each other turn to mud
	var lacking []string
	for level, rows := range d.colour.members()[:d.colour.named] {
		along := func(k int) []float64 { return each(rows, func(i int) float64 { return d.scores.At(i, k) }) }
		x, y, err := pca.Ellipse(along(d.pair[0]), along(d.pair[1]), cover)
		if err != nil {
			lacking = append(lacking, fmt.Sprintf("%s (%v)", d.colour.Levels[level], err))
			continue
		}
		outlines, text = append(outlines, view.Layer{Mark: view.Outline, Colour: view.Colour(level), Hollow: d.colour.named > mostFilled, X: x, Y: y}), covers
	}
	if outlines != nil {
		outlines = append(outlines, view.Layer{Mark: view.Outline, Name: key, Colour: view.Muted, Hollow: outlines[0].Hollow})
	}
	if lacking != nil {
		text += " No ellipse is drawn for " + strings.Join(lacking, ", ") + "."
	}
	return outlines, text
}

// strongest returns the variables that weigh most in the two components shown, and a sentence if those are not all.
func (d *display) strongest(count int) (variables []int, remark string) {
	variables = largest(d.loadings.Rows, count, func(j int) float64 { return contribution(d.PCA, j, d.pair) })
	if len(variables) < d.loadings.Rows {
		remark = fmt.Sprintf(" The %d of %d variables that contribute most are shown.", len(variables), d.loadings.Rows)
	}
	return variables, remark
}

func (d *display) biplot() *view.Figure {
	if len(d.pair) < 2 || d.Axis != nil {
		return nil
	}
	variables, remark := d.strongest(mostArrows)
	dots := d.scorePoints(d.column(d.scores, d.pair[1]))
	along := func(k int) []float64 { return each(variables, func(j int) float64 { return d.loadings.At(j, k) }) }
	arrows := view.Layer{Mark: view.Arrows, Colour: view.Ink, X: along(d.pair[0]), Y: along(d.pair[1]), Labels: each(variables, d.loadings.RowName), ShowLabels: true}
	if dots.ShowLabels && d.colour == nil { // two kinds of name must not be confused
		arrows.Colour = 1
	}
	stretch := number(fmt.Sprintf("%.2g", 0.85*reach(dots)/reach(arrows)))
	kernel.Scale(stretch, arrows.X)
	kernel.Scale(stretch, arrows.Y)
	return &view.Figure{
		Name: "biplot", Title: "Biplot", X: d.axis(d.pair[0]), Y: d.axis(d.pair[1]), Equal: true, Aspect: squareAspect,
		Layers: []view.Layer{dots, arrows}, Select: d.selection(),
		Caption: fmt.Sprintf("Biplot of scores on %s%s Arrows are the loadings, multiplied by %g.%s %s%s", d.pairName(), d.legend(), stretch, remark, d.Method, d.remarks),
	}
}

// reach returns how far a layer extends from the origin along either axis.
func reach(layer view.Layer) float64 {
	return max(slices.Max(layer.X), -slices.Min(layer.X), slices.Max(layer.Y), -slices.Min(layer.Y), 1e-300)
}

func (d *display) scoresInSpace() *view.Figure {
	if d.PCA.Components() < 3 {
		return nil
	}
	three, remarks := d.chooseAxes("x-axis", "y-axis", "z-axis")
	dots, depth := d.points(d.column(d.scores, three[0]), d.column(d.scores, three[1])), d.axis(three[2])
	dots.Z = d.column(d.scores, three[2])
	return &view.Figure{
		Name: "scores-3d", Title: "Scores in three dimensions", X: d.axis(three[0]), Y: d.axis(three[1]), Z: &depth, Equal: true, Aspect: squareAspect,
		Layers: []view.Layer{dots}, Select: d.selection(),
		Caption: fmt.Sprintf("Scores on %s, %s and %s%s %s%s", componentName(three[0]), componentName(three[1]), componentName(three[2]), d.legend(), d.Method, remarks),
	}
}

// dataWithAxes draws a table of two or three variables as it is, with the components as arrows.
func (d *display) dataWithAxes() *view.Figure {
	p := d.loadings.Rows
	if p < 2 || p > 3 || d.PCA.Components() < p {
		return nil
	}
	along := func(j int) (dots, arrows []float64, axis view.Axis) {
		dots = each(d.dots, func(i int) float64 { return kernel.Dot(d.scores.Row(i)[:p], d.loadings.Row(j)) })
		arrows = series(p, func(k int) float64 { return 2 * d.PCA.Spectrum[k] * d.loadings.At(j, k) })
		if axis.Label = d.loadings.RowName(j) + ", centred"; d.Scaling != pca.Unscaled {
			axis.Label += " and scaled"
		}
		return dots, arrows, axis
	}
	figure := &view.Figure{
		Name: "data-and-components", Title: "The data and its components", Equal: true, Aspect: squareAspect, Select: d.selection(),
		Caption: "The data in its own variables" + d.legend() + " Each arrow is a component, two standard deviations long. " + d.Method,
	}
	dots, arrows := d.points(nil, nil), view.Layer{Mark: view.Arrows, Colour: view.Ink, Labels: series(p, componentName), ShowLabels: true}
	dots.X, arrows.X, figure.X = along(0)
	dots.Y, arrows.Y, figure.Y = along(1)
	if p == 3 {
		figure.Z = new(view.Axis)
		dots.Z, arrows.Z, *figure.Z = along(2)
	}
	figure.Layers = []view.Layer{dots, arrows}
	return figure
}
