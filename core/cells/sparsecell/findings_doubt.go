package sparsecell

import (
	"cmp"
	"fmt"
	"math"
	"math/cmplx"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/view"
)

// describeResidual warns if what one signal's fit leaves is unlike the white noise that every test and error assumes.
func (s *setup) describeResidual(result *cell.Result, found *solution) {
	const wildDeviations, leastCorrelation, chanceDeviations = 6, 0.3, 4
	rest := result.Table("residual")
	rows := completeRows(rest, linalg.UpTo(rest.Rows), []int{0})
	var values []complex128
	var mean complex128
	for _, i := range rows {
		values = append(values, at(rest, i, 0))
		mean += at(rest, i, 0) / complex(float64(len(rows)), 0)
	}
	var power, lagged, largest float64
	wildest, n := 0, float64(len(rows))
	for k, v := range values {
		square := math.Pow(cmplx.Abs(v-mean), 2)
		if power += square; square > largest {
			wildest, largest = rows[k], square
		}
		if k > 0 {
			lagged += real((v - mean) * cmplx.Conj(values[k-1]-mean))
		}
	}
	// Sorting a table by its target lines up the residuals too, and does no harm.
	target := s.Signals.PickRows(rows).ColumnValues(0)
	sorted := slices.IsSorted(target) || slices.IsSortedFunc(target, func(a, b float64) int { return cmp.Compare(b, a) })
	switch {
	case n > 10 && 2*largest > power && largest*n > wildDeviations*wildDeviations*(power-largest):
		result.Notef(view.Warning, "outlier", "Row `%s` alone holds %.0f%% of the residual's power, and may hide or bend the fit. If it is a mistake or a code for missing, empty that cell.",
			s.Signals.RowName(wildest), 100*largest/power)
	case found.Outcomes[0].Atoms+len(found.Outcomes[0].Features) > 0 && !sorted && lagged/power > max(leastCorrelation, chanceDeviations/math.Sqrt(n)):
		result.Notef(view.Warning, "coloured-residual", "Neighbouring rows of the residual correlate by %.2f, as with drift or coloured noise. The tests assume independent noise, so weak %ss may be chance, and the fit is less sure than its figures say. See which of them return in other data.",
			lagged/power, s.noun())
	}
}

// describeStandIns names the predictors that were passed over, but are combinations of those kept, to within what the noise lets one tell.
func (s *setup) describeStandIns(result *cell.Result, found *solution, miss float64) {
	kept, rows := usedRows(found.Weights), s.knownRows([]int{0})
	if len(kept) == 0 || s.Atoms.Imag != nil {
		return
	}
	predictor := func(j int, values []float64) []float64 {
		for k, i := range rows {
			values[k] = s.Atoms.At(i, j)
		}
		if s.Intercept {
			kernel.Shift(values, stat.Mean(values, nil), 1)
		}
		kernel.Scale(1/kernel.Norm(values), values)
		return values
	}
	basis := kernel.New[float64](len(kept), len(rows))
	for k, j := range kept {
		predictor(j, basis.Row(k))
	}
	linalg.OrthonormaliseRows(basis)
	var standIns []int
	values, within := make([]float64, len(rows)), make([]float64, len(kept))
	for _, j := range s.Columns {
		if slices.Contains(kept, j) || s.Atoms.Column[j].Role == data.Group { // a group's last level always follows from the others
			continue
		}
		if kernel.Gemv(1, basis, kernel.N, predictor(j, values), 0, within); 1-kernel.Dot(within, within) < miss*miss/float64(len(rows)) {
			standIns = append(standIns, j)
		}
	}
	if standIns != nil {
		result.Notef(view.Warning, "collinear", "%s %s from the predictors that were kept, and could replace one of them with other weights and as good a fit. The data cannot choose; do so with `leave-out`.",
			view.Names(s.atomNames(standIns)), view.Agree(len(standIns), "follows", "follow"))
	}
}

// adviceOnNothing says what to check when nothing was found.
func (s *setup) adviceOnNothing() string {
	if !s.regression {
		advice := "The signal is noise, or it is not sparse in this `dictionary`."
		if s.Built == nil && s.Atoms.Rows == s.Atoms.Columns {
			advice += " A square one is read with an atom in each column; if they are its rows, change its `orientation`."
		}
		if s.hasWaves() && s.Signals.Times != nil {
			advice += fmt.Sprintf(" Lines were sought up to %.3g%s; uneven times allow a higher `highest-frequency`.", s.Built.Spec.Highest, s.vocabulary().Unit)
		}
		return advice
	}
	advice, d := "Check that the `target` is the right one; a weak effect needs more rows.", s.Data()
	var aside []string
	for j, column := range d.Column {
		if (column.Role == data.Label || column.Role == data.Time) && !column.Fixed && d.ColumnName(j) != s.Signals.ColumnName(0) {
			aside = append(aside, d.ColumnName(j))
		}
	}
	if aside != nil {
		advice += " Only variables and groups were tried, not " + view.Names(aside) + "; the data's `roles` can change that."
	}
	return advice
}
