package pcacell

import (
	"fmt"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/pca"
	"github.com/basisbook/basisbook/core/view"
)

// keepColumns narrows the variables.
func (a *analysis) keepColumns(kept []int) {
	a.x = a.x.PickColumns(kept)
	if along := a.model.Axis; along != nil {
		along.Positions = each(kept, func(j int) float64 { return along.Positions[j] })
	}
	if before := a.columns; before != nil {
		kept = each(kept, func(j int) int { return before[j] })
	}
	a.columns = kept
}

func (a *analysis) keepMostVariable() error {
	count, before := a.Settings.Int("top"), a.x.Columns
	if count == 0 || count >= before {
		return nil
	}
	if err := checkFinite(a.x); err != nil {
		return err
	}
	_, deviations := pca.KnownMoments(matrix(a.x))
	// Single precision hides the round-off, which depends on the order of the rows, so ties go to the earlier column.
	kept := largest(before, count, func(j int) float64 { return float64(float32(math.Log(deviations[j]))) })
	slices.Sort(kept)
	a.keepColumns(kept)
	a.model.Axis = nil // a curve would bridge the gaps
	a.Notef(view.Info, "most-variable", "Kept the %d most variable of the %s.", count, view.Count(before, "variable"))
	a.steps = append(a.steps, fmt.Sprintf("narrowed to the %d most variable of %d", count, before))
	return nil
}

// keepRows narrows the samples, and returns the names of the others.
func (a *analysis) keepRows(keep func(i int) bool) (dropped []string) {
	dropped = each(where(a.x.Rows, func(i int) bool { return !keep(i) }), a.x.RowName)
	if len(dropped) == 0 {
		return nil
	}
	kept, before := where(a.x.Rows, keep), a.model.Rows
	a.x, a.about = a.x.PickRows(kept), a.about.PickRows(kept)
	a.model.Rows = each(kept, func(i int) int32 { return sourceRow(before, i) })
	return dropped
}

// sourceRow returns the place of a dot's row in the source table.
func sourceRow(rows []int32, i int) int32 {
	if rows == nil {
		return int32(i)
	}
	return rows[i]
}

// keys returns the keys by which rows of x are excluded.
func (a *analysis) keys(rows []int) []string {
	source := cell.Resolve(a.Call, a.Result, a.model.Source)
	return source.RowKeys(each(rows, func(i int) int { return int(sourceRow(a.model.Rows, i)) }))
}

func (a *analysis) excludeAction(rows []int) view.Action {
	return view.Action{Label: "Exclude and refit", Append: map[string][]string{"exclude": a.keys(rows)}}
}
