package icacell

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/eeg"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
)

// part is the columns of a table that are analysed, in the rows where none is missing.
type part struct {
	*data.Dataset
	whole   *data.Dataset
	columns []int
	rows    []int // nil if all are there
}

func newPart(whole *data.Dataset, columns []int) *part {
	return &part{Dataset: whole.PickColumns(columns), whole: whole, columns: columns}
}

// wholeRow returns the place in the whole table of one of the part's rows.
func (p *part) wholeRow(i int) int {
	if p.rows == nil {
		return i
	}
	return p.rows[i]
}

func matrixOf(d *data.Dataset) kernel.Dense { return kernel.Wrap(d.Rows, d.Columns, d.Values) }

func hasMixedUnits(d *data.Dataset) bool {
	columns := d.Variables()
	return slices.ContainsFunc(columns, func(j int) bool { return d.Column[j].Unit != d.Column[columns[0]].Unit })
}

// chooseChannels returns the variables that the user has not called bad.
func chooseChannels(d *data.Dataset, bad []string) (*part, error) {
	if d.Imag != nil {
		return nil, errors.New("ICA here takes real numbers, and this data is complex")
	}
	columns := d.Variables()
	for _, name := range bad {
		j := d.Find(name)
		if j < 0 {
			return nil, fmt.Errorf("the bad channel `%s` is not in the data, which has %s", name, view.Names(d.ColumnNames()))
		}
		columns = slices.DeleteFunc(columns, func(column int) bool { return column == j })
	}
	return newPart(d, columns), nil
}

// without leaves out the channels that meet a test, and names them.
func (p *part) without(test func(column int) bool) (_ *part, names []string) {
	var columns []int
	for k, j := range p.columns {
		if test(k) {
			names = append(names, p.ColumnName(k))
		} else {
			columns = append(columns, j)
		}
	}
	if names == nil {
		return p, nil
	}
	return newPart(p.whole, columns), names
}

func (p *part) isEmpty(column int) bool { return countMissing(p.Dataset, column, true) == p.Rows }

// withoutCodes leaves out an EEG's markers, which cleaning would blur.
func (p *part) withoutCodes() (_ *part, names []string) {
	montage := eeg.Locate(p.ColumnNames())
	return p.without(func(k int) bool {
		isElectrode := slices.ContainsFunc(montage, func(e eeg.Electrode) bool { return e.Channel == k })
		return montage != nil && !isElectrode && !p.Column[k].Fixed && holdsCodes(p.Dataset, k)
	})
}

// countMissing counts a column's missing values, or just those that it begins with.
func countMissing(d *data.Dataset, column int, leading bool) (count int) {
	for i := range d.Rows {
		if math.IsNaN(d.At(i, column)) {
			count++
		} else if leading {
			break
		}
	}
	return count
}

// holdsCodes reports whether a column holds whole numbers that change, but seldom.
// A marker column that is blank between events counts too.
func holdsCodes(d *data.Dataset, column int) bool {
	changes := 0
	for i := 1; i < d.Rows && 10*changes < d.Rows; i++ {
		x := d.At(i, column)
		if math.IsNaN(x) {
			continue
		}
		if x != math.Trunc(x) {
			return false
		}
		if x != d.At(i-1, column) {
			changes++
		}
	}
	return changes > 0 && 10*changes < d.Rows
}

// dropIncompleteRows leaves out the rows with a missing value, and refuses an infinite one.
func (p *part) dropIncompleteRows() error {
	if i, j, found := p.FirstInfinite(); found {
		return fmt.Errorf("the value in row %s of `%s` is infinite; correct it, or mark it as missing", p.RowName(i), p.ColumnName(j))
	}
	rows := make([]int, 0, p.Rows)
	for i := range p.Rows {
		if !slices.ContainsFunc(p.Row(i), math.IsNaN) {
			rows = append(rows, i)
		}
	}
	if len(rows) == 0 {
		return errors.New("every row has a missing value; set aside the channels with the most")
	}
	if len(rows) < p.Rows {
		p.Dataset, p.rows = p.PickRows(rows), rows
	}
	return nil
}

// roundingSteps estimates from a few rows the spacing to which each channel was
// rounded. Values may have been float32 or whole counts before they came to us
// as bare numbers, so it looks at them as well as at what the file declared.
func roundingSteps(d *data.Dataset) []float64 {
	const (
		// singleStep allows for a few operations in float32, such as taking an average reference.
		singleStep = 0x1p-20
		// Whole numbers that range over no more than this are scores or codes, which are exact.
		widestCodes = 40
		sampled     = 509 // rows
	)
	steps, channels := make([]float64, d.Columns), signal.Interleaved(d.Values, d.Columns)
	for j, column := range d.Column {
		values := channels[j].Spaced(sampled)
		single, whole := !slices.ContainsFunc(values, func(x float64) bool { return float64(float32(x)) != x }), data.AllWhole(values)
		size, relative := kernel.Norm(values)/math.Sqrt(float64(len(values))), column.Relative
		if single && !whole && column.Step == 0 || relative == 0x1p-23 {
			relative = max(relative, singleStep)
		}
		steps[j] = max(column.Step, relative*size)
		if whole && slices.Max(values)-slices.Min(values) > widestCodes {
			steps[j] = max(steps[j], 1)
		}
	}
	return steps
}

// findChannels returns the index among names of each wanted one, or -1. Where a
// name is repeated, they pair up in order.
func findChannels(names, wanted []string) []int {
	places := map[string][]int{}
	for j, name := range names {
		places[name] = append(places[name], j)
	}
	found := make([]int, len(wanted))
	for k, name := range wanted {
		if found[k] = -1; len(places[name]) > 0 {
			found[k], places[name] = places[name][0], places[name][1:]
		}
	}
	return found
}
