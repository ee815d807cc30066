package pca

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/parallel"
)

const (
	// maxShuffled bounds the short side for parallel analysis, which solves the whole problem many times.
	maxShuffled = 2000
	// oneIn is how seldom chance may exceed a limit.
	oneIn = 20
)

// shuffling holds the standardised columns, as rows, each in rising order.
type shuffling struct {
	Columns kernel.Dense
	Seed    uint64
}

var shuffleTrials = parallel.NewTrials("pca.shuffle", func(_ context.Context, s *shuffling, number int) []float64 {
	rng, columns := linalg.NewRand(s.Seed, uint64(number)), kernel.New[float64](s.Columns.Rows, s.Columns.Cols)
	for j := range columns.Rows {
		shuffled := columns.Row(j)
		for i, value := range s.Columns.Row(j) {
			other := rng.IntN(i + 1)
			shuffled[i], shuffled[other] = shuffled[other], value
		}
	}
	short := min(columns.Rows, columns.Cols)
	gram := kernel.New[float64](short, short)
	kernel.Syrk(1, columns, kernel.Op(columns.Rows > columns.Cols), 0, gram)
	return linalg.SymEigenvalues(gram)
})

// ChanceDeviations does Horn's parallel analysis by permutation. For each
// component it returns the standard deviation that is exceeded one time in twenty
// when every column is shuffled on its own. It also returns the number of
// shuffles, which is lower for a large table, whose spectrum hardly varies.
// The order of the rows does not matter. It fails with ErrConstant, or if both sides exceed 2000.
func (t *Table) ChanceDeviations(scaling Scaling, seed uint64) (deviations []float64, shuffles int, err error) {
	long, short := t.shape()
	if short > maxShuffled {
		return nil, 0, fmt.Errorf("parallel analysis needs at most %d rows or at most %d columns; keep components by count or share instead", maxShuffled, maxShuffled)
	}
	model := t.model(scaling)
	weight, unit := model.weights()
	if unit == 0 {
		return nil, 0, ErrConstant
	}
	columns := kernel.Transposed(t.x)
	for j, w := range weight {
		column := columns.Row(j)
		for i, value := range column {
			column[i] = (value - t.Mean[j]) * w
		}
		slices.Sort(column)
	}
	shuffles, batch := planShuffles(long, short)
	spectra := make([][]float64, short)
	err = shuffleTrials.Each(t.ctx, &shuffling{columns, seed}, shuffles, batch, func(number int, values []float64) bool {
		for k, value := range values {
			spectra[k] = append(spectra[k], value)
		}
		return job.Report(t.ctx, "Parallel analysis", float64(number+1)/float64(shuffles)) == nil
	})
	if err != nil || t.ctx.Err() != nil {
		return nil, 0, t.ctx.Err()
	}
	for _, values := range spectra {
		slices.Sort(values)
		deviations = append(deviations, unit*math.Sqrt(max(values[shuffles-(shuffles+1)/oneIn], 0)/float64(t.rows-1)))
	}
	return deviations, shuffles, nil
}

// planShuffles returns the number of shuffles, one short of a multiple of oneIn
// so that the percentile is one of them, and how many are worth a message.
func planShuffles(long, short int) (shuffles, batch int) {
	const perValue, perRound, perBatch, mostRounds = 150, 2e8, 2e7, 10 // all but the last count operations
	work := float64(long*short)*float64(short+perValue) + 3*math.Pow(float64(short), 3)
	return oneIn*min(max(int(perRound/work), 1), mostRounds) - 1, max(int(perBatch/work), 1)
}
