package pcacell

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/view"
)

const (
	mostBars          = 20
	mostHeatedColumns = 8
)

// loadingFigures returns curves for a spectrum, and otherwise bars for each component shown.
func (d *display) loadingFigures() []*view.Figure {
	if d.Axis != nil {
		return []*view.Figure{d.loadingCurves()}
	}
	return each(d.pair, func(k int) *view.Figure {
		variables := largest(d.loadings.Rows, mostBars, func(j int) float64 { return math.Abs(d.loadings.At(j, k)) })
		caption := "Loadings of " + componentName(k) + ", a vector of unit length."
		if len(variables) < d.loadings.Rows {
			caption += fmt.Sprintf(" The %d largest of %d are shown.", len(variables), d.loadings.Rows)
			slices.SortStableFunc(variables, func(i, j int) int {
				return int(math.Copysign(1, d.loadings.At(j, k)) - math.Copysign(1, d.loadings.At(i, k)))
			})
		} else {
			slices.Sort(variables) // the file's order lets the two figures be compared
		}
		figure := d.bars(variables, "Loading on "+d.axis(k).Label, func(j int) float64 { return d.loadings.At(j, k) })
		figure.Name, figure.Title, figure.Caption = "loadings-"+strings.ToLower(componentName(k)), "Loadings of "+componentName(k), caption+" "+d.Method
		return figure
	})
}

// bars returns a figure with a sideways bar for each of some variables, from the top down.
func (d *display) bars(variables []int, label string, length func(j int) float64) *view.Figure {
	return &view.Figure{
		X: view.Axis{Label: label}, Y: view.Axis{Names: each(variables, d.loadings.RowName), Reverse: true}, Aspect: listAspect(len(variables)),
		Layers: []view.Layer{{Mark: view.Bars, Sideways: true, X: each(variables, length), Y: series(len(variables), func(n int) float64 { return float64(n) })}},
	}
}

// listAspect leaves room for a name beside each of count rows.
func listAspect(count int) float64 { return max(0.5, 0.25+0.036*float64(count)) }

func (d *display) loadingCurves() *view.Figure {
	figure := &view.Figure{
		Name: "loadings", Title: "Loadings", X: view.Axis{Label: d.Axis.Label}, Y: view.Axis{Label: "Loading"}, Aspect: 0.5,
		Caption: "Loadings of " + d.pairName() + ", each a vector of unit length. " + d.Method,
		Layers:  []view.Layer{{Mark: view.Horizontal, Colour: view.Muted, Y: []float64{0}}},
	}
	for n, k := range d.pair {
		figure.Layers = append(figure.Layers, view.Layer{Mark: view.Line, Name: d.axis(k).Label, Colour: view.Colour(n), X: d.Axis.Positions, Y: d.loadings.ColumnValues(k)})
	}
	return figure
}

func (d *display) correlationCircle() *view.Figure {
	const corners, edge = 120, 1.15
	if len(d.pair) < 2 || d.Axis != nil {
		return nil
	}
	variables, remark := d.strongest(mostArrows)
	round := func(of func(float64) float64) []float64 {
		return series(corners+1, func(c int) float64 { return of(2 * math.Pi * float64(c) / corners) })
	}
	along := func(k int) []float64 { return each(variables, func(j int) float64 { return d.PCA.Correlation(j, k) }) }
	axis := func(k int) view.Axis {
		return view.Axis{Label: "Correlation with " + d.axis(k).Label, Min: -edge, Max: edge}
	}
	return &view.Figure{
		Name: "correlation-circle", Title: "Correlation circle", X: axis(d.pair[0]), Y: axis(d.pair[1]), Equal: true, Aspect: squareAspect,
		Caption: "Correlation of each variable with " + d.pairName() + ". An arrow's squared length (cos²) is the share of that variable's variance that the two hold." + remark + " " + d.Method,
		Layers: []view.Layer{
			{Mark: view.Outline, Hollow: true, Colour: view.Muted, X: round(math.Cos), Y: round(math.Sin)},
			{Mark: view.Arrows, X: along(d.pair[0]), Y: along(d.pair[1]), Labels: each(variables, d.loadings.RowName), ShowLabels: true},
		},
	}
}

// alongAxis returns a figure with a curve over a spectrum's axis.
func (d *display) alongAxis(label string, height func(j int) float64) *view.Figure {
	return &view.Figure{
		X: view.Axis{Label: d.Axis.Label}, Y: view.Axis{Label: label},
		Layers: []view.Layer{{Mark: view.Line, X: d.Axis.Positions, Y: series(d.loadings.Rows, height)}},
	}
}

func (d *display) contributions() *view.Figure {
	label, share := "Contribution to "+d.pairName()+" (%)", func(j int) float64 { return 100 * contribution(d.PCA, j, d.pair) }
	even := view.Layer{Mark: view.Vertical, Colour: view.Ink, Dashed: true, X: []float64{100 / float64(d.loadings.Rows)}}
	variables, remark := d.strongest(mostBars)
	figure := d.bars(variables, label, share)
	if d.Axis != nil {
		figure, remark = d.alongAxis(label, share), ""
		even.Mark, even.X, even.Y = view.Horizontal, nil, even.X
	}
	figure.Name, figure.Title, figure.Layers = "contributions", "Contributions", append(figure.Layers, even)
	figure.Caption = "Each variable's share of the variance in " + d.pairName() + ". The dashed line is where all would lie if they contributed equally." + remark + " " + d.Method
	return figure
}

func (d *display) cos2() *view.Figure {
	cos2 := func(j, k int) float64 { return square(d.PCA.Correlation(j, k)) }
	if d.Axis != nil {
		figure := d.alongAxis("cos² on "+d.pairName(), func(j int) float64 { return kernel.Sum(each(d.pair, func(k int) float64 { return cos2(j, k) })) })
		figure.Name, figure.Title, figure.Y.Max = "cos2", "Quality of representation", 1.04
		figure.Caption = "The share of each variable's variance that " + d.pairName() + " hold (cos²). " + d.Method
		return figure
	}
	variables, remark := d.strongest(mostBars)
	components := linalg.UpTo(min(d.PCA.Components(), mostHeatedColumns))
	grid := heat(len(variables), len(components), func(n, k int) float64 { return cos2(variables[n], k) })
	grid.Max, grid.Label = 1, "cos²"
	return &view.Figure{
		Name: "cos2", Title: "Quality of representation", Aspect: listAspect(len(variables)),
		X: view.Axis{Names: each(components, componentName)}, Y: view.Axis{Names: each(variables, d.loadings.RowName), Reverse: true},
		Caption: "The share of each variable's variance that each component holds (cos²)." + remark + " " + d.Method,
		Layers:  heatLayers(grid),
	}
}
