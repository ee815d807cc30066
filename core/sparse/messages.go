package sparse

import (
	"math"

	"github.com/basisbook/basisbook/core/kernel"
)

// Approximate message passing ends after so many rounds, or so many without progress.
const (
	messageRounds   = 80
	messagePatience = 6
)

// passMessages ranks the likely atoms by approximate message passing, and returns the share
// of the energy that it takes for noise. It costs no more than greedy selection and, among
// incoherent atoms, copes with many more of them. Among coherent ones it diverges, and stops early.
func (b *beliefs) passMessages() (order []int, noise float64, rounds int) {
	const damping = 0.8
	residual, weights := kernel.Clone(b.Signals), kernel.New[float64](b.Signals.Rows, b.Atoms.Rows)
	size := float64(len(residual.Data))
	level, lowest, idle := b.Energy, math.Inf(1), 0
	for ; rounds < messageRounds && idle < messagePatience && level <= 4*b.Energy && level > 1e-6*b.Energy; rounds++ {
		b.correlate(residual, b.message)
		kernel.Axpy(1, weights.Data, b.message.Data)
		for atom := range b.doubt {
			b.doubt[atom] = level / size
		}
		b.revise()
		// The residual keeps a part of itself: the Onsager term, which stops a message from echoing.
		echo := mean(b.variance) * float64(len(weights.Data)) / level
		kernel.Scale(1-damping+damping*echo, residual.Data)
		kernel.Axpy(damping, b.Signals.Data, residual.Data)
		b.synthesise(-damping, b.mean, residual)
		kernel.Scale(1-damping, weights.Data)
		kernel.Axpy(damping, b.mean.Data, weights.Data)
		if level, idle = energy(residual), idle+1; level < 0.97*lowest || rounds < 4 {
			lowest, idle = level, 0
		}
	}
	for atom := range b.odds {
		b.odds[atom] += 3 // keeps those above 5%
	}
	order, noise = ranked(b.odds), level/b.Energy
	if noise > 1e-4 {
		order = b.shortlist(order)
	}
	return order, noise, rounds
}

// weighByMessages offers the ranking that message passing gives in a view of the system.
func (c *contest) weighByMessages(view *system, peaked float64) {
	if (peaked == 0 || c.scalar()) && c.begin(weighStage, messageRounds*c.passWork()) {
		b := newBeliefs(view)
		b.peaked = peaked
		order, _, rounds := b.passMessages()
		c.spent += float64(2*rounds-messageRounds) * c.passWork()
		c.offer(c.anneal(c.bestPrefix(order)))
	}
}

// weighRest looks for small weights beside the best fit's large ones. Where they are many
// they pass for noise, and no single one of them improves the fit.
func (c *contest) weighRest(view *system) {
	for before := (*subset)(nil); c.best != before && c.hasRest() && c.ctx.Err() == nil; {
		before = c.best
		known := before.atoms()
		b := newBeliefs(view.beyond(known))
		b.assume(known)
		order, noise, rounds := b.passMessages()
		if c.spent += float64(2*rounds) * c.passWork(); noise < 0.3 {
			c.offerIfClear(c.bestPrefix(order))
		}
		if c.best == before && view == c.system && noise < 1-2/float64(c.samples()) { // true noise leaves about 1
			c.owed = c.spent + 12*c.roundWork()
		}
	}
}

// hasRest reports whether the best fit explains some of the signal, but not all.
func (c *contest) hasRest() bool {
	return !c.settled && c.best.size() > 0 && !c.best.tooCloseForLuck()
}

// beyond returns the system whose signals are what a fit on some atoms leaves. They
// have the support of the whole, but none of its largest weights.
func (s *system) beyond(atoms []int) *system {
	f := subsetOf(s, atoms)
	kernel.Scale(math.Sqrt(s.Energy/max(f.rss, negligible*s.Energy)), f.residual.Data)
	return s.seenAs(s.Atoms, f.residual)
}

// whitened returns the system with its samples mixed so that no direction is common to
// many atoms, as the mean is in a positive dictionary. It has the same exact fits.
// It also reports whether the atoms span all the samples. There must be more columns than samples.
func (s *system) whitened() (view *system, spanning bool) {
	p := newPosterior(s)
	p.update(filled(s.count(), 1), 1e-9, s.Signals)
	columns, n := s.Atoms.Rows, s.samples()
	view = s.seenAs(p.stack.Slice(0, columns, 0, n), kernel.Clone(p.stack.Slice(columns, p.stack.Rows, 0, n)))
	for j, share := range p.share {
		if share > 0 {
			kernel.Scale(1/math.Sqrt(share), view.Atoms.Row(j))
		}
	}
	return view, kernel.Sum(p.share) > float64(n)-0.01
}
