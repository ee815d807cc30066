package sparse

import (
	"math"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
)

// Result is a solution. Imaginary parts are empty unless the problem is complex.
type Result struct {
	Weights, WeightsImag     kernel.Dense // columns x signals, zero off the support
	Intercept, InterceptImag []float64    // one per signal, if the problem has one
	Fit, FitImag             kernel.Dense // samples x signals: Φw plus the intercept
	Support                  []int        // the atoms in use, ascending
	// Gamma is each atom's prior variance, as SBL or FOCUSS left it. The other
	// methods give the mean square of the atom's weights.
	Gamma      []float64
	Verdict    Verdict
	NoiseLevel float64 // root mean square per sample: given, or estimated; 0 for an exact fit
	Residual   float64 // ‖t − fit‖/‖t‖, with the mean taken from t if there is an intercept
	Iterations int
	Ending     job.Ending // for Auto, IterationLimit means that more Effort might find a better fit
	// Costs has one value per iteration: Cost for SBL, the diversity measure for
	// FOCUSS, ‖w‖₁ for BP, Residual for OMP, and the selection criterion for Auto.
	Costs       []float64
	Uncertainty *Uncertainty // nil unless asked for
}

// Verdict says how far a result explains the signal.
type Verdict string

// The verdicts.
const (
	Sparsest     Verdict = "exact and sparsest"
	Exact        Verdict = "exact" // to the input's rounding, but a sparser fit may exist
	Noisy        Verdict = "noisy"
	NothingFound Verdict = "nothing found"
)

// Uncertainty describes the posterior over supports and weights.
type Uncertainty struct {
	Probability []float64 // that each atom belongs to the support
	// Low and High bound a 95% interval for each weight, given that its atom
	// belongs. They have the shape of the weights, and are 0 for atoms never seen.
	Low, High, LowImag, HighImag kernel.Dense
}

// answer is a solver's outcome in the units of its system.
type answer struct {
	weights    kernel.Dense // signals x columns
	gamma      []float64    // nil for the mean squares of the weights
	verdict    Verdict      // NothingFound follows from the weights
	variance   float64      // of the noise; 0 to estimate it from the residual
	iterations int
	ending     job.Ending
	costs      []float64
	spread     *spread
}

// result puts an answer in the caller's terms.
func (t *task) result(a *answer) *Result {
	u := t.units
	r := &Result{Verdict: a.verdict, Iterations: a.iterations, Ending: a.ending, Costs: a.costs, Gamma: t.atomEnergies(a.weights)}
	for j, sum := range r.Gamma {
		if sum > 0 {
			r.Support = append(r.Support, j)
		}
		own := sum / float64(t.Width*t.Signals.Rows)
		if a.gamma != nil {
			own = a.gamma[j]
		}
		if r.Gamma[j] = 0; own > 0 {
			r.Gamma[j] = min(square(math.Sqrt(own)*u.gammaUnit(j)), math.MaxFloat64)
		}
	}
	if len(r.Support) == 0 {
		r.Verdict = NothingFound
	}
	weights := kernel.Clone(a.weights)
	for l := range weights.Rows {
		u.unmix(weights.Row(l))
	}
	r.Weights, r.WeightsImag = u.arrange(weights)
	misfit, total := u.complete(r)
	if total > 0 {
		r.Residual = misfit / total
	}
	switch {
	case r.Verdict == Exact || r.Verdict == Sparsest:
	case a.variance > 0:
		r.NoiseLevel = math.Sqrt(a.variance*u.parts()) * u.scale()
	default:
		freedom := max(t.samples()-len(r.Support)*t.Width, 1) * t.Signals.Rows
		r.NoiseLevel = misfit * math.Sqrt(u.parts()/float64(freedom))
	}
	if a.spread != nil {
		r.Uncertainty = &Uncertainty{Probability: a.spread.probability}
		r.Uncertainty.Low, r.Uncertainty.LowImag = u.arrange(a.spread.low)
		r.Uncertainty.High, r.Uncertainty.HighImag = u.arrange(a.spread.high)
	}
	return r
}

// Predict returns the fit at other rows of the dictionary, such as those of
// missing or held-out samples. Leave the imaginary part empty for a real dictionary.
func (r *Result) Predict(dictionary, dictionaryImag kernel.Dense) (fit, fitImag kernel.Dense) {
	fit = kernel.New[float64](dictionary.Rows, r.Weights.Cols)
	addProduct(fit, 1, dictionary, r.Weights)
	addToRows(fit, r.Intercept)
	if present(r.WeightsImag) {
		fitImag = kernel.New[float64](fit.Rows, fit.Cols)
		addProduct(fit, -1, dictionaryImag, r.WeightsImag)
		addProduct(fitImag, 1, dictionary, r.WeightsImag)
		addProduct(fitImag, 1, dictionaryImag, r.Weights)
		addToRows(fitImag, r.InterceptImag)
	}
	return fit, fitImag
}

func addProduct(sum kernel.Dense, sign float64, a, b kernel.Dense) {
	if present(a) {
		kernel.Gemm(sign, a, kernel.N, b, kernel.N, 1, sum)
	}
}

func addToRows(m kernel.Dense, values []float64) {
	for i := range m.Rows {
		for l, x := range values {
			m.Row(i)[l] += x
		}
	}
}

// complete sets the fit and the intercept, and returns the lengths of the residual and the centred signals.
func (u *units) complete(r *Result) (misfit, total float64) {
	p := u.problem
	r.Fit, r.FitImag = r.Predict(p.Dictionary, p.DictionaryImag)
	part := func(signals, fit kernel.Dense) (intercept []float64) {
		if !present(fit) {
			return nil
		}
		rest := kernel.New[float64](fit.Rows, fit.Cols)
		if present(signals) {
			kernel.Copy(rest, signals)
		}
		centred := kernel.Clone(rest)
		kernel.Axpy(-1, fit.Data, rest.Data)
		if p.Intercept {
			removeMeans(centred)
			intercept = removeMeans(rest)
			addToRows(fit, intercept)
		}
		for l, constant := range u.constant {
			for i := 0; constant && i < rest.Rows; i++ {
				rest.Set(i, l, 0)
				centred.Set(i, l, 0)
			}
		}
		misfit, total = math.Hypot(misfit, kernel.Norm(rest.Data)), math.Hypot(total, kernel.Norm(centred.Data))
		return intercept
	}
	r.Intercept, r.InterceptImag = part(p.Signals, r.Fit), part(p.SignalsImag, r.FitImag)
	return misfit, total
}

func removeMeans(m kernel.Dense) []float64 {
	means := make([]float64, m.Cols)
	for i := range m.Rows {
		kernel.Axpy(1/float64(m.Rows), m.Row(i), means)
	}
	for i := range m.Rows {
		kernel.Axpy(-1, means, m.Row(i))
	}
	return means
}
