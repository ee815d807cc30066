package sparse

import (
	"math"

	"github.com/basisbook/basisbook/core/job"
)

// Work is counted in operations of a matrix product, so that a budget gives the same answer on every machine.
const (
	fullEffort  = 5e9 // what a browser does in about a second
	briefEffort = 2e7 // spent even on an answer that leaves little doubt
	noticeable  = 3e8 // a wait that is worth a preview, and the help of other workers
	passCost    = 6   // of each element in a pass over the dictionary, which is bound by memory
)

// contest keeps the best fit that any ranking of the atoms has led to.
type contest struct {
	*task
	best     *subset
	settled  bool    // no search could better it
	trust    float64 // from 0, for a fit that may well be wrong, to 1
	spanning bool    // the atoms are known to span the samples
	spent    float64
	owed     float64 // the least budget, where the residual does not look like noise
	steps    int
	patches  int // mended so far
	costs    []float64
	probed   *subset // the last fit whose rest was searched
	shown    *subset
}

// auto works from cheap to dear, and stops as soon as no doubt is left.
func (t *task) auto() (*answer, error) {
	if t.Noise == NoiseGiven {
		t.Variance = max(t.units.variance(t.NoiseLevel), negligible)
	}
	c := &contest{task: t}
	if err := c.selectAtoms(); err != nil {
		return nil, err
	}
	ending, err := c.searchExact()
	if err != nil {
		return nil, err
	}
	if t.Noise == NoiseNone && !c.best.withinRounding() {
		return t.sbl() // the caller wants an exact fit, however dense
	}
	a := c.answer(ending)
	if t.Uncertainty {
		a.spread, err = c.sample()
	}
	return a, err
}

func (c *contest) answer(ending job.Ending) *answer {
	a := &answer{weights: c.best.weights(), verdict: c.best.verdict(c.settled), ending: ending, iterations: c.steps, variance: c.Variance}
	if c.RecordCost {
		a.costs = c.costs
	}
	return a
}

// offer improves a fit by single moves, and keeps it if it beats the best.
func (c *contest) offer(f *subset) {
	if f != nil && (c.best == nil || !sameAtoms(f, c.best)) {
		c.spent += c.passWork() * float64(f.size()+4) / 4
		if f.polish(c.ctx); c.best == nil || f.score() < c.best.score()-leastGain {
			c.best, c.settled, c.trust = f, f.conclusive(), f.trust()
		}
	}
	c.steps++
	c.costs = append(c.costs, c.best.score())
}

// offerIfClear is offer for one of many tries, among which a noisy fit must win clearly, or it may be luck.
func (c *contest) offerIfClear(f *subset) {
	const clearly = 10
	if !f.tooCloseForLuck() && f.score() > c.best.score()-clearly {
		f = nil
	}
	c.offer(f)
}

// passWork is the work in one pass over the dictionary.
func (s *system) passWork() float64 {
	return float64(s.Atoms.Rows) * float64(s.samples()+10) * float64(passCost+2*(s.Signals.Rows-1))
}

// trust says how little doubt a fit leaves. Greedy choices go wrong in three ways: the fit
// then explains little for its size, or is crowded, or has near neighbours that might serve instead.
func (f *subset) trust() float64 {
	n := float64(f.samples())
	unknown := *f.system
	unknown.Variance = 0 // a given noise level would put the margin on another scale
	margin := (unknown.criterion(0, f.Energy) - unknown.criterion(f.size(), f.rss)) / (n * f.witnesses())
	trust := min(between(margin, 0.3+14/n, 1+16/n), 1-between(float64(f.size())/n, 0.25, 0.4))
	if f.coherent() {
		return min(trust, 0.25)
	}
	return trust
}

// coherent reports whether some unused atom lies far closer to the span than chance would put it.
func (f *subset) coherent() bool {
	n, k := float64(f.samples()), float64(f.size())
	return f.spansOthers(min(0.5, (1-k/n)*math.Exp(-(4*math.Log(float64(f.count()))+10)/max(n-k, 1))))
}

// left returns the work that may still be spent, which shrinks as trust grows.
func (c *contest) left() float64 {
	if c.settled {
		return 0
	}
	// A large problem gets what message passing needs, which is all that it can use.
	budget := max(fullEffort, 8*messageRounds*c.passWork()+min(c.work(c.Atoms.Rows), 10*fullEffort))
	if c.Effort <= 1 && c.Noise != NoiseNone {
		budget = min(budget, max(budget*math.Pow(briefEffort/budget, c.trust), c.owed))
	}
	return c.Effort*budget - c.spent
}

// begin takes on a stage if the budget allows, and first shows the best fit if the wait may be noticed.
func (c *contest) begin(stage string, work float64) bool {
	left := c.left()
	if work > left {
		return false
	}
	if left > noticeable {
		c.preview()
	}
	done := c.spent / (c.spent + left)
	c.spent += work
	return job.Report(c.ctx, stage, done) == nil
}

func (c *contest) preview() {
	if show, _ := c.ctx.Value(previewKey{}).(func(*Result)); show != nil && c.Method == Auto && c.shown != c.best {
		c.shown = c.best
		show(c.result(c.answer(job.IterationLimit)))
	}
}
