package pcacell

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/pca"
	"github.com/basisbook/basisbook/core/view"
)

const mostCovariedComponents = 13

// heat returns a grid whose cells are centred on the positions 0, 1, ...
func heat(rows, columns int, value func(i, j int) float64) *view.Grid {
	return &view.Grid{
		Rows: rows, Columns: columns, X0: -0.5, X1: float64(columns) - 0.5, Y0: -0.5, Y1: float64(rows) - 0.5,
		Values: series(rows*columns, func(at int) float32 { return float32(value(at/columns, at%columns)) }),
	}
}

// heatLayers draws a grid from heat, and prints its values if there is room.
func heatLayers(grid *view.Grid) []view.Layer {
	const mostColumns, mostRows = 6, 13
	layers := []view.Layer{{Mark: view.Heat, Grid: grid}}
	if grid.Columns > mostColumns || grid.Rows > mostRows || grid.Max < 0.5 || grid.Max >= 1e4 {
		return layers
	}
	cells, decimals := linalg.UpTo(len(grid.Values)), min(max(2-int(math.Log10(grid.Max)), 0), 2)
	return append(layers, view.Layer{
		Mark: view.Text, Colour: view.Ink,
		X: each(cells, func(at int) float64 { return float64(at % grid.Columns) }), Y: each(cells, func(at int) float64 { return float64(at / grid.Columns) }),
		Labels: each(cells, func(at int) string {
			text := strconv.FormatFloat(float64(grid.Values[at]), 'f', decimals, 32)
			if number(text) == 0 {
				return strings.TrimPrefix(text, "-")
			}
			return strings.Replace(text, "-", "−", 1)
		}),
	})
}

// covarianceMap draws covariances that are given as shares of the total variance.
func (d *display) covarianceMap(names []string, share func(i, j int) float64) *view.Figure {
	total, label := square(d.PCA.TotalDeviation()), "Covariance"
	if total > 1e30 || total < 1e-20 { // a grid holds single precision
		total, label = 1, "Covariance / total variance"
	}
	grid := heat(len(names), len(names), func(i, j int) float64 { return total * share(i, j) })
	grid.Max = float64(slices.Max(grid.Values))
	grid.Min, grid.Diverging, grid.Label = -grid.Max, true, label
	return &view.Figure{X: view.Axis{Names: names}, Y: view.Axis{Names: names, Reverse: true}, Aspect: squareAspect, Layers: heatLayers(grid)}
}

func (d *display) covarianceBefore() *view.Figure {
	if d.Covaried == nil {
		return nil
	}
	figure := d.covarianceMap(each(d.Covaried, d.loadings.RowName), d.Covariance.At)
	figure.Name, figure.Title, figure.Caption = "covariance-before", "Covariance before", "Covariances of the variables."
	if d.Scaling == pca.Unit {
		figure.Caption, figure.Layers[0].Grid.Label = "Covariances of the scaled variables, which are their correlations.", "Correlation"
	}
	if d.Axis != nil {
		placeAlong(figure, d.Axis.Label, each(d.Covaried, func(j int) float64 { return d.Axis.Positions[j] }))
	}
	if len(d.Covaried) < d.loadings.Rows {
		which := "that contribute most to PC1 and PC2"
		if d.Axis != nil {
			which = "at even steps"
		}
		figure.Caption += fmt.Sprintf(" The %d of %d variables %s are shown.", len(d.Covaried), d.loadings.Rows, which)
	}
	figure.Caption += " " + d.Method
	return figure
}

// placeAlong gives a square heat map numbers for names, if its cells lie at even steps.
func placeAlong(figure *view.Figure, label string, positions []float64) {
	first, last := positions[0], positions[len(positions)-1]
	step := (last - first) / float64(len(positions)-1)
	for n, position := range positions {
		if !(math.Abs((position-first)/step-float64(n)) <= 1) {
			return
		}
	}
	grid := figure.Layers[0].Grid
	figure.Layers = figure.Layers[:1]
	grid.X0, grid.X1, grid.Y0, grid.Y1 = first-step/2, last+step/2, first-step/2, last+step/2
	figure.X, figure.Y = view.Axis{Label: label}, view.Axis{Label: label, Reverse: true}
}

func (d *display) covarianceAfter() *view.Figure {
	if d.Covaried == nil {
		return nil
	}
	figure := d.covarianceMap(series(min(d.PCA.Components(), mostCovariedComponents), componentName), func(i, j int) float64 {
		if i != j {
			return 0
		}
		return d.shares[i]
	})
	figure.Name, figure.Title = "covariance-after", "Covariance after"
	figure.Caption = "Covariances of the leading components, which are uncorrelated by construction: only their variances remain. " + d.Method
	return figure
}
