// Package table makes a dataset of rows of fields, whether they come from text or from a sheet.
//
// It studies the first rows to find the header, the decimal mark and which
// columns hold numbers, and then reads every row once. If the rest of the file
// proves a column's guess wrong, it reads them a second time.
package table

import (
	"context"

	"github.com/basisbook/basisbook/core/format/internal/load"
)

// Row is one line of text, or one row of a sheet.
type Row struct {
	Fields []string // valid until the next row is read
	Line   int      // from 1
	Breaks int      // further lines that its quoted fields take
	Marked bool     // it begins as a comment does
}

func (r *Row) lastLine() int { return r.Line + r.Breaks }

// Source gives rows in order.
type Source interface {
	Next(row *Row) bool
	Rewind()
	Done() float64 // how far along it is, from 0 to 1
}

// Text is a Source of lines, whose ordinary ones can be read in one pass instead of being split first.
type Text interface {
	// Rest returns the text that is left, and the number of its first line.
	Rest() (text string, line int)
	// Skip passes over whole lines.
	Skip(bytes, lines int)
}

// Style is what a source knows about its fields.
type Style struct {
	Separator byte // ' ' for runs of spaces; 0 for a sheet, whose numbers always have a decimal point
	Left      int  // empty columns that the source leaves out before the first
	Lines     int  // about how many rows there are
	Bytes     int  // and how long they are in all
}

func (s Style) isSheet() bool { return s.Separator == 0 }

// place names a row as the user's own program shows it.
func (s Style) place() string {
	if s.isSheet() {
		return "row"
	}
	return "line"
}

// Read reads a table. Text columns have no role yet, unless they are empty.
func Read(ctx context.Context, source Source, style Style, options load.Options) (*load.Result, error) {
	plan, err := study(source, style, options)
	if err != nil {
		return nil, err
	}
	b := &builder{layout: plan}
	if err := b.read(ctx, source); err != nil {
		return nil, err
	}
	if b.revise() {
		b = &builder{layout: plan}
		if err := b.read(ctx, source); err != nil {
			return nil, err
		}
	}
	return b.finish()
}
