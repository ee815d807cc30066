package sparse

import (
	"github.com/basisbook/basisbook/core/kernel"
)

// system is a problem in the one form that all solvers take: real, centred,
// and free of units. A complex atom a + ib becomes the two columns (a, b) and
// (−b, a); a complex signal on a real dictionary becomes two signals.
type system struct {
	Atoms   kernel.Dense // columns x samples; each atom's columns are orthonormal or zero
	Width   int          // columns per atom: 1 or 2
	Signals kernel.Dense // signals x samples
	Energy  float64      // of all the signals, each of which has about 1
	// Blur and SignalBlur bound the squared error that rounding left in each column and each signal.
	Blur, SignalBlur []float64
	Variance         float64 // of the noise, where it was given
	Extra            float64 // how many independent signals there are, besides the first
	Redundant        float64 // how many of the signals only repeat the noise of the others
}

func (s *system) samples() int { return s.Atoms.Cols }
func (s *system) count() int   { return s.Atoms.Rows / s.Width }

// witnesses is the number of signals that count as evidence.
func (s *system) witnesses() float64 { return float64(s.Signals.Rows) - s.Redundant }

// scalar reports whether each atom has a single weight.
func (s *system) scalar() bool { return s.Width*s.Signals.Rows == 1 }

// seenAs returns the same problem with other atoms and signals, and no knowledge of its noise.
func (s *system) seenAs(atoms, signals kernel.Dense) *system {
	return &system{Atoms: atoms, Width: s.Width, Signals: signals, Energy: energy(signals), Extra: s.Extra}
}

// atomEnergies returns the sum of the squared weights of each atom.
func (s *system) atomEnergies(weights kernel.Dense) []float64 {
	sums := make([]float64, s.count())
	for l := range weights.Rows {
		for j, w := range weights.Row(l) {
			sums[j/s.Width] += w * w
		}
	}
	return sums
}

// misfit returns ‖t − Φw‖².
func (s *system) misfit(weights kernel.Dense) float64 {
	residual := kernel.Clone(s.Signals)
	for l := range weights.Rows {
		for j, w := range weights.Row(l) {
			if w != 0 {
				kernel.Axpy(-w, s.Atoms.Row(j), residual.Row(l))
			}
		}
	}
	return energy(residual)
}

// synthesise adds alpha · weights · atoms to signals.
func (s *system) synthesise(alpha float64, weights, signals kernel.Dense) {
	if weights.Rows == 1 {
		kernel.Gemv(alpha, s.Atoms, kernel.T, weights.Row(0), 1, signals.Row(0))
		return
	}
	kernel.Gemm(alpha, weights, kernel.N, s.Atoms, kernel.N, 1, signals)
}

// correlate sets match to vectors · atomsᵀ.
func (s *system) correlate(vectors, match kernel.Dense) {
	if vectors.Rows == 1 {
		kernel.Gemv(1, s.Atoms, kernel.N, vectors.Row(0), 0, match.Row(0))
		return
	}
	kernel.Gemm(1, vectors, kernel.N, s.Atoms, kernel.T, 0, match)
}

func (s *system) wide() bool { return s.Atoms.Rows > s.samples() }
