// Package load is what the readers of all formats share: their options, their limits and their result.
package load

import (
	"errors"
	"fmt"
	"runtime"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// The most values that one file may hold. A browser gives a worker 4 GiB, and a table is copied as it leaves.
const (
	pageValues     = 100_000_000
	terminalValues = 500_000_000
)

// MaxColumns bounds the width of a table, since a column costs far more than a value.
const MaxColumns = 1_000_000

// Float32Spacing is the relative spacing of single-precision numbers.
const Float32Spacing = 0x1p-23

// Options override what a reader would work out for itself. The zero value overrides nothing.
type Options struct {
	Separator string   // of a text table: "comma", "semicolon", "tab", "space" or "bar"
	Decimal   string   // "point" or "comma"
	Header    int      // the line or sheet row, from 1, that holds the column names; or NoHeader
	Encoding  string   // of text without a byte-order mark; UTF-8 if empty
	Missing   []string // further spellings of a missing value in a table

	Transpose  bool                 // samples are in the file's columns
	SampleRate float64              // replaces the file's own
	Roles      map[string]data.Role // by column name

	From, To  float64 // the seconds to read of a sound or a recording; To 0 is the end
	Rows      int     // read at most this many rows of a table or an array
	MaxValues int     // 0 is the platform's limit
}

// NoHeader says that a table has no row of names.
const NoHeader = -1

// Result is what a file holds.
type Result struct {
	Tables   []*data.Dataset
	Findings []view.Finding
	Oriented []*data.Dataset // those of the tables to which Options.Transpose has been applied
}

// Notef adds a finding.
func (r *Result) Notef(level view.Level, id, format string, args ...any) {
	r.Findings = append(r.Findings, view.Findingf(level, id, format, args...))
}

// Limit returns the most values that may be read.
func (o Options) Limit() int {
	switch {
	case o.MaxValues > 0:
		return o.MaxValues
	case runtime.GOARCH == "wasm":
		return pageValues
	}
	return terminalValues
}

// Fit refuses a shape that is past the limits. The remedy says how to make it smaller.
func (o Options) Fit(rows, columns int, remedy string) error {
	if columns > MaxColumns {
		return fmt.Errorf("it has more than %d columns, which is the limit; save it with samples in rows, or as NPY", MaxColumns)
	}
	if float64(rows)*float64(max(columns, 1)) <= float64(o.Limit()) {
		return nil
	}
	if runtime.GOARCH == "wasm" {
		remedy += ", or use the command line, which takes more"
	}
	return fmt.Errorf("it holds %d × %d values, and the limit is %d in all; %s", rows, columns, o.Limit(), remedy)
}

// Keep returns how many of a table's rows are to be read.
func (o Options) Keep(rows int) int {
	if o.Rows > 0 {
		return min(rows, o.Rows)
	}
	return rows
}

// OfferRole adds to a finding the button that gives columns a role.
func OfferRole(finding view.Finding, label string, role data.Role, columns ...string) view.Finding {
	pairs := make([]string, len(columns))
	for i, column := range columns {
		pairs[i] = column + "=" + role.Name()
	}
	finding.Actions = append(finding.Actions, view.Action{Label: label, Append: map[string][]string{"roles": pairs}})
	return finding
}

// ErrNoTable says that a file or a sheet holds no table.
var ErrNoTable = errors.New("it holds no table of numbers")

// Damaged words a decoder's error for the user.
func Damaged(cause error) error {
	return fmt.Errorf("it is cut off or damaged (%w); save or copy it again", cause)
}
