package parallel

import (
	"cmp"
	"context"
	"fmt"

	"github.com/basisbook/basisbook/core/job"
)

// Tasks are Trials of which every one is needed, and any may fail.
type Tasks[A, R any] struct {
	noun   string
	trials *Trials[A, taskResult[R]]
}

// taskResult holds an error as text, which can travel between workers.
type taskResult[R any] struct {
	Result  R
	Failure string
}

// NewTasks is like NewTrials. The noun names a task in an error, as in "frame 3: …".
func NewTasks[A, R any](name, noun string, task func(args *A, ctx context.Context, number int) (R, error)) *Tasks[A, R] {
	return &Tasks[A, R]{noun, NewTrials(name, func(ctx context.Context, args *A, number int) taskResult[R] {
		result, err := task(args, ctx, number)
		if err != nil {
			return taskResult[R]{Failure: err.Error()}
		}
		return taskResult[R]{Result: result}
	})}
}

// All hands the results of the tasks 0..count-1 to visit in that order, reports
// its progress under the stage's name, and stops at the first failure.
func (t *Tasks[A, R]) All(ctx context.Context, stage string, args *A, count int, visit func(number int, result R)) error {
	const mostRounds = 64
	var failure error
	err := t.trials.Each(ctx, args, count, 1+count/mostRounds, func(number int, o taskResult[R]) bool {
		if o.Failure != "" {
			failure = fmt.Errorf("%s %d: %s", t.noun, number+1, o.Failure)
			return false
		}
		visit(number, o.Result)
		failure = job.Report(ctx, stage, float64(number+1)/float64(count))
		return failure == nil
	})
	return cmp.Or(err, failure)
}
