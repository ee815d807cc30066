package sparse

import (
	"math"

	"github.com/basisbook/basisbook/core/kernel"
)

// hugest caps a variance or a γ that the caller gives, so that products of them stay finite.
const hugest = 1e100

// units converts between a system and the caller's problem.
type units struct {
	*dictionary
	problem  *Problem
	scales   []float64 // the caller's signal l is scales[l] times ours
	constant []bool    // the signals that vary by rounding alone, and count as zero
	split    int       // our signals for each of the caller's: 2 for a complex one on a real dictionary
}

// measure turns the scales from the signals' lengths before centring into their final values.
func (u *units) measure(centred kernel.Dense, apart bool) {
	u.constant = make([]bool, len(u.scales))
	for l, before := range u.scales {
		if u.scales[l] = kernel.Norm(centred.Row(l)); u.scales[l] <= max(flat*before, tiniest) {
			u.scales[l], u.constant[l] = 0, true
			clear(centred.Row(l))
		}
	}
	common := u.scale()
	if common == 0 {
		common = 1
	}
	for l, own := range u.scales {
		if !apart || own == 0 {
			u.scales[l] = common
		}
	}
}

// scale returns the root mean square of the scales.
func (u *units) scale() float64 { return kernel.Norm(u.scales) / math.Sqrt(float64(len(u.scales))) }

// parts returns the real numbers in one of the caller's.
func (u *units) parts() float64 {
	if u.problem.isComplex() {
		return 2
	}
	return 1
}

// variance converts a noise level to the variance of one of our samples.
func (u *units) variance(level float64) float64 {
	return min(square(level/u.scale())/u.parts(), hugest)
}

// gammaUnit returns the square root of the caller's γ for an atom whose own is 1.
func (u *units) gammaUnit(atom int) float64 {
	norm := max(u.Norms[atom*u.Width], u.Norms[(atom+1)*u.Width-1])
	if norm == 0 {
		return 0
	}
	return u.scale() / norm * math.Sqrt(u.parts())
}

// ownGamma converts the caller's γ.
func (u *units) ownGamma(gamma []float64) []float64 {
	own := make([]float64, len(gamma))
	for j, g := range gamma {
		if unit := u.gammaUnit(j); unit > 0 {
			own[j] = min(square(math.Sqrt(g)/unit), hugest)
		}
	}
	return own
}

// place returns where our weight for a signal and a column lies among the caller's.
func (u *units) place(signal, column int) (row, col int, imaginary bool) {
	if present(u.problem.DictionaryImag) {
		return column / 2, signal, column%2 == 1
	}
	return column, signal / u.split, signal%u.split == 1
}

// unmix turns one signal's weights into those of the caller's columns, in place.
func (d *dictionary) unmix(weights []float64) {
	for j := len(weights) - 1; j >= 0; j-- {
		switch {
		case d.Norms[j] == 0:
			weights[j] = 0
		case weights[j] != 0:
			weights[j] /= d.Norms[j]
			if d.Leans[j] != 0 {
				weights[j-1] -= d.Leans[j] * weights[j]
			}
		}
	}
}

// arrange scales values that are signals x columns, and lays them out like a result's weights.
func (u *units) arrange(values kernel.Dense) (re, im kernel.Dense) {
	re = kernel.New[float64](u.problem.Dictionary.Cols, u.problem.Signals.Cols)
	if u.problem.isComplex() {
		im = kernel.New[float64](re.Rows, re.Cols)
	}
	for l := range values.Rows {
		for j, x := range values.Row(l) {
			row, col, imaginary := u.place(l, j)
			if imaginary {
				im.Set(row, col, x*u.scales[col])
			} else {
				re.Set(row, col, x*u.scales[col])
			}
		}
	}
	return re, im
}

// ownWeights converts the caller's weights.
func (u *units) ownWeights(re, im kernel.Dense) kernel.Dense {
	own := kernel.New[float64](len(u.scales)*u.split, u.Atoms.Rows)
	for l := range own.Rows {
		for j := range own.Cols {
			part := re
			row, col, imaginary := u.place(l, j)
			if imaginary {
				part = im
			}
			if !present(part) {
				continue
			}
			w := part.At(row, col) / u.scales[col]
			own.Set(l, j, w*u.Norms[j])
			if u.Leans[j] != 0 {
				own.Row(l)[j-1] += w * u.Leans[j]
			}
		}
	}
	return own
}
