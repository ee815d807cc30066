// Package linalg factorises matrices, on the kernels of package kernel.
//
// Inputs must be finite, and are left intact unless a comment says otherwise. All methods are
// backward stable: a result is exact for an input that differs by a few rounding errors of its norm.
package linalg

import (
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
)

const epsilon = 0x1p-52

// normalise divides x by a power of two, which it returns, so that squares of its largest values are safe.
func normalise(x []float64) float64 {
	_, exponent := math.Frexp(kernel.MaxAbs(x))
	exponent = min(max(exponent, -1020), 1020)
	kernel.Scale(math.Ldexp(1, -exponent), x)
	return math.Ldexp(1, exponent)
}

// sortDescending sorts values, and returns the first k rows of companion in the same order.
func sortDescending(values []float64, k int, companion kernel.Dense) kernel.Dense {
	order, old := Descending(values), slices.Clone(values)
	sorted := kernel.New[float64](k, companion.Cols)
	for to, from := range order {
		if values[to] = old[from]; to < k {
			copy(sorted.Row(to), companion.Row(from))
		}
	}
	return sorted
}

// hypot is math.Hypot for values whose squares cannot overflow, and much faster.
func hypot(x, y float64) float64 {
	if squares := x*x + y*y; squares > 0x1p-900 {
		return math.Sqrt(squares)
	}
	return math.Hypot(x, y)
}
