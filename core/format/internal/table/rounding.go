package table

import (
	"math"
	"strconv"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/format/internal/load"
)

// rounding watches a column's digits, to tell a fixed number of decimals from a fixed number of digits.
type rounding struct {
	finest, finestCount   int // the lowest power of ten of a last digit, and how many values reach it
	longest, longestCount int // likewise the most significant digits
}

func (r *rounding) see(digits, last int) {
	switch {
	case digits == 0:
		return
	case last == r.finest:
		r.finestCount++
	case last < r.finest || r.finestCount == 0:
		r.finest, r.finestCount = last, 1
	}
	if digits == r.longest {
		r.longestCount++
	} else if digits > r.longest {
		r.longest, r.longestCount = digits, 1
	}
}

// describe sets a column's Step and Relative.
func (r *rounding) describe(d *data.Dataset, j int) {
	const singlePrecision, fullPrecision = 7, 16 // digits
	column := &d.Column[j]
	switch {
	case r.longest <= 1 || r.finest >= 0 || allEighths(d, j): // counts, codes and designed values are exact
	case r.longest >= fullPrecision:
		if load.WasSingle(d, j) {
			column.Relative = load.Float32Spacing
		}
	case r.finestCount >= r.longestCount:
		column.Step = math.Pow10(r.finest)
	default:
		column.Relative = math.Pow10(1 - r.longest)
	}
	if r.longest > singlePrecision && r.longest < fullPrecision && r.finest < 0 && printedFromSingle(d, j, r.longest) {
		column.Relative = max(column.Relative, load.Float32Spacing)
	}
}

// allEighths reports whether a column holds only whole numbers, halves, quarters and eighths.
func allEighths(d *data.Dataset, j int) bool {
	for at := j; at < len(d.Values); at += d.Columns {
		if x := 8 * d.Values[at]; x != math.Trunc(x) && !math.IsNaN(x) || d.Imag != nil && 8*d.Imag[at] != math.Trunc(8*d.Imag[at]) {
			return false
		}
	}
	return true
}

// printedFromSingle reports whether a column's first values are float32s, written shortest or to that many digits.
func printedFromSingle(d *data.Dataset, j, digits int) bool {
	const proof = 16
	for i := range min(d.Rows, 4*proof) {
		x := d.At(i, j)
		printed := func(precision int) bool {
			back, _ := strconv.ParseFloat(strconv.FormatFloat(float64(float32(x)), 'g', precision, 32), 64)
			return back == x
		}
		if !math.IsNaN(x) && !printed(-1) && !printed(digits) {
			return false
		}
	}
	return d.Rows >= proof && !allEighths(d, j)
}
