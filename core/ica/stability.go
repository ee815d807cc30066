package ica

import (
	"context"
	"errors"
	"math"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

// Resamples is the number of refits behind Stability.
const Resamples = 8

// Stability refits on resamples of the sources, each from a new random start,
// and returns for each source its mean absolute correlation with the nearest
// refitted one. Near 1 it is a feature of the data; below about 0.8, of chance.
//
// Samples are drawn in runs, since neighbours in time are not independent. A
// resample of a long recording is shorter than it, which errs towards doubt.
func Stability(ctx context.Context, sources kernel.Dense, options Options) ([]float64, error) {
	const (
		enoughSamples, samplesPerWeight = 60000, 30 // a resample need be no longer than the larger of these asks
		roughIterations, roughTolerance = 100, 0.01
	)
	k, run := sources.Cols, max(int(math.Sqrt(float64(sources.Rows))/2), 1)
	resample := kernel.New[float64](min(sources.Rows, max(enoughSamples, samplesPerWeight*k*k)), k)
	covariance := kernel.New[float64](k, k)
	kernel.Syrk(1/float64(sources.Rows), sources, kernel.T, 0, covariance)
	refit := Options{Method: options.Method, Contrast: options.Contrast, Alpha: options.Alpha, MaxIterations: roughIterations, Tolerance: roughTolerance, SkipSources: true}
	stability := make([]float64, k)
	for trial := range Resamples {
		if err := job.Report(ctx, "Checking stability", float64(trial)/Resamples); err != nil {
			return nil, err
		}
		rng := linalg.NewRand(options.Seed, uint64(trial+1))
		for i, from := 0, 0; i < resample.Rows; i, from = i+1, from+1 {
			if i%run == 0 {
				from = rng.IntN(sources.Rows)
			}
			copy(resample.Row(i), sources.Row(from%sources.Rows))
		}
		refit.Seed = rng.Uint64()
		again, err := Fit(job.Listen(ctx, nil), resample, refit)
		if errors.Is(err, ErrConstant) { // nothing was found again
			continue
		} else if err != nil {
			return nil, err
		}
		kernel.Axpy(1.0/Resamples, bestCorrelations(again.Unmixing, covariance), stability)
	}
	return stability, nil
}

// bestCorrelations compares sources of unit variance with the combinations of them in the rows of u.
func bestCorrelations(u, covariance kernel.Dense) []float64 {
	best, products := make([]float64, u.Cols), multiply(u, covariance)
	for i := range u.Rows {
		deviation := math.Sqrt(kernel.Dot(products.Row(i), u.Row(i)))
		for j, product := range products.Row(i) {
			best[j] = max(best[j], min(math.Abs(product)/deviation, 1))
		}
	}
	return best
}
