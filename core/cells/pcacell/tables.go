package pcacell

import (
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/kernel"
)

func (a *analysis) tabulate() error {
	m := a.model.PCA
	variance := data.New("variance", m.Components(), 5, nil).Named("variance", "share", "cumulative", "deviation", "within_rounding")
	variance.RowNames, variance.RowTitle = series(m.Components(), componentName), "component"
	held := 0.0
	for k, share := range m.Shares()[:m.Components()] {
		held = min(held+share, 1)
		copy(variance.Row(k), []float64{m.Spectrum[k] * m.Spectrum[k], share, held, m.Spectrum[k]})
		if a.model.Empty[k] {
			variance.Row(k)[4] = 1
		}
	}
	scores := beside(data.New("scores", a.x.Rows, a.scores.Cols, a.scores.Data).Numbered("PC"), a.about)
	if a.model.Rows == nil {
		scores.Truth = a.x.Truth
	}
	a.Tables = append(a.Tables, scores, variance, a.byVariable("loadings", m.Loadings))
	a.Summary["rows"], a.Summary["variables"], a.Summary["components"] = a.x.Rows, a.x.Columns, m.Components()
	a.Summary["share"], a.Summary["route"], a.Summary["ending"] = held, string(m.Route), string(m.Ending)
	return nil
}

// byVariable returns a table with a row for each variable and a column for each component.
func (a *analysis) byVariable(name string, values kernel.Dense) *data.Dataset {
	table := data.New(name, values.Rows, values.Cols, values.Data).Numbered("PC")
	if table.RowTitle = "variable"; slices.ContainsFunc(a.x.Column, func(c data.Column) bool { return c.Name != "" }) {
		table.RowNames = a.x.ColumnNames()
	}
	return table
}

// beside gives a table the names and times of about, and puts about's columns after its own.
func beside(table, about *data.Dataset) *data.Dataset {
	table.Timed(about).RowNames, table.RowTitle = about.RowNames, about.RowTitle
	own := table.Columns
	for _, text := range about.Text {
		text.Before = own
		table.Text = append(table.Text, text)
	}
	if about.Columns == 0 {
		return table
	}
	wider := kernel.New[float64](table.Rows, own+about.Columns)
	kernel.Copy(wider.Slice(0, wider.Rows, 0, own), matrix(table))
	kernel.Copy(wider.Slice(0, wider.Rows, own, wider.Cols), matrix(about))
	table.Columns, table.Values, table.Column = wider.Cols, wider.Data, slices.Concat(table.Column, about.Column)
	return table
}
