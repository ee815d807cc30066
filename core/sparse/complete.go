package sparse

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

// completer turns a ranking that is nearly right into an exact fit.
//
// The leading atoms span all but four dimensions. If they lack at most two of
// the true ones, then in those dimensions the signal vanishes, or lies along
// one atom, or in the plane of two. Seen from along the signal, such a pair is
// parallel, so sorting by direction finds it.
type completer struct {
	*system
	ctx   context.Context
	probe []float64 // a unit mix of the signals, which has the support they share
	best  *subset
	done  bool

	order  []int
	lead   kernel.Dense // the leading columns
	frame  kernel.Dense // orthonormal rows that span the spare dimensions
	images kernel.Dense // of all columns in the spare dimensions; the probe lies along the first
	rays   []ray
}

// spare is the number of dimensions that the leading atoms leave.
const spare = 4

// ray is a column's image, with its last three coordinates scaled to unit length.
type ray struct {
	column  int
	along   float64
	x, y, z float64 // x is not negative
}

func newCompleter(ctx context.Context, s *system, rng *rand.Rand) *completer {
	c := &completer{system: s, ctx: ctx, probe: make([]float64, s.samples()), order: linalg.UpTo(s.count())}
	c.lead, c.frame = kernel.New[float64](s.samples()-spare, s.samples()), kernel.New[float64](spare, s.samples())
	c.images = kernel.New[float64](spare, s.Atoms.Rows)
	for l := range s.Signals.Rows {
		kernel.Axpy(rng.NormFloat64(), s.Signals.Row(l), c.probe)
	}
	kernel.Scale(1/kernel.Norm(c.probe), c.probe)
	return c
}

// atoms returns the best close fit or, failing one, the best noisy fit that the last ranking gives.
func (c *completer) atoms() []int {
	if c.best == nil {
		return c.bestPrefix(c.order[:min(len(c.order), c.capacity()/c.Width)]).atoms()
	}
	return c.best.atoms()
}

// follow takes some steps, and checks the merits that they give the atoms every so often.
func (c *completer) follow(steps, every int, step func() (merits []float64)) {
	for n := 1; n <= steps && !c.done && c.ctx.Err() == nil; n++ {
		if merits := step(); n%every == 0 {
			c.check(merits)
		}
	}
}

func (c *completer) check(merits []float64) {
	slices.SortFunc(c.order, func(a, b int) int { return cmp.Or(cmp.Compare(merits[b], merits[a]), a-b) })
	n := c.samples()
	column := func(rank int) int { return c.order[rank/c.Width]*c.Width + rank%c.Width }
	for rank := range n - spare {
		copy(c.lead.Row(rank), c.Atoms.Row(column(rank)))
	}
	complement(c.lead, c.frame)
	var missing []int
	if outside := turnTowards(c.frame, c.probe); square(outside) > nearlyExact/10 {
		c.correlate(c.frame, c.images)
		var left float64
		// Among so many pairs, one in fifty rankings has a pair this close by luck.
		if missing, left = c.closestPair(column); left > 0.2/float64(c.Atoms.Rows-n+spare) {
			return
		}
	}
	f := newSubset(c.system)
	for rank := range n - spare {
		f.addColumn(column(rank))
	}
	for _, j := range missing {
		f.addColumn(j)
	}
	c.consider(f.pruned())
}

func (c *completer) consider(f *subset) {
	if f.tooCloseForLuck() && (c.best == nil || f.score() < c.best.score()) {
		c.best, c.done = f, f.conclusive()
	}
}

// closestPair returns the one or two trailing columns that come closest to the probe, and the share of its length that they leave.
func (c *completer) closestPair(column func(rank int) int) (best []int, left float64) {
	left = 1
	c.rays = c.rays[:0]
	for rank := c.samples() - spare; rank < c.Atoms.Rows; rank++ {
		j := column(rank)
		along, x, y, z := c.images.At(0, j), c.images.At(1, j), c.images.At(2, j), c.images.At(3, j)
		across := math.Sqrt(x*x + y*y + z*z)
		length := math.Sqrt(along*along + across*across)
		if length < dependent {
			continue
		}
		if across < left*length {
			best, left = []int{j}, across/length
		}
		scale := math.Copysign(1/max(across, negligible), x)
		c.rays = append(c.rays, ray{j, along * scale, x * scale, y * scale, z * scale})
	}
	slices.SortFunc(c.rays, func(a, b ray) int { return cmp.Or(cmp.Compare(a.x, b.x), a.column-b.column) })
	for i, a := range c.rays {
		for _, b := range c.rays[i+1 : min(i+4, len(c.rays))] {
			sign := math.Copysign(1, a.x*b.x+a.y*b.y+a.z*b.z)
			apart := square(a.x-sign*b.x) + square(a.y-sign*b.y) + square(a.z-sign*b.z)
			if whole := apart + square(a.along-sign*b.along); whole > spanned && apart < square(left)*whole {
				best, left = []int{a.column, b.column}, math.Sqrt(apart/whole)
			}
		}
	}
	return best, left
}
