package pcacell

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/pca"
	"github.com/basisbook/basisbook/core/view"
)

const (
	// Above these shares, of the rows and of the cells, the finding is a warning.
	manyDropped, manyImputed = 0.2, 0.1
	// fewestHidden is the least number of test cells whose error is worth reporting.
	fewestHidden = 10
)

// complete opens the table. Only if that meets a missing cell does it look for the others.
func (a *analysis) complete() error {
	var bad *pca.ValueError
	err := a.open()
	if errors.As(err, &bad) && math.IsNaN(bad.Value) {
		if err = a.mend(); err == nil {
			err = a.open()
		}
	}
	if errors.As(err, &bad) {
		return unusable(a.x, bad.Row, bad.Column)
	}
	return err
}

// gaps counts a table's missing cells.
type gaps struct {
	inRow, inColumn []int
	total           int
}

func countGaps(d *data.Dataset) gaps {
	g := gaps{inRow: make([]int, d.Rows), inColumn: make([]int, d.Columns)}
	for at, x := range d.Values {
		if math.IsNaN(x) {
			g.inRow[at/d.Columns]++
			g.inColumn[at%d.Columns]++
			g.total++
		}
	}
	return g
}

func (a *analysis) mend() error {
	if err := checkFinite(a.x); err != nil {
		return err
	}
	g := countGaps(a.x)
	if g.total == len(a.x.Values) && a.model.Rows != nil {
		return errors.New("the rows that are left have only missing cells; put some back, by the settings `exclude` and `rows`")
	} else if g.total == len(a.x.Values) {
		return errors.New("every cell is missing, so there is nothing to analyse")
	}
	a.Summary["missing_cells"] = g.total
	if empty := where(a.x.Columns, func(j int) bool { return g.inColumn[j] == a.x.Rows }); len(empty) > 0 {
		a.Notef(view.Warning, "empty-column", "%s %s left out. If that is a surprise, check how the file was read.",
			view.Names(each(empty, a.x.ColumnName)), view.Agree(len(empty), "has no values, and is", "have no values, and are"))
		a.omissions = append(a.omissions, counted("empty column", each(empty, a.x.ColumnName)))
		a.keepColumns(where(a.x.Columns, func(j int) bool { return g.inColumn[j] < a.x.Rows }))
		g = countGaps(a.x)
	}
	if a.Settings["missing"] == "drop" {
		return a.dropIncomplete(g)
	}
	before := a.x.Rows
	if dropped := a.keepRows(func(i int) bool { return g.inRow[i] < a.x.Columns }); dropped != nil {
		a.Notef(view.Info, "missing-rows", "%d of the %d rows %s left out: %s (%s).",
			len(dropped), before, view.Agree(len(dropped), "has only missing values, and is", "have only missing values, and are"),
			view.Names(dropped), view.Count(len(dropped)*a.x.Columns, "missing cell"))
		a.omissions = append(a.omissions, view.Count(len(dropped), "row")+" without values")
		g = countGaps(a.x)
	}
	if g.total == 0 || a.x.Rows < 2 {
		return nil
	}
	return a.impute(g)
}

func (a *analysis) dropIncomplete(g gaps) error {
	before, impute := a.x.Rows, view.SetAction("Impute instead", "missing", "impute")
	dropped := a.keepRows(func(i int) bool { return g.inRow[i] == 0 })
	if a.x.Rows < 2 {
		return &view.Problem{Text: fmt.Sprintf("%d of the %d rows have missing cells, which leaves too few; set `missing` to impute", len(dropped), before), Actions: []view.Action{impute}}
	}
	if dropped == nil {
		return nil
	}
	finding := view.Findingf(view.Info, "missing-rows", "Dropped %d of the %d rows for %s: %s.", len(dropped), before, view.Count(g.total, "missing cell"), view.Names(dropped))
	if float64(len(dropped))/float64(before) > manyDropped {
		finding.Level = view.Warning
	}
	a.note(finding, impute)
	a.omissions = append(a.omissions, view.Count(len(dropped), "incomplete row"))
	return nil
}

func (a *analysis) impute(g gaps) (err error) {
	imputation := a.earlier.Imputation
	if imputation == nil {
		if imputation, err = pca.Impute(a.ctx, matrix(a.x)); err != nil {
			return err
		}
	}
	filled := *a.x
	filled.Values = slices.Clone(filled.Values)
	imputation.Fill(matrix(&filled))
	a.x, a.model.Imputation, a.Summary["imputed_cells"] = &filled, imputation, g.total

	cells, share := view.Count(g.total, "missing cell"), float64(g.total)/float64(len(filled.Values))
	rows := len(where(a.x.Rows, func(i int) bool { return g.inRow[i] > 0 }))
	finding := view.Findingf(view.Info, "imputed", "Imputed %s (%s) in %s, by iterative PCA with %s.",
		cells, percent(share), view.Count(rows, "row"), view.Count(imputation.Rank, "component"))
	if imputation.Hidden >= fewestHidden {
		finding.Text += fmt.Sprintf(" Known cells, hidden as a test, came back within about %#.2g standard deviations.", imputation.Error)
	}
	if imputation.Ending != job.Converged {
		finding.Text += " The estimates had not quite settled."
	}
	if share > manyImputed {
		finding.Level = view.Warning
		finding.Text += " With this many, the first components look stronger than they are."
	}
	a.note(finding.Offer("Drop those rows instead", "missing", "drop"))
	a.steps = append(a.steps, fmt.Sprintf("with %s (%s) imputed by regularised iterative PCA", cells, percent(share)))
	a.noteMostlyImputed(g)
	return nil
}

func (a *analysis) noteMostlyImputed(g gaps) {
	if columns := where(a.x.Columns, func(j int) bool { return 2*g.inColumn[j] > a.x.Rows }); len(columns) > 0 {
		a.Notef(view.Warning, "mostly-imputed-column", "More than half of %s is imputed; consider leaving %s out.",
			view.Names(each(columns, a.x.ColumnName)), view.Agree(len(columns), "it", "them"))
	}
	if rows := where(a.x.Rows, func(i int) bool { return 2*g.inRow[i] > a.x.Columns }); len(rows) > 0 {
		finding := view.Findingf(view.Warning, "mostly-imputed-row", "More than half of %s %s is imputed, which draws a dot towards the centre.",
			view.Agree(len(rows), "row", "rows"), view.Names(each(rows, a.x.RowName)))
		a.note(finding, a.excludeAction(rows))
	}
}

// checkFinite refuses a table that holds an infinity.
func checkFinite(d *data.Dataset) error {
	if i, j, found := d.FirstInfinite(); found {
		return unusable(d, i, j)
	}
	return nil
}

func unusable(d *data.Dataset, i, j int) error {
	return fmt.Errorf("%s, which is too large to analyse; correct it, empty the cell, or exclude the row", describeCell(d, i, j))
}
