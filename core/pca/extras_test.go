package pca_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/parallel"
	"github.com/basisbook/basisbook/core/pca"
)

// factors returns a table of the given rank plus noise, whose columns have a variance near rank.
func factors(seed uint64, rows, cols, rank int, noise float64) kernel.Dense {
	rng := linalg.NewRand(seed, 0)
	x := kernel.Product(linalg.Gaussian(rng, rows, rank), kernel.N, linalg.Gaussian(rng, rank, cols), kernel.N)
	kernel.Axpy(noise, linalg.Gaussian(rng, rows, cols).Data, x.Data)
	return x
}

func withHoles(x kernel.Dense, share float64) kernel.Dense {
	holed, rng := kernel.Clone(x), linalg.NewRand(9, 0)
	for at := range holed.Data {
		if rng.Float64() < share {
			holed.Data[at] = math.NaN()
		}
	}
	return holed
}

func impute(ctx context.Context, t *testing.T, x kernel.Dense) (kernel.Dense, *pca.Imputation) {
	t.Helper()
	imputation, err := pca.Impute(ctx, x)
	if err != nil {
		t.Fatal(err)
	}
	filled := kernel.Clone(x)
	imputation.Fill(filled)
	return filled, imputation
}

func TestImputationComesNearTheNoise(t *testing.T) {
	const noise = 0.1
	for _, c := range [][3]int{{200, 20, 3}, {30, 300, 4}, {400, 50, 8}} {
		truth := factors(1, c[0], c[1], c[2], noise)
		holed := withHoles(truth, 0.15)
		filled, imputation := impute(context.Background(), t, holed)

		order := linalg.NewRand(2, 0).Perm(holed.Rows)
		reordered, _ := impute(context.Background(), t, pickRows(holed, order))
		expectClose(t, "a cell in another row order", reordered, pickRows(filled, order), 1e-8)

		kernel.Axpy(-1, truth.Data, filled.Data)
		miss := kernel.Norm(filled.Data) / math.Sqrt(float64(len(imputation.Values)))
		if miss > 1.4*noise || imputation.Rank < c[2] || imputation.Rank > c[2]+2 {
			t.Errorf("%v: off by %.3f at rank %d (%s)", c, miss, imputation.Rank, imputation.Ending)
		}
	}
}

func TestImputationIsTheSameForAnyNumberOfWorkers(t *testing.T) {
	holed := withHoles(factors(3, 9000, 30, 1, 0.3), 0.02)
	alone, _ := impute(context.Background(), t, holed)
	shared, _ := impute(parallel.WithPool(context.Background(), parallel.Loopback(1)), t, holed)
	if !slices.Equal(alone.Data, shared.Data) {
		t.Error("two workers differ from one")
	}
}

func TestParallelAnalysisCountsThePlantedFactors(t *testing.T) {
	chance := func(x kernel.Dense) []float64 {
		table, err := pca.Open(context.Background(), x)
		if err != nil {
			t.Fatal(err)
		}
		defer table.Close()
		deviations, _, err := table.ChanceDeviations(pca.Unit, 1)
		if err != nil {
			t.Fatal(err)
		}
		return deviations
	}
	for _, shape := range [][2]int{{150, 20}, {25, 120}} {
		x := factors(4, shape[0], shape[1], 3, 1)
		limits := chance(x)
		if model, _ := fit(t, x, pca.Options{Scaling: pca.Unit, Chance: limits}); model.Components() != 3 {
			t.Errorf("%v: kept %d components of 3", shape, model.Components())
		}
		expectVariances(t, chance(pickRows(x, linalg.NewRand(5, 0).Perm(x.Rows))), limits[:10], 1e-10)
	}
}

