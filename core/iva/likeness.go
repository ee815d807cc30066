package iva

import (
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/signal"
)

// Alike is the likeness from which two sounds clearly share a voice.
const Alike = 0.3

// Likeness says, without knowing the truth, how far sounds are from separate. It
// is the largest correlation between two of their magnitude spectrograms, each
// bin taken about its mean: near 0.9 for two microphones in a room, and near 0
// for unrelated voices.
func Likeness(channels []signal.Channel, rate float64) (float64, error) {
	survey, err := Compare(channels, rate)
	if err != nil {
		return 0, err
	}
	return slices.Max(survey.Likeness), nil
}

// Survey is what their spectrograms tell of some sounds.
type Survey struct {
	Likeness []float64 // each one's largest to an earlier one
	Noise    []int     // those that are steady noise
}

// Compare surveys sounds of equal length.
func Compare(channels []signal.Channel, rate float64) (Survey, error) {
	// In steady noise of any colour a bin's magnitude has a variance of 4/π − 1 = 0.27
	// times its squared mean. A tone has less, and speech several times more.
	const leastOfNoise, mostOfNoise = 0.22, 0.33
	s, err := newSound(channels, rate)
	if err != nil {
		return Survey{}, err
	}
	size, m := s.firstSize()/2, len(channels)
	spectra := s.analyse(size, size, frameLimit/2)
	magnitudes, products := kernel.New[float32](m, spectra.Frames), kernel.New[float32](m, m)
	levels := make([]float64, m)
	for k, power := range binPowers(spectra) {
		// Loud bins count for more, but not for everything.
		weight := float32(math.Pow(float64(power)+tiny, -0.375))
		for c, bin := 0, spectra.Bin(k); c < m; c++ {
			row := magnitudes.Row(c)
			kernel.Power(row, bin.Row(2*c), bin.Row(2*c+1))
			for t, x := range row {
				row[t] = float32(math.Sqrt(float64(x)))
			}
			mean := kernel.Sum(row) / float32(len(row))
			levels[c] += float64(len(row)) * float64(mean*weight) * float64(mean*weight)
			kernel.Shift(row, mean, weight)
		}
		kernel.CrossTiles(products, magnitudes, magnitudes)
	}
	each, noise := make([]float64, m), []int(nil)
	for i := range m {
		for j := range i {
			each[i] = max(each[i], float64(products.At(i, j))/(math.Sqrt(float64(products.At(i, i))*float64(products.At(j, j)))+tiny))
		}
		if variation := float64(products.At(i, i)) / levels[i]; leastOfNoise < variation && variation < mostOfNoise {
			noise = append(noise, i)
		}
	}
	return Survey{each, noise}, nil
}

// countVoices counts the sources, given loudest first, that are neither faint nor the echo of a louder one.
func countVoices(sources [][]float64, rate float64) (int, error) {
	survey, err := Compare(signal.Channels(sources), rate)
	count, loudest := 0, kernel.Norm(sources[0])
	for k, likeness := range survey.Likeness {
		if likeness < Alike && kernel.Norm(sources[k]) > faintest*loudest {
			count++
		}
	}
	return count, err
}
