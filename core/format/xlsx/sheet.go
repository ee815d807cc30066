package xlsx

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/basisbook/basisbook/core/format/internal/load"
	"github.com/basisbook/basisbook/core/format/internal/table"
)

const (
	mostColumns = 16384
	// cellCost is the memory that a cell takes while it is read, in values.
	cellCost = 5
	// preamble is how many rows may come before the ones that `read-rows` asks for.
	preamble = 1000
)

// grid is a sheet's filled cells. As a table.Source it starts at the first column that has any.
type grid struct {
	cells       []filled
	rows        int
	left, right int // the columns in use
	next        int
}

type filled struct {
	text        string
	row, column int32 // from 1 and from 0
}

func (g *grid) style() table.Style {
	if len(g.cells) == 0 {
		return table.Style{}
	}
	return table.Style{Left: g.left, Lines: int(g.cells[len(g.cells)-1].row), Bytes: g.rows * (g.right - g.left + 1)}
}

// Rewind returns to the first row.
func (g *grid) Rewind() { g.next = 0 }

// Done returns the share of the cells that has been read.
func (g *grid) Done() float64 { return float64(g.next) / float64(len(g.cells)) }

// Next reads a row that is not empty.
func (g *grid) Next(row *table.Row) bool {
	if g.next == len(g.cells) {
		return false
	}
	row.Line, row.Fields = int(g.cells[g.next].row), append(row.Fields[:0], make([]string, g.right-g.left+1)...)
	for ; g.next < len(g.cells) && int(g.cells[g.next].row) == row.Line; g.next++ {
		row.Fields[int(g.cells[g.next].column)-g.left] = g.cells[g.next].text
	}
	return true
}

func (g *grid) add(cell filled, options load.Options) error {
	if len(g.cells) == 0 || g.cells[len(g.cells)-1].row != cell.row {
		g.rows++
	}
	if options.Rows > 0 && g.rows > options.Rows+preamble {
		return errEnough
	}
	if most := options.Limit() / cellCost; len(g.cells) > most {
		return fmt.Errorf("it has more than %d cells, which is the limit; save it as CSV, or read the first rows with `read-rows`", most)
	}
	g.cells, g.left, g.right = append(g.cells, cell), min(g.left, int(cell.column)), max(g.right, int(cell.column))
	return nil
}

func (b *workbook) readSheet(ctx context.Context, part string, options load.Options) (*grid, error) {
	g := &grid{left: mostColumns}
	var text content
	var cell filled
	var kind, style string
	return g, b.walk(ctx, part, func(t *token) error {
		text.see(t)
		switch {
		case string(t.start) == "row":
			number, _ := strconv.ParseInt(t.attribute("r"), 10, 24) // rows and cells need not be numbered
			cell.row, cell.column = max(int32(number), cell.row+1), -1
		case string(t.start) == "c":
			cell.column, kind, style = columnOf(t.attributeBytes("r"), cell.column+1), t.attribute("t"), t.attribute("s")
			text.take()
		case string(t.end) == "c":
			if cell.column < 0 || cell.column >= mostColumns {
				return load.Damaged(errors.New("a cell lies outside the sheet"))
			}
			if cell.text = b.display(text.take(), kind, style); cell.text != "" {
				return g.add(cell, options)
			}
		}
		return nil
	})
}

// columnOf reads the letters of a reference such as AB12.
func columnOf(reference []byte, otherwise int32) int32 {
	var column int32
	for i := 0; i < min(len(reference), 4) && reference[i] >= 'A' && reference[i] <= 'Z'; i++ {
		column = 26*column + int32(reference[i]-'A') + 1
	}
	if column == 0 {
		return otherwise
	}
	return column - 1
}

// display returns a cell's value as text.
func (b *workbook) display(stored, kind, style string) string {
	switch kind {
	case "s":
		if index, err := strconv.Atoi(stored); err == nil && index >= 0 && index < len(b.strings) {
			return b.strings[index]
		}
		return ""
	case "b":
		return booleans[stored]
	case "e":
		return "#N/A"
	case "", "n":
		return b.displayNumber(stored, style)
	}
	return stored
}

var booleans = map[string]string{"0": "FALSE", "1": "TRUE"}

// displayNumber writes out dates, and shortens numbers: 5.1 is stored as 5.0999999999999996, which would hide how it was rounded.
func (b *workbook) displayNumber(stored, style string) string {
	const exactDigits = 15
	format := plainNumber
	if index, _ := strconv.Atoi(cmp.Or(style, "0")); index >= 0 && index < len(b.formats) { // Atoi("") would allocate an error for each cell
		format = b.formats[index]
	}
	if format == plainNumber && len(stored) <= exactDigits {
		return stored
	}
	switch x, err := strconv.ParseFloat(stored, 64); {
	case err != nil:
		return stored
	case format == plainNumber:
		return strconv.FormatFloat(x, 'g', -1, 64)
	default:
		return format.show(x, b.from1904)
	}
}
