package sparsecell

import (
	"context"
	"errors"

	"github.com/basisbook/basisbook/core/cell"
)

var (
	errTooFewSamples = errors.New("the signal has too few samples that are not missing")
	errNoAtoms       = errors.New("the dictionary has no numbers")
)

func run(ctx context.Context, call *cell.Call) (*cell.Result, error) {
	s, err := prepare(call)
	if err != nil {
		return nil, err
	}
	options, err := s.options()
	if err != nil {
		return nil, err
	}
	var found *solution
	if s.frame > 0 {
		found, err = s.solveFrames(ctx, options)
	} else {
		found, err = s.solveWhole(ctx, options)
	}
	if err != nil {
		return nil, err
	}
	return s.report(found, options), nil
}

func prepare(call *cell.Call) (*setup, error) {
	s, err := pose(call)
	if err != nil {
		return nil, err
	}
	if s.foreseeIntercept(); s.Atoms == nil {
		err = s.buildDictionary()
	} else {
		err = s.screenAtoms()
	}
	if err != nil {
		return nil, err
	}
	return s, s.screenSignals()
}
