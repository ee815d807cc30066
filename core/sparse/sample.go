package sparse

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

// spread is an Uncertainty whose weights are those of the caller's columns, but of our signals.
type spread struct {
	probability []float64
	low, high   kernel.Dense
}

// sampler draws supports with probability exp(−criterion/2), the weights being integrated out.
//
// A support sits in a row of seats, some of them empty, and each Gibbs step draws
// one seat afresh from all the atoms. An atom can so give way to a rival in one
// step, which a sampler that only adds and drops all but never manages.
type sampler struct {
	*subset
	rng   *rand.Rand
	seats []int  // an atom, or −1
	firm  []bool // the seat's atom had no rival when last drawn
	after *outlook
	spent float64
	// What dropping each atom would do, and the chances of an empty seat; nil after a change.
	exits             []exit
	vacant            []float64
	directions, freed kernel.Dense
	lost              kernel.Dense
}

// The sampler sweeps over the seats as often as its budget allows, within these limits.
const fewestSweeps, mostSweeps = 10, 1000

// sample describes the posterior around the best fit, which it shows first.
func (c *contest) sample() (*spread, error) {
	tally, probability := newTally(c.task), make([]float64, c.count())
	if c.best.rss <= 1e-3*nearlyExact*c.Energy { // too close for the gains to resolve, and for any rival
		for _, atom := range c.best.atoms() {
			probability[atom] = 1
		}
		tally.add(c.best)
		return tally.spread(probability), nil
	}
	c.preview()
	s := &sampler{subset: subsetOf(c.system, c.best.atoms()).look(), rng: linalg.NewRand(c.Seed, sampleStream), after: c.newOutlook()}
	atoms := s.atoms()
	s.seats = slices.Concat(atoms, slices.Repeat([]int{-1}, 6+len(atoms)*3/4))
	s.firm = make([]bool, len(s.seats))
	const warmUp = 0.1
	counted := 0.0
	for sweep, done := 0, 0.0; done < 1 || counted == 0; sweep++ {
		if err := job.Report(c.ctx, "Weighing the alternatives", done); err != nil {
			return nil, err
		}
		if done < warmUp {
			s.sweep(sweep, make([]float64, c.count()))
		} else {
			s.sweep(sweep, probability)
			tally.add(s.subset)
			counted++
		}
		done = min(max(s.spent/(c.Effort*fullEffort), float64(sweep+1)/mostSweeps), float64(sweep+1)/fewestSweeps)
	}
	kernel.Scale(1/counted, probability)
	return tally.spread(probability), nil
}

// sweep draws every seat, but firm ones only now and then. It adds to sums the
// chances that the draws are made from, which is steadier than counting the draws.
func (s *sampler) sweep(number int, sums []float64) {
	for seat, holder := range s.seats {
		if s.firm[seat] && number%8 != 0 {
			sums[holder]++
		} else {
			kernel.Axpy(1, s.redraw(seat), sums)
		}
	}
	s.spent += overhead * float64(s.size()*s.Signals.Rows+s.count()/100)
}

// redraw draws one seat given the others, and returns each atom's chance of it.
func (s *sampler) redraw(seat int) []float64 {
	old, chances := s.seats[seat], s.vacant
	if old >= 0 || chances == nil {
		chances = s.chances(old)
		s.spent += float64(s.Atoms.Rows * (500 + passCost*s.size() + 10*s.Signals.Rows))
	}
	if old < 0 {
		s.vacant = chances
	}
	drawn, luck := -1, s.rng.Float64()
	for atom, chance := range chances {
		if luck -= chance; luck < 0 {
			drawn = atom
			break
		}
	}
	s.spent += 20 * float64(len(chances))
	if drawn != old {
		if old >= 0 {
			s.drop(old)
		}
		if drawn >= 0 && !s.add(drawn) {
			drawn = -1
		}
		s.seats[seat], s.exits, s.vacant = drawn, nil, nil
		s.spent += float64(s.Width) * (s.passWork()/2 + 2*passCost*float64(s.size()*(s.samples()+s.Atoms.Rows+4*s.size())))
	}
	s.firm[seat] = drawn >= 0 && chances[drawn] > 1-1e-6
	return chances
}

