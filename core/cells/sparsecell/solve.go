package sparsecell

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/dictionary"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/sparse"
)

func rounding(d *data.Dataset) []sparse.Rounding {
	if !slices.ContainsFunc(d.Column, func(c data.Column) bool { return c.Step > 0 || c.Relative > 0 }) {
		return nil
	}
	all := make([]sparse.Rounding, d.Columns)
	for j, column := range d.Column {
		all[j] = sparse.Rounding{Step: column.Step, Relative: column.Relative}
	}
	return all
}

// part is the share of a problem that one call of the solver gets.
type part struct {
	sparse.Problem
	signals []int
	every   dictionary.Matrix // the usable atoms at every row
}

func (p *problem) part(signals []int) part {
	rows, every := p.knownRows(signals), p.Atoms.PickColumns(p.Columns)
	atoms, known := every.PickRows(rows), p.Signals.PickColumns(signals).PickRows(rows)
	a, t := matrix(atoms), matrix(known)
	return part{sparse.Problem{
		Dictionary: a.Re, DictionaryImag: a.Im, Signals: t.Re, SignalsImag: t.Im,
		Intercept: p.Intercept, Paired: p.Built != nil && p.Built.Paired(),
		DictionaryRounding: rounding(atoms), SignalRounding: rounding(known),
	}, signals, matrix(every)}
}

// started returns the options with the start that the problem asks for.
func (p *problem) started(ctx context.Context, pt part, options sparse.Options) (sparse.Options, error) {
	switch {
	case p.Start != nil:
		start := matrix(p.Start.PickRows(p.Columns).PickColumns(pt.signals))
		options.Start.Weights, options.Start.WeightsImag = start.Re, start.Im
	case p.From != "":
		first, err := sparse.Solve(ctx, pt.Problem, sparse.Options{Method: p.From, Noise: options.Noise, NoiseLevel: options.NoiseLevel, P: options.P})
		if err != nil {
			return options, err
		}
		options.Start.Weights, options.Start.WeightsImag = first.Weights, first.WeightsImag
	}
	return options, nil
}

// add enters the solver's result for some signals.
func (p *problem) add(found *solution, pt part, signals []int, r *sparse.Result) {
	fit, fitImag := r.Fit, r.FitImag
	if fit.Rows < p.Signals.Rows {
		fit, fitImag = r.Predict(pt.every.Re, pt.every.Im)
	}
	scatter(found.Fit, nil, signals, fit, fitImag)
	scatter(found.Weights, p.Columns, signals, r.Weights, r.WeightsImag)
	if p.Intercept {
		scatter(found.Intercept, nil, signals, kernel.Wrap(1, len(signals), r.Intercept), kernel.Wrap(1, len(r.InterceptImag), r.InterceptImag))
	}
	if u := r.Uncertainty; u != nil {
		if found.Probability == nil {
			rows, columns, isComplex := found.Weights.Rows, found.Weights.Columns, found.Weights.Imag != nil
			found.Probability, found.Low, found.High = zeros("probability", rows, columns, false), zeros("low", rows, columns, isComplex), zeros("high", rows, columns, isComplex)
		}
		scatter(found.Low, p.Columns, signals, u.Low, u.LowImag)
		scatter(found.High, p.Columns, signals, u.High, u.HighImag)
		for k, j := range p.Columns {
			for _, l := range signals {
				found.Probability.Row(j)[l] = u.Probability[k*len(u.Probability)/len(p.Columns)]
			}
		}
	}
	found.Outcomes = append(found.Outcomes, outcome{
		Signals: signals, Verdict: r.Verdict, Ending: r.Ending, Iterations: r.Iterations,
		Atoms: len(r.Support), Samples: pt.Signals.Rows, Noise: r.NoiseLevel,
	})
}

// solveShared finds one support for all the signals. Preview, if set, gets early answers.
func (p *problem) solveShared(ctx context.Context, options sparse.Options, preview func(*solution)) (*solution, error) {
	signals := p.usableSignals()
	if len(signals) == 0 {
		return p.newSolution(), nil
	}
	pt := p.part(signals)
	if pt.Signals.Rows < p.fewestRows() {
		return nil, errors.New("the signals have too few known samples in common to share a support; set `support` to each")
	}
	options, err := p.started(ctx, pt, options)
	if err != nil {
		return nil, err
	}
	enter := func(r *sparse.Result) *solution {
		found := p.newSolution()
		p.add(found, pt, signals, r)
		found.Shared, found.Costs = len(signals) > 1, r.Costs
		return found
	}
	if preview != nil {
		ctx = sparse.WithPreview(ctx, func(r *sparse.Result) { preview(enter(r)) })
	}
	r, err := sparse.Solve(ctx, pt.Problem, options)
	if err != nil {
		return nil, err
	}
	return enter(r), nil
}

// solveEach finds a support for each of some signals. Those with the same gaps go to the solver together.
func (p *problem) solveEach(ctx context.Context, signals []int, options sparse.Options) (*solution, error) {
	var groups [][]int
	groupOf := map[string]int{}
	for _, l := range signals {
		key := fmt.Sprint(others(p.knownRows([]int{l}), p.Signals.Rows))
		if p.From != "" {
			key = fmt.Sprint(l) // its start is its own
		}
		if _, seen := groupOf[key]; !seen {
			groupOf[key], groups = len(groups), append(groups, nil)
		}
		groups[groupOf[key]] = append(groups[groupOf[key]], l)
	}
	found := p.newSolution()
	for g, group := range groups {
		pt := p.part(group)
		own, err := p.started(ctx, pt, options)
		if err != nil {
			return nil, err
		}
		results, err := sparse.SolveEach(job.Part(ctx, float64(g)/float64(len(groups)), float64(g+1)/float64(len(groups))), pt.Problem, own)
		if err != nil {
			return nil, err
		}
		for k, r := range results {
			p.add(found, pt, group[k:k+1], r)
		}
	}
	return found, nil
}
