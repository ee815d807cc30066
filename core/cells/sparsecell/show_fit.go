package sparsecell

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

func (s *scene) timeAxis() view.Axis {
	return view.Axis{Label: s.Words.Time, Integer: !s.fit.HasTime()}
}

// series returns the real parts of the signal on show, thinned if they are very many.
func (s *scene) series(d *data.Dataset) (x, y []float64) {
	for i := 0; i < d.Rows; i += 1 + d.Rows/mostPoints {
		x, y = append(x, d.TimeAt(i)), append(y, d.At(i, s.signal))
	}
	if s.Words.Time == rowAxis {
		floats.AddConst(1, x)
	}
	return x, y
}

// observed puts the signal together again from its fit and its residual.
func (s *scene) observed() (x, signal, fit []float64) {
	x, fit = s.series(s.fit)
	_, signal = s.series(s.rest)
	floats.Add(signal, fit)
	return x, signal, fit
}

func (s *scene) valueAxis(label string) view.Axis {
	if s.fit.Imag != nil {
		label += ", real part"
	}
	if unit := s.fit.Column[s.signal].Unit; unit != "" {
		label += " (" + unit + ")"
	}
	return view.Axis{Label: label}
}

// signalFigure stands in for the fit where there is none.
func (s *scene) signalFigure() *view.Figure {
	x, signal, _ := s.observed()
	return &view.Figure{
		Name: "signal", Title: "Signal", X: s.timeAxis(), Y: s.valueAxis("Signal"), Aspect: 0.35, Caption: "The signal in which nothing was found.",
		Layers: []view.Layer{{Mark: view.Points, Colour: view.Muted, X: x, Y: signal}},
	}
}

func (s *scene) fitFigure() *view.Figure {
	x, signal, fit := s.observed()
	figure := &view.Figure{
		Name: "fit", Title: "Fit", X: s.timeAxis(), Y: s.valueAxis("Signal"), Caption: "The signal and its fit" + s.subject(false) + ".",
		Layers: []view.Layer{{Mark: view.Points, Name: "signal", Colour: view.Muted, X: x, Y: signal}, {Mark: view.Line, Name: "fit", Colour: foundColour, X: x, Y: fit}},
	}
	if x, y := s.curve(); x != nil {
		figure.Layers[1].X, figure.Layers[1].Y = x, y
	}
	gaps := view.Layer{Mark: view.Points, Name: "filled in", Colour: filledColour, Hollow: true}
	for i := range x {
		if math.IsNaN(signal[i]) && !math.IsNaN(fit[i]) {
			gaps.X, gaps.Y = append(gaps.X, x[i]), append(gaps.Y, fit[i])
		}
	}
	if gaps.X != nil {
		figure.Layers = append(figure.Layers, gaps)
	}
	return figure
}

func (s *scene) residualFigure() *view.Figure {
	x, y := s.series(s.rest)
	figure := &view.Figure{
		Name: "residual", Title: "Residual", X: s.timeAxis(), Y: s.valueAxis("Signal − fit"),
		Caption: "What the fit leaves" + s.subject(false) + ". A pattern here is something that the dictionary lacks.",
	}
	if isExact(s.verdict()) {
		figure.Caption = "What the fit leaves" + s.subject(false) + ": rounding errors only."
	}
	if s.Regression {
		_, x = s.series(s.fit)
		figure.X, figure.Aspect = s.valueAxis("Fitted"), 0.42
		figure.Caption = "The residual against the fitted value. A curve or a funnel is something that a linear model misses."
	}
	figure.Layers = []view.Layer{{Mark: view.Horizontal, Colour: view.Muted, Y: []float64{0}}, {Mark: view.Points, Colour: foundColour, X: x, Y: y}}
	return figure
}

// effectsFigure shows a regression's weights on a common scale, largest first.
func (s *scene) effectsFigure() *view.Figure {
	const mostBars = 25
	heights, _ := Heights(s.weights)
	kept := strongestFirst(s.weights, s.Spread)
	target := s.fit.ColumnName(0)
	figure := &view.Figure{
		Name: "weights", Title: "Predictors kept", X: view.Axis{Label: "Change in " + target + " per standard deviation"}, Y: view.Axis{Reverse: true}, Aspect: 0.75,
		Caption: fmt.Sprintf("The weights of the %d of %d predictors that were kept, each times its standard deviation.", len(kept), len(heights)),
	}
	bars := view.Layer{Mark: view.Bars, Sideways: true, Colour: foundColour}
	for k, j := range kept[:min(len(kept), mostBars)] {
		figure.Y.Names = append(figure.Y.Names, s.weights.RowName(j))
		bars.X, bars.Y = append(bars.X, heights[j]*s.Spread[j]), append(bars.Y, float64(k))
		if s.Low != nil && s.weights.Imag == nil {
			bars.Low, bars.High = append(bars.Low, s.Low.At(j, 0)*s.Spread[j]), append(bars.High, s.High.At(j, 0)*s.Spread[j])
		}
	}
	if len(kept) > mostBars {
		figure.Caption += fmt.Sprintf(" Only the largest %d are shown.", mostBars)
	}
	if bars.Low != nil {
		figure.Caption += " Lines are 95% intervals."
	}
	figure.Layers = []view.Layer{bars}
	return figure
}

func (s *scene) predictionFigure() *view.Figure {
	_, signal, predicted := s.observed()
	target := s.fit.ColumnName(0)
	figure := &view.Figure{
		Name: "fit", Title: "Predictions", X: s.valueAxis("Fitted " + target), Y: s.valueAxis("Observed " + target), Aspect: 0.75,
		Caption: "Each row's observed value against its fitted one.",
	}
	if held := s.result.Table("held-out"); held != nil {
		_, predicted = s.series(held)
		figure.X, figure.Caption = s.valueAxis("Predicted "+target), "Each row's observed value against its prediction by a model that never saw it."
	}
	points := view.Layer{Mark: view.Points, Colour: foundColour, X: predicted, Y: signal}
	if s.fit.Rows < mostPoints {
		points.Labels = s.fit.RowNames
	}
	if known := slices.DeleteFunc(slices.Clone(signal), math.IsNaN); len(known) > 0 {
		ends := []float64{slices.Min(known), slices.Max(known)}
		figure.Layers = []view.Layer{{Mark: view.Line, Colour: view.Muted, Dashed: true, X: ends, Y: ends}}
	}
	figure.Layers = append(figure.Layers, points)
	return figure
}
