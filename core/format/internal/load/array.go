package load

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// Array is a block of binary numbers, as NumPy and MATLAB store them.
type Array struct {
	Name        string
	Shape       []int
	ColumnMajor bool
	Order       binary.ByteOrder
	Class       Number // the type that the numbers had in the program that saved them
	Real, Imag  Block  // Imag is empty unless they are complex
}

// Block is a run of numbers of one type.
type Block struct {
	Number
	Bytes []byte
	Step  int // in numbers: 2 where real and imaginary parts alternate; 0 is 1
}

// Count returns how many numbers the block holds.
func (b Block) Count() int {
	step := max(b.Step, 1)
	return (len(b.Bytes)/b.Size + step - 1) / step
}

// AddArray adds an array as a table. A vector with one dimension becomes a column.
func (c *Collection) AddArray(a Array) error {
	shape := a.Shape
	if len(shape) > 2 {
		shape = slices.DeleteFunc(slices.Clone(shape), func(n int) bool { return n == 1 })
	}
	switch {
	case slices.Contains(shape, 0):
		c.Skip(a.Name, "is empty")
		return nil
	case len(shape) > 2:
		size := strings.ReplaceAll(strings.Trim(fmt.Sprint(shape), "[]"), " ", " × ")
		c.Skip(a.Name, fmt.Sprintf("has %d dimensions (%s): reshape it to samples × variables", len(shape), size))
		return nil
	}
	shape = append(slices.Clone(shape), 1, 1)
	rows, columns, isComplex := shape[0], shape[1], a.Imag.Size > 0
	if size := float64(rows) * float64(columns); size > float64(a.Real.Count()) || isComplex && size > float64(a.Imag.Count()) {
		return Damaged(fmt.Errorf("a header promises %d × %d values, and fewer follow", rows, columns))
	}
	if tooWide := columns > MaxColumns && rows < columns; tooWide || c.options.Transpose && len(a.Shape) > 1 {
		if !c.options.Transpose {
			c.Notef(view.Info, "orientation", "An array of %d × %d has too many columns for variables, so each row is read as a signal.", rows, columns)
		}
		rows, columns, a.ColumnMajor = columns, rows, !a.ColumnMajor
	}
	d, err := c.New(a.Name, rows, columns, isComplex)
	if err != nil {
		return err
	}
	c.Oriented = append(c.Oriented, d)
	a.fill(d.Values, a.Real, rows, columns)
	if isComplex {
		a.fill(d.Imag, a.Imag, rows, columns)
	}
	a.markRounding(d)
	return nil
}

// fill decodes the leading rows of a block into a row-major matrix.
func (a *Array) fill(to []float64, from Block, rows, columns int) {
	step := max(from.Step, 1)
	if step == 1 && (!a.ColumnMajor || columns == 1 || rows == 1) {
		from.Decode(to, from.Bytes, a.Order)
		return
	}
	down, across := columns*step*from.Size, step*from.Size
	if a.ColumnMajor {
		down, across = across, rows*across
	}
	for i := range len(to) / columns {
		for j := range columns {
			to[i*columns+j] = from.one(from.Bytes[i*down+j*across:], a.Order)
		}
	}
}

// markRounding takes integers as exact, except large 16-bit ones, which come from a converter.
func (a *Array) markRounding(d *data.Dataset) {
	digitised := a.Class == Number{'i', 2} && slices.ContainsFunc(d.Values, func(x float64) bool { return math.Abs(x) > math.MaxUint8 })
	for j := range d.Column {
		d.Column[j].Relative = a.Class.Relative()
		switch {
		case digitised:
			d.Column[j].Step = 1
		case a.Class == Float64 && WasSingle(d, j):
			d.Column[j].Relative = Float32Spacing
		}
	}
}

// WasSingle reports whether a column holds single-precision numbers that were widened, going by its first values.
func WasSingle(d *data.Dataset, column int) bool {
	const looked, lastBits = 256, 0x3f // short fractions such as 0.75 fit a float32 too, but leave its last bits zero
	full := false
	for i := range min(d.Rows, looked) {
		x := d.At(i, column)
		if float64(float32(x)) != x && !math.IsNaN(x) {
			return false
		}
		full = full || math.Float32bits(float32(x))&lastBits != 0 && x != math.Trunc(x) && !math.IsNaN(x)
	}
	return full
}
