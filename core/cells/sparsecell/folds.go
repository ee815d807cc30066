package sparsecell

import (
	"context"

	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/parallel"
	"github.com/basisbook/basisbook/core/sparse"
)

// validation is what every fold needs.
type validation struct {
	Problem problem
	Options sparse.Options
	Fold    []int // of each of the problem's usable rows
}

var folds = parallel.NewTasks("sparsecell.fold", "fold", (*validation).solve)

// solve fits the rows of all other folds, and predicts every row.
func (v *validation) solve(ctx context.Context, fold int) (*solution, error) {
	p := v.Problem
	p.Rows = nil
	for k, row := range v.Problem.Rows {
		if v.Fold[k] != fold {
			p.Rows = append(p.Rows, row)
		}
	}
	return p.solveShared(ctx, v.Options, nil)
}

// crossValidate repeats the whole selection without each fold, and predicts the fold.
func (s *setup) crossValidate(ctx context.Context, options sparse.Options, found *solution) error {
	const fewestRows, foldStream = 5, 1
	v := &validation{Problem: s.problem, Options: options}
	v.Problem.Rows = s.knownRows([]int{0})
	rows := v.Problem.Rows
	count := min(s.Settings.Int("folds"), len(rows))
	if count == 0 || len(rows) < fewestRows {
		return nil
	}
	v.Options.Uncertainty, v.Options.RecordCost, v.Options.Effort = false, false, options.Effort/float64(count)
	v.Fold = linalg.NewRand(options.Seed, foldStream).Perm(len(rows))
	for k := range v.Fold {
		v.Fold[k] %= count
	}
	held, chosen := blankLike("held-out", found.Fit), make([]float64, s.Atoms.Columns)
	err := folds.All(ctx, "Cross-validating", v, count, func(fold int, without *solution) {
		for k, row := range rows {
			if v.Fold[k] == fold {
				put(held, row, 0, at(without.Fit, row, 0))
			}
		}
		for _, j := range usedRows(without.Weights) {
			chosen[j]++
		}
	})
	for j := range chosen {
		chosen[j] /= float64(count)
	}
	found.HeldOut, found.Chosen, found.Folds = held, chosen, count
	return err
}
