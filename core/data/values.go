package data

import (
	"hash/maphash"
	"math"
	"slices"
)

// FirstInfinite returns the place of the first cell whose real or imaginary part is infinite.
func (d *Dataset) FirstInfinite() (row, column int, found bool) {
	for at, x := range d.Values {
		if math.IsInf(x, 0) || d.Imag != nil && math.IsInf(d.Imag[at], 0) {
			return at / d.Columns, at % d.Columns, true
		}
	}
	return 0, 0, false
}

// AllWhole reports whether every value is a whole number, which NaN and the infinities are not.
func AllWhole(values []float64) bool {
	return !slices.ContainsFunc(values, func(x float64) bool { return x != math.Trunc(x) || math.IsInf(x, 0) })
}

// allDistinct keeps a hash table of row numbers, which takes a fraction of a map's memory.
func allDistinct[T comparable](values []T) bool {
	slots, seed := make([]int32, 2*len(values)), maphash.MakeSeed()
	for i, value := range values {
		at := maphash.Comparable(seed, value) % uint64(len(slots))
		for ; slots[at] > 0; at = (at + 1) % uint64(len(slots)) {
			if values[slots[at]-1] == value {
				return false
			}
		}
		slots[at] = int32(i + 1)
	}
	return true
}
