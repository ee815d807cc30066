package pcacell

import (
	"fmt"
	"math"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/view"
)

const mostInScree = 20

func (d *display) scree() *view.Figure {
	count, kept := min(len(d.shares), mostInScree), d.PCA.Components()
	places := series(count, func(k int) float64 { return float64(k + 1) })
	shares := series(count, func(k int) float64 { return 100 * d.shares[k] })
	cumulative := series(count, func(k int) float64 { return kernel.Sum(shares[:k+1]) })
	figure := &view.Figure{
		Name: "scree", Title: "Variance by component", Aspect: squareAspect,
		X: view.Axis{Label: "Component", Integer: true, Min: 0.4, Max: float64(count) + 0.6}, Y: view.Axis{Label: "Share of variance (%)", Max: 104},
		Caption: "Share of the variance in each component (bars), and its running total (line).",
		Layers:  []view.Layer{{Mark: view.Bars, Name: "Each", X: places[:min(kept, count)], Y: shares[:min(kept, count)]}},
	}
	if kept < count {
		figure.Layers[0].Name = "Kept"
		figure.Layers = append(figure.Layers, view.Layer{Mark: view.Bars, Name: "Not kept", Colour: view.Muted, X: places[kept:], Y: shares[kept:]})
	}
	figure.Layers = append(figure.Layers,
		view.Layer{Mark: view.Line, Name: "Cumulative", Colour: view.Ink, X: places, Y: cumulative},
		view.Layer{Mark: view.Points, Colour: view.Ink, X: places, Y: cumulative})
	if d.Chance != nil {
		total := d.PCA.TotalDeviation()
		chance := series(count, func(k int) float64 { return 100 * square(d.Chance[k]/total) })
		figure.Layers = append(figure.Layers, view.Layer{Mark: view.Line, Name: "By chance", Colour: 1, Dashed: true, X: places, Y: chance})
		figure.Caption += fmt.Sprintf(" The dashed line is the 95th percentile over %d shuffles of the columns.", d.Shuffles)
	}
	if possible := min(d.PCA.Rows-1, d.loadings.Rows); count < possible {
		figure.Caption += fmt.Sprintf(" The first %d of %d are shown.", count, possible)
	}
	figure.Caption += " " + d.Method
	return figure
}

func (d *display) rebuildError() *view.Figure {
	used := d.call.Settings.Int("rebuild")
	counts := linalg.UpTo(min(len(d.shares), max(mostInScree, 2*used)) + 1)
	x := each(counts, func(k int) float64 { return float64(k) })
	y := each(counts, func(k int) float64 { return 100 * math.Sqrt(max(1-kernel.Sum(d.shares[:k]), 0)) })
	return &view.Figure{
		Name: "rebuild-error", Title: "Error of the rebuilt data", Aspect: 0.45,
		X: view.Axis{Label: "Components used", Integer: true}, Y: view.Axis{Label: "Relative error (%)", Max: 104},
		Caption: "Root mean square error of the rebuilt data, relative to the data's spread. The dashed line marks the number of components used. " + d.Method,
		Layers: []view.Layer{
			{Mark: view.Vertical, Colour: view.Muted, Dashed: true, X: []float64{float64(used)}},
			{Mark: view.Line, X: x, Y: y}, {Mark: view.Points, X: x, Y: y},
		},
	}
}
