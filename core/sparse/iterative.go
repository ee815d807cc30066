package sparse

import (
	"cmp"
	"math"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/linalg"
)

const usualIterations = 1000

// faint is the share of the largest γ below which an atom is let go.
const faint = 1e-12

func (t *task) sbl() (*answer, error) {
	r := newReweighting(t.system, t.startingGamma(), 0)
	switch t.Noise {
	case NoiseGiven:
		r.noise = t.units.variance(t.NoiseLevel)
	case NoiseLearned:
		r.noise = 0.1 / float64(t.samples())
	}
	noisy := t.Noise != NoiseNone
	a, err := t.iterate("SBL", func(iteration int) bool {
		settled := r.step(emRule, faint)
		if t.Noise == NoiseLearned {
			settled = r.learnNoise() && settled
		}
		if noisy && iteration >= 50 {
			r.dropIdle(0.01) // under noise EM only takes an idle γ down as 1/iteration
		}
		return settled
	}, func() float64 { return r.cost() + t.costOffset() })
	if err != nil {
		return nil, err
	}
	if noisy && !t.cutShort(a) {
		r.dropIdle(0.5)
		r.infer()
	}
	return t.conclude(a, r), nil
}

func (t *task) focuss() (*answer, error) {
	noise, err := t.noiseVariance()
	if err != nil {
		return nil, err
	}
	return t.minimiseDiversity("FOCUSS", t.P, newReweighting(t.system, t.startingGamma(), noise))
}

// minimiseDiversity runs FOCUSS, with the reweighting's noise as its regulariser.
func (t *task) minimiseDiversity(stage string, p float64, r *reweighting) (*answer, error) {
	next := focussRule(p)
	a, err := t.iterate(stage, func(int) bool { return r.step(next, faint) }, func() float64 { return r.diversity(p) })
	if err != nil {
		return nil, err
	}
	if !t.cutShort(a) {
		_, top := largest(r.gamma)
		for j, g := range r.gamma {
			if r.noise > 0 && g < 1e-6*top {
				r.gamma[j] = 0 // still on its way to zero
			}
		}
		if r.noise > 0 {
			r.infer()
		}
	}
	return t.conclude(a, r), nil
}

// startingGamma returns the γ that the options ask for.
func (t *task) startingGamma() []float64 {
	gamma := filled(t.count(), 1)
	switch start := t.Start; {
	case start.Gamma != nil:
		gamma = t.units.ownGamma(start.Gamma)
	case present(start.Weights):
		for j, sum := range t.atomEnergies(t.units.ownWeights(start.Weights, start.WeightsImag)) {
			gamma[j] = min(sum/float64(t.Width*t.Signals.Rows), hugest)
		}
	case start.Random:
		rng := linalg.NewRand(t.Seed, startStream)
		for j := range gamma {
			gamma[j] = square(rng.NormFloat64())
		}
	}
	revived := t.Start.Revival * mean(gamma)
	for j, g := range gamma {
		gamma[j] = cmp.Or(g, revived)
	}
	return gamma
}

// iterate calls step until it reports convergence, and records the cost after each call if asked to.
func (t *task) iterate(stage string, step func(iteration int) bool, cost func() float64) (*answer, error) {
	limit := cmp.Or(t.Iterations, usualIterations)
	a := &answer{ending: job.IterationLimit}
	for a.iterations < limit && a.ending != job.Converged {
		if err := job.Report(t.ctx, stage, float64(a.iterations)/float64(limit)); err != nil {
			return nil, err
		}
		if step(a.iterations) {
			a.ending = job.Converged
		}
		a.iterations++
		if t.RecordCost {
			a.costs = append(a.costs, cost())
		}
	}
	return a, nil
}

func (t *task) cutShort(a *answer) bool {
	return a.ending == job.IterationLimit && a.iterations < usualIterations
}

// conclude gives an answer its weights. Without noise they are refitted on the
// leading atoms, which removes the traces that a finite run leaves on the others.
func (t *task) conclude(a *answer, r *reweighting) *answer {
	a.gamma, a.variance, a.weights, a.verdict = r.gamma, r.noise, r.weights, Noisy
	switch dense := t.Method == FOCUSS && t.P > 1; {
	case r.noise <= jitter && !t.cutShort(a) && !dense:
		a.weights, a.verdict = t.leading(ranked(r.gamma), t.samples()).trimmed().judged()
	case t.misfit(a.weights) <= 1e-18*t.Energy:
		a.verdict = Exact
	}
	return a
}

// costOffset is the cost in the caller's units less that in ours.
func (t *task) costOffset() float64 {
	return 2 * math.Log(t.units.scale()) * float64(t.samples()*t.Signals.Rows)
}

// Cost returns SBL's cost log det C + tᵀC⁻¹t, with C = σ²I + ΦΓΦᵀ (equations 5 and 13),
// summed over the signals. A noise level σ below 1e-7‖t‖ counts as that much.
func Cost(problem Problem, gamma []float64, noiseLevel float64) (float64, error) {
	d, err := prepare(&problem)
	if err == nil {
		_, err = Options{NoiseLevel: noiseLevel}.settled(&problem)
	}
	if err == nil {
		err = checkGamma(gamma, &problem)
	}
	if err != nil {
		return 0, err
	}
	t := &task{}
	t.system, t.units = d.pose(&problem, false)
	p := newPosterior(t.system)
	p.update(t.units.ownGamma(gamma), t.units.variance(noiseLevel), t.Signals)
	return p.cost() + t.costOffset(), nil
}
