package sparse

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

// patchSize is the number of atoms that are chosen among at once.
const patchSize = 40

// coarse is the share of the energy that a fit among coherent atoms leaves unexplained until it has been mended.
const coarse = 0.01

// mending improves a fit one patch of similar atoms at a time, with all other weights held.
//
// Where pulses or frequencies overlap, a greedy fit is wrong in many places at
// once and in each by several atoms. Single moves cannot mend that, and SBL on
// the whole dictionary is too dear, but on a patch it costs next to nothing.
type mending struct {
	*contest
	rng               *rand.Rand
	weights, residual kernel.Dense
	atoms             []int
}

// patchy reports whether a fit lies among coherent atoms, in a dictionary of many patches.
func (f *subset) patchy() bool {
	return f.count() > 2*patchSize && f.samples() > patchSize && f.coherent()
}

// canMend reports whether another patch is within mending's own budget, which
// is the larger because without it a fit among coherent atoms is plainly wrong.
func (c *contest) canMend() bool {
	columns := float64(patchSize * c.Width)
	each := float64(c.Width)*c.passWork() + columns*columns*(3*passCost*float64(c.samples())+200*columns)
	return float64(c.patches+1)*each <= 4*c.Effort*fullEffort
}

// overfull takes greedy steps without regard to the criterion, for a signal of so
// many coherent atoms that none stands out alone. It returns nil among incoherent ones.
func (c *contest) overfull() *subset {
	f := newSubset(c.system).look()
	for f.size() < c.capacity() && f.rss > coarse*c.Energy && c.ctx.Err() == nil {
		if atom, _ := largest(f.outlook.gains()); atom < 0 || !f.add(atom) || f.size() == 8*c.Width && !f.patchy() {
			return nil
		}
	}
	return c.anneal(f)
}

// anneal mends a rough fit as if the noise were more than it leaves, and then ever less.
// Taken at its word too soon, a clean signal buries each wrong atom under a heap of corrections.
func (c *contest) anneal(f *subset) *subset {
	if !c.canMend() || !f.patchy() {
		return f
	}
	given, highest := c.Variance, coarse*c.Energy/float64(len(c.Signals.Data))
	for next, last := highest, math.Inf(1); !f.isExact() && c.canMend() && c.ctx.Err() == nil; next = min(10*f.noiseVariance(), highest) {
		if c.Variance = max(next, given, f.noiseVariance()); c.Variance > last/2 {
			break
		}
		last = c.Variance
		f.polish(c.ctx)
		f = c.mend(f)
	}
	c.Variance = given
	return f
}

// mend sweeps over a fit for as long as that improves it.
func (c *contest) mend(f *subset) *subset {
	rng := linalg.NewRand(c.Seed, patchStream)
	for range 4 {
		m := &mending{c, rng, f.weights(), kernel.Clone(f.residual), f.atoms()}
		if !m.sweep() {
			break
		}
		mended := subsetOf(c.system, m.atoms)
		if mended.polish(c.ctx); mended.score() >= f.score() {
			break
		}
		f = mended
	}
	return f
}

// sweep refits the patch around each atom, in random order so that their edges vary, and reports whether any changed.
func (m *mending) sweep() (changed bool) {
	seeds, visited := slices.Clone(m.atoms), make([]bool, m.count())
	for n, i := range m.rng.Perm(len(seeds)) {
		if visited[seeds[i]] || !m.canMend() || job.Report(m.ctx, "Sorting out neighbours", float64(n)/float64(len(seeds))) != nil {
			continue
		}
		m.patches++
		patch := m.neighbours(seeds[i])
		for _, atom := range patch[:len(patch)/3] {
			visited[atom] = true
		}
		changed = m.refit(patch) || changed
	}
	return changed
}

// neighbours lists the atoms most like one, closest first.
func (s *system) neighbours(atom int) []int {
	match := kernel.New[float64](s.Width, s.Atoms.Rows)
	s.correlate(s.Atoms.Slice(atom*s.Width, (atom+1)*s.Width, 0, s.samples()), match)
	order := ranked(s.atomEnergies(match))
	return order[:min(len(order), patchSize)]
}

// refit chooses afresh among the atoms of a patch, and keeps the choice if it improves the criterion.
func (m *mending) refit(patch []int) bool {
	local := &system{Atoms: kernel.New[float64](len(patch)*m.Width, m.samples()), Width: m.Width, Signals: kernel.Clone(m.residual)}
	own := kernel.New[float64](m.weights.Rows, local.Atoms.Rows)
	column := func(i int) int { return patch[i/m.Width]*m.Width + i%m.Width }
	for i := range local.Atoms.Rows {
		copy(local.Atoms.Row(i), m.Atoms.Row(column(i)))
		for l := range own.Rows {
			own.Set(l, i, m.weights.At(l, column(i)))
		}
	}
	local.synthesise(1, own, local.Signals)
	local.Energy = energy(local.Signals)
	others := slices.DeleteFunc(slices.Clone(m.atoms), func(atom int) bool { return slices.Contains(patch, atom) })
	span := local.span()
	score := func(f *subset) float64 { return m.criterion(len(others)*m.Width+f.size(), span.rss+f.rss) }
	rss := energy(m.residual)
	bar := m.criterion(len(m.atoms)*m.Width, rss) - leastGain
	var best *subset
	for _, f := range m.candidates(span.reduced(), rss/float64(m.samples()*own.Rows)) {
		if score(f) < bar {
			best, bar = f, score(f)
		}
	}
	if best == nil {
		return false
	}
	own, m.residual, m.atoms = best.weights(), local.Signals, others
	local.synthesise(-1, own, m.residual)
	for i := range local.Atoms.Rows {
		for l := range own.Rows {
			m.weights.Set(l, column(i), own.At(l, i))
		}
	}
	for _, atom := range best.atoms() {
		m.atoms = append(m.atoms, patch[atom])
	}
	return true
}

// candidates fits a patch by SBL: for noise of about the given variance from an even start, and for less from random ones.
func (m *mending) candidates(s *system, variance float64) (fits []*subset) {
	if s.Energy == 0 {
		return nil
	}
	s.Variance = max(variance, m.Variance, negligible)
	for n, factor := range []float64{1, 1e-2, 1, 0.1} {
		gamma := filled(s.count(), s.Energy/float64(s.Atoms.Rows*s.Signals.Rows))
		for atom := range gamma {
			if n >= 2 {
				gamma[atom] *= math.Exp(2 * m.rng.NormFloat64())
			}
		}
		f := s.bestPrefix(s.rankByEvidence(gamma, variance*factor, 2*evidenceSteps))
		f.polish(m.ctx)
		fits = append(fits, f)
	}
	return fits
}
