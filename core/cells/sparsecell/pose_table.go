package sparsecell

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

func (s *setup) poseWithTable(table *data.Dataset) (err error) {
	atoms := s.chooseAtoms(table)
	if s.Signals, err = s.chooseSignals(s.Data(), -1); err != nil {
		return err
	}
	if fits := func(n int) bool { return s.Signals.Rows == n || s.Signals.Columns == n }; !fits(atoms.Rows) {
		if rows := filledRows(atoms); len(rows) > 0 && fits(len(rows)) {
			s.notef(view.Info, "missing-row", "The signal lacks the %s where the dictionary is missing (NaN), so the rest were matched in order: left out %s.",
				view.Count(atoms.Rows-len(rows), "row"), view.Names(rowNames(atoms, others(rows, atoms.Rows))))
			atoms = atoms.PickRows(rows)
		}
	}
	layout := s.Settings["layout"]
	if layout == "row" || layout == view.Auto && s.Signals.Rows != atoms.Rows && s.Signals.Columns == atoms.Rows {
		s.Signals = turned(s.Signals)
	}
	switch samples := s.Signals.Rows; {
	case atoms.Rows == 0 || atoms.Columns == 0:
		return errNoAtoms
	case samples == atoms.Rows:
	case s.Settings.Int("frame") == atoms.Rows && samples > atoms.Rows:
		s.frame = atoms.Rows
	case samples == atoms.Columns && samples < atoms.Rows:
		atoms = turned(atoms)
		s.notef(view.Info, "atoms-in-rows", "The dictionary fits the signal only if its rows are the atoms, so it was read that way.")
	default:
		problem := &view.Problem{Text: fmt.Sprintf("the dictionary has %s but the signal has %s; they must be equal, with one atom per column",
			view.Count(atoms.Rows, "row"), view.Count(samples, "sample"))}
		if samples >= 2*atoms.Rows && atoms.Rows >= 8 {
			problem.Text += fmt.Sprintf(", unless `frame` is set to %d", atoms.Rows)
			problem.Actions = []view.Action{view.SetAction("Solve frame by frame", "frame", strconv.Itoa(atoms.Rows))}
		}
		return problem
	}
	s.Atoms, s.Intercept = atoms, s.Settings.On("intercept")
	if name := s.Data().Name; name != "" && table.Name != "" && name != SignalTable && table.Name != DictionaryTable {
		s.notef(view.Info, "inputs", "`%s` is the signal and `%s` the dictionary, with %s of %s.", name, table.Name, view.Count(atoms.Columns, "atom"), view.Count(atoms.Rows, "sample"))
	}
	if s.frame > 0 {
		s.keepFirstSamples()
	}
	return s.readPositions()
}

func (s *setup) readPositions() error {
	given := s.Inputs["positions"]
	if given == nil {
		return nil
	}
	if !placesAtoms(given, s.Atoms.Columns) {
		return fmt.Errorf("the positions are %d × %d, but must be two or three coordinates for each of %s", given.Rows, given.Columns, view.Count(s.Atoms.Columns, "atom"))
	}
	if s.positions = given; given.Rows != s.Atoms.Columns {
		s.positions = turned(given)
	}
	return checkFinite(s.positions, "positions")
}

// placesAtoms reports whether a table has the shape of the positions of so many atoms, either way round.
func placesAtoms(d *data.Dataset, atoms int) bool {
	return max(d.Rows, d.Columns) == atoms && min(d.Rows, d.Columns) >= 2 && min(d.Rows, d.Columns) <= 3
}

// chooseAtoms takes every numeric column but those that evidently label the rows.
func (s *setup) chooseAtoms(d *data.Dataset) *data.Dataset {
	stem := func(j int) string { return strings.TrimRight(d.Column[j].Name, "0123456789") }
	var kept []int
	var restored []string
	for j, column := range d.Column {
		apart := column.Name != "" && column.Name != "x" && d.Columns > 1 && stem(j) != stem((j+1)%d.Columns)
		counts := j == 0 && d.Rows > 1 && math.Abs(d.At(1, 0)-d.At(0, 0)) == 1
		if column.Role != data.Variable && column.Fixed || apart && (column.Role == data.Time || column.Role == data.Label && counts) {
			continue
		}
		if kept = append(kept, j); column.Role != data.Variable {
			restored = append(restored, d.ColumnName(j))
		}
	}
	if restored != nil {
		s.notef(view.Info, "all-columns-are-atoms", "In a dictionary every column is an atom, %s too.", view.Names(restored))
	}
	return d.PickColumns(kept)
}
