package data

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// mostGroups is the most levels that a column may have to be taken for a grouping.
const mostGroups = 30

var allRoles = []Role{Variable, Label, Group, Time, Ignored}

// ParseRoles reads the column=role pairs of a setting, whose name it needs for errors. A column's last pair counts.
func ParseRoles(setting string, pairs []string) (map[string]Role, error) {
	roles := map[string]Role{}
	for _, pair := range pairs {
		at := strings.LastIndexByte(pair, '=')
		known := slices.IndexFunc(allRoles, func(r Role) bool { return strings.EqualFold(r.Name(), strings.TrimSpace(pair[at+1:])) })
		if at < 0 || known < 0 {
			return nil, fmt.Errorf("setting `%s` takes column=role, with the role variable, label, group, time or ignore, not %q", setting, pair)
		}
		roles[strings.TrimSpace(pair[:at])] = allRoles[known]
	}
	return roles, nil
}

// AssignRoles gives a freshly read dataset the roles that the user chose by name,
// guesses the others if it is a Table, and returns the guesses that set numeric
// columns aside. A time column becomes the time axis, and the first column of
// distinct labels names the rows. Unlike other methods, it changes d.
func (d *Dataset) AssignRoles(chosen map[string]Role) ([]Guess, error) {
	for c := range d.Text {
		if text := &d.Text[c]; text.Role == Variable {
			text.Role = textRole(text.Values)
		}
	}
	if err := d.ChooseRoles(chosen); err != nil || d.Origin != Table {
		return nil, err
	}
	return d.guessRoles(), nil
}

// ChooseRoles is the part of AssignRoles that guesses nothing. Names that d lacks are passed over.
func (d *Dataset) ChooseRoles(chosen map[string]Role) error {
	if len(chosen) == 0 {
		return nil
	}
	for c := range d.Text {
		switch role, ok := chosen[d.Text[c].Name]; {
		case !ok:
		case role == Variable || role == Time:
			return fmt.Errorf("column `%s` holds no numbers, so its role can only be label, group or ignore", d.Text[c].Name)
		default:
			d.Text[c].Role = role
		}
	}
	for j := range d.Column {
		role, ok := chosen[d.ColumnName(j)]
		if !ok {
			continue
		}
		d.Column[j].Role, d.Column[j].Fixed = role, true
		if role != Time || d.Rows == 0 {
			continue
		}
		times := d.ColumnValues(j)
		if row := firstFall(times); row >= 0 {
			return fmt.Errorf("column `%s` cannot be the time: it is missing or goes back in row %d", d.ColumnName(j), row+1)
		}
		d.setTimes(j, times)
	}
	return nil
}

func textRole(values []string) Role {
	levels, filled := make(map[string]bool), 0
	for _, value := range values {
		if value != "" {
			levels[value], filled = true, filled+1
		}
		if len(levels) > mostGroups {
			return Label
		}
	}
	if len(levels) == filled {
		return Label
	}
	return Group
}

// nameRows moves the first text column to RowNames if it tells the rows apart.
// Failing that it copies the first numeric label, unless that only counts from 1.
func (d *Dataset) nameRows() {
	if len(d.Text) > 0 && d.Text[0].Role == Label && !slices.Contains(d.Text[0].Values, "") && allDistinct(d.Text[0].Values) {
		d.RowNames, d.RowTitle, d.Text = d.Text[0].Values, d.Text[0].Name, d.Text[1:]
		return
	}
	const mostNamed = 1 << 20 // beyond this, names outweigh the numbers and nobody reads them
	j := slices.IndexFunc(d.Column, func(c Column) bool { return c.Role == Label })
	if j < 0 || d.HasTime() || d.Rows > mostNamed {
		return
	}
	values := d.ColumnValues(j)
	if slices.ContainsFunc(values, math.IsNaN) || !allDistinct(values) {
		return
	}
	d.RowTitle = d.Column[j].Name
	if counts := values[0] == 1 && values[d.Rows-1] == float64(d.Rows) && slices.IsSorted(values) && AllWhole(values); !counts {
		d.RowNames = d.ColumnText(j)
	}
}
