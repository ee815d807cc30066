package sparsecell

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/parallel"
)

// trialResult is the solution of a frame or a fold, or why there is none.
type trialResult struct {
	Solution *solution
	Failure  string
}

// newTrials declares problems that are solved apart, on all cores. The noun names one in an error.
func newTrials[A any](noun string, solve func(*A, context.Context, int) (*solution, error)) *parallel.Trials[A, trialResult] {
	return parallel.NewTrials("sparsecell."+noun, func(ctx context.Context, args *A, number int) trialResult {
		found, err := solve(args, ctx, number)
		if err != nil {
			return trialResult{Failure: fmt.Sprintf("%s %d: %v", noun, number+1, err)}
		}
		return trialResult{Solution: found}
	})
}

// eachSolution hands the trials' solutions to visit in order, and stops at the first failure.
func eachSolution[A any](ctx context.Context, stage string, trials *parallel.Trials[A, trialResult], args *A, count int, visit func(int, *solution)) error {
	var failure error
	err := trials.Each(ctx, args, count, 1+count/100, func(number int, r trialResult) bool {
		if r.Solution == nil {
			failure = errors.New(r.Failure)
			return false
		}
		visit(number, r.Solution)
		failure = job.Report(ctx, stage, float64(number+1)/float64(count))
		return failure == nil
	})
	return cmp.Or(err, failure)
}
