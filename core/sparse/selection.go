package sparse

import (
	"context"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
)

// grow adds the atoms that next names, until it returns −1, and keeps the best fit along the way.
// It tells next how many columns that fit has.
func (f *subset) grow(next func(bestSize int) int) *subset {
	best, size := f.score(), f.size()
	for !f.isExact() {
		atom := next(size)
		if atom < 0 {
			break
		}
		f.add(atom)
		if score := f.score(); score < best {
			best, size = score, f.size()
		}
	}
	f.truncate(size)
	return f
}

// forward grows a fit by the atom that gains most each time.
func (s *system) forward(ctx context.Context) *subset {
	f, before := newSubset(s).look(), -1
	return f.grow(func(bestSize int) int {
		// The criterion may rise for a while before the last true atoms make it fall.
		limit := min(s.capacity(), bestSize+bestSize/4+8*s.Width)
		if f.size() >= limit || f.size() == before || job.Report(ctx, "Choosing atoms", 1-f.rss/s.Energy) != nil {
			return -1
		}
		if f.rss < coarse*s.Energy && f.patchy() {
			return -1 // from here on it would only paper over its mistakes
		}
		before = f.size()
		atom, _ := largest(f.outlook.gains())
		return atom
	})
}

// bestPrefix returns the best fit on the first atoms of an order.
func (s *system) bestPrefix(order []int) *subset {
	next := -1
	return newSubset(s).grow(func(int) int {
		if next++; next == len(order) {
			return -1
		}
		return order[next]
	})
}

// leading fits atoms in order until the fit is exact or has so many columns.
func (s *system) leading(order []int, columns int) *subset {
	f := newSubset(s)
	for _, atom := range order {
		if f.size() >= columns || f.isExact() {
			break
		}
		f.add(atom)
	}
	return f
}

// pruned returns the best fit on those atoms that f can least do without.
func (f *subset) pruned() *subset {
	losses := make([]float64, f.count())
	exits, _, _ := f.exits()
	for _, e := range exits {
		losses[e.atom] = e.loss
	}
	lean := f.bestPrefix(ranked(losses))
	for lean.tryDrop(lean.score()) {
		if lean.drifted {
			lean = subsetOf(f.system, lean.atoms())
		}
	}
	return lean
}

// polish drops, adds and swaps single atoms until none of these improves the criterion.
func (f *subset) polish(ctx context.Context) {
	for fresh := 3; fresh > 0; fresh-- {
		f.look()
		for moves := 4*f.samples() + 20; moves > 0 && ctx.Err() == nil; moves-- {
			bar := f.score() - leastGain
			if !f.tryDrop(bar) && !f.tryAdd(bar) && !f.trySwap(bar) || f.score() >= bar {
				break
			}
		}
		if !f.drifted || f.rss > nearlyExact*f.Energy {
			return
		}
		*f = *subsetOf(f.system, f.atoms())
	}
}

func (f *subset) tryDrop(bar float64) bool {
	if f.size() == 0 {
		return false
	}
	e := f.weakest()
	if f.criterion(f.size()-len(e.rows), f.rss+e.loss) >= bar {
		return false
	}
	f.drop(e.atom)
	return true
}

func (f *subset) tryAdd(bar float64) bool {
	atom, gain := largest(f.outlook.gains())
	return atom >= 0 && f.criterion(f.size()+f.Width, f.rss-gain) < bar && f.add(atom)
}

func (f *subset) trySwap(bar float64) bool {
	if f.size() == 0 || f.isExact() {
		return false
	}
	exits, directions, freed := f.exits()
	shadows := kernel.Product(directions, kernel.N, f.used(f.shadows), kernel.N)
	after := f.newOutlook()
	out, in := -1, -1
	for _, e := range exits {
		after.without(f.outlook, e, freed, shadows)
		gains := after.gains()
		gains[e.atom] = 0
		atom, gain := largest(gains)
		if score := f.criterion(f.size()-len(e.rows)+f.Width, f.rss+e.loss-gain); atom >= 0 && score < bar && gain > e.loss*(1+1e-9) {
			out, in, bar = e.atom, atom, score
		}
	}
	if in < 0 {
		return false
	}
	f.drop(out)
	return f.add(in)
}

// trimmed returns an exact fit without the atoms that only fit rounding errors.
func (f *subset) trimmed() *subset {
	if f.size() == 0 || f.weakest().loss > closeFit*f.Energy {
		return f
	}
	if lean := f.pruned(); lean.size() > 0 && lean.withinRounding() {
		return lean
	}
	// A fit on nearly as many columns as samples has no score, but may still hold idle atoms.
	for f.size() > 0 && f.weakest().loss <= negligible*f.Energy {
		f.drop(f.weakest().atom)
	}
	return f
}
