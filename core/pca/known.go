package pca

import (
	"math"

	"github.com/basisbook/basisbook/core/kernel"
)

// KnownMoments returns the mean and standard deviation, over n-1, of each column's
// cells that are not NaN. Both are 0 for a column that has none.
func KnownMoments(x kernel.Dense) (mean, deviation []float64) {
	mean, deviation = make([]float64, x.Cols), make([]float64, x.Cols)
	count, size := make([]float64, x.Cols), make([]float64, x.Cols)
	eachKnown := func(visit func(j int, value float64)) {
		for i := range x.Rows {
			for j, value := range x.Row(i) {
				if !math.IsNaN(value) {
					visit(j, value)
				}
			}
		}
	}
	eachKnown(func(j int, value float64) {
		count[j]++
		mean[j] += (value - mean[j]) / count[j]
		size[j] = max(size[j], math.Abs(value), tiny)
	})
	eachKnown(func(j int, value float64) {
		d := (value - mean[j]) / size[j]
		deviation[j] += d * d
	})
	for j, squares := range deviation {
		deviation[j] = size[j] * math.Sqrt(squares/max(count[j]-1, 1))
	}
	return mean, deviation
}

// checkKnown returns a *ValueError for a column with no known cell, or with one so large that its deviation is not finite.
func checkKnown(x kernel.Dense, deviations []float64) error {
	for j, deviation := range deviations {
		if 0 < deviation && deviation <= math.MaxFloat64 {
			continue
		}
		largest := &ValueError{Column: j, Value: math.NaN()}
		for i := range x.Rows {
			if value := x.At(i, j); !math.IsNaN(value) && !(math.Abs(value) <= math.Abs(largest.Value)) {
				largest.Row, largest.Value = i, value
			}
		}
		if deviation != 0 || math.IsNaN(largest.Value) {
			return largest
		}
	}
	return nil
}
