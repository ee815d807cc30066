package pcacell

import (
	"fmt"
	"math"

	"github.com/basisbook/basisbook/core/view"
)

func (d *display) outliers() *view.Figure {
	const mostNamed = 15
	table, limits := d.result.Table("outliers"), d.Outliers
	if limits == nil {
		return nil
	}
	t2, residual := d.column(table, 0), d.column(table, 1)
	figure := &view.Figure{
		Name: "outliers", Title: "Outliers", X: view.Axis{Label: "Hotelling's T²"}, Y: view.Axis{Label: "Residual distance"}, Select: d.selection(),
		Caption: fmt.Sprintf("Each sample's squared distance from the centre within %s (T²) against its distance from that space%s Dashed lines are limits that 1%% of normally distributed samples exceed. %s",
			componentRange(0, limits.Components), d.legend(), d.Method),
		Layers: []view.Layer{{Mark: view.Vertical, Colour: view.Muted, Dashed: true, X: []float64{limits.T2}}},
	}
	excess := func(n int) float64 { return math.Sqrt(t2[n] / limits.T2) }
	if limits.Residual > 0 {
		excess = func(n int) float64 { return max(math.Sqrt(t2[n]/limits.T2), residual[n]/limits.Residual) }
		figure.Layers = append(figure.Layers, view.Layer{Mark: view.Horizontal, Colour: view.Muted, Dashed: true, Y: []float64{limits.Residual}})
	} else {
		clear(residual)
	}
	beyond := where(len(d.dots), func(n int) bool { return excess(n) > 1 })
	furthest := largestAmong(beyond, mostNamed, excess)
	rows := each(furthest, func(n int) int { return d.dots[n] })
	named := d.somePoints(rows, each(furthest, func(n int) float64 { return t2[n] }), each(furthest, func(n int) float64 { return residual[n] }))
	named.Labels, named.ShowLabels = each(rows, d.scores.RowName), true
	figure.Layers = append(figure.Layers, d.somePoints(without(d.dots, furthest), without(t2, furthest), without(residual, furthest)), named)
	return figure
}
