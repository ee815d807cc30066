// Package ica finds independent components: it models each row x of a matrix
// as mean + A s, and estimates the unmixing matrix that gives back s.
//
// Centring, whitening and the sources are in float64. The iterations between
// them run on a whitened float32 copy, whose rounding is far below the
// sampling error of any estimate.
//
// The data cannot tell the order, sign or scale of sources, so a rule fixes
// them: each has unit variance, they descend by the variance that they add to
// the channels, and the largest entry of each mixing column is positive.
//
// Inputs are left intact and are not kept, and results are the caller's own.
// Only Model.Remove writes to an argument.
package ica

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

// Method is an algorithm.
type Method string

// The methods. All but Picard give uncorrelated sources.
const (
	// FastICA takes symmetric fixed-point steps, and where they stall goes on
	// to the same solution as PicardO does.
	FastICA Method = "fastica"
	// Deflation is FastICA for one component after another.
	Deflation Method = "deflation"
	// Picard maximises the likelihood of extended Infomax.
	Picard Method = "picard"
	// PicardO does so among the rotations of the whitened data.
	PicardO Method = "picard-o"
)

// Contrast is the measure of non-Gaussianity that FastICA and Deflation maximise.
type Contrast string

// The contrasts.
const (
	LogCosh  Contrast = "logcosh"  // G(y) = log cosh(αy)/α
	Gaussian Contrast = "gaussian" // G(y) = -exp(-y²/2)
	Kurtosis Contrast = "kurtosis" // G(y) = y⁴/4
	Moments  Contrast = "moments"  // E[y³]²/12 + kurtosis²/48
)

// The defaults of Options.
const (
	DefaultIterations = 1000
	DefaultTolerance  = 1e-4
)

// Options tunes Fit. The zero value is FastICA with log cosh on all dimensions.
type Options struct {
	Method   Method
	Contrast Contrast
	Alpha    float64 // of LogCosh, from 1 to 2
	// Components, if below the rank, keeps only that many principal components.
	Components int
	// Standardise takes those from the correlations, for channels in different units.
	Standardise bool
	// Steps, if set, holds the spacing to which each channel was rounded. A
	// dimension that holds no more than that rounding is dropped.
	Steps []float64
	Seed  uint64
	// MaxIterations bounds the iterations on all the data; for Deflation, per component.
	MaxIterations int
	// Tolerance bounds how much of one source a further step would add to another.
	Tolerance float64
	// SkipSources leaves Result.Sources empty, and of each component finds only the share.
	SkipSources bool
}

// Result is a model, with its sources and how far to trust them.
type Result struct {
	Model
	Sources    kernel.Dense // samples x components
	Components []Component
	Rank       int   // dimensions that hold more than rounding
	Constant   []int // channels left out because they do not vary
	Duplicates []Duplicate
	Ending     job.Ending
	Iterations int
	// Continued is set where fixed-point steps stalled and L-BFGS took over.
	Continued bool
}

// Duplicate is a channel that was left out because it repeats an earlier one.
type Duplicate struct{ Channel, Of int }

// The errors that the values in the data can cause.
var (
	ErrNotFinite = errors.New("the data holds missing or infinite values")
	ErrConstant  = errors.New("no channel varies, so there is nothing to separate")
)

// Fit finds the independent components of x, which is samples x channels. It
// fails on options out of range, with ErrNotFinite or ErrConstant, or if the job
// was stopped. Not converging is no error: see Result.Ending.
func Fit(ctx context.Context, x kernel.Dense, options Options) (*Result, error) {
	if err := options.complete(x); err != nil {
		return nil, err
	}
	if err := job.Report(ctx, "Whitening", 0); err != nil {
		return nil, err
	}
	samples := spread(ctx, x, options.mostSources(x.Cols))
	defer samples.blocks.Release()
	white, err := whiten(samples, &options)
	if err != nil {
		return nil, err
	}
	rotation, err := samples.keepWhitened(white.Model)
	if err != nil {
		return nil, err
	}
	s := &solver{ctx: ctx, samples: samples, Options: options}
	w, err := s.solve()
	if err != nil {
		return nil, err
	}
	result := &Result{Rank: white.rank, Constant: white.constant, Duplicates: white.duplicates,
		Ending: s.ending, Iterations: s.iterations, Continued: s.continued}
	if err := result.arrange(kernel.Product(w, kernel.N, rotation, kernel.T), white); err != nil {
		return nil, err
	}
	if options.SkipSources {
		return result, nil
	}
	var parts []unmixed
	if result.Sources, parts, err = samples.sources(&result.Model); err != nil {
		return nil, err
	}
	result.describe(parts)
	result.markGaussian()
	return result, nil
}

// complete checks the options against the data and fills in defaults.
func (o *Options) complete(x kernel.Dense) error {
	o.Method, o.Contrast, o.Alpha = cmp.Or(o.Method, FastICA), cmp.Or(o.Contrast, LogCosh), cmp.Or(o.Alpha, 1)
	o.MaxIterations, o.Tolerance = cmp.Or(o.MaxIterations, DefaultIterations), cmp.Or(o.Tolerance, DefaultTolerance)
	switch o.Method {
	case FastICA, Deflation:
	case Picard, PicardO:
		o.Contrast, o.Alpha = LogCosh, 1
	default:
		return fmt.Errorf("ICA has no method %q", o.Method)
	}
	switch {
	case o.Contrast != LogCosh && o.Contrast != Gaussian && o.Contrast != Kurtosis && o.Contrast != Moments:
		return fmt.Errorf("ICA has no contrast %q", o.Contrast)
	case !(o.Alpha >= 1 && o.Alpha <= 2):
		return fmt.Errorf("α must be from 1 to 2, not %g", o.Alpha)
	case o.Components < 0 || o.MaxIterations < 0 || !(o.Tolerance > 0):
		return errors.New("components, iterations and tolerance cannot be negative")
	case o.Steps != nil && len(o.Steps) != x.Cols:
		return fmt.Errorf("there are %d rounding steps for %d channels", len(o.Steps), x.Cols)
	case x.Rows < 2 || x.Cols < 1:
		return fmt.Errorf("ICA needs at least 2 samples of 1 channel, and has %d of %d", x.Rows, x.Cols)
	}
	return nil
}

// mostSources bounds the columns of Result.Sources.
func (o *Options) mostSources(channels int) int {
	if o.SkipSources {
		return 0
	}
	return min(cmp.Or(o.Components, channels), channels)
}

// solver searches for the matrix w that unmixes the whitened samples.
type solver struct {
	Options
	ctx        context.Context
	samples    *samples
	ending     job.Ending
	iterations int
	continued  bool
}

func (s *solver) solve() (kernel.Dense, error) {
	k := s.samples.dimensions
	s.ending = job.Converged
	if k == 1 {
		return kernel.Identity[float64](1), nil
	}
	w := linalg.Gaussian(linalg.NewRand(s.Seed, 0), k, k)
	linalg.OrthonormaliseRows(w)
	if s.Method == Deflation {
		return w, s.deflate(w)
	}
	if s.Method == Picard {
		return s.maximiseLikelihood(w)
	}
	w, err := s.warmUp(w)
	if err != nil {
		return w, err
	}
	if s.Method == FastICA {
		var done bool
		if w, done, err = s.fixedPoint(w); done || err != nil {
			return w, err
		}
		s.continued = s.iterations < s.MaxIterations
	}
	return s.descend(&rotations{solver: s}, w)
}
