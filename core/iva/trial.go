package iva

import (
	"context"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/signal"
)

// excerpt is the part of a sound on which filters are compared.
type excerpt struct {
	channels []signal.Channel
	gain     float64
	size     int
	starts   []int
	powers   []float32 // of the first filter tried, by bin
}

// excerpt returns all of a short sound, or else eight pieces of about three seconds from all over it.
func (s *sound) excerpt() *excerpt {
	const pieces, windows = 8, 24
	e := &excerpt{channels: s.channels, gain: s.gain, size: s.firstSize() / 2}
	if piece := windows * s.firstSize(); s.samples > pieces*piece {
		starts := s.starts(piece, piece, pieces)
		e.channels = make([]signal.Channel, len(s.channels))
		for c, x := range s.channels {
			joined := make([]float64, len(starts)*piece)
			for k, start := range starts {
				x.CopyTo(joined[k*piece:][:piece], min(max(start, 0), s.samples-piece))
			}
			e.channels[c] = signal.Mono(joined)
		}
	}
	for start := 0; start+e.size <= e.channels[0].Len(); start += e.size {
		e.starts = append(e.starts, start)
	}
	return e
}

// trial is a filter, and the spectra of the sources that it finds in the excerpt.
type trial struct {
	filter  signal.Filter
	spectra signal.Spectra
}

func (e *excerpt) try(ctx context.Context, filter signal.Filter) (*trial, error) {
	sources, err := filter.Apply(ctx, e.channels)
	if err != nil {
		return nil, err
	}
	t := &trial{filter, signal.Analyse(signal.Channels(sources), e.size, e.starts, e.gain)}
	if e.powers == nil {
		e.powers = binPowers(t.spectra)
	}
	return t, nil
}

// meanWith averages two trials, of which the other has the shorter filter.
func (t *trial) meanWith(other *trial) *trial {
	mean := *t
	mean.filter.Values, mean.spectra.Values = slices.Clone(t.filter.Values), slices.Clone(t.spectra.Values)
	for o := range t.filter.Outputs {
		for i := range t.filter.Inputs {
			kernel.Axpy(1, other.filter.Path(o, i), mean.filter.Path(o, i)[t.filter.Lead-other.filter.Lead:])
		}
	}
	kernel.Axpy(1, other.spectra.Values, mean.spectra.Values)
	kernel.Scale(0.5, mean.filter.Values)
	kernel.Scale(0.5, mean.spectra.Values)
	return &mean
}

// density is the sum of the logarithms of the sources' power over time and
// frequency, with loud bins counting for more. Leakage and smearing both fill
// the gaps in a spectrogram, and so raise it.
func (e *excerpt) density(t *trial) (sum float64) {
	const gap = 1e-3 // of a bin's mean power; deeper gaps count no more
	cells, ones := make([]float32, t.spectra.Frames), slices.Repeat([]float32{1}, t.spectra.Frames)
	for k, mean := range e.powers {
		for c, bin := 0, t.spectra.Bin(k); c < t.spectra.Channels; c++ {
			kernel.Power(cells, bin.Row(2*c), bin.Row(2*c+1))
			kernel.Axpy(gap*mean+tiny, ones, cells)
			kernel.Log(cells, cells)
			sum += math.Sqrt(math.Sqrt(float64(mean))) * float64(kernel.Sum(cells))
		}
	}
	return sum
}
