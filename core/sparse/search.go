package sparse

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/parallel"
)

// roundSteps is the number of posteriors in one round of the search.
const roundSteps = 30

// mostRounds is more than any budget allows, and keeps their count within an int.
const mostRounds = 1e7

const searchStage = "Searching for an exact fit"

// searchExact looks for an exact sparse fit for as long as the budget lasts.
func (c *contest) searchExact() (job.Ending, error) {
	if c.settled || c.best.isExact() && c.exhaust(c.system) {
		return job.Converged, c.ctx.Err()
	}
	tall := c.Atoms.Rows <= c.capacity()
	if tall && c.trust == 1 {
		return job.Converged, nil // greedy selection could have taken every atom
	}
	finished, err := false, c.ctx.Err()
	switch {
	case c.spanning:
		finished, err = c.search(c.seenAs(c.Atoms, c.Signals))
	case c.begin(searchStage, 3*c.passWork()*float64(min(c.samples(), c.Atoms.Rows))):
		finished, err = c.searchSpan(c.span())
	}
	if finished || tall || c.trust == 1 && c.owed == 0 {
		return job.Converged, err
	}
	return job.IterationLimit, err
}

// span returns a fit on well-separated columns that span all the others.
func (s *system) span() *subset {
	f := newSubset(s).look()
	for {
		if column, free := largest(f.outlook.free); free <= spanned || !f.addColumn(column) {
			return f
		}
	}
}

// reduced returns the system as seen within the span of a fit that keeps its outlook.
func (f *subset) reduced() *system {
	return f.seenAs(kernel.Transposed(f.used(f.shadows)), kernel.Transposed(f.used(f.coords)))
}

// searchSpan searches within the dictionary's span, and reports whether no more is to be found.
func (c *contest) searchSpan(span *subset) (finished bool, err error) {
	if span.size() < c.samples() || !c.wide() {
		c.offer(span.pruned())
	}
	// Either not even all the atoms together fit, or they do so in only one way.
	if span.rss > closeFit*c.Energy || span.size() == c.Atoms.Rows || c.settled {
		return true, c.ctx.Err()
	}
	return c.search(span.reduced())
}

// search is searchSpan for a view of the system whose atoms span its samples.
func (c *contest) search(view *system) (finished bool, err error) {
	if c.exhaust(view) {
		return true, c.ctx.Err()
	}
	if view.samples() <= spare { // too few for the rounds, so as many supports as the budget allows
		columns := view.samples() - 1
		for columns > 0 && !c.begin(searchStage, view.enumerationWork(columns)) {
			columns--
		}
		c.offerAtoms(view.enumerate(c.ctx, columns))
		return columns == view.samples()-1, c.ctx.Err()
	}
	err = c.runRounds(&hunt{System: view, Seed: c.Seed})
	return c.settled, err
}

func (c *contest) offerAtoms(atoms []int) { c.offerIfClear(subsetOf(c.system, atoms)) }

// hunt is what every round of the search needs.
type hunt struct {
	System *system // its atoms span its samples
	Gamma  []float64
	Known  []int // the atoms of a fit that leaves a rest
	Seed   uint64
	First  int // the number of the first round
}

// rounds take the guesses and a revival of SBL by turns, and one in eight looks at the rest of the best fit.
var rounds = parallel.NewTrials("sparse.round", func(ctx context.Context, h *hunt, number int) []int {
	number += h.First
	rng := linalg.NewRand(h.Seed, searchStream+uint64(number))
	if number%8 == 6 && h.Known != nil {
		return h.restRound(ctx, rng, true)
	}
	check := newCompleter(ctx, h.System, rng)
	if kind := number % 4; kind < len(guesses) {
		guesses[kind].try(h.System, check, rng, number > 1)
	} else {
		h.revive(check, rng)
	}
	return check.atoms()
})

func (s *system) roundWork() float64 {
	return roundSteps * (s.work(s.Atoms.Rows) + math.Pow(float64(s.samples()), 3)/2 + overhead*float64(s.count())/2)
}

// restRound is a round on what the known atoms leave.
func (h *hunt) restRound(ctx context.Context, rng *rand.Rand, biased bool) []int {
	check := newCompleter(ctx, h.System, rng)
	guess{widest: 3, starts: 1, known: h.Known}.try(h.System.beyond(h.Known), check, rng, biased)
	return check.atoms()
}

// searchRest spends a round on what the best fit leaves in a view of the system, unless that has been done.
func (c *contest) searchRest(view *system) {
	if c.hasRest() && c.probed != c.best {
		c.probed, c.spent = c.best, c.spent+view.roundWork()
		h := &hunt{System: view, Known: c.best.atoms()}
		c.offerAtoms(h.restRound(c.ctx, linalg.NewRand(c.Seed, startStream), false))
	}
}

// runRounds searches the best fit's rest, runs SBL once, and then independent rounds until one settles the matter.
func (c *contest) runRounds(h *hunt) error {
	s, work := h.System, h.System.roundWork()
	if work <= c.left() {
		c.searchRest(s)
	}
	if c.hasRest() {
		h.Known = c.best.atoms()
	}
	if !c.begin(searchStage, work) {
		return c.ctx.Err()
	}
	check := newCompleter(c.ctx, s, linalg.NewRand(h.Seed, startStream))
	r := newReweighting(s, filled(s.count(), 1), 0)
	check.follow(roundSteps, 3, func() []float64 {
		r.step(emRule, 0)
		return r.gamma
	})
	c.offerAtoms(check.atoms())
	h.Gamma = r.gamma
	// Most searches are over before other workers could help. The rest give them batches worth a message.
	batch := 1 + int(noticeable/3/work)
	if err := c.continueRounds(parallel.WithPool(c.ctx, nil), h, batch, 1); err != nil {
		return err
	}
	h.First = batch
	return c.continueRounds(c.ctx, h, mostRounds, batch)
}

// continueRounds runs up to so many rounds, as far as the budget allows.
func (c *contest) continueRounds(ctx context.Context, h *hunt, most, batch int) error {
	work := h.System.roundWork()
	count := int(min(c.left()/work, float64(most)))
	if count <= 0 {
		return ctx.Err()
	}
	err := rounds.Each(ctx, h, count, batch, func(_ int, atoms []int) bool {
		c.offerAtoms(atoms)
		return c.begin(searchStage, work)
	})
	return cmp.Or(err, ctx.Err())
}

// revive shakes SBL out of its minimum: every other step lifts the small γ and jolts them all.
func (h *hunt) revive(check *completer, rng *rand.Rand) {
	r := newReweighting(h.System, slices.Clone(h.Gamma), 0)
	lift, step := 0.1+0.2*rng.Float64(), 0
	check.follow(roundSteps, 2, func() []float64 {
		if level := mean(r.gamma); step%2 == 0 && level > 0 {
			for atom, g := range r.gamma {
				r.gamma[atom] = (g/level + lift) * math.Exp(rng.NormFloat64())
			}
		}
		step++
		r.step(convexRule, 0)
		return r.gamma
	})
}
