// Package pca finds principal components: the singular value decomposition of a
// centred and scaled table, to the accuracy of a direct SVD but at the cost of a
// Gram matrix or of a few Krylov passes. Samples are rows and variables are
// columns. No function changes its input, and results own their memory.
package pca

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/parallel"
)

const (
	epsilon = 0x1p-52
	tiny    = 1e-300 // the least that is safe to divide by
)

// ErrTooSmall is returned for a table with fewer than two rows, or with no columns.
var ErrTooSmall = errors.New("at least two rows and one column are needed")

// ValueError points at a value that is missing, infinite, or too large to square.
type ValueError struct {
	Row, Column int // counted from 0
	Value       float64
}

func (e *ValueError) Error() string {
	return fmt.Sprintf("the value in row %d, column %d is %g", e.Row+1, e.Column+1, e.Value)
}

// Table is data that has been measured and shared out among the workers.
type Table struct {
	Mean []float64
	// Deviation is each column's standard deviation, over n-1. It is exactly 0
	// for a column that is constant, or varies only in its last bit.
	Deviation []float64

	ctx         context.Context
	x           kernel.Dense
	rows        int
	wide        bool
	spans       []parallel.Span
	blocks      *parallel.Blocks[block]
	shift, rest []float64 // their sum is the mean
}

// Open measures the columns of x, which must not change until the caller has
// called Close. It fails with ErrTooSmall or a *ValueError.
func Open(ctx context.Context, x kernel.Dense) (*Table, error) {
	return open(ctx, x, x.Rows <= x.Cols)
}

func open(ctx context.Context, x kernel.Dense, wide bool) (*Table, error) {
	if x.Rows < 2 || x.Cols == 0 {
		return nil, ErrTooSmall
	}
	if x.Stride != x.Cols {
		x = kernel.Clone(x)
	}
	blocks := cut(x, wide)
	t := &Table{ctx: ctx, x: x, rows: x.Rows, wide: wide}
	for _, b := range blocks {
		t.spans = append(t.spans, b.Span)
	}
	t.blocks = parallel.Spread(ctx, blocks)
	if err := t.measure(x); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// Close frees the workers' copies of the data.
func (t *Table) Close() { t.blocks.Release() }

// measure finds means and deviations in one pass. Values are first shifted by a
// rough mean, so that a large offset costs no digits.
func (t *Table) measure(x kernel.Dense) error {
	rough := roughCentring(x).repeated()
	parts, err := momentsPass.Run(t.blocks, &rough, nil)
	if err != nil {
		return err
	}
	sums, squares := make([]float64, x.Cols), make([]float64, x.Cols)
	for _, part := range parts {
		for i, sum := range part.Sums {
			j := (part.First + i) % x.Cols
			sums[j] += sum
			squares[j] += part.Squares[i]
		}
	}
	n := float64(x.Rows)
	t.shift, t.rest = rough.Shift[:x.Cols], make([]float64, x.Cols)
	t.Mean, t.Deviation = make([]float64, x.Cols), make([]float64, x.Cols)
	for j, sum := range sums {
		t.rest[j] = sum / n / rough.Weight[j]
		t.Mean[j] = t.shift[j] + t.rest[j]
		deviation := math.Sqrt(max(squares[j]-sum*(sum/n), 0)/(n-1)) / rough.Weight[j]
		if !(deviation <= math.MaxFloat64) {
			return worstValue(x, j)
		}
		if deviation > max(epsilon*math.Abs(t.Mean[j]), tiny) {
			t.Deviation[j] = deviation
		}
	}
	return nil
}

// roughCentring takes each column's mean from a few rows, and weights columns
// of extreme size so that their squares neither overflow nor vanish.
func roughCentring(x kernel.Dense) centring {
	const probedRows, huge, minute = 8, 1e50, 1e-50
	count, first := min(x.Rows, probedRows), x.Row(0)
	c := centring{Shift: make([]float64, x.Cols), Weight: make([]float64, x.Cols)}
	for s := range count {
		for j, value := range x.Row(s * x.Rows / count) {
			c.Shift[j] += value - first[j]
			if size := math.Abs(value); size > c.Weight[j] {
				c.Weight[j] = size
			}
		}
	}
	for j, size := range c.Weight {
		c.Shift[j], c.Weight[j] = first[j]+c.Shift[j]/float64(count), 1
		if size > huge || tiny < size && size < minute {
			c.Weight[j] = 1 / size
		}
	}
	return c
}

// worstValue finds the first missing value of a column, or else its largest.
func worstValue(x kernel.Dense, j int) error {
	worst := &ValueError{Column: j}
	for i := 0; i < x.Rows && !math.IsNaN(worst.Value); i++ {
		if value := x.At(i, j); !(math.Abs(value) <= math.Abs(worst.Value)) {
			worst.Row, worst.Value = i, value
		}
	}
	return worst
}

// shape returns the rows and columns of B.
func (t *Table) shape() (long, short int) {
	if t.wide {
		return len(t.Mean), t.rows
	}
	return t.rows, len(t.Mean)
}

// Covariance returns the means of the columns of x and their covariance matrix,
// over n-1, with each centred column multiplied by its factor. It makes no copy
// of x, loses no digits to a large offset, and fails as Open does. Its eigenvalues
// are good only to about 1e-15 of the largest: where smaller ones matter, use Fit.
func Covariance(ctx context.Context, x kernel.Dense, factors []float64) (mean []float64, covariance kernel.Dense, err error) {
	t, err := open(ctx, x, false)
	if err != nil {
		return nil, covariance, err
	}
	defer t.Close()
	weight := slices.Clone(factors)
	kernel.Scale(1/math.Sqrt(float64(x.Rows-1)), weight)
	covariance, err = t.weighted(weight).gramMatrix()
	return t.Mean, covariance, err
}
