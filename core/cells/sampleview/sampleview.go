// Package sampleview pictures how samples are distributed, in a time that does not grow with their number.
package sampleview

import (
	"math"

	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
)

// Cloud returns evenly spread samples of two signals, less an origin. Missing ones are left out.
func Cloud(xs, ys signal.Channel, x0, y0 float64) view.Layer {
	const mostPoints = 5003 // a prime, so as not to keep step with a wave
	points, across, up := view.Layer{Mark: view.Points}, xs.Spaced(mostPoints), ys.Spaced(mostPoints)
	for i := range across {
		if x, y := across[i]-x0, up[i]-y0; !math.IsNaN(x + y) {
			points.X, points.Y = append(points.X, x), append(points.Y, y)
		}
	}
	return points
}

// reach is how many standard deviations a histogram shows on each side.
const reach = 4.5

// Density returns the heights of a histogram of a signal with zero mean and unit variance.
func Density(x signal.Channel) []float64 {
	const mostSamples = 40009 // a prime too
	samples := x.Spaced(mostSamples)
	density := make([]float64, min(max(int(math.Sqrt(float64(len(samples)))), 9), 45)|1)
	perUnit := float64(len(density)) / (2 * reach)
	for _, y := range samples {
		if bin := (y + reach) * perUnit; bin >= 0 && bin < float64(len(density)) {
			density[int(bin)] += perUnit / float64(len(samples))
		}
	}
	return density
}

// KurtosisMeaning explains the figure that goes with a histogram.
const KurtosisMeaning = "Kurtosis is 0 for Gaussian noise, above 0 for a signal with rare large values, and below for a flat one."

// Histogram draws a Density against the Gaussian curve, as a thumbnail.
func Histogram(density []float64, name string) *view.Figure {
	const points = 61
	bars := view.Layer{Mark: view.Bars, Y: density}
	for i := range density {
		bars.X = append(bars.X, reach*(float64(2*i+1)/float64(len(density))-1))
	}
	bell := view.Layer{Mark: view.Line, Colour: view.Ink}
	for i := range points {
		x := reach * (2*float64(i)/(points-1) - 1)
		bell.X, bell.Y = append(bell.X, x), append(bell.Y, math.Exp(-x*x/2)/math.Sqrt(2*math.Pi))
	}
	return &view.Figure{
		Caption: "Histogram of " + name + ", against the Gaussian curve.", Compact: true,
		X: view.Axis{Label: "Value (SD)", Min: -reach, Max: reach}, Y: view.Axis{Label: "Density", Hidden: true},
		Layers: []view.Layer{bars, bell},
	}
}
