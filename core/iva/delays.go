package iva

import (
	"math"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/signal"
)

// Delays is the evidence on whether channels differ by more than level.
type Delays struct {
	// Strength is 0 for a mix by level alone, whatever its sources and noise, and a few hundredths in a room.
	Strength float64
	// Chance is the standard deviation of Strength for a mix by level alone.
	Chance float64
}

// Found reports whether the delays are beyond chance, and large enough to spoil plain ICA.
func (d Delays) Found() bool {
	const harmless, deviations = 0.0025, 6
	return d.Strength > max(harmless, deviations*d.Chance)
}

// FindDelays looks for a steady phase difference between the first channel and
// any other. A mix by level has a real cross-spectrum, so the imaginary part
// averages to zero at each frequency; a delay or an echo makes it lean one way.
func FindDelays(channels []signal.Channel, rate float64) (Delays, error) {
	s, err := newSound(channels, rate)
	if err != nil || s.samples < MinSamples {
		return Delays{}, err
	}
	var strongest Delays
	size := s.firstSize()
	starts := s.starts(size, size, frameLimit)
	for _, other := range channels[1:] {
		spectra := signal.Analyse([]signal.Channel{channels[0], other}, size, starts, s.gain)
		var sum, variance, weights float64
		floor := empty * float64(kernel.Sum(binPowers(spectra))) / float64(spectra.Bins)
		for k, weight := range trust(spectra, rate) {
			square, chance := lean(spectra.Bin(k), floor)
			w := float64(weight)
			// Two recordings may share a mains hum, which leans a few bins all the way.
			sum, variance, weights = sum+w*min(square, 0.1), variance+w*w*chance*chance, weights+w
		}
		// The window ties each bin to its neighbours, which doubles the variance.
		if found := (Delays{sum / weights, math.Sqrt(2*variance) / weights}); found.Strength > strongest.Strength {
			strongest = found
		}
	}
	return strongest, nil
}

// lean returns an unbiased estimate of the squared mean of 2·Im(z₁·conj z₂)/|z|² over
// one bin's frames, and its deviation under chance. Here z is the two channels,
// whitened by a real matrix, so that no mix by level can change the answer.
// Powers below the floor are not whitened.
func lean(bin kernel.Matrix[float32], floor float64) (square, chance float64) {
	const quietCell, rounding = 0.02, 1e-5
	n := float64(bin.Cols)
	x, y := bin.Data[:2*bin.Cols], bin.Data[2*bin.Cols:]
	xx, xy, yy := float64(kernel.Dot(x, x))/n, float64(kernel.Dot(x, y))/n, float64(kernel.Dot(y, y))/n
	if xx < tiny || yy < tiny || n < 2 {
		return 0, 0
	}
	slope := xy / xx
	s, t := 1/math.Sqrt(xx+floor), 1/math.Sqrt(max(yy-slope*xy, 0)+rounding*yy+floor)
	var sum, squares float64
	for i := range bin.Cols {
		a, b := float64(x[i]), float64(x[bin.Cols+i])
		c, d := t*(float64(y[i])-slope*a), t*(float64(y[bin.Cols+i])-slope*b)
		a, b = s*a, s*b
		u := 2 * (b*c - a*d) / (a*a + b*b + c*c + d*d + quietCell)
		sum, squares = sum+u, squares+u*u
	}
	return (sum*sum - squares) / (n * (n - 1)), math.Sqrt2 * squares / (n * (n - 1))
}
