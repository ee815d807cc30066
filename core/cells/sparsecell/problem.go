package sparsecell

import (
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/dictionary"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/sparse"
)

// problem is signals and atoms with the same rows. It is plain data, so that frames and folds can go to other workers.
type problem struct {
	Atoms, Signals *data.Dataset
	Rows, Columns  []int // of the atoms, that can be used
	Intercept      bool
	Start          *data.Dataset // weights to start from, or nil
	From           sparse.Method // or the method whose answer is the start
	MostSampled    int           // supports for which probabilities are worth the wait

	Spec  dictionary.Spec
	Built *dictionary.Dictionary // nil unless built in; Atoms then shares its numbers
}

// solution holds what was found for every signal.
type solution struct {
	Weights, Fit, Intercept *data.Dataset
	Probability, Low, High  *data.Dataset // like Weights, or nil
	Outcomes                []outcome     // one per support
	Shared                  bool
	Costs                   []float64
	Frames                  []float64 // each frame's first time, or nil

	Steady *dictionary.Scan // of the whole signal, if its own lines took the place of the frames'

	HeldOut *data.Dataset // predictions by cross-validation, or nil
	Chosen  []float64     // the share of the folds that kept each atom
	Folds   int
}

// outcome is what was found for the signals that share one support.
type outcome struct {
	Signals    []int
	Frame      int
	Verdict    sparse.Verdict
	Ending     job.Ending
	Iterations int
	Atoms      int // in the support
	Samples    int
	Noise      float64
	Features   []dictionary.Feature
	Refined    bool
}

func isExact(v sparse.Verdict) bool { return v == sparse.Exact || v == sparse.Sparsest }

func (p *problem) use(built *dictionary.Dictionary) {
	p.Built, p.Atoms = built, data.New("", built.Re.Rows, built.Re.Cols, built.Re.Data)
	p.Atoms.Imag = built.Im.Data
	p.Rows, p.Columns = linalg.UpTo(p.Atoms.Rows), linalg.UpTo(p.Atoms.Columns)
}

func (p *problem) atomNames(columns []int) []string {
	names := make([]string, len(columns))
	for k, j := range columns {
		if p.Built != nil {
			names[k] = p.Built.Atoms[j].Name()
		} else {
			names[k] = p.Atoms.ColumnName(j)
		}
	}
	return names
}

func (p *problem) isComplex() bool { return p.Atoms.Imag != nil || p.Signals.Imag != nil }

func (p *problem) hasWaves() bool { return p.Built != nil && p.Built.HasWaves() }

func (p *problem) isArray() bool { return slices.Contains(p.Spec.Families, dictionary.Array) }

func (p *problem) fewestRows() int {
	if p.Intercept {
		return 2
	}
	return 1
}

// knownRows returns the usable rows at which none of some signals is missing.
func (p *problem) knownRows(signals []int) []int { return completeRows(p.Signals, p.Rows, signals) }

// usableSignals returns those with enough samples.
func (p *problem) usableSignals() []int {
	return slices.DeleteFunc(linalg.UpTo(p.Signals.Columns), func(l int) bool { return len(p.knownRows([]int{l})) < p.fewestRows() })
}

func (p *problem) newSolution() *solution {
	signals, isComplex := p.Signals.Columns, p.isComplex()
	return &solution{
		Weights:   zeros("weights", p.Atoms.Columns, signals, isComplex),
		Intercept: zeros("intercept", 1, signals, isComplex),
		Fit:       blankLike("fit", zeros("", p.Signals.Rows, signals, isComplex)),
	}
}

// meanOf averages something over the supports.
func meanOf(outcomes []outcome, value func(outcome) float64) float64 {
	values := make([]float64, len(outcomes))
	for k, o := range outcomes {
		values[k] = value(o)
	}
	return stat.Mean(values, nil)
}

func meanNoise(found *solution) float64 {
	return meanOf(found.Outcomes, func(o outcome) float64 { return o.Noise })
}
