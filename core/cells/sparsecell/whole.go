package sparsecell

import (
	"context"
	"slices"

	"github.com/basisbook/basisbook/core/dictionary"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/view"
)

// briefEffort gives an answer with no wait.
const briefEffort = 0.01

// solveWhole solves a signal that is not cut into frames, and publishes each answer that a wait follows.
func (s *setup) solveWhole(ctx context.Context, options sparse.Options) (*solution, error) {
	if options.Method == sparse.Auto && s.hasWaves() && options.Effort <= 1 && !options.Uncertainty {
		brief := options
		brief.Effort = briefEffort
		found, err := s.solveAndRead(ctx, brief, nil)
		if err != nil || s.beyondDoubt(found) {
			return found, err
		}
		s.publish(found, options)
	}
	var preview func(*solution)
	if s.Publish != nil {
		preview = func(early *solution) {
			if s.read(ctx, early, options, false) == nil {
				s.publish(early, options)
			}
		}
	}
	if !s.regression {
		found, err := s.solveAndRead(ctx, options, preview)
		if err != nil || !s.mayNeedIntercept(found, options) {
			return found, err
		}
		s.publish(found, options)
		return s.tryIntercept(ctx, options, found)
	}
	const share = 0.3
	found, err := s.solveAndRead(job.Part(ctx, 0, share), options, preview)
	if err != nil || isFlat(s.Signals, 0, true) {
		return found, err
	}
	s.publish(found, options)
	return found, s.crossValidate(job.Part(ctx, share, 1), options, found)
}

func (s *setup) publish(found *solution, options sparse.Options) {
	if s.Publish != nil {
		s.Publish(s.report(found, options))
	}
}

func (s *setup) solveAndRead(ctx context.Context, options sparse.Options, preview func(*solution)) (*solution, error) {
	support := s.Settings["support"]
	if s.isArray() && support == view.Auto {
		support = "shared"
	}
	found, err := s.solve(ctx, support, options, preview)
	if err != nil {
		return nil, err
	}
	return found, s.read(ctx, found, options, false)
}

// beyondDoubt reports whether a few waves, fitted off the grid, leave so little that a search on the grid could add nothing.
func (s *setup) beyondDoubt(found *solution) bool {
	const numbersPerWave, mostLeft = 8, 0.3
	return !slices.ContainsFunc(found.Outcomes, func(o outcome) bool {
		numbers := o.Samples
		if s.Spec.Complex {
			numbers *= 2
		}
		left := relativeResidual(s.Signals.PickColumns(o.Signals), found.Fit.PickColumns(o.Signals), s.Intercept)
		if isExact(o.Verdict) && !slices.ContainsFunc(o.Features, func(f dictionary.Feature) bool { return !s.Built.OnGrid(f) }) {
			return o.Verdict != sparse.Sparsest // the weights could be exact too
		}
		return !o.Refined || numbersPerWave*len(o.Features) > numbers || left > mostLeft
	})
}
