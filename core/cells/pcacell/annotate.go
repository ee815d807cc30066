package pcacell

import (
	"errors"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// annotate adds the annotations' columns to those that describe the rows, ahead of the table's own.
func (a *analysis) annotate() error {
	notes := a.Inputs["annotations"]
	if notes == nil {
		return nil
	}
	match := bestMatch(namings(a.about), namings(notes))
	if match.found == 0 {
		problem := &view.Problem{Text: "no row of the annotations has the name of a sample; both tables need a column with the samples' names"}
		if _, asColumns := describes(notes, a.Data()); asColumns && !a.Settings.On("transpose") {
			problem.Text = "the annotations name the data's columns, not its rows; set `transpose` to make each column a sample"
			problem.Actions = []view.Action{view.SetAction("Swap rows and columns", "transpose", "true")}
		}
		return problem
	}
	if match.repeated != "" {
		return errors.New("the annotations have more than one row for `" + match.repeated + "`; keep one")
	}
	joined := *a.about
	joined.Text = nil
	for _, column := range describing(notes) {
		if column.Name == match.by {
			continue
		}
		for findColumn(a.about, column.Name) != nil || a.x.Find(column.Name) >= 0 {
			column.Name += " (annotation)"
		}
		values := make([]string, len(match.rows))
		for i, row := range match.rows {
			if row >= 0 {
				values[i] = column.Values[row]
			}
		}
		joined.Text = append(joined.Text, data.TextColumn{Name: column.Name, Role: data.Group, Values: values})
	}
	names := series(len(joined.Text), func(c int) string { return joined.Text[c].Name })
	joined.Text = append(joined.Text, a.about.Text...)
	a.about = &joined

	finding := view.Findingf(view.Info, "annotations", "The annotations add %s to %d of %s.", view.Names(names), match.found, view.Count(a.x.Rows, "sample"))
	if lacking := where(a.x.Rows, func(i int) bool { return match.rows[i] < 0 }); len(lacking) > 0 {
		finding.Level = view.Warning
		finding.Text += " They have no row for " + view.Names(each(lacking, a.x.RowName)) + ". Check that both tables spell the names alike."
	}
	for _, name := range names[:min(len(names), 4)] {
		finding = finding.Offer("Colour by "+name, "colour", name)
	}
	a.note(finding)
	return nil
}

// describing returns all of a table's columns as text.
func describing(d *data.Dataset) []data.TextColumn {
	return append(slices.Clone(d.Text), series(d.Columns, func(j int) data.TextColumn { return asText(d, j) })...)
}

func asText(d *data.Dataset, j int) data.TextColumn {
	return data.TextColumn{Name: d.ColumnName(j), Role: d.Column[j].Role, Values: d.ColumnText(j)}
}

// findColumn returns the column with that name, as text, or nil.
func findColumn(d *data.Dataset, name string) *data.TextColumn {
	for c := range d.Text {
		if d.Text[c].Name == name {
			return &d.Text[c]
		}
	}
	if j := d.Find(name); j >= 0 {
		column := asText(d, j)
		return &column
	}
	if d.RowNames != nil && name == d.RowTitle {
		return &data.TextColumn{Name: name, Values: d.RowNames}
	}
	return nil
}
