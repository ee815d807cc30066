package cell

import (
	"strings"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// Result is what a run leaves behind. It is plain data in the sense of package wire.
type Result struct {
	Findings []view.Finding
	// Tables can be saved, and read by later cells. The first is the main one.
	// The command line writes each as NAME.csv, or as NAME.wav if it is audio.
	Tables []*data.Dataset
	// Working tables are there only for views to name.
	Working []*data.Dataset
	// Summary holds single values for summary.json and basisbook.js: strings, bools, ints and float64s.
	Summary map[string]any
	// Model is whatever else Show, or the next run, needs.
	Model any
}

// Notef adds a finding.
func (r *Result) Notef(level view.Level, id, format string, args ...any) {
	r.Findings = append(r.Findings, view.Findingf(level, id, format, args...))
}

// Table returns the table or working table with that name, or nil. "" is the main table.
func (r *Result) Table(name string) *data.Dataset {
	for _, tables := range [][]*data.Dataset{r.Tables, r.Working} {
		for _, table := range tables {
			if table.Name == name || name == "" {
				return table
			}
		}
	}
	return nil
}

// Resolve returns the table that a view names, or nil.
func Resolve(call *Call, result *Result, name string) *data.Dataset {
	if table := result.Table(name); table != nil {
		return table
	}
	return call.Inputs[strings.TrimPrefix(name, view.InputPrefix)]
}
