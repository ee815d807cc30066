package sparsecell

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/combin"

	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/view"
)

// fewSupports get an early answer, and probabilities unasked.
const fewSupports = 8

// solve gives the signals one support or one each, as the setting `support` says.
func (p *problem) solve(ctx context.Context, support string, options sparse.Options, preview func(*solution)) (*solution, error) {
	signals := p.usableSignals()
	if len(signals) <= 1 || support == "shared" {
		return p.solveShared(ctx, options, preview)
	}
	if support == view.Auto && 2*len(p.knownRows(signals)) > len(p.knownRows(signals[:1])) {
		shared, err := p.solveShared(ctx, options, preview)
		if err != nil {
			return nil, err
		}
		if better, err := p.sharingIsBetter(ctx, shared, signals, options); better || err != nil {
			return shared, err
		}
	}
	options.Effort = min(options.Effort, mostEffort/float64(len(signals)))
	options.Uncertainty = options.Uncertainty && len(signals) <= p.MostSampled
	if preview != nil && options.Method == sparse.Auto && len(signals) <= fewSupports {
		brief := options
		brief.Effort, brief.Uncertainty = briefEffort, false
		early, err := p.solveEach(ctx, signals, brief)
		if err != nil {
			return nil, err
		}
		preview(early)
	}
	return p.solveEach(ctx, signals, options)
}

// sharingIsBetter solves a few of the signals alone, and compares how briefly the two ways describe those.
func (p *problem) sharingIsBetter(ctx context.Context, shared *solution, signals []int, options sparse.Options) (bool, error) {
	probes := slices.Compact([]int{signals[0], signals[len(signals)/2], signals[len(signals)-1]})
	options.Uncertainty, options.Effort = false, options.Effort/10
	alone, err := p.solveEach(ctx, probes, options)
	if err != nil {
		return false, err
	}
	var saving float64
	for _, o := range alone.Outcomes {
		saving += p.brevity(alone, o, o.Signals[0]) - p.brevity(shared, shared.Outcomes[0], o.Signals[0])
	}
	return saving >= 0, nil
}

// brevity is the extended Bayesian information criterion of one signal's fit,
// with the cost of naming the atoms split among the signals that use them.
func (p *problem) brevity(found *solution, o outcome, l int) float64 {
	const exact = 1e-9
	miss := relativeResidual(p.Signals.PickColumns([]int{l}), found.Fit.PickColumns([]int{l}), p.Intercept)
	n, k, parts := float64(o.Samples), float64(o.Atoms), 1.0
	if found.Fit.Imag != nil {
		parts = 2
	}
	if isExact(o.Verdict) {
		miss = 0
	}
	if k >= n {
		miss = 1 // so many atoms fit anything
	}
	naming := 2 * combin.LogGeneralizedBinomial(float64(len(p.Columns)), k) / float64(len(o.Signals))
	return parts*((n-k)*math.Log(max(miss*miss/max(n-k, 1), exact*exact))+k*math.Log(1/max(k, 1))) + naming
}
