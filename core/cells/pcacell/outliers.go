package pcacell

import (
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/view"
)

const (
	// fewestForOutliers is the number of rows below which there is no telling what is usual.
	fewestForOutliers = 10
	// modelShare is the share of the variance in the components against which outliers are measured.
	modelShare = 0.9
	// drawnChance is the chance that a row of normal data passes a limit in the figure.
	drawnChance = 0.01
	// falseAlarm is the chance that a table of normal data has any row named as an outlier.
	falseAlarm = 0.01
)

// outlierLimits are the distances that 99% of normal rows stay within.
type outlierLimits struct {
	Components   int
	T2, Residual float64 // Residual is 0 where the components leave none
}

func (a *analysis) findOutliers() {
	if a.x.Rows < fewestForOutliers || a.x.Origin == data.Audio || a.x.Origin == data.Recording {
		return
	}
	m := a.model.PCA
	k, leavesResidual := a.modelSize()
	distances := m.Distances(matrix(a.x), a.scores, k)
	table := data.New("outliers", a.x.Rows, 3, nil).Named("t2", "residual", "cos2").Timed(a.about)
	table.RowNames, table.RowTitle = a.about.RowNames, a.about.RowTitle
	for i := range a.x.Rows {
		within := kernel.Norm(a.scores.Row(i)[:k])
		copy(table.Row(i), []float64{distances.T2[i], distances.Residual[i], square(within / max(math.Hypot(within, distances.Residual[i]), 1e-300))})
	}
	a.Tables = append(a.Tables, table)

	limits := distances.Limits(drawnChance, falseAlarm/2/float64(a.x.Rows))
	if !leavesResidual {
		limits[0].Residual, limits[1].Residual = 0, math.Inf(1)
	}
	a.model.Outliers = &outlierLimits{k, limits[0].T2, limits[0].Residual}
	excess := func(i int) float64 {
		return max(math.Sqrt(distances.T2[i]/limits[1].T2), distances.Residual[i]/limits[1].Residual)
	}
	if !a.noteLoneRow() {
		a.noteOutliers(excess)
	}
}

// modelSize returns the number of components that stand for the usual rows: those
// that the user kept or, if that is all of them, enough for most of the variance.
func (a *analysis) modelSize() (k int, leavesResidual bool) {
	m := a.model.PCA
	rank, shares := slices.Index(a.model.Empty, true), m.Shares()
	if rank < 0 {
		rank = m.Components()
	}
	whole := rank < m.Components() || m.Components() == min(a.x.Rows-1, a.x.Columns)
	if !whole {
		return max(min(rank, a.x.Rows/2), 1), kernel.Sum(shares[:rank]) < wholeShare || rank > a.x.Rows/2
	}
	for k = 1; k < min(rank-1, a.x.Rows/4) && kernel.Sum(shares[:k]) < modelShare; {
		k++
	}
	return k, k < rank
}

// noteLoneRow warns if one of the first two components is little more than one row.
func (a *analysis) noteLoneRow() (found bool) {
	const loneShare = 0.6
	m := a.model.PCA
	for k := range min(m.Components(), 2) {
		for i := range a.x.Rows {
			if share := square(a.scores.At(i, k)/m.Spectrum[k]) / float64(a.x.Rows-1); share > loneShare && !a.model.Empty[k] {
				finding := view.Findingf(view.Warning, "lone-row", "Row `%s` alone makes %s of %s. Check its values.", a.x.RowName(i), percent(share), componentName(k))
				a.note(finding, a.excludeAction([]int{i}))
				return true
			}
		}
	}
	return false
}

// noteOutliers names the rows whose excess over the limits is above 1. More than
// a few are the shape of the data, as are the peaks of a signal, and not bad rows.
func (a *analysis) noteOutliers(excess func(i int) float64) {
	far := where(a.x.Rows, func(i int) bool { return excess(i) > 1 })
	if len(far) == 0 || len(far) > max(a.x.Rows/20, 2) || a.x.HasTime() {
		return
	}
	far = largestAmong(far, len(far), excess)
	if a.noteWildCell(far[0]) {
		return
	}
	finding := view.Findingf(view.Info, "outliers", "%s %s %s further from the rest, by T² or residual, than normally distributed data would. See the Outliers figure, and check the values.",
		view.Agree(len(far), "Row", "Rows"), view.Names(each(far, a.x.RowName)), view.Agree(len(far), "lies", "lie"))
	a.note(finding, a.excludeAction(far))
}

// noteWildCell warns if one cell of a row makes most of its column's variance, as a slip or a code such as 999 does.
// Among very many columns some are bound to have such a cell.
func (a *analysis) noteWildCell(i int) (found bool) {
	const mostColumns, fewestRows, wildShare = 100, 30, 0.8
	if a.x.Columns > mostColumns || a.x.Rows < fewestRows {
		return false
	}
	m := a.model.PCA
	for j, x := range a.x.Row(i) {
		if share := square((x-m.Mean[j])/m.ColumnDeviations[j]) / float64(a.x.Rows-1); share > wildShare && m.ColumnDeviations[j] > 0 {
			finding := view.Findingf(view.Warning, "wild-cell", "Row `%s` alone makes %s of the variance of `%s`. If its value there is a slip, or a code for missing, correct it.",
				a.x.RowName(i), percent(share), a.x.ColumnName(j))
			a.note(finding, a.excludeAction([]int{i}))
			return true
		}
	}
	return false
}
