package pcacell

import (
	"slices"

	"github.com/basisbook/basisbook/core/data"
)

// match pairs samples with the rows of their annotations.
type match struct {
	by       string // the annotations' column of names
	rows     []int  // for each sample, or -1
	found    int
	distinct int    // rows of the annotations that are used
	repeated string // a sample's name that the annotations have twice
}

// describes reports whether one table looks like annotations of most rows, or most columns, of another.
func describes(notes, d *data.Dataset) (rows, columns bool) {
	const widest, longest = 100, 100000
	if notes.Origin != data.Table || notes.Columns+len(notes.Text) > widest || max(notes.Rows, d.Rows) > longest ||
		slices.Equal(notes.ColumnNames(), d.ColumnNames()) {
		return false, false
	}
	variables := d.Variables()
	byColumn := []data.TextColumn{{Values: each(variables, d.ColumnName)}}
	most := func(m match, of int) bool { return 2*m.found > of && m.repeated == "" }
	return most(bestMatch(namings(d), namings(notes)), d.Rows), most(bestMatch(byColumn, namings(notes)), len(variables))
}

// namings returns the columns that might name a table's rows.
func namings(d *data.Dataset) (columns []data.TextColumn) {
	if d.RowNames != nil {
		columns = append(columns, data.TextColumn{Name: d.RowTitle, Values: d.RowNames})
	}
	columns = append(columns, d.Text...)
	for j, column := range d.Column {
		if column.Role == data.Label {
			columns = append(columns, asText(d, j))
		}
	}
	return columns
}

// bestMatch tries each pair of columns, and takes the one that tells the most samples apart.
func bestMatch(samples, notes []data.TextColumn) (best match) {
	for _, theirs := range notes {
		places, twice := make(map[string]int, len(theirs.Values)), map[string]bool{}
		for row, name := range theirs.Values {
			_, twice[name] = places[name]
			places[name] = row
		}
		delete(places, "")
		for _, ours := range samples {
			if len(places) <= best.distinct { // it cannot win, as most columns of words cannot
				break
			}
			if m := matchNames(ours.Values, theirs, places, twice); m.distinct > best.distinct {
				best = m
			}
		}
	}
	return best
}

// matchNames looks names up in a column, given the place of each of its values and whether it has that one twice.
func matchNames(names []string, column data.TextColumn, places map[string]int, twice map[string]bool) match {
	m, used := match{by: column.Name, rows: slices.Repeat([]int{-1}, len(names))}, make([]bool, len(column.Values))
	for i, name := range names {
		row, ok := places[name]
		if !ok {
			continue
		}
		if !used[row] {
			m.distinct++
		}
		m.rows[i], m.found, used[row] = row, m.found+1, true
		if twice[name] {
			m.repeated = name
		}
	}
	return m
}
