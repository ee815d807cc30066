package table

import (
	"math"
	"slices"
	"strconv"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// missingCodes are the numbers that surveys and loggers write where they have no value.
var missingCodes = []float64{-9, 99, -99, 999, -999, 9999, -9999, 99999, -99999}

// reportCodes points to such a number if, in most columns that have it, it lies far from all other values.
// It could still be a measurement, so the user decides.
func (b *builder) reportCodes(d *data.Dataset) {
	const fewestRows, mostValues = 10, 1 << 17
	rows := min(d.Rows, mostValues/max(d.Columns, 1))
	if rows < fewestRows {
		return
	}
	having, apart := make([]int, len(missingCodes)), make([][]string, len(missingCodes))
	for j := range d.Columns {
		low, high, counts := rangeWithoutCodes(d, j, rows)
		for k, count := range counts {
			if count > 0 {
				having[k]++
			}
			code := missingCodes[k]
			onlyNegative := code < 0 && low >= 0 && (code < -9 || high < 20) // −9 is a code only on a short scale
			if count > 0 && low < high && (max(low-code, code-high) > 3*(high-low) || onlyNegative) {
				apart[k] = append(apart[k], d.ColumnName(j))
			}
		}
	}
	for k, names := range apart {
		if 2*len(names) > having[k] {
			code := strconv.Itoa(int(missingCodes[k]))
			finding := view.Findingf(view.Warning, "missing-code",
				"%s stands apart from the other values of %s, and is read as a number. If it stands for a missing value, list it in `missing-codes`.", code, view.Names(names))
			finding.Actions = []view.Action{{Label: "It means missing", Append: map[string][]string{"missing-codes": {code}}}}
			b.Findings = append(b.Findings, finding)
		}
	}
}

// rangeWithoutCodes looks at a column's first rows, and counts each of missingCodes apart.
func rangeWithoutCodes(d *data.Dataset, j, rows int) (low, high float64, counts []int) {
	low, high, counts = math.Inf(1), math.Inf(-1), make([]int, len(missingCodes))
	for i := range rows {
		x := d.At(i, j)
		if k := slices.Index(missingCodes, x); k >= 0 {
			counts[k]++
		} else if !math.IsNaN(x) {
			low, high = min(low, x), max(high, x)
		}
	}
	return low, high, counts
}
