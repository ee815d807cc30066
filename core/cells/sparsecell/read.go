package sparsecell

import (
	"context"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/dictionary"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/sparse"
)

// read describes a solution in a built-in dictionary's terms. A frame's waves stay on the grid unless they are few and steady.
func (p *problem) read(ctx context.Context, found *solution, options sparse.Options, isFrame bool) error {
	if p.Built == nil {
		return nil
	}
	for k := range found.Outcomes {
		o := &found.Outcomes[k]
		signals, weights := p.Signals.PickColumns(o.Signals), matrix(found.Weights.PickColumns(o.Signals))
		how := p.readOptions(signals, options)
		how.OnGrid = isFrame && o.Atoms > dictionary.MostWaves
		reading, err := p.Built.Read(ctx, matrix(signals), weights, how)
		if how.OnGrid = true; err == nil && isFrame && dictionary.Unresolved(reading.Features) >= 0 {
			reading, err = p.Built.Read(ctx, matrix(signals), weights, how)
		}
		if err != nil {
			return err
		}
		p.adopt(found, o, reading)
	}
	return nil
}

func (p *problem) readOptions(signals *data.Dataset, options sparse.Options) dictionary.ReadOptions {
	return dictionary.ReadOptions{Offset: p.Intercept, Noise: max(roundingNoise(signals), options.NoiseLevel)}
}

// adopt takes a reading's features, and the better fit that leaving the grid gives.
func (p *problem) adopt(found *solution, o *outcome, reading dictionary.Reading) {
	if o.Features, o.Refined = reading.Features, reading.Refined; !o.Refined {
		return
	}
	scatter(found.Fit, nil, o.Signals, reading.Fit.Re, reading.Fit.Im)
	for c, offset := range reading.Offset {
		put(found.Intercept, 0, o.Signals[c], complex(offset, 0))
	}
	signals := p.Signals.PickColumns(o.Signals)
	switch o.Noise = reading.Noise; {
	case len(o.Features) == 0:
		o.Verdict = sparse.NothingFound
	case o.Noise > roundingNoise(signals) && relativeResidual(signals, found.Fit.PickColumns(o.Signals), false) > 1e-9:
		o.Verdict = sparse.Noisy
	case o.Verdict != sparse.Sparsest:
		o.Verdict = sparse.Exact
	}
}

// seekSteadyLines replaces the frames' lines by those of the whole signal, if those fit as well.
func (s *setup) seekSteadyLines(ctx context.Context, found *solution, options sparse.Options) error {
	if !s.Settings.IsAuto("frame") || s.Signals.Columns > 1 || !slices.Equal(s.Spec.Families, []dictionary.Family{dictionary.Fourier}) {
		return nil
	}
	if err := job.Report(ctx, "Seeking steady lines", 1); err != nil {
		return err
	}
	spec := s.Spec
	spec.Times, spec.Highest = times(s.Signals, 0), s.Built.Spec.Highest
	lines := meanOf(found.Outcomes, func(o outcome) float64 { return float64(len(o.Features)) })
	reading, scan, err := spec.Steady(ctx, matrix(s.Signals), s.readOptions(s.Signals, options), int(math.Ceil(lines)), meanNoise(found))
	if reading.Refined && len(reading.Features) > 0 {
		found.Outcomes, found.Steady = []outcome{{Signals: []int{0}, Ending: job.Converged, Samples: s.Signals.Rows}}, &scan
		found.Intercept = zeros("intercept", 1, 1, found.Fit.Imag != nil)
		s.adopt(found, &found.Outcomes[0], reading)
	}
	return err
}

// roundingNoise bounds the root mean square error of a table's stored values.
func roundingNoise(d *data.Dataset) float64 {
	var halves []float64
	for k, x := range d.Values {
		if column := d.Column[k%d.Columns]; !math.IsNaN(x) {
			halves = append(halves, max(column.Step, column.Relative*math.Abs(x))/2)
		}
	}
	return kernel.Norm(halves) / math.Sqrt(float64(max(len(halves), 1)))
}
