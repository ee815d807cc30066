package sparse

// selectAtoms finds the best fit under noise of unknown size.
func (c *contest) selectAtoms() error {
	greedy := c.forward(c.ctx)
	var tested []int
	if c.worthLeastSquares(greedy) {
		var exact bool
		if tested, exact = c.rankByLeastSquares(); exact {
			c.offer(c.bestPrefix(tested))
		}
	}
	if !c.settled {
		c.offer(c.anneal(greedy))
		c.adaptToNoise()
	}
	if c.spent = 0; c.settled {
		return c.ctx.Err()
	}
	if tested != nil && c.begin(weighStage, 2*passCost*square(float64(len(tested)*c.Width))*float64(c.samples())) {
		c.offer(c.bestPrefix(tested))
	}
	c.weighAsGiven()
	if c.wide() && c.begin(weighStage, c.factorWork()) {
		c.weighWhitened()
	}
	if !c.weighByEvidence() && c.rough() && c.Atoms.Rows > c.capacity() && c.begin(weighStage, 2*float64(c.capacity())*c.passWork()) {
		c.offer(c.overfull())
	}
	if !c.settled && c.best.patchy() {
		c.preview()
		c.offer(c.mend(c.best))
	}
	return c.ctx.Err()
}

// weighAsGiven tries message passing on the dictionary as it is.
func (c *contest) weighAsGiven() {
	coherent := c.best.coherent()
	if coherent && !c.rough() {
		return
	}
	c.weighByMessages(c.system, 0)
	if !coherent {
		c.weighRest(c.system)
	}
	if c.wide() && c.samples() > 2*spare && c.roundWork() < 2*briefEffort {
		c.searchRest(c.system) // cheap enough to do whatever the doubt
	}
	c.weighByMessages(c.system, alike)
}

// weighWhitened tries message passing again, with the samples mixed so that it is at ease.
func (c *contest) weighWhitened() {
	var view *system
	if view, c.spanning = c.whitened(); c.spanning {
		c.weighByMessages(view, 0)
		c.weighRest(view)
		c.weighByMessages(view, alike)
	}
}

// factorWork is the work in a first posterior on all the columns.
func (s *system) factorWork() float64 {
	if s.wide() {
		return s.work(s.Atoms.Rows)
	}
	return s.work(s.Atoms.Rows) + square(float64(s.Atoms.Rows))*float64(s.samples())
}

// worthLeastSquares reports whether to fit all the atoms at once, which finds any exact fit if they are independent.
func (c *contest) worthLeastSquares(greedy *subset) bool {
	limit := 10 * fullEffort
	if greedy.trust() == 1 {
		limit = noticeable
	}
	return !c.wide() && !greedy.isExact() && c.factorWork() < c.Effort*limit
}

// rankByLeastSquares orders the atoms that stand out in the fit on all of them, by their t statistics.
// It also reports whether they alone fit exactly, with samples to spare.
func (s *system) rankByLeastSquares() (order []int, exact bool) {
	const ridge, idle = 1e-11, 1e-12
	r := newReweighting(s, filled(s.count(), 1), ridge)
	r.infer()
	rss, n := s.misfit(r.weights), s.samples()
	noise := max(rss/float64(max(n-s.Atoms.Rows, 1)*s.Signals.Rows), idle)
	for atom, share := range r.shares {
		r.power[atom] = r.power[atom]*r.variance/max(1-share, 1e-16) - noise
	}
	order = ranked(r.power)
	return order, rss < nearlyExact*s.Energy && len(order)*s.Width < n-n/100
}

const weighStage = "Weighing atoms"

// alike is how peaked a prior is that expects weights of one size.
const alike = 0.9

func (c *contest) rough() bool { return c.best.rss > 0.2*c.Energy }

// weighByEvidence offers SBL's rankings at three levels of noise, and reports whether the budget allowed any.
func (c *contest) weighByEvidence() (tried bool) {
	level, columns := c.Energy/float64(c.Signals.Rows), float64(c.Atoms.Rows)
	work := evidenceSteps*c.work(c.Atoms.Rows) + c.factorWork()
	for _, noise := range []float64{0.01, 0.1, 1e-4} {
		if c.begin(weighStage, work) {
			tried = true
			c.offer(c.bestPrefix(c.rankByEvidence(filled(c.count(), level/columns), noise*level/float64(c.samples()), evidenceSteps)))
		}
	}
	return tried
}

// evidenceSteps of MacKay's rule are enough to rank the atoms.
const evidenceSteps = 15

// rankByEvidence orders the atoms by SBL's γ, for noise of a given variance.
func (s *system) rankByEvidence(gamma []float64, variance float64, steps int) []int {
	r := newReweighting(s, gamma, variance)
	for range steps {
		r.step(mackayRule, 1e-6)
	}
	return s.shortlist(ranked(r.gamma))
}

// shortlist cuts an order of atoms to one more than a noisy fit may have.
func (s *system) shortlist(order []int) []int { return order[:min(len(order), s.capacity()/s.Width+1)] }
