// Package iva separates sound recorded in a room, where each microphone hears
// each source through its own delays and echoes. In a short-time Fourier
// transform such a mix is, at each frequency, nearly one by a complex matrix.
// Independent vector analysis inverts all of them together, using that the
// frequencies of one source rise and fall together.
//
// A long window covers more of the echo, but leaves fewer frames to learn from
// and more ways to go wrong. So the fit climbs a ladder of windows, each rung
// starting from the filter of the one below. Nothing in it is random.
//
// Channels are read in place and left intact, and results are new memory.
package iva

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/signal"
)

// Method is a model of how a source's power varies.
type Method string

// The methods.
const (
	// ILRMA takes each source's spectrogram to be a sum of a few patterns.
	ILRMA Method = "ilrma"
	// AuxIVA takes each source to have one loudness per moment, at all frequencies.
	AuxIVA Method = "auxiva"
)

// Limits and defaults.
const (
	MaxChannels       = 8
	MinSamples        = 1024
	DefaultIterations = 6
)

// Options tunes Separate. The zero value is ILRMA, with the sources counted and the window chosen from the sound.
type Options struct {
	Method Method
	// Sources, if below the number of channels, leaves the rest to a steady background.
	// With 0, and more than two channels, the separation is repeated with fewer
	// for as long as some are faint or the echo of another.
	Sources int
	// Window, in seconds, ends the ladder at the nearest power of two samples. 0 chooses from the sound.
	Window float64
	// Iterations is the number of updates of the unmixing on each rung.
	Iterations int
	// Nearest gives each source as heard where it is loudest. See Reference.
	Nearest bool
	// Learn, if set, is the part of the channels to learn from, as when one of them has gaps.
	Learn []signal.Channel
}

// Result holds the sources, loudest first.
type Result struct {
	// Sources are aligned with the input, and each is as heard at the channel in HeardAt.
	Sources [][]float64
	HeardAt []int
	Window  float64 // the longest that the result draws on, in seconds
}

// Separate finds the sources in channels of equal length. It learns from a
// bounded number of frames, spread over the sound, and then filters all of it.
// At each frequency f it finds y = W x that minimises, over T frames,
//
//	Σ (|y|²/v + log v) - T log |det W|²
//
// where the method models the variance v. It fails on options or sizes beyond
// the limits, on a value that is not finite, or if the job was stopped.
func Separate(ctx context.Context, channels []signal.Channel, rate float64, options Options) (*Result, error) {
	counted := options.Sources == 0 && len(channels) > 2
	if err := options.complete(channels, rate); err != nil {
		return nil, err
	}
	s, err := newSound(options.Learn, rate)
	if err != nil {
		return nil, err
	}
	if !counted {
		return s.separate(ctx, channels, options)
	}
	for done := 0.0; ; done = (1 + done) / 2 {
		result, err := s.separate(job.Part(ctx, done, (1+done)/2), channels, options)
		if err != nil || options.Sources == 2 {
			return result, err
		}
		count, err := countVoices(result.Sources, rate)
		if err != nil || count == options.Sources {
			return result, err
		}
		options.Sources = max(count, 2)
	}
}

// separate learns a filter from the sound, and applies it to the channels.
func (s *sound) separate(ctx context.Context, channels []signal.Channel, options Options) (*Result, error) {
	l := &ladder{Options: options, sound: s}
	filter, err := l.climb(job.Part(ctx, 0, 0.9))
	if err != nil {
		return nil, err
	}
	sources, err := filter.Apply(job.Part(ctx, 0.9, 1), channels)
	if err != nil {
		return nil, err
	}
	result := &Result{Window: float64(filter.Taps) / s.rate}
	for _, k := range LoudestFirst(sources) {
		result.Sources, result.HeardAt = append(result.Sources, sources[k]), append(result.HeardAt, l.heardAt[k])
	}
	return result, nil
}

func (o *Options) complete(channels []signal.Channel, rate float64) error {
	o.Method, o.Sources, o.Iterations = cmp.Or(o.Method, ILRMA), cmp.Or(o.Sources, len(channels)), cmp.Or(o.Iterations, DefaultIterations)
	if o.Learn == nil {
		o.Learn = channels
	}
	switch {
	case o.Method != ILRMA && o.Method != AuxIVA:
		return fmt.Errorf("there is no method %q", o.Method)
	case len(channels) < 2 || len(channels) > MaxChannels:
		return fmt.Errorf("separating a room takes 2 to %d channels, not %d", MaxChannels, len(channels))
	case o.Sources < 2 || o.Sources > len(channels):
		return fmt.Errorf("%d channels can give from 2 to %[1]d sources, not %d", len(channels), o.Sources)
	case o.Learn[0].Len() < MinSamples:
		return fmt.Errorf("separating a room takes at least %d samples, and this sound has %d", MinSamples, o.Learn[0].Len())
	case !(rate > 0 && o.Window >= 0) || o.Iterations < 0:
		return errors.New("the sample rate must be positive, and no option can be negative")
	}
	return nil
}

// faintest is the amplitude, against the channel where a source is loudest, below which the first channel is no use for it.
const faintest = 0.03

// Reference picks the channel at which to give a source, from its amplitude at
// each. It is the first, unless nearest is set or the source is 30 dB weaker
// there than where it is loudest.
func Reference(amplitudes []float64, nearest bool) int {
	if loudest := slices.Max(amplitudes); nearest || amplitudes[0] < faintest*loudest {
		return max(slices.Index(amplitudes, loudest), 0)
	}
	return 0
}

// LoudestFirst returns the indices of the sources by descending power.
func LoudestFirst(sources [][]float64) []int {
	norms := make([]float64, len(sources))
	for k, source := range sources {
		norms[k] = kernel.Norm(source)
	}
	return linalg.Descending(norms)
}
