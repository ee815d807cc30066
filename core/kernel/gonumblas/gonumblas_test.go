package gonumblas

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/blas/gonum"
	"gonum.org/v1/gonum/floats"
)

func TestAgreesWithGonum(t *testing.T) {
	if _, ours := blas64.Implementation().(BLAS); !ours {
		t.Fatal("not registered")
	}
	rng := rand.New(rand.NewPCG(1, 2))
	const ld = 45
	random := func() []float64 {
		x := make([]float64, ld*ld)
		for i := range x {
			if x[i] = rng.Float64()/4 - 0.125; i%(ld+1) == 0 {
				x[i] += 2
			}
		}
		return x
	}
	for range 100 {
		m, n, k, incX, incY := rng.IntN(ld), rng.IntN(ld), rng.IntN(ld), 1+rng.IntN(2), 1+rng.IntN(2)
		tA, tB := blas.Transpose("NT"[rng.IntN(2)]), blas.Transpose("NT"[rng.IntN(2)])
		side, ul, diag := blas.Side("LR"[rng.IntN(2)]), blas.Uplo("UL"[rng.IntN(2)]), blas.Diag("NU"[rng.IntN(2)])
		a, b, beta := random(), random(), float64(rng.IntN(3))
		for name, call := range map[string]func(blas.Float64, []float64){
			"gemm": func(f blas.Float64, c []float64) { f.Dgemm(tA, tB, m, n, k, 3, a, ld, b, ld, beta, c, ld) },
			"trsm": func(f blas.Float64, c []float64) { f.Dtrsm(side, ul, tA, diag, m, n, beta, a, ld, c, ld) },
			"ger":  func(f blas.Float64, c []float64) { f.Dger(m, n, 3, a, incX, b, incY, c, ld) },
		} {
			got, want := slices.Clone(b), slices.Clone(b)
			call(BLAS{}, got)
			call(gonum.Implementation{}, want)
			if !floats.EqualApprox(got, want, 1e-13) {
				t.Fatalf("%s differs at %d x %d x %d, %c%c%c%c%c", name, m, n, k, tA, tB, side, ul, diag)
			}
		}
	}
}
