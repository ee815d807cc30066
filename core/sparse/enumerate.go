package sparse

import (
	"context"
	"math"
)

// enumerate tries every support of up to so many columns, and returns the best close fit.
func (s *system) enumerate(ctx context.Context, columns int) (best []int) {
	f, bar := newSubset(s).look(), math.Inf(1)
	var visit func(from int)
	visit = func(from int) {
		size := f.size()
		if atom, gain := largest(f.outlook.gains()); atom >= 0 && f.rss-gain <= closeFit*s.Energy && f.add(atom) {
			if score := f.score(); score < bar && f.tooCloseForLuck() {
				best, bar = f.atoms(), score
			}
			f.truncate(size)
		}
		for atom := from; atom < s.count() && size+2*s.Width <= columns && ctx.Err() == nil; atom++ {
			if f.add(atom) {
				visit(atom + 1)
				f.truncate(size)
			}
		}
	}
	visit(0)
	return best
}

// enumerationWork is the work in enumerate, which finds each support's last atom in one pass.
func (s *system) enumerationWork(columns int) (work float64) {
	for size := 0; size < columns && size <= s.Atoms.Rows; size += s.Width {
		work += math.Exp(s.logSupports(size)) * (2*s.passWork() + overhead)
	}
	return work
}

// exhaust tries, if that is quick, all the supports in a view of the system that could better the best
// fit, and reports whether it did. An exact fit is then the sparsest, whatever the data.
func (c *contest) exhaust(view *system) bool {
	columns := view.samples() - 1
	if c.best.isExact() {
		columns = min(columns, c.best.size()-1)
	}
	if work := view.enumerationWork(columns); work > noticeable || !c.begin(searchStage, work) {
		return false
	}
	c.offerAtoms(view.enumerate(c.ctx, columns))
	c.settled = c.settled || c.best.isExact() && c.best.size() <= columns+1
	return true
}
