package sparse

import (
	"errors"
	"math"

	"github.com/basisbook/basisbook/core/kernel"
)

// dictionary is the part of a system that signals can share.
type dictionary struct {
	Atoms kernel.Dense
	Width int
	Blur  []float64
	// The caller's column j is Norms[j] times ours, plus, for the second of a
	// pair, Leans[j] times our first.
	Norms, Leans []float64
}

// flat is the share of a column's length below which what is left of it is rounding error.
const flat = 1e-13

func prepare(p *Problem) (*dictionary, error) {
	if err := p.validate(); err != nil {
		return nil, err
	}
	if err := errors.Join(checkFinite("the signal", p.Signals), checkFinite("the signal", p.SignalsImag)); err != nil {
		return nil, err
	}
	d := &dictionary{Width: 1}
	if present(p.DictionaryImag) {
		d.Atoms = embed(p.Dictionary, p.DictionaryImag)
	} else {
		d.Atoms = kernel.Transposed(p.Dictionary)
	}
	d.Width = d.Atoms.Rows / p.Atoms()
	d.Norms, d.Leans, d.Blur = make([]float64, d.Atoms.Rows), make([]float64, d.Atoms.Rows), make([]float64, d.Atoms.Rows)
	for j := range d.Atoms.Rows {
		if d.Norms[j] = kernel.Norm(d.Atoms.Row(j)); !usable(d.Norms[j]) {
			return nil, notFinite(p)
		}
		d.Blur[j] = roundingError(d.Atoms.Row(j), d.Norms[j], p.DictionaryRounding, j*p.Dictionary.Cols/d.Atoms.Rows)
	}
	d.Atoms = centre(d.Atoms, p)
	for j := 0; j < d.Atoms.Rows; j += d.Width {
		d.normalise(j, p.Intercept)
	}
	return d, nil
}

func notFinite(p *Problem) error {
	for _, part := range []kernel.Dense{p.Dictionary, p.DictionaryImag} {
		if err := checkFinite("the dictionary", part); err != nil {
			return err
		}
	}
	return errors.New("the dictionary's values are too large")
}

// normalise makes the columns of one atom orthonormal.
func (d *dictionary) normalise(first int, centred bool) {
	least := flat * max(d.Norms[first], d.Norms[first+d.Width-1])
	if d.Width == 2 {
		least *= 1e3 // a sine at the Nyquist frequency is zero only as far as its argument is exact
	}
	for j := first; j < first+d.Width; j++ {
		column := d.Atoms.Row(j)
		if j > first {
			d.Leans[j] = kernel.Dot(d.Atoms.Row(first), column)
			kernel.Axpy(-d.Leans[j], d.Atoms.Row(first), column)
		}
		if centred || j > first {
			d.Norms[j] = kernel.Norm(column)
		}
		if d.Norms[j] <= max(least, tiniest) {
			clear(column)
			d.Norms[j], d.Blur[j] = 0, 0
			continue
		}
		kernel.Scale(1/d.Norms[j], column)
		d.Blur[j] = square(d.Blur[j] / d.Norms[j])
	}
}

// tiniest is the shortest length whose reciprocal is safely finite.
const tiniest = 1e-305

// embed returns the real columns, as rows, that act like the complex ones.
func embed(re, im kernel.Dense) kernel.Dense {
	n := re.Rows
	both := kernel.New[float64](re.Cols, 4*n)
	for quarter, part := range []kernel.Dense{re, im, im, re} {
		kernel.Transpose(both.Slice(0, re.Cols, quarter*n, (quarter+1)*n), part)
	}
	for j := range both.Rows {
		kernel.Scale(-1, both.Row(j)[2*n:3*n])
	}
	return kernel.Wrap(2*re.Cols, 2*n, both.Data)
}

// centre removes the constant from each run of samples, in place, if the problem
// has an intercept. It reflects the constant on to the last sample and drops
// that, so that the samples left are independent.
func centre(m kernel.Dense, p *Problem) kernel.Dense {
	if !p.Intercept {
		return m
	}
	n := p.Signals.Rows
	runs := m.Rows * m.Cols / n
	for r := range runs {
		run := m.Data[r*n : (r+1)*n]
		origin, mean := run[n-1], 0.0
		for _, x := range run {
			mean += (x - origin) / float64(n)
		}
		shift := mean / (1 + 1/math.Sqrt(float64(n)))
		for i, x := range run[:n-1] {
			m.Data[r*(n-1)+i] = x - origin - shift
		}
	}
	return kernel.Wrap(m.Rows, runs*(n-1)/m.Rows, m.Data)
}

// roundingError bounds the length of the error in one of the caller's columns.
func roundingError(values []float64, norm float64, given []Rounding, column int) float64 {
	var r Rounding
	if len(given) > 0 {
		r = given[min(column, len(given)-1)]
	}
	r.Relative = max(r.Relative, 0x1p-48)
	if isSingle(values) {
		r.Relative = max(r.Relative, 0x1p-23)
	}
	return math.Hypot(r.Step*math.Sqrt(float64(len(values))), r.Relative*norm) / 2
}

// isSingle reports whether values look rounded to float32: it holds them all, and some need most of its digits.
func isSingle(values []float64) bool {
	var bits uint32
	for _, x := range values {
		if float64(float32(x)) != x {
			return false
		}
		bits |= math.Float32bits(float32(x))
	}
	return bits&3 != 0
}

// pose adds the signals. With apart, each is scaled by itself, and otherwise all by one factor.
func (d *dictionary) pose(p *Problem, apart bool) (*system, *units) {
	n, count := p.Signals.Rows, p.Signals.Cols
	parts := 1
	if p.isComplex() {
		parts = 2
	}
	signals := kernel.New[float64](count, parts*n)
	kernel.Transpose(signals.Slice(0, count, 0, n), p.Signals)
	if present(p.SignalsImag) {
		kernel.Transpose(signals.Slice(0, count, n, 2*n), p.SignalsImag)
	}
	u := &units{dictionary: d, problem: p, scales: make([]float64, count)}
	blur := make([]float64, count)
	for l := range count {
		u.scales[l] = kernel.Norm(signals.Row(l))
		blur[l] = roundingError(signals.Row(l), u.scales[l], p.SignalRounding, l)
	}
	signals = centre(signals, p)
	u.measure(signals, apart)
	s := &system{Atoms: d.Atoms, Width: d.Width, Blur: d.Blur}
	s.Signals = kernel.Wrap(count*signals.Cols/d.Atoms.Cols, d.Atoms.Cols, signals.Data)
	u.split = s.Signals.Rows / count
	for l := range s.Signals.Rows {
		scale := u.scales[l/u.split]
		kernel.Scale(1/scale, s.Signals.Row(l))
		s.SignalBlur = append(s.SignalBlur, square(blur[l/u.split]/scale)/float64(u.split))
	}
	s.Energy, s.Extra = energy(s.Signals), math.Floor(independentRows(s.Signals, s.samples())-1)
	return s, u
}
