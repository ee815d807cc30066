// Package data holds the table that readers produce and cells exchange.
//
// A Dataset is immutable once it has been handed on: whoever needs a changed
// one makes a shallow copy and replaces the slices that differ.
package data

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Origin says where numbers came from, and so how much may be guessed about them.
type Origin string

// The origins.
const (
	Array     Origin = ""          // bare numbers, or a result: nothing is guessed
	Table     Origin = "table"     // a text table or a spreadsheet
	Audio     Origin = "audio"     // full scale is ±1
	Recording Origin = "recording" // EDF or BDF
)

// Role says what a column is for. Only variables are analysed.
type Role string

// The roles.
const (
	Variable Role = ""
	Label    Role = "label"
	Group    Role = "group"
	Time     Role = "time"
	Ignored  Role = "ignore" // set aside: a response beside a spectrum, a status channel
)

// Name returns the role as users write it.
func (r Role) Name() string { return cmp.Or(string(r), "variable") }

// Dataset is a matrix of numbers, samples in rows, with what is known about it.
type Dataset struct {
	Name          string // a result's name is also its file name
	Origin        Origin
	Rows, Columns int       // Columns counts numeric columns only
	Values        []float64 // row-major; NaN is missing
	Imag          []float64 // nil, or the imaginary parts
	Column        []Column  // one per numeric column
	Text          []TextColumn
	RowNames      []string  // nil, or one per row
	RowTitle      string    // heads RowNames
	SampleRate    float64   // rows per second; 0 if unknown
	Times         []float64 // nil, or each row's time, which overrides Start and SampleRate
	Start         float64   // time of the first row
	Events        []Event
	// Meta carries facts from a reader to a writer, such as an EDF's start date.
	Meta map[string]string
	// Truth holds what generated data was made from, so that later cells can score themselves.
	Truth []*Dataset
}

// Column describes a numeric column.
type Column struct {
	Name string // "" if it has none; see ColumnName
	Unit string
	Role Role
	// Fixed is set where the user chose the role, which then is never guessed.
	Fixed bool
	// Step is the spacing of the values that the file could hold (0.01 for two
	// decimals, 2⁻¹⁵ for 16-bit audio), and Relative the spacing in proportion to
	// a value (1e-5 for six digits, 2⁻²³ for float32). A value x is off by at most
	// max(Step, Relative·|x|)/2. Both are 0 for float64, and for a table's integers.
	Step, Relative float64
}

// TextColumn is a column of words. "" is missing.
type TextColumn struct {
	Name   string
	Role   Role
	Values []string
	Before int // the number of numeric columns to its left in the file
}

// Event is an annotation of a recording, in seconds on the axis of TimeAt.
type Event struct {
	Onset, Duration float64
	Text            string
}

// New wraps row-major values, or allocates them if values is nil.
func New(name string, rows, columns int, values []float64) *Dataset {
	if values == nil {
		values = make([]float64, rows*columns)
	}
	return &Dataset{Name: name, Rows: rows, Columns: columns, Values: values, Column: make([]Column, columns)}
}

// Named names the columns in order, and returns d.
func (d *Dataset) Named(names ...string) *Dataset {
	for j, name := range names {
		d.Column[j].Name = name
	}
	return d
}

// Numbered names the columns prefix1, prefix2, ... and returns d.
func (d *Dataset) Numbered(prefix string) *Dataset {
	for j := range d.Column {
		d.Column[j].Name = prefix + strconv.Itoa(j+1)
	}
	return d
}

// Timed gives d the time axis and the events of another dataset with the same rows, and returns d.
func (d *Dataset) Timed(like *Dataset) *Dataset {
	d.SampleRate, d.Times, d.Start, d.Events = like.SampleRate, like.Times, like.Start, like.Events
	return d
}

// At returns the real part of one value.
func (d *Dataset) At(row, column int) float64 { return d.Values[row*d.Columns+column] }

// Row returns the real parts of a row, without copying.
func (d *Dataset) Row(i int) []float64 { return d.Values[i*d.Columns : (i+1)*d.Columns] }

// ColumnValues copies the real parts of a column.
func (d *Dataset) ColumnValues(j int) []float64 {
	values := make([]float64, d.Rows)
	for i := range values {
		values[i] = d.Values[i*d.Columns+j]
	}
	return values
}

// ColumnName returns a column's name, or its number from 1.
func (d *Dataset) ColumnName(j int) string {
	if name := d.Column[j].Name; name != "" {
		return name
	}
	return strconv.Itoa(j + 1)
}

// ColumnNames returns ColumnName for every numeric column.
func (d *Dataset) ColumnNames() []string {
	names := make([]string, d.Columns)
	for j := range names {
		names[j] = d.ColumnName(j)
	}
	return names
}

// RowName returns a row's name, or its number from 1.
func (d *Dataset) RowName(i int) string {
	if d.RowNames != nil {
		return d.RowNames[i]
	}
	return strconv.Itoa(i + 1)
}

// HasTime reports whether rows are samples in time.
func (d *Dataset) HasTime() bool { return d.Times != nil || d.SampleRate > 0 }

// TimeAt returns a row's time, or its index if there is no time axis.
func (d *Dataset) TimeAt(i int) float64 {
	switch {
	case d.Times != nil:
		return d.Times[i]
	case d.SampleRate > 0:
		return d.Start + float64(i)/d.SampleRate
	}
	return float64(i)
}

// Find returns the index of the numeric column with that name, or -1. An exact
// match wins over one in another letter case.
func (d *Dataset) Find(name string) int {
	found := -1
	for j := range d.Column {
		switch own := d.ColumnName(j); {
		case own == name:
			return j
		case found < 0 && strings.EqualFold(own, name):
			found = j
		}
	}
	return found
}

// Variables returns the indices of the columns that are to be analysed.
func (d *Dataset) Variables() []int {
	indices := make([]int, 0, d.Columns)
	for j, column := range d.Column {
		if column.Role == Variable {
			indices = append(indices, j)
		}
	}
	return indices
}

// HasColumn reports whether a numeric column, a text column or the row names go by exactly that name.
func (d *Dataset) HasColumn(name string) bool {
	j := d.Find(name)
	return j >= 0 && d.ColumnName(j) == name || name == d.RowTitle || slices.ContainsFunc(d.Text, func(text TextColumn) bool { return text.Name == name })
}

// ColumnText writes out a numeric column. A missing value is "".
func (d *Dataset) ColumnText(j int) []string {
	texts := make([]string, d.Rows)
	for i := range texts {
		if x := d.At(i, j); math.Abs(x) < 1e21 {
			texts[i] = strconv.FormatFloat(x, 'f', -1, 64)
		} else if !math.IsNaN(x) {
			texts[i] = strconv.FormatFloat(x, 'g', -1, 64)
		}
	}
	return texts
}
