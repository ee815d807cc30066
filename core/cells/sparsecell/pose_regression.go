package sparsecell

import (
	"fmt"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

const mostLevels = 30

// levels returns the distinct words of a column in order, or nil if they are too many to be groups.
func levels(values []string) []string {
	var distinct []string
	for _, value := range values {
		if value != "" && !slices.Contains(distinct, value) {
			if distinct = append(distinct, value); len(distinct) > mostLevels {
				return nil
			}
		}
	}
	slices.Sort(distinct)
	return distinct
}

// indicators returns a column of zeros and ones for each level. Of two levels only the second needs one.
func indicators(name string, values []string) *data.Dataset {
	all := levels(values)
	if len(all) == 2 {
		all = all[1:]
	}
	d := data.New(name, len(values), len(all), nil)
	for j, level := range all {
		d.Column[j].Name, d.Column[j].Role = name+" = "+level, data.Group
		for i, value := range values {
			switch value {
			case level:
				d.Row(i)[j] = 1
			case "":
				d.Row(i)[j] = math.NaN()
			}
		}
	}
	return d
}

func (s *setup) poseRegression() error {
	d, name := s.Data(), s.Settings["target"]
	left, err := s.leftOut(d)
	if err != nil {
		return err
	}
	if c := slices.IndexFunc(d.Text, func(text data.TextColumn) bool { return text.Name == name }); c >= 0 {
		if len(levels(d.Text[c].Values)) != 2 {
			return fmt.Errorf("the target `%s` holds words; it must hold numbers, or just two classes", name)
		}
		s.Signals = indicators(name, d.Text[c].Values)
		s.Signals.RowNames, s.Signals.RowTitle = d.RowNames, d.RowTitle
	} else {
		if s.Signals, err = s.chooseSignals(d, -1); err != nil {
			return err
		}
		name = s.Signals.ColumnName(0)
	}
	s.regression, s.Intercept = true, s.Settings["intercept"] != "false"
	if s.Atoms = s.predictors(d, append(left, name)); s.Atoms.Columns == 0 {
		return &view.Problem{
			Text:    fmt.Sprintf("there is no other column to explain `%s` by; choose a `dictionary`", name),
			Actions: []view.Action{view.SetAction("Find spectral lines", "dictionary", "fourier")},
		}
	}
	return nil
}

// predictors returns a table's variables and groups, but for those named.
func (s *setup) predictors(d *data.Dataset, except []string) *data.Dataset {
	var numeric []int
	var groups []*data.Dataset
	addGroup := func(name string, values []string) {
		group := indicators(name, values)
		if groups = append(groups, group); group.Columns == 0 {
			s.notef(view.Warning, "many-levels", "Left out `%s`: a group needs 1 to %d levels. Merge some of them or, if it holds amounts, make it a variable.", name, mostLevels)
		}
	}
	for j, column := range d.Column {
		switch {
		case slices.Contains(except, d.ColumnName(j)):
		case column.Role == data.Variable:
			numeric = append(numeric, j)
		case column.Role == data.Group:
			values := d.ColumnText(j)
			if n := len(levels(values)); n == 1 || n == 2 {
				numeric = append(numeric, j) // its own two codes serve as an indicator
			} else {
				addGroup(d.ColumnName(j), values)
			}
		}
	}
	for _, text := range d.Text {
		if text.Role == data.Group && !slices.Contains(except, text.Name) {
			addGroup(text.Name, text.Values)
		}
	}
	return beside(append([]*data.Dataset{d.PickColumns(numeric)}, groups...))
}
