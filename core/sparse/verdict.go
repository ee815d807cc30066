package sparse

import (
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

// verdict judges a fit, given whether it is conclusive.
func (f *subset) verdict(conclusive bool) Verdict {
	switch {
	case !f.withinRounding():
		return Noisy
	case conclusive:
		return Sparsest
	}
	return Exact
}

// judged returns a fit's weights and its verdict.
func (f *subset) judged() (kernel.Dense, Verdict) { return f.weights(), f.verdict(f.conclusive()) }

// withinRounding reports whether the arithmetic, or the rounding of the input, accounts for all the residual.
func (f *subset) withinRounding() bool {
	if f.rss <= 100*negligible*f.Energy {
		return true
	}
	if !f.tooCloseForLuck() {
		return false
	}
	weights, bound := f.weights(), 0.0
	for l, blur := range f.SignalBlur {
		bound += blur
		for _, j := range f.columns {
			bound += square(weights.At(l, j)) * f.Blur[j]
		}
	}
	return f.rss <= bound
}

// conclusive reports whether the fit is so close, on so few atoms, that no search could better it.
//
// A signal with generic weights lies in the span of a support only if all its
// own atoms do. So a fit whose span holds no further atom, and which needs each
// of its own, is the sparsest. Discrete data is not generic, and needs a proof.
func (f *subset) conclusive() bool {
	if f.size() == 0 || !f.isExact() && !f.tooCloseForLuck() {
		return false
	}
	floor := max(f.rss, negligible*f.Energy)
	freedom := float64(max(f.samples()-f.size(), 1))
	if freedom*math.Log1p(f.weakest().loss/floor)/2 < math.Log(float64(f.count()))+4 {
		return false // some atom gains no more than the luckiest of the rest would
	}
	if f.spansOthers(math.Pow(floor/f.Energy, 0.25)) {
		return false
	}
	return !f.looksDiscrete() || f.provablyUnique()
}

// spansOthers reports whether an unused column lies within a squared distance of the span, copies of used atoms aside.
func (f *subset) spansOthers(within float64) bool {
	f.look()
	for j, free := range f.outlook.free {
		if free > within || slices.Contains(f.columns, j) || isZero(f.Atoms.Row(j)) {
			continue
		}
		if !slices.ContainsFunc(f.columns, func(own int) bool { return f.copies(own/f.Width, j) }) {
			return true
		}
	}
	return false
}

// copies reports whether a column lies in the span of one atom.
func (s *system) copies(atom, column int) bool {
	inside := 0.0
	for j := atom * s.Width; j < (atom+1)*s.Width; j++ {
		inside += square(kernel.Dot(s.Atoms.Row(j), s.Atoms.Row(column)))
	}
	return inside > 1-spanned
}

// looksDiscrete reports whether a fit is exact on whole numbers, in whatever unit,
// or magnitudes repeat both in the signal and in an atom of the fit.
func (f *subset) looksDiscrete() bool {
	signal := f.Signals.Row(0)
	return f.isExact() && onLattice(signal) ||
		repeats(signal) && slices.ContainsFunc(f.columns, func(j int) bool { return repeats(f.Atoms.Row(j)) })
}

// onLattice reports whether the differences between values are multiples of one step, by Euclid's algorithm.
func onLattice(values []float64) bool {
	size, step := kernel.MaxAbs(values), 0.0
	for _, x := range values[:min(len(values), 64)] {
		for rest := math.Abs(x - values[0]); rest > 1e-9*size; {
			step, rest = rest, math.Abs(math.Remainder(step, rest))
		}
		if step > 0 {
			if step < 1e-5*size {
				return false
			}
			if multiple := math.Round(math.Abs(x-values[0]) / step); multiple > 0 {
				step = math.Abs(x-values[0]) / multiple // sheds the error that the remainders gathered
			}
		}
	}
	return true
}

// repeats reports whether a quarter of the magnitudes equal another.
func repeats(values []float64) bool {
	sizes := make([]float64, min(len(values), 256))
	for i := range sizes {
		sizes[i] = math.Abs(values[i])
	}
	slices.Sort(sizes)
	ties := 0
	for i := 1; i < len(sizes); i++ {
		if sizes[i]-sizes[i-1] <= 1e-7*sizes[len(sizes)-1] {
			ties++
		}
	}
	return 4*ties >= len(sizes)
}

// provablyUnique reports whether no other fit can be as sparse: because it has
// one atom, because k < (1 + 1/μ)/2 for the coherence μ, or because all the columns are independent.
func (f *subset) provablyUnique() bool {
	if f.size() <= f.Width {
		return true
	}
	columns := f.Atoms.Rows
	if columns > 2048 || square(float64(columns))*float64(f.samples()) > fullEffort/4 {
		return false
	}
	gram := kernel.New[float64](columns, columns)
	kernel.Syrk(1, f.Atoms, kernel.N, 0, gram)
	coherence := 0.0
	for i := range columns {
		for _, x := range gram.Row(i)[:i] {
			coherence = max(coherence, math.Abs(x))
		}
		gram.Set(i, i, 1-spanned) // lets a zero column pass, and a dependent one fail
	}
	return coherence*float64(2*f.size()-1) < 1-1e-9 || columns <= f.samples() && linalg.Cholesky(gram)
}
