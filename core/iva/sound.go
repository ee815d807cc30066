package iva

import (
	"errors"
	"math"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/signal"
)

// sound is a recording, with what it takes to choose frames from it.
type sound struct {
	channels []signal.Channel
	samples  int
	rate     float64
	gain     float64   // brings the samples within single precision's range
	energy   []float64 // of all that comes before each slot
}

const (
	slot         = 32       // samples whose energy is summed together
	firstSeconds = 0.11     // the first rung's window, before rounding to a power of two
	shortestSize = 64       // of a window
	overlap      = 4        // frames that cover a sample, where the budget allows
	frameStep    = 16       // frames come in multiples of this, which fill the vectors
	frameLimit   = 256      // that a fit learns from
	productLimit = 48 << 20 // float32 values that a rung keeps
	empty        = 1e-6     // of the mean power of a bin
	quiet        = 1e-4     // of the mean energy
)

func newSound(channels []signal.Channel, rate float64) (*sound, error) {
	s := &sound{channels: channels, samples: channels[0].Len(), rate: rate, gain: signal.UnitGain(channels)}
	s.energy = make([]float64, (s.samples+slot-1)/slot+1)
	for i := range len(s.energy) - 1 {
		sum := s.energy[i]
		for _, x := range channels {
			for at, end := i*slot*x.Count+x.Index, min((i+1)*slot*x.Count, len(x.Values)); at < end; at += x.Count {
				v := s.gain * x.Values[at]
				sum += v * v
			}
		}
		s.energy[i+1] = sum
	}
	if total := s.energy[len(s.energy)-1]; math.IsNaN(total) || math.IsInf(total, 0) {
		return nil, errors.New("the sound holds missing or infinite values")
	}
	return s, nil
}

// firstSize is the window of the first rung: about a tenth of a second, or less for a very short sound.
func (s *sound) firstSize() int {
	return max(signal.PowerOfTwo(min(firstSeconds*s.rate, float64(s.samples)/16, 1<<14)), shortestSize)
}

func (s *sound) mostFrames(size int) int {
	return min(frameLimit, productLimit/(len(s.channels)*len(s.channels)*size/2))
}

// starts places frames of a size, about hop apart. It passes over silence, and
// if more than most are left it thins them evenly. Their number fills whole vectors where it can.
func (s *sound) starts(size, hop, most int) []int {
	count := (s.samples/hop + frameStep) / frameStep * frameStep
	energyAt := func(sample int) float64 { return s.energy[min(max(sample/slot, 0), len(s.energy)-1)] }
	floor := quiet * s.energy[len(s.energy)-1] * min(float64(size)/float64(s.samples), 1)
	var loud []int
	for i := range count {
		start := int((float64(i)+0.5)*float64(s.samples)/float64(count)) - size/2
		if energyAt(start+size+slot-1)-energyAt(start) >= floor {
			loud = append(loud, start)
		}
	}
	starts := make([]int, min(len(loud), most))
	if len(starts) > 4*frameStep {
		starts = starts[:len(starts)/frameStep*frameStep]
	}
	for i := range starts {
		starts[i] = loud[(2*i+1)*len(loud)/(2*len(starts))]
	}
	return starts
}

func (s *sound) analyse(size, hop, most int) signal.Spectra {
	return signal.Analyse(s.channels, size, s.starts(size, hop, most), s.gain)
}

// speechTop is the frequency above which speech holds little.
const speechTop = 8000

// trust weighs each bin's say in what all bins share. Bands that are empty, or
// far above speech, hold only noise, and at high sample rates they are the majority.
func trust(spectra signal.Spectra, rate float64) []float32 {
	weights := binPowers(spectra)
	floor := empty*kernel.Sum(weights)/float32(len(weights)) + tiny
	for k, power := range weights {
		height := float64(k) / float64(spectra.Bins-1) * rate / 2 / speechTop
		weights[k] = power / (power + floor) / float32(1+min(height*height*height*height, 1e6))
	}
	return weights
}

// binPowers returns each bin's power, as a mean over frames and a sum over channels.
func binPowers(spectra signal.Spectra) []float32 {
	powers := make([]float32, spectra.Bins)
	for k := range powers {
		values := spectra.Bin(k).Data
		powers[k] = kernel.Dot(values, values) / float32(spectra.Frames)
	}
	return powers
}
