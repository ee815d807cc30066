package iva

import (
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/parallel"
)

// setShares records how each source's share of a bin's power moves over time,
// about its mean and scaled to unit length.
func (s solution) setShares(b *band, bin int) {
	m, frames, total := b.Shape.Channels, b.Shape.Frames, parallel.Sized(&b.work.tiles, b.Shape.Frames)
	clear(total)
	for k, power := range b.power {
		heard := 0.0
		for c := range m {
			heard += squared(s.Mixing[c*m+k])
		}
		share := s.Shares[k*frames:][:frames]
		kernel.Axpy(float32(heard), power.Row(bin), share)
		for t, x := range share {
			share[t] = float32(math.Abs(float64(x))) // rounding can leave a power below zero
		}
		kernel.Axpy(1, share, total)
	}
	kernel.Reciprocal(total, total, tiny)
	for share := range slices.Chunk(s.Shares, frames) {
		kernel.Multiply(share, share, total)
		kernel.Axpy(-kernel.Sum(share)/float32(frames), b.work.steady, share)
		kernel.Scale(1/(kernel.Norm(share)+least), share)
	}
}

// align puts the sources in the same order at every bin. AuxIVA often ends
// with whole bands swapped, which none of its own steps can mend.
func align(bins []solution, trust []float32, of shape, binWidth float64) {
	const wholeSweeps, neighbourSweeps, directionRounds = 12, 5, 3 // at most
	a := aligner{shape: of, bins: bins, trust: trust, likeness: kernel.New[float32](of.Sources, of.Sources)}
	a.settle(wholeSweeps, a.matchWhole)
	a.settle(neighbourSweeps, a.matchNeighbours)
	// A swap that covers only part of a band may be outvoted by the rest, which then shows as a longer run.
	for round := 0; round < directionRounds && alignDirections(bins, trust, of, binWidth); round++ {
		a.settle(neighbourSweeps, a.matchNeighbours)
	}
}

// aligner orders each bin's sources by how their shares move over time.
type aligner struct {
	shape
	bins     []solution
	trust    []float32
	likeness kernel.Matrix[float32]
}

// settle repeats a sweep, which is given the mean of all bins' shares, until nothing changes.
func (a aligner) settle(rounds int, sweep func(whole []float32) (changed bool)) {
	whole, weight := make([]float32, a.Sources*a.Frames), 1/(kernel.Sum(a.trust)+tiny)
	for range rounds {
		clear(whole)
		for i := range a.bins {
			a.add(i, weight, whole)
		}
		if !sweep(whole) {
			return
		}
	}
}

func (a aligner) add(bin int, weight float32, to []float32) {
	if 0 <= bin && bin < len(a.bins) {
		kernel.Axpy(weight*a.trust[bin], a.bins[bin].Shares, to)
	}
}

func (a aligner) matchWhole(whole []float32) (changed bool) {
	for _, bin := range a.bins {
		changed = a.match(bin, whole) || changed
	}
	return changed
}

func (a aligner) matchNeighbours(whole []float32) (changed bool) {
	const (
		reach     = 20  // bins on each side
		wholePart = 0.3 // the weight of all bins, beside the neighbours
	)
	target := make([]float32, len(whole))
	kernel.Axpy(wholePart*2*reach, whole, target)
	for i := range reach {
		a.add(i, 1, target)
	}
	for i, bin := range a.bins {
		a.add(i+reach, 1, target)
		a.add(i-reach-1, -1, target)
		a.add(i, -1, target)
		changed = a.match(bin, target) || changed
		a.add(i, 1, target)
	}
	return changed
}

// match swaps pairs of a bin's sources for as long as that makes their shares more like the target.
func (a aligner) match(bin solution, target []float32) (changed bool) {
	shares, l := kernel.Wrap(a.Sources, a.Frames, bin.Shares), a.likeness
	for k := range a.Sources {
		kernel.Gemv(1, kernel.Wrap(a.Sources, a.Frames, target), kernel.N, shares.Row(k), 0, l.Row(k))
	}
	for again := true; again; {
		again = false
		for i := range a.Sources {
			for j := range i {
				if l.At(i, j)+l.At(j, i) > l.At(i, i)+l.At(j, j) {
					swap(l.Row(i), l.Row(j))
					bin.swapSources(i, j, a.shape)
					again, changed = true, true
				}
			}
		}
	}
	return changed
}

func (s solution) swapSources(i, j int, of shape) {
	m := of.Channels
	swap(s.Shares[i*of.Frames:][:of.Frames], s.Shares[j*of.Frames:][:of.Frames])
	swap(s.Unmixing[i*m:][:m], s.Unmixing[j*m:][:m])
	for row := range slices.Chunk(s.Mixing, m) {
		row[i], row[j] = row[j], row[i]
	}
	s.Power[i], s.Power[j] = s.Power[j], s.Power[i]
}

func swap[T any](a, b []T) {
	for i := range a {
		a[i], b[i] = b[i], a[i]
	}
}
