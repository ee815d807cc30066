package pca

import (
	"errors"
	"math"

	"github.com/basisbook/basisbook/core/kernel"
)

// Cover says what an ellipse holds with probability 0.95.
type Cover int

// The covers.
const (
	// Population is a point of the normal distribution that has the group's mean and covariance.
	Population Cover = iota
	// TrueMean is the mean of the population that the group was drawn from (Hotelling).
	TrueMean
)

// The reasons for having no ellipse.
var (
	ErrFewPoints = errors.New("fewer than three points")
	ErrOnLine    = errors.New("points on one line")
)

// Ellipse returns the outline of a 95% ellipse for the points (x, y). It fails with ErrFewPoints or ErrOnLine.
func Ellipse(x, y []float64, cover Cover) (outlineX, outlineY []float64, err error) {
	const outside, corners = 0.05, 96
	if len(x) < 3 {
		return nil, nil, ErrFewPoints
	}
	n := float64(len(x))
	meanX, deviationX := meanAndDeviation(x)
	meanY, deviationY := meanAndDeviation(y)
	correlation := 0.0
	for i := range x {
		correlation += (x[i] - meanX) / deviationX * (y[i] - meanY) / deviationY / (n - 1)
	}
	if !(1-correlation*correlation > 1e-12) {
		return nil, nil, ErrOnLine
	}
	radius := math.Sqrt(-2 * math.Log(outside)) // χ² and F have closed forms in two dimensions
	if cover == TrueMean {
		radius = math.Sqrt((n - 1) / n * (math.Pow(outside, -2/(n-2)) - 1))
	}
	across := math.Sqrt(1 - correlation*correlation)
	for c := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(c) / corners)
		outlineX = append(outlineX, meanX+radius*deviationX*cos)
		outlineY = append(outlineY, meanY+radius*deviationY*(correlation*cos+across*sin))
	}
	return outlineX, outlineY, nil
}

func meanAndDeviation(values []float64) (mean, deviation float64) {
	means, deviations := KnownMoments(kernel.Wrap(len(values), 1, values))
	return means[0], deviations[0]
}
