package sparse

import (
	"cmp"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
)

func square(x float64) float64 { return x * x }

// between says where x lies, from 0 at or below low to 1 at or above high.
func between(x, low, high float64) float64 { return min(max((x-low)/(high-low), 0), 1) }

// usable reports whether x is finite and not negative.
func usable(x float64) bool { return x >= 0 && !math.IsInf(x, 1) }

func present(m kernel.Dense) bool { return m.Rows > 0 && m.Cols > 0 }

func filled(n int, value float64) []float64 { return slices.Repeat([]float64{value}, n) }

func mean(values []float64) (sum float64) {
	for _, x := range values {
		sum += x
	}
	return sum / float64(len(values))
}

// energy returns the sum of the squares of m.
func energy(m kernel.Dense) (sum float64) {
	for i := range m.Rows {
		sum += kernel.Dot(m.Row(i), m.Row(i))
	}
	return sum
}

func isZero(values []float64) bool {
	for _, x := range values {
		if x != 0 {
			return false
		}
	}
	return true
}

// largest returns the first of the largest values, or −1 if none is positive.
// Values that differ only by rounding tie, so that units cannot decide between twin atoms.
func largest(values []float64) (index int, value float64) {
	index, bar := -1, 0.0
	for j, x := range values {
		if x > bar {
			index, value, bar = j, x, x*(1+1e-12)
		}
	}
	return index, value
}

// ranked lists the atoms with a positive merit, best first.
func ranked(merits []float64) []int {
	order := make([]int, 0, len(merits))
	for j, merit := range merits {
		if merit > 0 {
			order = append(order, j)
		}
	}
	slices.SortFunc(order, func(a, b int) int {
		if merits[a] != merits[b] {
			return cmp.Compare(merits[b], merits[a])
		}
		return a - b
	})
	return order
}
