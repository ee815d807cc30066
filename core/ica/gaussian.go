package ica

import (
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

// plainNegentropy is a departure from the Gaussian that shows in a histogram.
// A slow wave has it, however few periods there are to count as independent.
const plainNegentropy = 0.04

// markGaussian marks the largest set of components that are no further from
// Gaussian than a search through as many dimensions of Gaussian noise would find.
func (r *Result) markGaussian() {
	counts := make([]float64, len(r.Components)) // of independent samples
	suspects := linalg.UpTo(len(r.Components))
	for i, c := range r.Components {
		counts[i] = float64(r.Sources.Rows)
		if c.Negentropy < plainNegentropy {
			counts[i] /= memoryOf(r.Sources, i)
		}
	}
	for dimensions := -1; dimensions != len(suspects); {
		dimensions = len(suspects)
		suspects = slices.DeleteFunc(suspects, func(i int) bool { return r.Components[i].beyondChance(counts[i], float64(dimensions)) })
	}
	for _, i := range suspects {
		r.Components[i].Gaussian = true
	}
}

// beyondChance tests the negentropy J and the kurtosis. For n Gaussian samples
// √(2nJ) and the kurtosis times √(n/24) are like standard normal values, whose
// largest over all directions grows as the root of the dimensions. Pointing at
// the farthest sample adds to the kurtosis on top of that.
func (c *Component) beyondChance(n, dimensions float64) bool {
	limit := 2.6 + 1.8*math.Sqrt(dimensions)
	tail := math.Log(n) + 4
	farthest := dimensions + 2*math.Sqrt(dimensions*tail) + 2*tail // bounds its squared length
	return math.Sqrt(2*n*c.Negentropy) > limit || c.Kurtosis > limit*math.Sqrt(24/n)+farthest*farthest/n
}

// memoryOf returns how many samples of a source count as one in a test of its
// shape. For a Gaussian process that is the sum over all lags of ρ³ for the
// skewness, and of ρ⁴ for the kurtosis.
func memoryOf(sources kernel.Dense, column int) float64 {
	const mostSamples, mostLags, quietLags = 1 << 14, 1024, 16
	n := min(sources.Rows, mostSamples)
	y := kernel.Clone(sources.Slice(0, n, column, column+1)).Data
	odd, even, power := 1.0, 1.0, kernel.Dot(y, y)
	for lag, quiet := 1, 0; lag < min(n/4, mostLags) && quiet < quietLags && power > 0; lag++ {
		rho := kernel.Dot(y[lag:], y[:n-lag]) / power
		odd, even = odd+2*rho*rho*rho, even+2*rho*rho*rho*rho
		if quiet++; math.Abs(rho) > 0.15 {
			quiet = 0
		}
	}
	return max(odd, even)
}
