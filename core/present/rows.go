package present

import (
	"math"
	"slices"
	"strconv"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// Rows writes a rectangle of a table as text. What lies outside the table is left out.
func Rows(table *data.Dataset, req view.RowsRequest) *view.Rows {
	order := columnOrder(table)
	reply := &view.Rows{TotalRows: table.Rows, TotalColumns: len(order), LabelHeading: table.RowTitle}
	var picked []int
	for _, row := range req.Pick {
		if row >= 0 && int(row) < table.Rows {
			picked = append(picked, int(row))
		}
	}
	if req.Pick != nil {
		reply.TotalRows = len(picked)
	}
	if req.Keys {
		reply.Keys = table.RowKeys(picked)
	}
	from, to := within(req.Column, req.Columns, len(order))
	order = order[from:to]
	for _, c := range order {
		reply.Headings = append(reply.Headings, c.heading(table, req.Profile))
	}
	byTime := table.RowNames == nil && table.HasTime() && !slices.ContainsFunc(table.Column, func(c data.Column) bool { return c.Role == data.Time })
	if byTime {
		reply.LabelHeading = (&recording{table, &summary{ordered: true}}).timeLabel()
	}
	from, to = within(req.Row, req.Rows, reply.TotalRows)
	for row := from; row < to; row++ {
		i := row
		if req.Pick != nil {
			i = picked[row]
		}
		label, cells := table.RowName(i), make([]string, len(order))
		if byTime {
			label = timeText(table, i)
		}
		for k, c := range order {
			cells[k] = c.cell(table, i)
		}
		reply.Labels, reply.Cells = append(reply.Labels, label), append(reply.Cells, cells)
	}
	return reply
}

func within(first, count, total int) (from, to int) {
	from = max(0, min(first, total))
	return from, from + max(0, min(count, total-from))
}

// column is a numeric or a text column.
type column struct {
	index int
	text  bool
}

// columnOrder lists all the columns as the file had them.
func columnOrder(table *data.Dataset) []column {
	order := make([]column, 0, table.Columns+len(table.Text))
	next := 0
	for j := range table.Columns + 1 {
		for ; next < len(table.Text) && (table.Text[next].Before <= j || j == table.Columns); next++ {
			order = append(order, column{next, true})
		}
		if j < table.Columns {
			order = append(order, column{index: j})
		}
	}
	return order
}

func (c column) heading(table *data.Dataset, profile bool) view.Heading {
	if c.text {
		text := table.Text[c.index]
		h := view.Heading{Name: text.Name, Role: string(text.Role)}
		if profile {
			h.Missing, h.Histogram = profileText(text.Values)
		}
		return h
	}
	info := table.Column[c.index]
	h := view.Heading{Name: table.ColumnName(c.index), Unit: info.Unit, Role: string(info.Role), Numeric: true}
	if profile {
		h.Missing, h.Histogram = profileNumbers(table, c.index)
	}
	return h
}

func (c column) cell(table *data.Dataset, row int) string {
	if c.text {
		return table.Text[c.index].Values[row]
	}
	x := table.At(row, c.index)
	if math.IsNaN(x) {
		return ""
	}
	if table.Imag != nil {
		im, sign := table.Imag[row*table.Columns+c.index], "+"
		if im < 0 {
			im, sign = -im, "-"
		}
		return strconv.FormatFloat(x, 'g', 4, 64) + sign + strconv.FormatFloat(im, 'g', 4, 64) + "i"
	}
	// Decimals as in the file keep a column's points in line.
	if step := table.Column[c.index].Step; table.Origin == data.Table && step >= 1e-6 && step < 1 && math.Abs(x) < 1e9 {
		return strconv.FormatFloat(x, 'f', int(math.Ceil(-math.Log10(step)-1e-9)), 64)
	}
	if decimals, ok := commonDecimals(table, c.index, x); ok {
		return strconv.FormatFloat(x, 'f', decimals, 64)
	}
	return numberText(x)
}

// commonDecimals keeps the points of a computed column in line: it gives six digits to the
// largest of the first rows. It does not apply to a value that is short, or would lose most of its digits.
func commonDecimals(table *data.Dataset, j int, x float64) (decimals int, ok bool) {
	const rowsSeen = 100
	var largest float64
	for i := range min(table.Rows, rowsSeen) {
		if size := math.Abs(table.At(i, j)); size > largest {
			largest = size
		}
	}
	if size := math.Abs(x); isShort(x) || largest < 1e-3 || largest >= 1e5 || size < largest/1e3 || size > 100*largest {
		return 0, false
	}
	return 5 - int(math.Floor(math.Log10(largest))), true
}

func isShort(x float64) bool { return len(strconv.FormatFloat(x, 'f', -1, 64)) <= 11 }

// numberText writes a short number in full, and a long one to six digits or to the unit.
func numberText(x float64) string {
	if isShort(x) {
		return strconv.FormatFloat(x+0, 'f', -1, 64)
	}
	if size := math.Abs(x); size >= 1e5 && size < 1e15 {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strconv.FormatFloat(x, 'g', 6, 64)
}

// timeText has the decimals that tell one sample from the next.
func timeText(table *data.Dataset, row int) string {
	if table.SampleRate > 1 {
		return strconv.FormatFloat(table.TimeAt(row), 'f', int(math.Ceil(math.Log10(table.SampleRate))), 64)
	}
	return numberText(table.TimeAt(row))
}