func TestDistancesFindBothKindsOfOutlier(t *testing.T) {
	x := factors(6, 4000, 12, 2, 0.2)
	clean, _ := fit(t, x, pca.Options{})
	for j := range x.Cols {
		x.Set(0, j, 8*clean.Spectrum[0]*clean.Loadings.At(j, 0))
		x.Set(1, j, 3*clean.Loadings.At(j, 7))
	}
	model, scores := fit(t, x, pca.Options{})
	d := model.Distances(x, scores, 2)
	limits := d.Limits(1e-5, 0.05)
	t2, residual := limits[0].T2, limits[0].Residual
	if d.T2[0] < t2 || d.Residual[0] > residual || d.T2[1] > t2 || d.Residual[1] < residual {
		t.Errorf("T² %v against %v; residuals %v against %v", d.T2[:2], t2, d.Residual[:2], residual)
	}
	t2, residual = limits[1].T2, limits[1].Residual
	for name, beyond := range map[string]int{"T²": countAbove(d.T2, t2), "residual": countAbove(d.Residual, residual)} {
		if beyond < 150 || beyond > 250 {
			t.Errorf("%d of 4000 rows pass the 5%% limit of %s", beyond, name)
		}
	}
}

func countAbove(values []float64, limit float64) (count int) {
	for _, value := range values {
		if value > limit {
			count++
		}
	}
	return count
}

func TestRelationsNameTheDependentVariables(t *testing.T) {
	x := linalg.Gaussian(linalg.NewRand(7, 0), 100, 7)
	for i := range x.Rows {
		row := x.Row(i)
		row[2], row[3], row[6] = row[0]-row[1], 7, 1.8*row[4]+32
	}
	for _, scaling := range []pca.Scaling{pca.Unscaled, pca.Unit} {
		model, _ := fit(t, x, pca.Options{Scaling: scaling})
		got := model.Relations(model.WithinRounding(nil))
		if len(got) != 2 || got[0].Variable != 6 || !slices.Equal(got[0].Terms, []int{4}) || got[1].Variable != 2 || !slices.Equal(got[1].Terms, []int{0, 1}) {
			t.Fatalf("%+v", got)
		}
		expectClose(t, "weight", kernel.Wrap(1, 3, slices.Concat(got[0].Weights, got[1].Weights)), kernel.Wrap(1, 3, []float64{1.8, 1, -1}), 1e-10)
	}
}

func TestEllipsesCoverWhatTheySay(t *testing.T) {
	inside := func(outlineX, outlineY []float64, x, y float64) bool {
		for c := range outlineX {
			next := (c + 1) % len(outlineX)
			if (outlineX[next]-outlineX[c])*(y-outlineY[c]) < (outlineY[next]-outlineY[c])*(x-outlineX[c]) {
				return false
			}
		}
		return true
	}
	rng := linalg.NewRand(8, 0)
	draw := func(n int) (x, y []float64) {
		points := linalg.Gaussian(rng, 2, n)
		kernel.Axpy(-2, points.Row(0), points.Row(1))
		return points.Row(0), points.Row(1)
	}
	const trials = 2000
	x, y := draw(trials)
	wideX, wideY, _ := pca.Ellipse(x, y, pca.Population)
	var points, means float64
	for i := range trials {
		threeX, threeY := draw(3)
		if outlineX, outlineY, err := pca.Ellipse(threeX, threeY, pca.TrueMean); err == nil && inside(outlineX, outlineY, 0, 0) {
			means++
		}
		if inside(wideX, wideY, x[i], y[i]) {
			points++
		}
	}
	if math.Abs(points/trials-0.95) > 0.015 || math.Abs(means/trials-0.95) > 0.015 {
		t.Errorf("covered %.3f of the points, and %.3f of the means of three", points/trials, means/trials)
	}
	if _, _, err := pca.Ellipse([]float64{1, 2, 3}, []float64{2, 4, 6}, pca.Population); !errors.Is(err, pca.ErrOnLine) {
		t.Error("points on a line:", err)
	}
}

func TestImputationRefusesWhatItCannotFill(t *testing.T) {
	nan := math.NaN()
	for row, values := range map[int][]float64{2: {1, nan, 2, 5, 3, math.Inf(1)}, 0: {1, nan, 2, nan, 3, nan}} {
		var bad *pca.ValueError
		if _, err := pca.Impute(t.Context(), kernel.Wrap(3, 2, values)); !errors.As(err, &bad) || bad.Row != row || bad.Column != 1 {
			t.Errorf("%v: %v", values, err)
		}
	}
	if _, err := pca.Impute(t.Context(), kernel.New[float64](3, 0)); !errors.Is(err, pca.ErrTooSmall) {
		t.Error("no columns:", err)
	}
}
