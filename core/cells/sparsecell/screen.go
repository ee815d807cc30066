package sparsecell

import (
	"cmp"
	"fmt"
	"math"
	"math/cmplx"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/view"
)

func checkFinite(d *data.Dataset, what string) error {
	if i, j, found := d.FirstInfinite(); found {
		return fmt.Errorf("row `%s` of column `%s` of the %s is infinite; correct it or empty the cell", d.RowName(i), d.ColumnName(j), what)
	}
	return nil
}

// fingerprints projects each column on two random vectors, in one pass. A
// missing value spoils them, and copies of a column have them in the same ratio.
func fingerprints(d *data.Dataset, centred bool) kernel.Dense {
	probes := linalg.Gaussian(linalg.NewRand(0, 0), 2, d.Rows)
	prints, m := kernel.New[float64](2, d.Columns), matrix(d)
	for k := range 2 {
		if probe := probes.Row(k); centred {
			mean := stat.Mean(probe, nil)
			for i := range probe {
				probe[i] -= mean
			}
		}
		if kernel.Gemv(1, m.Re, kernel.T, probes.Row(k), 0, prints.Row(k)); m.IsComplex() {
			kernel.Gemv(1, m.Im, kernel.T, probes.Row(1-k), 1, prints.Row(k))
		}
	}
	return prints
}

// screenAtoms sets aside, and names, the rows and columns of a dictionary that cannot be used.
func (s *setup) screenAtoms() error {
	what, noun := "dictionary", "atom"
	if s.regression {
		what, noun = "table", "predictor"
	}
	s.Rows, s.Columns = linalg.UpTo(s.Atoms.Rows), linalg.UpTo(s.Atoms.Columns)
	atoms, prints := s.Atoms, fingerprints(s.Atoms, s.Intercept)
	if slices.ContainsFunc(prints.Data, notFinite) {
		if err := checkFinite(atoms, what); err != nil {
			return err
		}
		if s.dropMissing(noun); len(s.Rows) == 0 || len(s.Columns) == 0 {
			return fmt.Errorf("the %s has no complete rows or columns", what)
		}
		atoms = s.Atoms.PickRows(s.Rows).PickColumns(s.Columns)
		prints = fingerprints(atoms, s.Intercept)
	}
	var flat, varied []int
	for k, j := range s.Columns {
		if isFlat(atoms, k, s.Intercept) {
			flat = append(flat, j)
		} else {
			varied = append(varied, k)
		}
	}
	if kind := "zero"; flat != nil {
		if s.Intercept {
			kind = "constant"
		}
		s.notef(view.Info, kind+"-column", "Left out %s: %s.", view.Count(len(flat), kind+" "+noun), view.Names(s.atomNames(flat)))
	}
	if varied == nil {
		return fmt.Errorf("no %s varies, so there is nothing to choose from", noun)
	}
	s.dropCopies(atoms, prints, varied, noun)
	return nil
}

// isFlat reports whether a column's known values are all zero or, beside an intercept, all equal.
func isFlat(d *data.Dataset, j int, intercept bool) bool {
	var level complex128
	for i := range d.Rows {
		switch v := at(d, i, j); {
		case isMissing(v):
		case intercept:
			level, intercept = v, false
		case v != level:
			return false
		}
	}
	return true
}

// dropMissing leaves out the columns that are mostly missing, and then the
// incomplete rows, unless leaving out the incomplete columns loses far less.
func (s *setup) dropMissing(noun string) {
	filled := filledRows(s.Atoms)
	gaps := func(j int) (count int) {
		for _, i := range filled {
			if isMissing(at(s.Atoms, i, j)) {
				count++
			}
		}
		return count
	}
	columns := slices.DeleteFunc(slices.Clone(s.Columns), func(j int) bool { return 2*gaps(j) > len(filled) })
	rows := completeRows(s.Atoms, filled, columns)
	whole := slices.DeleteFunc(slices.Clone(columns), func(j int) bool { return gaps(j) > 0 })
	if 2*len(rows)*len(columns) < len(filled)*len(whole) {
		rows, columns = filled, whole
	}
	if lost := others(columns, s.Atoms.Columns); lost != nil {
		s.notef(view.Warning, "missing-column", "Left out %s with missing (NaN) values: %s. Fill in the gaps to have them considered.", view.Count(len(lost), noun), view.Names(s.atomNames(lost)))
	}
	if lost := others(rows, s.Atoms.Rows); lost != nil {
		f := view.Findingf(view.Info, "missing-row", "Left out %s where %ss are missing (NaN): %s.", view.Count(len(lost), "row"), noun, view.Names(rowNames(s.Atoms, lost)))
		if s.regression && 4*len(rows) < 3*len(filled) {
			worst := slices.MaxFunc(columns, func(a, b int) int { return gaps(a) - gaps(b) })
			f.Level = view.Warning
			f.Text += fmt.Sprintf(" The fit rests on the other %d. To win rows back, use `leave-out` on predictors with gaps; `%s` has the most, %d.", len(rows), s.Atoms.ColumnName(worst), gaps(worst))
		}
		s.note(f)
	}
	s.Rows, s.Columns = rows, columns
}

