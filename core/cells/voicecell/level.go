package voicecell

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/ica"
	"github.com/basisbook/basisbook/core/iva"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
)

var errScaledMono = errors.New("the channels differ only in loudness: this is one mono recording, duplicated. " + needsMicrophones)

// fitLevels runs ICA. It is also what finds out that channels are one sound at different levels.
func (s *separation) fitLevels(ctx context.Context) (*ica.Result, error) {
	options := ica.Options{Method: ica.Picard, Components: s.settings.Int("sources"), SkipSources: true}
	for _, j := range s.columns {
		options.Steps = append(options.Steps, s.input.Column[j].Step)
	}
	fit, err := ica.Fit(ctx, s.matrix(), options)
	if err == nil && fit.Rank < 2 {
		err = errScaledMono
	}
	return fit, err
}

// matrix returns the sound to learn from as columns, without a copy if it is the whole input.
func (s *separation) matrix() kernel.Dense {
	d, sound, whole := s.input, s.sound(s.channels), len(s.channels) == s.input.Columns
	for _, x := range sound {
		whole = whole && x.Count == d.Columns && x.Len() == d.Rows
	}
	if whole {
		return kernel.Wrap(d.Rows, d.Columns, d.Values)
	}
	return sideBySide(sound)
}

// sideBySide copies channels of one length into the columns of a matrix.
func sideBySide(channels []signal.Channel) kernel.Dense {
	matrix := kernel.New[float64](channels[0].Len(), len(channels))
	for c, x := range channels {
		for i := range matrix.Rows {
			matrix.Set(i, c, x.Values[i*x.Count+x.Index])
		}
	}
	return matrix
}

// useLevels makes the sources from an ICA fit, each at the level and sign that a microphone heard.
func (s *separation) useLevels(fit *ica.Result) error {
	if fit.Ending != job.Converged {
		s.Notef(view.Warning, "not-converged", "ICA did not converge, so the sources may be poorly separated. Ask for fewer voices.")
	}
	if wanted := s.settings.Int("sources"); fit.Rank < min(len(s.channels), wanted) || wanted == 0 && fit.Rank < len(s.channels) {
		s.Notef(view.Info, "rank", "The %d channels hold only %s.", len(s.channels), view.Count(fit.Rank, "different sound"))
	}
	var sources [][]float64
	var heardAt []int
	for column := range slices.Chunk(kernel.Transposed(fit.Mixing).Data, len(s.channels)) {
		amplitudes := make([]float64, len(column))
		for c, x := range column {
			amplitudes[c] = math.Abs(x)
		}
		at, source := iva.Reference(amplitudes, s.nearest()), make([]float64, s.input.Rows)
		for c, x := range s.channels {
			weight, mean := column[at]*fit.Unmixing.At(len(sources), c), fit.Mean[c]
			for i := range source {
				source[i] += weight * (x.Values[i*x.Count+x.Index] - mean)
			}
		}
		sources, heardAt = append(sources, source), append(heardAt, at)
	}
	ordered, orderedAt := slices.Clone(sources), slices.Clone(heardAt)
	for i, k := range iva.LoudestFirst(sources) {
		ordered[i], orderedAt[i] = sources[k], heardAt[k]
	}
	return s.keep(byLevel, ordered, orderedAt)
}
