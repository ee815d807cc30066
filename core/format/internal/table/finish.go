package table

import (
	"math"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/format/internal/load"
	"github.com/basisbook/basisbook/core/view"
)

func (b *builder) finish() (*load.Result, error) {
	d := &data.Dataset{Origin: data.Table, Rows: b.rows, Columns: b.numeric, Values: b.values, Imag: b.imag}
	if d.Imag != nil {
		d.Imag = append(d.Imag, make([]float64, len(d.Values)-len(d.Imag))...)
	}
	if first := b.columns[0]; !first.numeric && first.unit != "" {
		d.Meta = map[string]string{data.UnitsTitle: first.unit}
	}
	b.blankMissingCodes()
	var empty []string
	for j := range b.found {
		c := &b.found[j]
		if c.numeric {
			d.Column = append(d.Column, data.Column{Name: c.name, Unit: c.unit})
			c.describe(d, len(d.Column)-1)
			continue
		}
		text := data.TextColumn{Name: c.nameAt(j), Values: c.text, Before: len(d.Column)}
		if c.text == nil {
			if text.Name == placeName(j) {
				continue
			}
			text.Role, empty = data.Ignored, append(empty, c.name)
		}
		text.Values = append(text.Values, make([]string, b.rows-len(c.text))...)
		d.Text = append(d.Text, text)
	}
	// A table of text alone can annotate another, but a list or prose cannot.
	if b.rows == 0 || b.numeric == 0 && (len(d.Text)-len(empty) < 2 || b.style.Separator == ' ') {
		return nil, load.ErrNoTable
	}
	if empty != nil {
		b.Notef(view.Info, "empty-column", "Empty, and so not analysed: %s.", view.Names(empty))
	}
	b.reportStrays()
	b.reportCodes(d)
	b.reportQuantities(d)
	b.reportRows()
	b.Tables = []*data.Dataset{joinComplexParts(d)}
	return &b.Result, nil
}

// blankMissingCodes makes missing the numbers that the user says are.
func (b *builder) blankMissingCodes() {
	for _, code := range b.options.Missing {
		if v, found := parse(code, '.'); found == number {
			for i, x := range b.values {
				if x == v.re {
					b.values[i] = math.NaN()
				}
			}
		}
	}
}
