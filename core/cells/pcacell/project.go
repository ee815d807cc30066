package pcacell

import (
	"fmt"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// projectNewSamples places further rows on the components, through the same steps as the data.
func (a *analysis) projectNewSamples() error {
	given := a.Inputs["new-samples"]
	if given == nil {
		return nil
	}
	if a.Settings.On("transpose") {
		given = swapped(given)
	}
	x, about, err := a.alignNewSamples(given)
	if err != nil {
		return fmt.Errorf("in the new samples, %w", err)
	}
	g := countGaps(x)
	if lacking := where(x.Rows, func(i int) bool { return g.inRow[i] > 0 }); len(lacking) > 0 {
		a.Notef(view.Warning, "new-samples-missing", "%s %s missing cells and cannot be placed: %s. Fill those cells in, or leave their columns out of the fit.",
			view.Count(len(lacking), "new sample"), view.Agree(len(lacking), "has", "have"), view.Names(each(lacking, x.RowName)))
		whole := where(x.Rows, func(i int) bool { return g.inRow[i] == 0 })
		x, about = x.PickRows(whole), about.PickRows(whole)
	}
	if x.Rows == 0 {
		return nil
	}
	scores := a.model.PCA.Project(matrix(x))
	a.Tables = append(a.Tables, beside(data.New("projected", x.Rows, scores.Cols, scores.Data).Numbered("PC"), about))
	a.Notef(view.Info, "new-samples", "Placed %s on the components, with the data's own means and scales. They are drawn as rings, and took no part in the fit.", view.Count(x.Rows, "new sample"))
	return nil
}

// alignNewSamples returns their values of the analysed variables, transformed alike, and their other columns.
func (a *analysis) alignNewSamples(given *data.Dataset) (x, about *data.Dataset, err error) {
	if given.Imag != nil {
		return nil, nil, fmt.Errorf("the values of `%s` are complex", given.Name)
	}
	columns, err := a.findVariables(given)
	if err != nil {
		return nil, nil, err
	}
	x = given.PickColumns(columns)
	if log := logarithms[a.Settings["transform"]]; log != nil {
		if x, err = log.of(x); err != nil {
			return nil, nil, err
		}
	}
	return x, otherColumns(given), checkFinite(x)
}

// findVariables returns the column of the new samples for each analysed variable: by name or, where names cannot tell, by position.
func (a *analysis) findVariables(given *data.Dataset) ([]int, error) {
	places, variables, names := columnPlaces(given), given.Variables(), a.x.ColumnNames()
	unnamed := given.Columns == 0 || given.Column[0].Name == "" || a.Data().Origin == data.Array && a.Data().Column[0].Name == ""
	repeatedNames := len(places) < given.Columns && a.columns == nil && slices.Equal(each(variables, given.ColumnName), names)
	// An unnamed column goes by its number, which is name enough if both tables are laid out alike.
	sameLayout := !a.Settings.On("transpose") && slices.Equal(given.ColumnNames(), a.Data().ColumnNames())
	switch {
	case len(variables) == a.width && (unnamed || repeatedNames):
		if a.columns == nil {
			return variables, nil
		}
		return each(a.columns, func(j int) int { return variables[j] }), nil
	case unnamed && !sameLayout:
		return nil, fmt.Errorf("there are %s where the data has %d", view.Count(len(variables), "variable"), a.width)
	}
	var lacking []string
	columns := series(len(names), func(j int) int {
		place, found := places[names[j]]
		if !found {
			lacking = append(lacking, names[j])
		}
		return place
	})
	if lacking != nil {
		return nil, fmt.Errorf("there is no column of numbers for %s", view.Names(lacking))
	}
	return columns, nil
}
