package sparse

import "github.com/basisbook/basisbook/core/kernel"

// outlook is how every atom stands to a subset: enough to tell what adding it would gain.
type outlook struct {
	match kernel.Dense // residual · atomsᵀ
	free  []float64    // each column's squared distance from the span
	cross []float64    // for a pair, the product of its columns' parts outside the span
	gain  []float64    // scratch, per atom
}

// spanned is the squared distance from the span below which free is mostly rounding error.
const spanned = 1e-11

// look starts to keep the subset's outlook.
func (f *subset) look() *subset {
	if f.outlook != nil {
		return f
	}
	o := f.newOutlook()
	for j := range o.free {
		if !isZero(f.Atoms.Row(j)) {
			o.free[j] = 1
		}
	}
	f.shadows = kernel.New[float64](f.basis.Rows, f.Atoms.Rows)
	if f.size() > 0 {
		kernel.Gemm(1, f.used(f.basis), kernel.N, f.Atoms, kernel.T, 0, f.used(f.shadows))
	}
	for i := range f.size() {
		o.shift(-1, nil, f.shadows.Row(i))
	}
	f.correlate(f.residual, o.match)
	f.outlook = o
	return f
}

func (s *system) newOutlook() *outlook {
	return &outlook{
		match: kernel.New[float64](s.Signals.Rows, s.Atoms.Rows),
		free:  make([]float64, s.Atoms.Rows),
		cross: make([]float64, s.count()*(s.Width-1)),
		gain:  make([]float64, s.count()),
	}
}

// shift accounts for a direction that joins (−1) or leaves (+1) the span, given the signals' and the columns' parts along it.
func (o *outlook) shift(sign float64, coords, shadow []float64) {
	for l, z := range coords {
		kernel.Axpy(sign*z, shadow, o.match.Row(l))
	}
	free := o.free[:len(shadow)]
	for j, p := range shadow {
		free[j] += sign * p * p
	}
	for j := range o.cross {
		o.cross[j] += sign * shadow[2*j] * shadow[2*j+1]
	}
}

// without sets o to the outlook that from would have after an exit.
func (o *outlook) without(from *outlook, e exit, freed, shadows kernel.Dense) {
	copy(o.match.Data, from.match.Data)
	copy(o.free, from.free)
	copy(o.cross, from.cross)
	for _, i := range e.rows {
		o.shift(1, freed.Row(i), shadows.Row(i))
	}
}

// gains returns the fall in the residual's energy that adding each atom would bring.
func (o *outlook) gains() []float64 {
	gain := o.gain
	clear(gain)
	if len(o.cross) > 0 {
		for j := range gain {
			gain[j] = o.pairGain(j)
		}
		return gain
	}
	for l := range o.match.Rows {
		for j, c := range o.match.Row(l)[:len(gain)] {
			gain[j] += c * c
		}
	}
	for j, free := range o.free[:len(gain)] {
		if free > spanned {
			gain[j] /= free
		} else {
			gain[j] = 0
		}
	}
	return gain
}

func (o *outlook) pairGain(atom int) (gain float64) {
	var first, second, lean float64 // reciprocal squared lengths, and the second column's part along the first
	if free := o.free[2*atom]; free > spanned {
		first, lean = 1/free, o.cross[atom]/free
	}
	if free := o.free[2*atom+1] - lean*o.cross[atom]; free > spanned*(1+lean*lean) {
		second = 1 / free
	}
	for l := range o.match.Rows {
		a, b := o.match.At(l, 2*atom), o.match.At(l, 2*atom+1)
		gain += a*a*first + square(b-lean*a)*second
	}
	return gain
}