// dropCopies keeps the candidates, which index the usable columns, but for multiples of an earlier one.
func (s *setup) dropCopies(atoms *data.Dataset, prints kernel.Dense, candidates []int, noun string) {
	const near, mostCompared = 1e-7, 8
	angles := make([]float64, atoms.Columns)
	for _, k := range candidates {
		angles[k] = math.Atan(prints.At(0, k) / prints.At(1, k))
	}
	order := slices.SortedFunc(slices.Values(candidates), func(a, b int) int { return cmp.Compare(angles[a], angles[b]) })
	original := map[int]int{}
	for from, to := 0, 1; from < len(order); from, to = to, to+1 {
		for to < len(order) && angles[order[to]]-angles[order[to-1]] < near {
			to++
		}
		run := order[from:to]
		slices.Sort(run)
		for n, k := range run {
			if first := slices.IndexFunc(run[:min(n, mostCompared)], func(j int) bool { return parallelColumns(atoms, j, k, s.Intercept) }); first >= 0 {
				original[k] = run[first]
			}
		}
	}
	var kept, copies, originals []int
	for _, k := range candidates {
		if j, isCopy := original[k]; isCopy {
			copies, originals = append(copies, s.Columns[k]), append(originals, s.Columns[j])
		} else {
			kept = append(kept, s.Columns[k])
		}
	}
	if s.Columns = kept; copies != nil {
		s.notef(view.Info, "duplicate-column", "Left out %s: %s. Any weight goes to the first of the same shape: %s.",
			view.Count(len(copies), "duplicate "+noun), view.Names(s.atomNames(copies)), view.Names(s.atomNames(slices.Compact(originals))))
	}
}

// parallelColumns reports whether one column is a multiple of another, or with an intercept a multiple plus a constant.
func parallelColumns(d *data.Dataset, j, k int, intercept bool) bool {
	var baseJ, baseK, topJ, topK complex128
	if intercept {
		baseJ, baseK = at(d, 0, j), at(d, 0, k)
	}
	for i := range d.Rows {
		if v := at(d, i, j) - baseJ; cmplx.Abs(v) > cmplx.Abs(topJ) {
			topJ, topK = v, at(d, i, k)-baseK
		}
	}
	for i := range d.Rows {
		if !(cmplx.Abs((at(d, i, j)-baseJ)/topJ-(at(d, i, k)-baseK)/topK) < 1e-9) {
			return false
		}
	}
	return true
}

// screenSignals names the signals that are missing, constant or have gaps.
func (s *setup) screenSignals() error {
	if err := checkFinite(s.Signals, "signal"); err != nil {
		return err
	}
	var empty, flat []string
	for l := range s.Signals.Columns {
		switch {
		case s.frame == 0 && len(s.knownRows([]int{l})) < s.fewestRows():
			empty = append(empty, s.Signals.ColumnName(l))
		case isFlat(s.Signals, l, true):
			flat = append(flat, s.Signals.ColumnName(l))
		}
	}
	if len(empty) == s.Signals.Columns {
		return errTooFewSamples
	}
	if empty != nil {
		s.notef(view.Warning, "missing-signal", "Too few samples are known in %s, so the weights there are zero. Fill in the gaps, or use `leave-out`.", view.Names(empty))
	}
	if flat != nil && s.Signals.Rows > 1 {
		s.notef(view.Warning, "constant-target", "The target is constant in %s, so there is no variation to explain. Choose another `target`.", view.Names(flat))
	}
	return nil
}
