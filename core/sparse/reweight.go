package sparse

import (
	"cmp"
	"math"
)

// reweighting alternates between the posterior under γ and a new γ. SBL and FOCUSS differ only in the rule.
type reweighting struct {
	*posterior
	gamma, power, shares []float64 // per atom
	noise                float64
}

// rule gives an atom's next γ from its last, its mean squared weight and its share γs.
type rule func(gamma, power, share float64) float64

// emRule is SBL's EM step (equations 7 and 10): the posterior's second moment.
func emRule(gamma, power, share float64) float64 { return power + gamma*(1-share) }

// mackayRule has EM's fixed points and reaches them sooner, but commits earlier.
func mackayRule(_, power, share float64) float64 { return power / max(share, jitter) }

// convexRule is γ = |w|/√s, whose pace lies between the two.
func convexRule(gamma, power, share float64) float64 {
	return math.Sqrt(gamma * power / max(share, jitter))
}

// focussRule is γ = |w|^(2−p).
func focussRule(p float64) rule {
	return func(_, power, _ float64) float64 { return math.Pow(power, 1-p/2) }
}

func newReweighting(s *system, gamma []float64, noise float64) *reweighting {
	return &reweighting{newPosterior(s), gamma, make([]float64, len(gamma)), make([]float64, len(gamma)), noise}
}

func (r *reweighting) infer() {
	r.update(r.gamma, r.noise, r.Signals)
	r.moments(r.power, r.shares)
}

// step applies a rule once, zeroes each γ below a share of the largest, and reports whether γ has settled.
func (r *reweighting) step(next rule, prune float64) (settled bool) {
	r.infer()
	var top, change float64
	growing := false
	for j, old := range r.gamma {
		if old > 0 {
			g := next(old, r.power[j], r.shares[j])
			r.gamma[j], top, change = g, max(top, g), max(change, math.Abs(g-old))
			growing = growing || g > 1.001*old
		}
	}
	for j, g := range r.gamma {
		if g < prune*top || g < negligible {
			r.gamma[j] = 0
		}
	}
	return change <= 1e-8*top && !growing
}

// dropIdle zeroes each γ with a share below the limit whose best value, given the others, is zero.
func (r *reweighting) dropIdle(limit float64) {
	for j, share := range r.shares {
		if share < limit && r.power[j] <= r.gamma[j]*share*(1-share) {
			r.gamma[j] = 0
		}
	}
}

// learnNoise is EM's step for σ².
func (r *reweighting) learnNoise() (settled bool) {
	determined := 0.0
	for _, share := range r.share {
		determined += share
	}
	old := r.noise
	r.noise = (r.misfit(r.weights)/float64(r.Signals.Rows) + r.variance*determined) / float64(r.samples())
	return math.Abs(r.noise-old) <= 1e-6*old+jitter
}

// diversity returns what FOCUSS minimises: Σ|w|^p, or Σ log|w| (equation 20) with
// zeros counted as very small, and under noise the misfit's part too.
func (r *reweighting) diversity(p float64) (sum float64) {
	for _, power := range r.power {
		if p == 0 {
			sum += math.Log(power+faint) / 2
		} else {
			sum += math.Pow(power, p/2)
		}
	}
	if r.noise > 0 {
		sum += cmp.Or(p, 1) * r.misfit(r.weights) / (2 * r.variance * float64(r.Width*r.Signals.Rows))
	}
	return sum
}
