package dictionary

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mathext"

	"github.com/basisbook/basisbook/core/kernel"
)

const (
	// MostWaves is the most lines or directions that are fitted off the grid.
	MostWaves = 24
	// mostFixed is the most other atoms that are fitted beside them.
	mostFixed = 64
	// falseAlarm is the chance that noise alone adds a feature.
	falseAlarm = 0.01
)

// search chooses how many waves the signals hold, and where.
type search struct {
	d       *Dictionary
	x       []float64    // each row's place
	rows    []int        // those that no signal misses
	y       kernel.Dense // the signals at those rows, over scale
	parts   int          // 2 if complex
	offsets int          // 1 if there is a constant
	scale   float64
	units   []float64 // by which each signal was divided besides
	energy  float64   // of y, without the constant
	floor   float64   // below this a residual is rounding
}

func newSearch(d *Dictionary, signals Matrix, options ReadOptions) *search {
	s := &search{d: d, x: d.Spec.places(), parts: 1}
	if d.Spec.Complex {
		s.parts = 2
	} else if options.Offset {
		s.offsets = 1
	}
	for i := range s.x {
		if missing := floats.HasNaN(signals.Re.Row(i)) || signals.IsComplex() && floats.HasNaN(signals.Im.Row(i)); !missing {
			s.rows = append(s.rows, i)
		}
	}
	s.y = kernel.New[float64](s.parts*len(s.rows), signals.Re.Cols)
	for i, row := range s.rows {
		if copy(s.y.Row(i), signals.Re.Row(row)); signals.IsComplex() {
			copy(s.y.Row(len(s.rows)+i), signals.Im.Row(row))
		}
	}
	s.scale = cmp.Or(kernel.Norm(s.y.Data), 1)
	kernel.Scale(1/s.scale, s.y.Data)
	s.units = slices.Repeat([]float64{1}, s.y.Cols)
	s.energy = s.fit(nil, nil).rss
	noise := options.Noise / s.scale
	s.floor = max(1e-22, noise*noise*float64(len(s.rows)*s.y.Cols))
	return s
}

// balance scales the signals to equal noise, as the F test assumes, and reports whether a model's residuals
// were far from that. The noisiest would otherwise decide alone, and its noise would pass for lines.
func (s *search) balance(m *model) bool {
	const fewestRows, tolerated, widest = 24, 2, 1e6
	if len(s.rows) < fewestRows || m.rss <= s.floor || s.d.Spec.Families[0] == Array {
		return false
	}
	levels, residuals := make([]float64, s.y.Cols), kernel.Transposed(m.residual)
	for l := range levels {
		levels[l] = max(kernel.Norm(residuals.Row(l))/math.Sqrt(m.rss/float64(len(levels))), 1/widest)
	}
	if slices.Max(levels) < tolerated*slices.Min(levels) {
		return false
	}
	for i := range s.y.Rows {
		floats.Div(s.y.Row(i), levels)
	}
	s.units, s.energy = levels, s.fit(nil, nil).rss
	return true
}

// freedom returns the residual's degrees of freedom.
func (s *search) freedom(waves, fixed int) int {
	return (s.y.Rows-2*waves-s.parts*fixed-s.offsets)*s.y.Cols - waves
}

// hasRoom reports whether so many terms leave enough samples to judge them by.
func (s *search) hasRoom(waves, fixed int) bool {
	return waves <= MostWaves && fixed <= mostFixed && 5*s.freedom(waves, fixed) >= len(s.y.Data)
}

// run returns the best model near the hits, or nil if they are too many.
func (s *search) run(ctx context.Context, waves, others []hit) *model {
	waves = slices.Clone(waves)
	slices.SortStableFunc(waves, func(a, b hit) int { return byStrength(b, a) })
	var fixed []int
	for _, h := range others {
		fixed = append(fixed, h.column)
	}
	// Weak hits are mostly the leakage of strong lines; those that are real come back by growing.
	var cycles []float64
	for _, h := range waves {
		if h.Strength() > 0.1*waves[0].Strength() && s.hasRoom(len(cycles)+1, len(fixed)) {
			cycles = append(cycles, h.place/float64(s.d.Spec.oversample(h.Family)))
		}
	}
	if len(cycles) == 0 || !(s.energy > 0) {
		return nil
	}
	m := s.settle(cycles, fixed)
	if math.IsInf(m.rss, 1) {
		return nil
	}
	for range 2 * MostWaves {
		next := s.grow(ctx, m)
		if next == nil {
			if next = s.prune(ctx, m); next == m {
				break
			}
		}
		m = next
	}
	if len(m.cycles) == MostWaves && len(waves) > MostWaves {
		return nil
	}
	return m
}

