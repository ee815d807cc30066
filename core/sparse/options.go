package sparse

import (
	"errors"
	"fmt"

	"github.com/basisbook/basisbook/core/kernel"
)

// Options choose and tune the method. The zero value is Auto.
type Options struct {
	Method     Method
	Noise      Noise
	NoiseLevel float64 // for NoiseGiven: the root mean square of one sample's noise
	P          float64 // FOCUSS minimises Σ|w|^P, from 0 (meaning Σ log|w|) to 2
	Start      Start
	Seed       uint64
	// Iterations limits SBL and FOCUSS; 0 means 1000. Where a lower limit cuts
	// the run short, the weights are the last iterate, with no refit.
	Iterations int
	// Effort multiplies the work that Auto may spend while in doubt: 0 means 1,
	// which is about a second in a browser, and 10 searches ten times as long.
	Effort      float64
	RecordCost  bool // fill Result.Costs
	Uncertainty bool // fill Result.Uncertainty, for Auto
}

// Method names a solver.
type Method string

// The methods.
const (
	Auto   Method = "auto"
	SBL    Method = "sbl"    // sparse Bayesian learning by EM
	FOCUSS Method = "focuss" // reweighted minimum norm
	OMP    Method = "omp"    // orthogonal matching pursuit
	BP     Method = "bp"     // basis pursuit, or the lasso when there is noise
)

// Noise says what is known about the noise.
type Noise string

// The kinds of noise. Left empty, Auto learns it and the other methods assume none.
const (
	NoiseNone    Noise = "none"
	NoiseGiven   Noise = "given"
	NoiseLearned Noise = "learned" // SBL learns it by EM; FOCUSS, OMP and BP take Auto's estimate
)

// Start is where SBL and FOCUSS begin. The zero value is γ = 1, whose first
// weights are the minimum-norm solution.
type Start struct {
	Random               bool         // γ = N(0,1)², from the seed
	Weights, WeightsImag kernel.Dense // as in a Result: γ = w²
	Gamma                []float64    // as in a Result
	// Revival lifts each zero of a given start to this share of the mean γ.
	// Without it a zero stays zero for good.
	Revival float64
}

// UsualRevival lets SBL leave a point that is not one of its minima.
const UsualRevival = 1e-4

// settled fills in the defaults, and checks the rest against the problem.
func (o Options) settled(p *Problem) (Options, error) {
	if o.Method == "" {
		o.Method = Auto
	}
	if o.Noise == "" {
		o.Noise = NoiseNone
		if o.Method == Auto {
			o.Noise = NoiseLearned
		}
	}
	if o.Noise == NoiseGiven && o.NoiseLevel == 0 {
		o.Noise = NoiseNone
	}
	if o.Effort == 0 {
		o.Effort = 1
	}
	switch {
	case solvers[o.Method] == nil:
		return o, fmt.Errorf("there is no method %q", o.Method)
	case o.Noise != NoiseNone && o.Noise != NoiseGiven && o.Noise != NoiseLearned:
		return o, fmt.Errorf("the noise is none, given or learned, not %q", o.Noise)
	case !usable(o.NoiseLevel):
		return o, fmt.Errorf("the noise level must be positive, not %g", o.NoiseLevel)
	case !usable(o.P) || o.P > 2:
		return o, fmt.Errorf("p must be between 0 and 2, not %g", o.P)
	case o.Iterations < 0 || !usable(o.Effort):
		return o, errors.New("the iterations and the effort cannot be negative")
	}
	return o, o.Start.validate(p)
}

func (s *Start) validate(p *Problem) error {
	for _, w := range []kernel.Dense{s.Weights, s.WeightsImag} {
		if present(w) && (w.Rows != p.Dictionary.Cols || w.Cols != p.Signals.Cols) {
			return fmt.Errorf("the starting weights are %d x %d, not %d x %d", w.Rows, w.Cols, p.Dictionary.Cols, p.Signals.Cols)
		}
		if err := checkFinite("the starting weights", w); err != nil {
			return err
		}
	}
	if !usable(s.Revival) {
		return fmt.Errorf("the revival must not be negative, but is %g", s.Revival)
	}
	if s.Gamma == nil {
		return nil
	}
	return checkGamma(s.Gamma, p)
}

func checkGamma(gamma []float64, p *Problem) error {
	if len(gamma) != p.Atoms() {
		return fmt.Errorf("γ has %d values for %d atoms", len(gamma), p.Atoms())
	}
	for j, g := range gamma {
		if !usable(g) {
			return fmt.Errorf("γ of atom %d is %g, but must be finite and not negative", j+1, g)
		}
	}
	return nil
}
