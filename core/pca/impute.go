package pca

import (
	"context"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/parallel"
)

// Imputation holds estimates of a table's missing cells.
type Imputation struct {
	Values []float64 // one per missing cell, row by row
	Rank   int       // the number of components that they come from
	// Error is the root mean square error, in standard deviations of a column,
	// with which Hidden known cells were estimated. Column means would score about 1.
	Error  float64
	Hidden int
	Ending job.Ending
}

// Fill writes the estimates into the missing cells of x, which is the table that was imputed or a copy of it.
func (im *Imputation) Fill(x kernel.Dense) {
	next := 0
	for i := range x.Rows {
		for j, value := range x.Row(i) {
			if math.IsNaN(value) {
				x.Set(i, j, im.Values[next])
				next++
			}
		}
	}
}

var imputeRanks = []int{1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 22, 30}

// Each rank is tried roughly, and only the best is run to the end. A tolerance
// bounds the root mean square step of the holes, in standard deviations.
const (
	trialIterations, trialTolerance = 20, 3e-3
	finalIterations, finalTolerance = 200, 1e-5
	trialsProgress                  = 0.6  // the share of the work that the trials take
	clearlyBetter                   = 0.99 // the ratio of errors at which a higher rank wins
)

// Impute estimates the NaN cells of x by regularised iterative PCA (Josse and
// Husson 2012) on the standardised columns. It takes the rank that best restores
// some known cells that it hides. The order of the rows does not matter. It fails
// with ErrTooSmall, or with a *ValueError for an infinite cell or a column with no known one.
func Impute(ctx context.Context, x kernel.Dense) (*Imputation, error) {
	if x.Rows < 2 || x.Cols == 0 {
		return nil, ErrTooSmall
	}
	mean, deviation := KnownMoments(x)
	if err := checkKnown(x, deviation); err != nil {
		return nil, err
	}
	state := &imputer{ctx: ctx, rows: x.Rows, step: refill{Mean: make([]float64, x.Cols)}}
	state.blocks = parallel.Spread(ctx, cutHoles(x, mean, deviation))
	defer state.blocks.Release()
	result, err := state.chooseRank(min(x.Rows-2, x.Cols-1))
	if err != nil {
		return nil, err
	}
	state.step.Reveal = true
	if result.Ending, err = state.iterate(job.Part(ctx, trialsProgress, 1), finalIterations, finalTolerance); err != nil {
		return nil, err
	}
	parts, err := holesPass.Run(state.blocks, &centring{Shift: mean, Weight: deviation}, nil)
	result.Values = slices.Concat(parts...)
	return result, err
}

type imputer struct {
	ctx     context.Context
	rows    int
	blocks  *parallel.Blocks[holed]
	step    refill
	partial []refilled
}

// chooseRank raises the rank until twice running the hidden cells come back no
// better, and leaves the best model in place.
func (s *imputer) chooseRank(most int) (*Imputation, error) {
	result, best := &Imputation{}, s.step
	rng, columns := linalg.NewRand(1, 0), len(s.step.Mean)
	for rung, worse := 0, 0; rung < len(imputeRanks) && worse < 2; rung++ {
		rank := min(imputeRanks[rung], max(most, 1))
		added := rank - s.step.Vectors.Rows
		if added == 0 {
			break
		}
		s.step.Vectors = kernel.Wrap(rank, columns, slices.Concat(s.step.Vectors.Data, linalg.Gaussian(rng, added, columns).Data))
		s.step.Shrink = slices.Concat(s.step.Shrink, make([]float64, added))
		linalg.OrthonormaliseRows(s.step.Vectors)
		share := trialsProgress / float64(len(imputeRanks))
		if _, err := s.iterate(job.Part(s.ctx, share*float64(rung), share*float64(rung+1)), trialIterations, trialTolerance); err != nil {
			return nil, err
		}
		total := s.total()
		miss := math.Sqrt(total.Miss / float64(max(total.Hidden, 1)))
		if worse++; rung == 0 || miss < clearlyBetter*result.Error {
			result, best, worse = &Imputation{Rank: rank, Error: miss, Hidden: total.Hidden}, s.step, 0
		}
	}
	s.step = best
	return result, nil
}

// iterate refills the holes and refits the model, until the holes move by less than tolerance.
func (s *imputer) iterate(ctx context.Context, limit int, tolerance float64) (ending job.Ending, err error) {
	const warmUp = 3 // new vectors move nothing until they have found their directions
	for iteration := range limit {
		if err := job.Report(ctx, "Imputing missing cells", float64(iteration)/float64(limit)); err != nil {
			return "", err
		}
		if s.partial, err = refillPass.Run(s.blocks, &s.step, s.partial); err != nil {
			return "", err
		}
		total := s.total()
		s.refit(total)
		if iteration >= warmUp && total.Moved <= tolerance*tolerance*float64(total.Holes) {
			return job.Converged, nil
		}
	}
	return job.IterationLimit, nil
}

func (s *imputer) total() refilled {
	total := refilled{Image: kernel.New[float64](s.partial[0].Image.Rows, len(s.step.Mean)), Sums: make([]float64, len(s.step.Mean))}
	for _, part := range s.partial {
		kernel.Axpy(1, part.Image.Data, total.Image.Data)
		kernel.Axpy(1, part.Sums, total.Sums)
		total.Squares += part.Squares
		total.Moved += part.Moved
		total.Miss += part.Miss
		total.Holes += part.Holes
		total.Hidden += part.Hidden
	}
	return total
}

// refit takes one step of subspace iteration, and shrinks each component by the
// share of it that the mean of the left-out eigenvalues would explain.
func (s *imputer) refit(total refilled) {
	rank, mean := s.step.Vectors.Rows, total.Sums
	kernel.Scale(1/float64(s.rows), mean)
	reduced := kernel.Product(total.Image, kernel.N, s.step.Vectors, kernel.T)
	kernel.Axpy(1, kernel.Transposed(reduced).Data, reduced.Data)
	kernel.Scale(0.5, reduced.Data)
	values, mix := linalg.SymEigen(reduced)
	vectors := kernel.Product(mix, kernel.N, total.Image, kernel.N)
	linalg.OrthonormaliseRows(vectors)
	left := total.Squares - float64(s.rows)*kernel.Dot(mean, mean)
	for _, value := range values {
		left -= value
	}
	noise := max(left, 0) / float64(max(min(s.rows-1, len(mean))-rank, 1))
	shrink := make([]float64, rank)
	for k, value := range values {
		if value > noise {
			shrink[k] = 1 - noise/value
		}
	}
	s.step.Mean, s.step.Vectors, s.step.Shrink = mean, vectors, shrink
}
