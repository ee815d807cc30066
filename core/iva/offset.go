package iva

import (
	"cmp"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/signal"
)

// FindOffset returns the samples by which a channel runs behind the first, as
// when two recorders were started by hand. It finds up to about two seconds, by
// the phase transform of their cross-correlation. It is 0 if they are in step,
// differ by no more than sound takes to cross a room, or have nothing in common.
func FindOffset(first, other signal.Channel, rate float64) (int, error) {
	const (
		inStep       = 0.6  // a likeness
		acrossARoom  = 0.02 // seconds
		clearPeak    = 12   // times the correlation's root mean square
		windowLength = 8    // seconds
	)
	pair := []signal.Channel{first, other}
	if likeness, err := Likeness(pair, rate); err != nil || likeness > inStep || first.Len() < MinSamples {
		return 0, err
	}
	s, err := newSound(pair, rate)
	if err != nil {
		return 0, err
	}
	size := signal.PowerOfTwo(min(windowLength*rate, float64(s.samples), 1<<18))
	spectra := s.analyse(size, size/2, frameStep)
	cross, re, im := make([]complex128, spectra.Bins), make([]float32, spectra.Frames), make([]float32, spectra.Frames)
	for k, weight := range trust(spectra, rate) {
		bin := spectra.Bin(k)
		kernel.CrossPower(re, im, bin.Row(2), bin.Row(3), bin.Row(0), bin.Row(1))
		z := complex(float64(kernel.Sum(re)), float64(kernel.Sum(im)))
		cross[k] = scaled(z, float64(weight)/(math.Sqrt(squared(z))+tiny))
	}
	correlation := signal.FilterWithResponse(1, 1, cross)
	// Each voice has a peak of its own, and the offset is midway between them.
	height := max(kernel.MaxAbs(correlation.Values)/3, clearPeak*kernel.Norm(correlation.Values)/math.Sqrt(float64(size)))
	var peaks []int
	for i, x := range correlation.Values {
		if math.Abs(x) > height {
			peaks = append(peaks, i)
		}
	}
	if peaks == nil {
		return 0, nil
	}
	lag := (peaks[0]+peaks[len(peaks)-1])/2 - correlation.Lead
	// Echoes have peaks too, which must not move channels that are in step.
	highest := slices.MaxFunc(peaks, func(a, b int) int {
		return cmp.Compare(math.Abs(correlation.Values[a]), math.Abs(correlation.Values[b]))
	})
	if min(math.Abs(float64(lag)), math.Abs(float64(highest-correlation.Lead))) < acrossARoom*rate {
		return 0, nil
	}
	return lag, nil
}
