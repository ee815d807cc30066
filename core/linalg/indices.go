package linalg

import (
	"cmp"
	"slices"
)

// UpTo returns 0, 1, ... n-1.
func UpTo(n int) []int {
	indices := make([]int, n)
	for i := range indices {
		indices[i] = i
	}
	return indices
}

// Descending returns the indices of values from the largest down. Ties keep their order.
func Descending(values []float64) []int {
	order := UpTo(len(values))
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(cmp.Compare(values[j], values[i]), i-j) })
	return order
}

func gather[E any](from []E, indices []int) []E {
	to := make([]E, len(indices))
	for j, i := range indices {
		to[j] = from[i]
	}
	return to
}
