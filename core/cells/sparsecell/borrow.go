package sparsecell

import (
	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/view"
)

// Problem reads a signal and its dictionary as this cell would by default. It
// returns what can be used of them, and which of the dictionary's atoms those are.
func Problem(inputs map[string]*data.Dataset) (problem sparse.Problem, atoms Atoms, err error) {
	call := &cell.Call{Inputs: inputs}
	if call.Settings, err = Kind.Complete(nil); err != nil {
		return problem, atoms, err
	}
	s, err := prepare(call)
	if err != nil {
		return problem, atoms, err
	}
	return s.part(s.usableSignals()).Problem, s.usable(), nil
}

// Screen reads a table as this cell would read a dictionary.
func Screen(table *data.Dataset) (Atoms, error) {
	s := &setup{}
	if s.Atoms = s.chooseAtoms(table); len(s.Atoms.Values) == 0 {
		return Atoms{}, errNoAtoms
	}
	err := s.screenAtoms()
	return s.usable(), err
}

// Atoms is a dictionary, and the part of it that can be used.
type Atoms struct {
	All           *data.Dataset
	Rows, Columns []int
	Names         []string       // of Columns
	Findings      []view.Finding // on what was left out
}

func (s *setup) usable() Atoms {
	return Atoms{s.Atoms, s.Rows, s.Columns, s.atomNames(s.Columns), s.findings}
}
