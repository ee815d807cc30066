package sparsecell

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// setup is a call, read as a problem.
type setup struct {
	*cell.Call
	problem
	findings []view.Finding
	// regression is set where the atoms are the table's other columns.
	regression bool
	positions  *data.Dataset // of the atoms, or nil
	frame      int           // samples per frame; 0 for the whole signal
}

func (s *setup) note(finding view.Finding) { s.findings = append(s.findings, finding) }

func (s *setup) notef(level view.Level, id, format string, args ...any) {
	s.note(view.Findingf(level, id, format, args...))
}

func (s *setup) builtIn() string {
	if name := strings.TrimSpace(s.Settings["dictionary"]); name != none {
		return name
	}
	return ""
}

// pose reads the signals, and the atoms unless they are built in.
func pose(call *cell.Call) (*setup, error) {
	s := &setup{Call: call}
	d := call.Data()
	if d.Rows == 0 || len(d.Variables()) == 0 {
		return nil, errors.New("the table has no numbers to analyse")
	}
	if atoms := call.Inputs["dictionary"]; atoms != nil {
		return s, s.poseWithTable(atoms)
	}
	if s.builtIn() == "" && s.Settings.IsAuto("target") {
		if IsDictionary(d) {
			return nil, fmt.Errorf("`%s` looks like a dictionary; add a signal of %s, or choose a column of it as the `target`", d.Name, view.Count(d.Rows, "sample"))
		}
		own := *call
		own.Settings = maps.Clone(call.Settings)
		maps.Copy(own.Settings, propose(d))
		s.Call = &own
	}
	if s.builtIn() == "" {
		return s, s.poseRegression()
	}
	return s, s.poseBuiltIn()
}

// chooseSignals returns the target, or all the variables.
func (s *setup) chooseSignals(d *data.Dataset, skip int) (*data.Dataset, error) {
	if !s.Settings.IsAuto("target") {
		j, err := findColumn(d, s.Settings["target"])
		if err != nil {
			return nil, err
		}
		return d.PickColumns([]int{j}), nil
	}
	left, err := s.leftOut(d)
	columns := slices.DeleteFunc(d.Variables(), func(j int) bool { return j == skip || slices.Contains(left, d.ColumnName(j)) })
	if err == nil && len(columns) == 0 {
		err = errors.New("`leave-out` leaves no signal")
	}
	return d.PickColumns(columns), err
}

// leftOut returns the names in `leave-out`, as the table spells them.
func (s *setup) leftOut(d *data.Dataset) ([]string, error) {
	names := s.Settings.List("leave-out")
	for i, name := range names {
		if !d.HasColumn(name) {
			j, err := findColumn(d, name)
			if err != nil {
				return nil, err
			}
			names[i] = d.ColumnName(j)
		}
	}
	return names, nil
}

func findColumn(d *data.Dataset, name string) (int, error) {
	if j := d.Find(name); j >= 0 {
		return j, nil
	}
	return 0, fmt.Errorf("the table has no numeric column `%s`; it has %s", name, view.Names(d.ColumnNames()))
}

func (s *setup) keepFirstSamples() {
	if n := max(s.Settings.Int("samples"), s.frame); s.Settings["samples"] != "all" && n < s.Signals.Rows {
		s.note(view.Findingf(view.Warning, "first-samples", "Only the first %d of %s were analysed; set `samples` to all for the rest.", n, view.Count(s.Signals.Rows, "sample")).
			Offer("Analyse them all", "samples", "all"))
		s.Signals = window(s.Signals, 0, n)
	}
}
