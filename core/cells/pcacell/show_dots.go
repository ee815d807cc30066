package pcacell

import (
	"fmt"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

const (
	fewDots  = 60   // are labelled without being asked for
	manyDots = 2000 // are a cloud, too fine for shapes
)

// column returns one column of a table, for the rows that are drawn.
func (d *display) column(table *data.Dataset, j int) []float64 {
	return each(d.dots, func(i int) float64 { return table.At(i, j) })
}

// points returns a dot for each row, in its colour and shape, to be picked from the source table.
func (d *display) points(x, y []float64) view.Layer { return d.somePoints(d.dots, x, y) }

// somePoints leaves out the names of a cloud's dots, which the page can look up one at a time.
func (d *display) somePoints(rows []int, x, y []float64) view.Layer {
	layer := view.Layer{Mark: view.Points, X: x, Y: y, Group: d.colour.of(rows), Shape: d.shape.of(rows)}
	layer.Rows = each(rows, func(i int) int32 { return sourceRow(d.Rows, i) })
	if d.source().RowNames != nil && len(rows) <= manyDots {
		layer.Labels = each(rows, d.scores.RowName)
	}
	return layer
}

// scorePoints returns the dots on the components shown, with their names printed if that is wanted.
func (d *display) scorePoints(y []float64) view.Layer {
	dots := d.points(d.column(d.scores, d.pair[0]), y)
	if dots.ShowLabels = d.showsLabels(); dots.ShowLabels {
		dots.Labels = each(d.dots, d.scores.RowName)
	}
	return dots
}

func (d *display) selection() *view.Selection {
	return &view.Selection{Table: d.Source, Label: "Exclude and refit", Setting: "exclude"}
}

// showsLabels reports whether the rows' names are printed. Unasked, mere row numbers are not.
func (d *display) showsLabels() bool {
	if !d.call.Settings.IsAuto("labels") {
		return d.call.Settings["labels"] == "all"
	}
	return len(d.dots) <= fewDots && slices.ContainsFunc(d.scores.RowNames, func(name string) bool { return math.IsNaN(number(name)) })
}

// legend says what colours and shapes stand for, as the end of a sentence.
func (d *display) legend() (text string) {
	if d.colour != nil {
		text = ", coloured by " + d.colour.Name
	}
	if d.shape != nil && d.shape != d.colour {
		text += ", with shapes by " + d.shape.Name
	}
	return text + "."
}

// grouping returns the grouping that a setting names, or nil.
func (d *display) grouping(setting string, mostLevels int) *grouping {
	name := d.call.Settings[setting]
	switch {
	case name == "none" || name == "":
		return nil
	case name == view.Auto && setting == "colour":
		groups := firstGrouping(d.scores)
		if groups == nil && d.Axis != nil {
			return response(d.scores)
		}
		return groups
	case name == view.Auto:
		if d.colour == nil || d.colour.named == 0 || len(d.colour.Levels) > view.Shapes || len(d.dots) > manyDots {
			return nil
		}
		return d.colour
	}
	if column := findColumn(d.scores, name); column != nil {
		return groupBy(*column, mostLevels)
	}
	column := findColumn(d.source(), name)
	if column == nil {
		d.remarks += fmt.Sprintf(" There is no column named %s to %s by.", name, setting)
		return nil
	}
	return groupBy(data.TextColumn{Name: column.Name, Values: series(d.scores.Rows, func(i int) string { return column.Values[sourceRow(d.Rows, i)] })}, mostLevels)
}
