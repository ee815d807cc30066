package pca

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

// Scaling says what each centred column is divided by.
type Scaling string

// The scalings.
const (
	Unscaled Scaling = ""
	Unit     Scaling = "unit"   // its standard deviation
	Pareto   Scaling = "pareto" // the square root of that
)

// divisors returns what columns with these deviations are divided by: 1 for a constant one.
func (s Scaling) divisors(deviations []float64) []float64 {
	divisors := make([]float64, len(deviations))
	for j, deviation := range deviations {
		switch {
		case deviation == 0 || s == Unscaled:
			divisors[j] = 1
		case s == Pareto:
			divisors[j] = math.Sqrt(deviation)
		default:
			divisors[j] = deviation
		}
	}
	return divisors
}

// Route is a way to the components. All give the same ones.
type Route string

// The routes.
const (
	Cheapest Route = ""
	Gram     Route = "gram"   // eigenvectors of the short side's Gram matrix
	Krylov   Route = "krylov" // block Lanczos, which hands over to Gram where that is faster or safer
)

// MaxDirect is the longest short side for which a Gram matrix is formed. Beyond
// it at most MaxIterative components can be had.
const (
	MaxDirect    = 5000
	MaxIterative = 200
)

// Options choose the components. The zero value keeps all of them, unscaled.
// Where several limits are set the tightest counts, but the first component always stays.
type Options struct {
	Scaling    Scaling
	Components int     // keep at most this many
	Share      float64 // keep the fewest that hold this share of the variance
	Threshold  float64 // keep those whose standard deviation is at least this
	// Chance, from ChanceDeviations, keeps the leading components that exceed it.
	Chance []float64
	Route  Route
}

// ErrConstant is returned for a table in which nothing varies.
var ErrConstant = errors.New("every column is constant, so there is no variance to analyse")

// Fit returns k principal components of the n x p table x, and the n x k scores.
// With Z = U S Vᵀ the SVD of the centred and scaled table, the loadings are V and the scores Z V.
// It fails with ErrTooSmall, a *ValueError or ErrConstant, or if more than
// MaxIterative components are wanted of a table that exceeds MaxDirect both ways.
func Fit(ctx context.Context, x kernel.Dense, options Options) (*Model, kernel.Dense, error) {
	t, err := Open(ctx, x)
	if err != nil {
		return nil, kernel.Dense{}, err
	}
	defer t.Close()
	return t.Fit(options)
}

// Fit returns the principal components and the rows' scores on them. A table
// with more rows than columns can have a component for each column, including
// those with no variance; any other has as many as its rank.
func (t *Table) Fit(options Options) (model *Model, scores kernel.Dense, err error) {
	model = t.model(options.Scaling)
	weight, unit := model.weights()
	if unit == 0 {
		return nil, scores, ErrConstant
	}
	b := t.weighted(weight)
	wanted := min(t.rows-1, len(t.Mean))
	if options.Components > 0 {
		wanted = min(wanted, options.Components)
	}
	found, err := b.solve(wanted, options.Route)
	if err != nil {
		return nil, scores, err
	}
	model.Route, model.Ending = found.route, found.ending
	for _, value := range found.values[:min(len(found.values), t.rows-1)] {
		model.Spectrum = append(model.Spectrum, unit*math.Sqrt(max(value, 0)/float64(t.rows-1)))
	}
	if err := job.Report(t.ctx, "Computing scores", 0.8); err != nil {
		return nil, scores, err
	}
	scores, err = b.assemble(model, found.vectors, model.keep(wanted, options), unit)
	return model, scores, err
}

// model returns a model that has no components yet.
func (t *Table) model(scaling Scaling) *Model {
	return &Model{Rows: t.rows, Mean: t.Mean, ColumnDeviations: t.Deviation, Divisors: scaling.divisors(t.Deviation)}
}

// eigen holds the leading eigenvalues of BᵀB and, as rows, at least the wanted
// eigenvectors and any others whose eigenvalue ties with one of theirs.
type eigen struct {
	values  []float64
	vectors kernel.Dense
	route   Route
	ending  job.Ending
}

func (o *operator) solve(wanted int, route Route) (*eigen, error) {
	long, short := o.shape()
	if short > MaxDirect && wanted > MaxIterative {
		return nil, fmt.Errorf("a table of %d × %d is too large for %d components; ask for at most %d", o.rows, len(o.Mean), wanted, MaxIterative)
	}
	budget := krylovBudget(long, short)
	if route == Krylov {
		budget = max(budget, short-krylovBlock)
	}
	if short > MaxDirect || route != Gram && budget >= krylovLeast(wanted) {
		found, err := o.krylov(wanted, budget, short <= MaxDirect)
		if err != nil || found.ending == job.Converged || short > MaxDirect {
			return found, err
		}
	}
	return o.gram(wanted)
}

// keep applies the options' limits to the wanted count.
func (m *Model) keep(wanted int, options Options) int {
	held, total := 0.0, m.TotalDeviation()
	for k, deviation := range m.Spectrum[:wanted] {
		enough := options.Share > 0 && options.Share < 1 && held >= options.Share*(1-1e-12)
		chance := k < len(options.Chance) && deviation <= options.Chance[k]
		undefined := m.Rows <= len(m.Mean) && m.isRoundOff(k)
		if enough || chance || undefined || deviation < options.Threshold {
			return max(k, 1)
		}
		held += (deviation / total) * (deviation / total)
	}
	return wanted
}

// assemble sets the model's loadings from the short side's vectors, and returns the scores.
func (o *operator) assemble(m *Model, vectors kernel.Dense, kept int, unit float64) (scores kernel.Dense, err error) {
	whole := kept // ties are settled among all who share them, kept or not
	for whole < min(vectors.Rows, len(m.Spectrum)) && m.tiesWithLast(whole) {
		whole++
	}
	vectors = vectors.Slice(0, whole, 0, vectors.Cols)
	if !o.wide {
		loadings := kernel.Transposed(vectors)
		m.orient(loadings, kernel.Dense{})
		m.Loadings = firstColumns(loadings, kept)
		vectors = kernel.Transposed(m.Loadings)
		kernel.Scale(unit, vectors.Data)
		return o.project(vectors)
	}
	scores = kernel.Transposed(vectors)
	singular := slices.Clone(m.Spectrum[:whole])
	kernel.Scale(math.Sqrt(float64(o.rows-1)), singular)
	for k, s := range singular {
		kernel.Scale(unit/s, vectors.Row(k))
	}
	loadings, err := o.project(vectors)
	if err != nil {
		return scores, err
	}
	linalg.ScaleColumns(scores, singular)
	m.orient(loadings, scores)
	m.Loadings = firstColumns(loadings, kept)
	return firstColumns(scores, kept), nil
}

// firstColumns returns the first k columns as a contiguous matrix, which is m itself if they are all.
func firstColumns(m kernel.Dense, k int) kernel.Dense {
	if k == m.Cols {
		return m
	}
	return kernel.Clone(m.Slice(0, m.Rows, 0, k))
}
