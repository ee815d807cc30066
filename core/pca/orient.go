package pca

import (
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

const (
	// roundOff is the ratio to the first standard deviation below which a component is arithmetic noise.
	roundOff = 5e-14
	// tie is the relative gap below which two standard deviations are equal.
	tie = 2e-9
	// nearLargest is the ratio to the largest loading above which another counts as equal.
	nearLargest = 1 - 1e-5
)

func (m *Model) isRoundOff(k int) bool { return m.Spectrum[k] <= roundOff*m.Spectrum[0] }

// tiesWithLast reports whether component k has the variance of the one before.
func (m *Model) tiesWithLast(k int) bool {
	return m.isRoundOff(k-1) || m.Spectrum[k] >= m.Spectrum[k-1]*(1-tie)
}

// orient settles what the data leaves open, by rules that read only the
// loadings, and so hold for any order of the rows and any route. Scores, which
// may be empty, are turned along with them.
func (m *Model) orient(loadings, scores kernel.Dense) {
	for from, to := 0, 1; from < loadings.Cols; from, to = to, to+1 {
		for to < loadings.Cols && m.tiesWithLast(to) {
			to++
		}
		if to-from == 1 {
			continue
		}
		rotation := towardsVariables(loadings.Slice(0, loadings.Rows, from, to))
		for _, whole := range []kernel.Dense{loadings, scores} {
			if part := whole.Slice(0, whole.Rows, from, to); part.Rows > 0 {
				kernel.Copy(part, kernel.Product(part, kernel.N, rotation, kernel.T))
			}
		}
	}
	signs := leadingSigns(loadings)
	linalg.ScaleColumns(loadings, signs)
	linalg.ScaleColumns(scores, signs)
}

// towardsVariables returns, as rows, the combinations of tied components of
// which each in turn lies as near as it can to a single variable.
func towardsVariables(tied kernel.Dense) kernel.Dense {
	left := kernel.Clone(tied)
	rotation := kernel.New[float64](tied.Cols, tied.Cols)
	lengths := make([]float64, tied.Rows)
	for k := range tied.Cols {
		for j := range lengths {
			lengths[j] = kernel.Dot(left.Row(j), left.Row(j))
		}
		enough := nearLargest * slices.Max(lengths)
		pivot := slices.IndexFunc(lengths, func(length float64) bool { return length >= enough })
		direction := rotation.Row(k)
		kernel.Axpy(1/math.Sqrt(lengths[pivot]), left.Row(pivot), direction)
		for j := range lengths {
			kernel.Axpy(-kernel.Dot(left.Row(j), direction), direction, left.Row(j))
		}
	}
	return rotation
}

// leadingSigns returns the sign of each component's largest loading; of equals, the first.
func leadingSigns(loadings kernel.Dense) []float64 {
	largest, signs := make([]float64, loadings.Cols), make([]float64, loadings.Cols)
	// Going up, an earlier variable takes over unless it is clearly smaller.
	for j := loadings.Rows - 1; j >= 0; j-- {
		for k, x := range loadings.Row(j) {
			if size := math.Abs(x); size >= nearLargest*largest[k] {
				largest[k], signs[k] = max(largest[k], size), math.Copysign(1, x)
			}
		}
	}
	return signs
}
