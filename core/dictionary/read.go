package dictionary

import (
	"cmp"
	"context"
	"math"
	"math/cmplx"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// Feature is one thing found in the signals: a line, a direction, a pulse, a spike or a wavelet.
type Feature struct {
	// Atom is the strongest of the hits that were merged, moved to the feature's Position.
	Atom
	// Error is the standard error of Position, or 0 if it was not fitted off the grid.
	Error float64
	// Value has the complex amplitude in each signal. A real line is
	// |v| cos(2πf(t−t₀) + arg v), where t₀ is the first sample's time.
	Value []complex128
}

// Strength returns the root mean square of the amplitude over the signals.
func (f Feature) Strength() float64 {
	var length float64
	for _, v := range f.Value {
		length = math.Hypot(length, cmplx.Abs(v))
	}
	return length / math.Sqrt(float64(len(f.Value)))
}

// Unresolved returns the first wave that lies within the errors of the one before, or -1.
// Such a pair, often huge and opposed, stands in for one source that is not steady.
func Unresolved(features []Feature) int {
	for k := 1; k < len(features); k++ {
		if a, b := features[k-1], features[k]; a.Family.IsWave() && b.Family == a.Family && b.Position-a.Position < 2*(a.Error+b.Error) {
			return k
		}
	}
	return -1
}

// Reading is what weights say in the dictionary's own terms.
type Reading struct {
	Features []Feature // by family, then by position
	// Refined reports whether waves were fitted off the grid. Only then is the rest set.
	Refined bool
	Fit     Matrix    // at every row, missing ones too
	Offset  []float64 // each signal's constant
	Noise   float64   // root mean square of the noise in one sample
}

// ReadOptions tunes Read.
type ReadOptions struct {
	Offset bool    // the signals have a constant that is not in the dictionary
	Noise  float64 // the noise is known to be at least this, as from rounding
	OnGrid bool    // merge neighbours, and do no more
}

// hit is an atom in use, or several merged.
type hit struct {
	Feature
	column int     // of the strongest atom
	place  float64 // on the grid of Index
}

// Read describes the weights (atoms x signals) that were found for the signals
// (rows x signals, NaN where missing). Neighbouring hits are merged. Lines and
// directions then leave the grid, and are kept only if they stand out from the noise.
func (d *Dictionary) Read(ctx context.Context, signals, weights Matrix, options ReadOptions) (Reading, error) {
	var waves, others []hit
	for _, h := range d.hits(weights) {
		if h.Family.IsWave() {
			waves = append(waves, h)
		} else {
			others = append(others, h)
		}
	}
	var reading Reading
	if waves = d.merge(waves); len(waves) > 0 && !options.OnGrid {
		s := newSearch(d, signals, options)
		best := s.run(ctx, waves, others)
		if best != nil && s.balance(best) {
			best = s.run(ctx, waves, others)
		}
		if best != nil {
			waves, others = s.hits(best)
			reading = s.reading(best)
		}
	}
	return d.described(reading, slices.Concat(waves, d.merge(others))), ctx.Err()
}

// described adds hits to a reading as its features.
func (d *Dictionary) described(reading Reading, hits []hit) Reading {
	for _, h := range hits {
		reading.Features = append(reading.Features, h.Feature)
	}
	slices.SortStableFunc(reading.Features, func(a, b Feature) int {
		return cmp.Or(slices.Index(d.Spec.Families, a.Family)-slices.Index(d.Spec.Families, b.Family), cmp.Compare(a.Position, b.Position))
	})
	return reading
}

// OnGrid reports whether some atom lies at a feature's position, as far as that is known.
func (d *Dictionary) OnGrid(f Feature) bool {
	return slices.ContainsFunc(d.Atoms, func(a Atom) bool {
		return a.Family == f.Family && math.Abs(a.Position-f.Position) <= 5*f.Error+1e-9*math.Abs(a.Position)+1e-12
	})
}

// hits lists the grid points in use, a cosine and its sine as one.
func (d *Dictionary) hits(weights Matrix) []hit {
	var hits []hit
	for j, atom := range d.Atoms {
		for l := range weights.Re.Cols {
			w := weights.At(j, l) * complex(atom.Peak, 0)
			if w == 0 {
				continue
			}
			if last := len(hits) - 1; last < 0 || hits[last].Family != atom.Family || hits[last].Index != atom.Index {
				hits = append(hits, hit{Feature{Atom: atom, Value: make([]complex128, weights.Re.Cols)}, j, float64(atom.Index)})
			}
			if atom.Shape == "sin" {
				w *= -1i
			}
			hits[len(hits)-1].Value[l] += w
		}
	}
	return hits
}

// neighbours reports whether two hits are too close to be told apart by the grid alone.
func (d *Dictionary) neighbours(a, b hit) bool {
	steps := math.Abs(a.place - b.place)
	switch {
	case a.Family != b.Family:
		return false
	case a.Family.IsWave():
		return steps <= float64(d.Spec.oversample(a.Family))/3
	case a.Family == Pulse || a.Family == DCT && d.Spec.oversample(DCT) > 1:
		var agreement complex128
		strength := complex(a.Strength(), 0)
		for l, v := range a.Value {
			agreement += v / strength * cmplx.Conj(b.Value[l])
		}
		return steps == 1 && real(agreement) > 0
	}
	return false
}

// merge joins runs of neighbours, and parts a run where it dips between two peaks.
func (d *Dictionary) merge(hits []hit) []hit {
	var merged []hit
	from, falling := 0, false
	for i := 1; i <= len(hits); i++ {
		if i < len(hits) && d.neighbours(hits[i-1], hits[i]) {
			if rises := hits[i].Strength() > hits[i-1].Strength(); !rises || !falling {
				falling = !rises
				continue
			}
		}
		merged = append(merged, d.join(hits[from:i]))
		from, falling = i, false
	}
	return merged
}

func byStrength(a, b hit) int { return cmp.Compare(a.Strength(), b.Strength()) }

// join puts one hit at the centre of gravity of several. Waves add up with the phase that they have halfway.
func (d *Dictionary) join(run []hit) hit {
	if len(run) == 1 {
		return run[0]
	}
	joined := slices.MaxFunc(run, byStrength)
	var places, positions, strengths []float64
	for _, h := range run {
		places, positions, strengths = append(places, h.place), append(positions, h.Position), append(strengths, h.Strength())
	}
	joined.place, joined.Position = stat.Mean(places, strengths), stat.Mean(positions, strengths)
	joined.Value = make([]complex128, len(joined.Value))
	for _, h := range run {
		turn := complex(1, 0)
		if h.Family.IsWave() {
			turn = cmplx.Rect(1, math.Pi*(h.place-joined.place)/float64(d.Spec.oversample(h.Family)))
		}
		for l, v := range h.Value {
			joined.Value[l] += turn * v
		}
	}
	return joined
}
