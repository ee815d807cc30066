package pcacell

import (
	"slices"

	"github.com/basisbook/basisbook/core/linalg"
)

// where returns the indices below n that pass a test.
func where(n int, test func(int) bool) []int {
	indices := []int{}
	for i := range n {
		if test(i) {
			indices = append(indices, i)
		}
	}
	return indices
}

// each applies a function to indices.
func each[T any](indices []int, of func(int) T) []T {
	values := make([]T, len(indices))
	for k, i := range indices {
		values[k] = of(i)
	}
	return values
}

// series applies a function to the indices below n.
func series[T any](n int, of func(int) T) []T { return each(linalg.UpTo(n), of) }

// largest returns up to count of the indices below n, in falling order of size. Of equals the earlier comes first.
func largest(n, count int, size func(int) float64) []int {
	return linalg.Descending(series(n, size))[:min(count, n)]
}

// largestAmong is largest for a list of indices.
func largestAmong(indices []int, count int, size func(int) float64) []int {
	return each(largest(len(indices), count, func(n int) float64 { return size(indices[n]) }), func(n int) int { return indices[n] })
}

// without returns a copy of values that lacks those at a few places.
func without[T any](values []T, places []int) []T {
	return each(where(len(values), func(n int) bool { return !slices.Contains(places, n) }), func(n int) T { return values[n] })
}
