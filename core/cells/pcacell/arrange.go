package pcacell

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/format"
	"github.com/basisbook/basisbook/core/view"
)

// transposedTable is the working table that holds the samples after a swap of rows and columns.
const transposedTable = "samples"

// arrange settles which columns are variables and what a dot stands for.
func (a *analysis) arrange() error {
	d, err := a.withRoles(a.Data())
	if err != nil {
		return err
	}
	if d.Imag != nil {
		return errors.New("the values are complex, and PCA takes real ones; save the real and imaginary parts, or the magnitudes, as columns")
	}
	if err := a.noteText(d); err != nil {
		return err
	}
	a.noteSetAside(d)
	a.model.Source = view.InputPrefix + "data"
	if a.Settings.On("transpose") {
		d = swapped(d)
		d.Name, a.model.Source = transposedTable, transposedTable
		a.Working = append(a.Working, d)
	}
	a.x = d.PickColumns(d.Variables())
	a.x.Text, a.width = nil, a.x.Columns
	a.about = otherColumns(d)
	a.model.Axis = namedAxis(a.x)
	a.noteDots()
	return a.annotate()
}

// swapped turns a table. A leading label or time names the new variables, but a class or a response would name them badly.
func swapped(d *data.Dataset) *data.Dataset {
	var leading data.Role
	if len(d.Text) > 0 && d.Text[0].Before == 0 {
		leading = d.Text[0].Role
	} else if d.Columns > 0 {
		leading = d.Column[0].Role
	}
	if leading == data.Label || leading == data.Time {
		return format.Transposed(d)
	}
	return d.Transposed()
}

// otherColumns returns a table without its variables.
func otherColumns(d *data.Dataset) *data.Dataset {
	return d.PickColumns(where(d.Columns, func(j int) bool { return d.Column[j].Role != data.Variable }))
}

// withRoles applies the settings `treat` and `columns`.
func (a *analysis) withRoles(input *data.Dataset) (*data.Dataset, error) {
	d, err := treat(input, a.Settings.List("treat"))
	names := a.Settings.List("columns")
	if err != nil || names == nil {
		return d, err
	}
	chosen := *d
	chosen.Column = slices.Clone(d.Column)
	for _, j := range d.Variables() {
		chosen.Column[j].Role = data.Ignored
	}
	places := columnPlaces(d)
	for _, name := range names {
		j, ok := places[name]
		if !ok {
			j = d.Find(name)
		}
		if j < 0 {
			return nil, fmt.Errorf("setting `columns`: there is no column of numbers named `%s`; there are %s", name, view.Names(d.ColumnNames()))
		}
		chosen.Column[j].Role = data.Variable
	}
	return &chosen, nil
}

// columnPlaces finds numeric columns by name. Of several with one name, it has the first.
func columnPlaces(d *data.Dataset) map[string]int {
	places := make(map[string]int, d.Columns)
	for j := d.Columns - 1; j >= 0; j-- {
		places[d.ColumnName(j)] = j
	}
	return places
}

// treat returns the table with other roles. A new label names the rows.
func treat(input *data.Dataset, pairs []string) (*data.Dataset, error) {
	roles, err := data.ParseRoles("treat", pairs)
	if err != nil || len(roles) == 0 {
		return input, err
	}
	d := *input
	d.Column, d.Text = slices.Clone(d.Column), slices.Clone(d.Text)
	for _, name := range slices.Sorted(maps.Keys(roles)) {
		if !d.HasColumn(name) {
			return nil, fmt.Errorf("setting `treat`: there is no column named `%s`", name)
		}
		j := d.Find(name)
		if role := roles[name]; j < 0 && name == input.RowTitle && (role == data.Variable || role == data.Time) {
			return nil, fmt.Errorf("setting `treat`: column `%s` names the rows, and holds no numbers", name)
		}
		if j >= 0 && d.Column[j].Role == data.Time {
			d.Timed(&data.Dataset{})
		}
		if roles[name] == data.Label && name != d.RowTitle {
			d.RowNames, d.RowTitle = findColumn(input, name).Values, name
			d.Text = slices.DeleteFunc(d.Text, func(text data.TextColumn) bool { return text.Name == name })
		}
	}
	if err := d.ChooseRoles(roles); err != nil {
		return nil, fmt.Errorf("setting `treat`: %w", err)
	}
	return &d, nil
}

// noteText names the columns of text where they leave too few of numbers, as answers in words or "<0.05" do.
func (a *analysis) noteText(d *data.Dataset) error {
	variables := d.Variables()
	if len(variables) > 1 || len(d.Text) == 0 || a.Settings["columns"] != "" {
		return nil
	}
	names := series(len(d.Text), func(c int) string { return d.Text[c].Name })
	words := d.Text[len(d.Text)-1].Values
	at := slices.IndexFunc(words, func(word string) bool { return word != "" && math.IsNaN(number(word)) })
	cause := fmt.Sprintf("%s %s text", view.Names(names), view.Agree(len(names), "holds", "hold"))
	if at >= 0 {
		cause += suchAs(true, words[at])
	}
	const advice = "put numbers in its place, or list it in `missing-codes`"
	if len(variables) == 0 {
		return fmt.Errorf("there is no column of numbers to analyse: %s; %s", cause, advice)
	}
	a.Notef(view.Warning, "one-variable", "Only `%s` is analysed, since %s. To analyse more, %s.", d.ColumnName(variables[0]), cause, advice)
	return nil
}

func (a *analysis) noteSetAside(d *data.Dataset) {
	names := each(where(d.Columns, func(j int) bool { return d.Column[j].Role != data.Variable && d.Column[j].Role != data.Time }), d.ColumnName)
	if len(names) == 0 || a.Settings["columns"] != "" {
		return
	}
	a.omissions = append(a.omissions, counted("numeric column", names))
	finding := view.Findingf(view.Info, "not-analysed", "%s %s not analysed.", view.Names(names), view.Agree(len(names), "holds numbers but is", "hold numbers but are"))
	for _, name := range names[:min(len(names), 2)] {
		finding.Actions = append(finding.Actions, treatAction("Analyse "+name, name, data.Variable))
	}
	a.note(finding)
}

func treatAction(label, column string, role data.Role) view.Action {
	return view.Action{Label: label, Append: map[string][]string{"treat": {column + "=" + role.Name()}}}
}

// noteDots says what a dot stands for, since a table of genes by samples looks like any other.
func (a *analysis) noteDots() {
	if a.x.HasTime() || a.x.Rows == 0 || a.x.Columns == 0 {
		return
	}
	dot, variable, label, other := "row", "column", "Swap: one dot per column", "true"
	if a.Settings.On("transpose") {
		dot, variable, label, other = "column", "row", "Swap: one dot per row", "false"
	}
	text := fmt.Sprintf("Each dot is one of the table's %s%s, placed by its values in %s%s.",
		view.Count(a.x.Rows, dot), suchAs(a.x.RowNames != nil, a.x.RowName(0)),
		view.Count(a.x.Columns, variable), suchAs(a.x.Column[0].Name != "", a.x.ColumnName(0)))
	if dot == "row" {
		text += " If your samples are the columns, swap the two."
	}
	a.note(view.Finding{ID: "orientation", Level: view.Info, Text: text}.Offer(label, "transpose", other))
}

func suchAs(named bool, name string) string {
	if !named {
		return ""
	}
	return " (such as `" + name + "`)"
}
