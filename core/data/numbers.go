package data

import (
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
