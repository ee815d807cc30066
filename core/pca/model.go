package pca

import (
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

// Model is a fitted PCA: scores = ((x - Mean) / Divisors) Loadings.
type Model struct {
	Rows                             int
	Mean, ColumnDeviations, Divisors []float64 // one per variable
	// Loadings has a row per variable and a unit column per kept component,
	// whose largest element is positive.
	Loadings kernel.Dense
	// Spectrum holds the standard deviations of the kept components, which are
	// the singular values over √(n-1), and of any further ones that the route found.
	Spectrum []float64
	Route    Route
	Ending   job.Ending
}

// Components returns the number of kept components.
func (m *Model) Components() int { return m.Loadings.Cols }

// ScaledDeviations returns each variable's standard deviation after scaling.
func (m *Model) ScaledDeviations() []float64 {
	scaled := slices.Clone(m.ColumnDeviations)
	for j, divisor := range m.Divisors {
		scaled[j] /= divisor
	}
	return scaled
}

// TotalDeviation returns the square root of the scaled table's total variance.
func (m *Model) TotalDeviation() float64 { return kernel.Norm(m.ScaledDeviations()) }

// Shares returns the share of the total variance, from 0 to 1, for all of Spectrum.
func (m *Model) Shares() []float64 {
	shares, total := make([]float64, len(m.Spectrum)), m.TotalDeviation()
	for k, deviation := range m.Spectrum {
		shares[k] = min((deviation/total)*(deviation/total), 1)
	}
	return shares
}

// weights returns factors that scale the columns and also divide them by unit,
// the largest scaled deviation, so that sums of squares stay in range.
func (m *Model) weights() (weight []float64, unit float64) {
	weight = m.ScaledDeviations()
	unit = slices.Max(weight)
	for j, scaled := range weight {
		if scaled > 0 {
			weight[j] = 1 / m.Divisors[j] / unit
		}
	}
	return weight, unit
}

// Flip reverses component k, in the model and in its scores.
func (m *Model) Flip(k int, scores kernel.Dense) {
	for _, matrix := range []kernel.Dense{m.Loadings, scores} {
		for i := range matrix.Rows {
			matrix.Set(i, k, -matrix.At(i, k))
		}
	}
}

// standardise sets dst to the centred and scaled rows of x.
func (m *Model) standardise(dst, x kernel.Dense) {
	weight, offset := make([]float64, x.Cols), make([]float64, x.Cols)
	for j, divisor := range m.Divisors {
		weight[j] = 1 / divisor
	}
	for i := range x.Rows {
		kernel.Centre(dst.Row(i), x.Row(i), m.Mean, weight, offset)
	}
}

// Project returns the scores ((x - Mean) / Divisors) Loadings of new rows, which must have a column per variable.
func (m *Model) Project(x kernel.Dense) kernel.Dense {
	z := kernel.New[float64](x.Rows, x.Cols)
	m.standardise(z, x)
	return kernel.Product(z, kernel.N, m.Loadings, kernel.N)
}

// Rebuild returns the rows that the first k components of these scores stand for,
// in the data's units: (scores Loadingsᵀ) Divisors + Mean.
func (m *Model) Rebuild(scores kernel.Dense, k int) kernel.Dense {
	x := kernel.Product(scores.Slice(0, scores.Rows, 0, k), kernel.N, m.Loadings.Slice(0, m.Loadings.Rows, 0, k), kernel.T)
	linalg.ScaleColumns(x, m.Divisors)
	for i := range x.Rows {
		kernel.Axpy(1, m.Mean, x.Row(i))
	}
	return x
}

// Correlation returns the correlation of variable j with component k: 0 for a constant variable.
func (m *Model) Correlation(j, k int) float64 {
	if m.ColumnDeviations[j] == 0 {
		return 0
	}
	return max(-1, min(1, m.Loadings.At(j, k)*m.Spectrum[k]/(m.ColumnDeviations[j]/m.Divisors[j])))
}

// WithinRounding reports for each kept component whether rounding alone could
// have made it. Steps holds the spacing of the values that each column could
// take, or is nil; the rounding of float64 is always allowed for.
func (m *Model) WithinRounding(steps []float64) []bool {
	total := m.TotalDeviation()
	variances := make([]float64, m.Components()) // of the rounding errors along each component, over the total
	for j, mean := range m.Mean {
		step := epsilon * math.Abs(mean)
		if steps != nil {
			step = max(step, steps[j])
		}
		if m.ColumnDeviations[j] == 0 {
			continue
		}
		step /= m.Divisors[j] * total
		variance := step * step / 12 // of an error that is uniform over one step
		for k, loading := range m.Loadings.Row(j) {
			variances[k] += variance * loading * loading
		}
	}
	const margin = 1.2
	within := make([]bool, len(variances))
	for k, variance := range variances {
		// The largest deviation that noise shows by chance is its own times 1 + √(p/n).
		edge := math.Sqrt(variance) * (1 + math.Sqrt(float64(len(m.Mean))/float64(m.Rows)))
		within[k] = m.isRoundOff(k) || m.Spectrum[k]/total <= margin*edge
	}
	return within
}