// needed is the F test of the one term that `with` has and `without` lacks,
// allowing for its having been the best of all the atoms.
func (s *search) needed(with, without *model) bool {
	size := s.parts
	if len(with.cycles) > len(without.cycles) {
		size = 2
	}
	freedom := float64(s.freedom(len(with.cycles), len(with.fixed)))
	gain := max(without.rss, s.floor) - max(with.rss, s.floor)
	if !(gain > 0) {
		return false
	}
	ratio := 1 - gain/max(without.rss, s.floor)
	trials := 4 * float64(len(s.x)) * max(1, 2*s.d.Spec.topCycles()/float64(len(s.x))) / float64(3-s.parts)
	return trials*mathext.RegIncBeta(freedom/2, float64(size*s.y.Cols)/2, ratio) < falseAlarm
}

// grow returns the model with one more wave, if one is needed. It is sought at
// the residual's peak, and by parting in two the wave nearest to that.
func (s *search) grow(ctx context.Context, m *model) *model {
	if !s.hasRoom(len(m.cycles)+1, len(m.fixed)) || m.rss <= s.floor || ctx.Err() != nil {
		return nil
	}
	scan := s.scan(m, 4)
	peak := scan.Cycles[floats.MaxIdx(scan.Amplitude)]
	best := s.settle(append(slices.Clone(m.cycles), peak), m.fixed)
	if k := nearest(m.cycles, peak, -1); k >= 0 && math.Abs(m.cycles[k]-peak) < 2 {
		parted := append(slices.Clone(m.cycles), m.cycles[k]+0.25)
		parted[k] -= 0.25
		if other := s.settle(parted, m.fixed); other.rss < best.rss {
			best = other
		}
	}
	if best.cancelling > max(m.cancelling, mostCancelling) || !s.needed(best, m) {
		return nil
	}
	return best
}

// nearest returns the index of the value closest to x, other than skip, or -1.
func nearest(values []float64, x float64, skip int) int {
	best := -1
	for k, v := range values {
		if k != skip && (best < 0 || math.Abs(v-x) < math.Abs(values[best]-x)) {
			best = k
		}
	}
	return best
}

// prune drops terms while one is not needed. It tries the cheapest, and
// the cheapest wave with a close neighbour, which may move to take its place.
func (s *search) prune(ctx context.Context, m *model) *model {
	for len(m.cycles)+len(m.fixed) > 0 && ctx.Err() == nil {
		losses := s.losses(m)
		cheapest := floats.MinIdx(losses)
		next := s.without(m, cheapest)
		if next == nil {
			crowded := -1
			for k, c := range m.cycles {
				j := nearest(m.cycles, c, k)
				if k != cheapest && j >= 0 && math.Abs(m.cycles[j]-c) < 1 && (crowded < 0 || losses[k] < losses[crowded]) {
					crowded = k
				}
			}
			if crowded >= 0 {
				next = s.without(m, crowded)
			}
		}
		if next == nil {
			break
		}
		m = next
	}
	return m
}

// without returns the model less one term, or nil if the term is needed.
func (s *search) without(m *model, term int) *model {
	cycles, fixed := slices.Clone(m.cycles), slices.Clone(m.fixed)
	if k := term - len(cycles); k < 0 {
		cycles = slices.Delete(cycles, term, term+1)
	} else {
		fixed = slices.Delete(fixed, k, k+1)
	}
	if smaller := s.settle(cycles, fixed); !s.needed(m, smaller) {
		return smaller
	}
	return nil
}

// variance estimates the noise in one real number of y.
func (s *search) variance(m *model) float64 {
	return m.rss / float64(s.freedom(len(m.cycles), len(m.fixed)))
}

// noise estimates the root mean square of the noise in one sample, in the signals' units.
func (s *search) noise(m *model) float64 { return s.scale * math.Sqrt(float64(s.parts)*s.variance(m)) }
