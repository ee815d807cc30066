package sparse

import (
	"context"
	"errors"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/parallel"
)

// task is one run of a solver.
type task struct {
	*system
	Options
	ctx   context.Context
	units *units
}

var solvers = map[Method]func(*task) (*answer, error){
	Auto: (*task).auto, SBL: (*task).sbl, FOCUSS: (*task).focuss, OMP: (*task).omp, BP: (*task).bp,
}

type previewKey struct{}

// WithPreview returns a context in which Solve hands Auto's best answer so far
// to show, before each long stretch of work. It stays silent if no wait is likely.
func WithPreview(ctx context.Context, show func(*Result)) context.Context {
	return context.WithValue(ctx, previewKey{}, show)
}

// Solve finds a sparse w with t ≈ Φw, on one support that all the signals share.
// It fails on input that is misshapen or not finite, and if ctx is cancelled.
// Finding no sparse fit is no failure: the result's Verdict says so.
func Solve(ctx context.Context, problem Problem, options Options) (*Result, error) {
	dictionary, err := prepare(&problem)
	if err != nil {
		return nil, err
	}
	return dictionary.solve(ctx, &problem, options)
}

func (d *dictionary) solve(ctx context.Context, problem *Problem, options Options) (*Result, error) {
	options, err := options.settled(problem)
	if err != nil {
		return nil, err
	}
	t := &task{Options: options, ctx: ctx}
	t.system, t.units = d.pose(problem, options.Method == Auto && options.Noise != NoiseGiven)
	if t.Energy == 0 {
		return t.result(t.nothing()), nil
	}
	found, err := solvers[options.Method](t)
	if err != nil {
		return nil, err
	}
	result := t.result(found)
	if checkFinite("", result.Weights) != nil || checkFinite("", result.WeightsImag) != nil {
		return nil, errors.New("the weights are too large to store: bring the units of the signal and the dictionary closer")
	}
	return result, nil
}

// nothing is the answer to a signal that is zero.
func (t *task) nothing() *answer {
	return &answer{weights: kernel.New[float64](t.Signals.Rows, t.Atoms.Rows), ending: job.Direct}
}

// batch is what every trial of SolveEach needs.
type batch struct {
	Dictionary *dictionary
	Problem    Problem
	Options    Options
}

var eachSignal = parallel.NewTasks("sparse.signal", "signal", (*batch).solve)

func (b *batch) solve(ctx context.Context, l int) (*Result, error) {
	column := func(m kernel.Dense) kernel.Dense {
		if !present(m) {
			return m
		}
		return m.Slice(0, m.Rows, l, l+1)
	}
	problem, options := b.Problem, b.Options
	problem.Signals, problem.SignalsImag = column(problem.Signals), column(problem.SignalsImag)
	if len(problem.SignalRounding) > 1 {
		problem.SignalRounding = problem.SignalRounding[l : l+1]
	}
	options.Start.Weights, options.Start.WeightsImag = column(options.Start.Weights), column(options.Start.WeightsImag)
	return b.Dictionary.solve(WithPreview(ctx, nil), &problem, options)
}

// SolveEach gives every signal a support of its own, on all cores. Each result
// is the one that Solve gives for that signal alone, so each may take the whole Effort.
func SolveEach(ctx context.Context, problem Problem, options Options) ([]*Result, error) {
	dictionary, err := prepare(&problem)
	if err != nil {
		return nil, err
	}
	if _, err := options.settled(&problem); err != nil {
		return nil, err
	}
	results := make([]*Result, problem.Signals.Cols)
	keep := func(l int, result *Result) { results[l] = result }
	if err := eachSignal.All(ctx, "Solving each signal", &batch{dictionary, problem, options}, len(results), keep); err != nil {
		return nil, err
	}
	return results, nil
}

// Random streams. The search's rounds take those from searchStream on.
const (
	plantStream = iota + 1<<32
	startStream
	sampleStream
	patchStream
	searchStream
)
