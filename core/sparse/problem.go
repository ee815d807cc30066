package sparse

import (
	"errors"
	"fmt"
	"math"

	"github.com/basisbook/basisbook/core/kernel"
)

// Problem is t ≈ Φw for one or more signals. Every value must be finite.
// Columns that are zero, or constant beside an intercept, get no weight.
type Problem struct {
	Dictionary kernel.Dense // samples x columns
	Signals    kernel.Dense // samples x signals
	// Imaginary parts have the shape of their real parts, or are left empty.
	DictionaryImag, SignalsImag kernel.Dense
	// Paired makes the columns 2j and 2j+1 of a real dictionary one atom j, as
	// the cosine and the sine of a frequency are. Otherwise each column is an atom.
	Paired bool
	// Intercept adds a constant to each signal's fit, which is always kept.
	Intercept bool
	// Rounding is nil, one value for all columns, or one for each. A fit that is
	// within the rounding counts as exact. Values that float32 can hold are
	// noticed without it.
	DictionaryRounding, SignalRounding []Rounding
}

// Rounding says that a stored value x is off by at most max(Step, Relative·|x|)/2.
type Rounding struct{ Step, Relative float64 }

func (p *Problem) isComplex() bool { return present(p.DictionaryImag) || present(p.SignalsImag) }

// Atoms returns the number of atoms.
func (p *Problem) Atoms() int {
	if p.Paired {
		return p.Dictionary.Cols / 2
	}
	return p.Dictionary.Cols
}

func (p *Problem) validate() error {
	misshapen := func(imag, re kernel.Dense) bool {
		return present(imag) && (imag.Rows != re.Rows || imag.Cols != re.Cols)
	}
	miscounted := func(r []Rounding, columns int) bool { return len(r) > 1 && len(r) != columns }
	switch {
	case !present(p.Dictionary):
		return errors.New("the dictionary is empty")
	case !present(p.Signals):
		return errors.New("the signal is empty")
	case p.Dictionary.Rows != p.Signals.Rows:
		return fmt.Errorf("the dictionary has %d rows but the signal has %d", p.Dictionary.Rows, p.Signals.Rows)
	case misshapen(p.DictionaryImag, p.Dictionary) || misshapen(p.SignalsImag, p.Signals):
		return errors.New("the real and imaginary parts differ in shape")
	case p.Paired && (p.Dictionary.Cols%2 != 0 || present(p.DictionaryImag)):
		return errors.New("a paired dictionary must be real, with an even number of columns")
	case p.Intercept && p.Signals.Rows < 2:
		return errors.New("a fit with an intercept needs at least two rows")
	case miscounted(p.DictionaryRounding, p.Dictionary.Cols) || miscounted(p.SignalRounding, p.Signals.Cols):
		return errors.New("rounding must be given once, or once for each column")
	}
	return nil
}

func checkFinite(name string, m kernel.Dense) error {
	for i := range m.Rows {
		for j, x := range m.Row(i) {
			if !usable(math.Abs(x)) {
				return fmt.Errorf("%s: row %d, column %d is %g", name, i+1, j+1, x)
			}
		}
	}
	return nil
}