// chances returns each atom's probability of taking the seat that an atom, or −1, now has.
func (s *sampler) chances(holder int) []float64 {
	view, columns, rss, free := s.outlook, s.size(), s.rss, 0
	for _, atom := range s.seats {
		if atom < 0 || atom == holder {
			free++
		}
	}
	if holder >= 0 {
		e := s.vacate(holder)
		view, columns, rss = s.after, columns-len(e.rows), rss+e.loss
	}
	// A support with one more atom has as many more seatings as there are free seats.
	price := s.sizeTerm(columns+s.Width) + 2*math.Log(float64(free))
	empty := s.criterion(columns, rss)
	scores, least := view.gains(), empty
	for _, atom := range s.seats {
		if atom >= 0 && atom != holder {
			scores[atom] = 0 // half of a pair may have been left out as dependent
		}
	}
	for atom, gain := range scores {
		if scores[atom] = math.Inf(1); gain > 0 {
			scores[atom] = s.fitTerm(columns+s.Width, rss-gain) + price
		}
		least = min(least, scores[atom])
	}
	if math.IsInf(least, 1) {
		clear(scores)
		return scores
	}
	for atom, score := range scores {
		scores[atom] = max((least-score)/2, -200)
	}
	kernel.Exp(scores, scores)
	kernel.Scale(1/(mean(scores)*float64(len(scores))+math.Exp((least-empty)/2)), scores)
	return scores
}

// vacate sets the outlook after to what it would be without an atom.
func (s *sampler) vacate(atom int) exit {
	if s.exits == nil {
		s.exits, s.directions, s.freed = s.subset.exits()
	}
	if s.lost.Rows < s.size() {
		s.lost = kernel.New[float64](s.basis.Rows, s.Atoms.Rows)
	}
	e := s.exits[slices.IndexFunc(s.exits, func(e exit) bool { return e.atom == atom })]
	for _, i := range e.rows {
		kernel.Gemv(1, s.used(s.shadows), kernel.T, s.directions.Row(i), 0, s.lost.Row(i))
	}
	s.after.without(s.outlook, e, s.freed, s.lost)
	return e
}

// tally gathers each weight's mean and variance over the supports that hold its column.
// The weights are those of the caller's columns, times their Norms.
type tally struct {
	*dictionary
	seen          []float64
	mean, squares kernel.Dense // the second sums squared deviations and variances
}

func newTally(t *task) *tally {
	rows, cols := t.Signals.Rows, t.Atoms.Rows
	return &tally{t.units.dictionary, make([]float64, cols), kernel.New[float64](rows, cols), kernel.New[float64](rows, cols)}
}

func (t *tally) add(f *subset) {
	weights := f.weights()
	freedom := max(float64(f.samples()-f.size()-2), 0.5) // the variance of Student's t allows for not knowing σ
	noise := filled(weights.Rows, f.Variance)
	for l := range noise {
		if f.Variance == 0 {
			noise[l] = kernel.Dot(f.residual.Row(l), f.residual.Row(l)) / freedom
		}
	}
	for i, j := range f.columns {
		dual, lean := slices.Clone(f.usedDual().Row(i)), 0.0
		if partner := slices.Index(f.columns, j+1); partner >= 0 && t.Leans[j+1] != 0 {
			lean = t.Leans[j+1] / t.Norms[j+1]
			kernel.Axpy(-lean, f.usedDual().Row(partner), dual)
		}
		t.seen[j]++
		for l, variance := range noise {
			w := weights.At(l, j)
			if lean != 0 {
				w -= lean * weights.At(l, j+1)
			}
			step := w - t.mean.At(l, j)
			t.mean.Row(l)[j] += step / t.seen[j]
			t.squares.Row(l)[j] += step*(w-t.mean.At(l, j)) + variance*kernel.Dot(dual, dual)
		}
	}
}

func (t *tally) spread(probability []float64) *spread {
	s := &spread{probability, kernel.Clone(t.mean), kernel.Clone(t.mean)}
	for atom, p := range probability {
		if probability[atom] = min(p, 1); p < negligible {
			probability[atom] = 0
		}
	}
	for l := range t.mean.Rows {
		for j, seen := range t.seen {
			if seen > 0 {
				reach := 1.96 * math.Sqrt(t.squares.At(l, j)/seen)
				s.low.Set(l, j, (t.mean.At(l, j)-reach)/t.Norms[j])
				s.high.Set(l, j, (t.mean.At(l, j)+reach)/t.Norms[j])
			}
		}
	}
	return s
}
