package kernel_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"sync"
	"testing"

	k "github.com/basisbook/basisbook/core/kernel"
)

var (
	ops   = []k.Op{k.N, k.T}
	sizes = []int{0, 1, 2, 3, 4, 5, 7, 8, 9, 12, 13, 16, 17, 23, 31, 33, 40, 67}
	large = []int{129, 257, 300, 521}
)

func both(t *testing.T, single, double func(*testing.T, *rand.Rand)) {
	t.Run("float32", func(t *testing.T) { single(t, rand.New(rand.NewPCG(1, 2))) })
	t.Run("float64", func(t *testing.T) { double(t, rand.New(rand.NewPCG(3, 4))) })
}

func pick[E any](rng *rand.Rand, from []E) E { return from[rng.IntN(len(from))] }

// shape draws three sizes, of which now and then one or two span several blocks.
func shape(rng *rand.Rand, trial int) (int, int, int) {
	s := [3]int{pick(rng, sizes), pick(rng, sizes), pick(rng, sizes)}
	for _, every := range []int{4, 24} {
		if trial%every == 0 {
			s[rng.IntN(3)] = pick(rng, large)
		}
	}
	return s[0], s[1], s[2]
}

// window returns op of a random matrix, amid NaNs that show any read or write outside it.
func window[F k.Float](rng *rand.Rand, rows, cols int, op k.Op) k.Matrix[F] {
	if op == k.T {
		rows, cols = cols, rows
	}
	stride, lead := cols+pick(rng, []int{0, 0, 1, 3, 200}), rng.IntN(4)
	all := make([]F, lead+rows*stride+40)
	for i := range all {
		all[i] = F(math.NaN())
	}
	m := k.Matrix[F]{Rows: rows, Cols: cols, Stride: stride, Data: all[lead:]}
	for i := range rows {
		for j := range cols {
			m.Set(i, j, F(2*rng.Float64()-1))
		}
	}
	return m
}

func at[F k.Float](m k.Matrix[F], op k.Op, i, j int) float64 {
	if op == k.T {
		i, j = j, i
	}
	return float64(m.At(i, j))
}

func epsilon[F k.Float]() float64 {
	if _, single := any(F(0)).(float32); single {
		return 0x1p-23
	}
	return 0x1p-52
}

// expect compares got with want, and checks that the NaNs around it are still there.
func expect[F k.Float](t *testing.T, name string, got k.Matrix[F], ulps int, want func(i, j int) float64) {
	t.Helper()
	for index, x := range got.Data {
		i, j := index/max(got.Stride, 1), index%max(got.Stride, 1)
		if i >= got.Rows || j >= got.Cols {
			if !math.IsNaN(float64(x)) {
				t.Fatalf("%s: wrote outside, at (%d, %d)", name, i, j)
			}
		} else if w := want(i, j); !(math.Abs(float64(x)-w) <= float64(ulps)*epsilon[F]()) {
			t.Fatalf("%s: (%d, %d) is %g, want %g", name, i, j, x, w)
		}
	}
}

func dot[F k.Float](a k.Matrix[F], opA k.Op, b k.Matrix[F], opB k.Op, i, j int) (sum float64) {
	_, depth := a.Shape(opA)
	for p := range depth {
		sum += at(a, opA, i, p) * at(b, opB, p, j)
	}
	return sum
}

// target draws beta and returns a copy of c. With beta 0 it spoils c, which must then not be read.
func target[F k.Float](rng *rand.Rand, c k.Matrix[F]) (F, k.Matrix[F]) {
	beta, old := pick(rng, []F{0, 1, -0.5}), k.Clone(c)
	for i := 0; beta == 0 && i < len(c.Data); i++ {
		c.Data[i] = F(math.NaN())
	}
	return beta, old
}

func TestGemm(t *testing.T) { both(t, testGemm[float32], testGemm[float64]) }

func testGemm[F k.Float](t *testing.T, rng *rand.Rand) {
	for trial := range 900 {
		m, n, depth := shape(rng, trial)
		opA, opB := pick(rng, ops), pick(rng, ops)
		a, b, c := window[F](rng, m, depth, opA), window[F](rng, depth, n, opB), window[F](rng, m, n, k.N)
		beta, old := target(rng, c)
		k.Gemm(0.75, a, opA, b, opB, beta, c)
		expect(t, fmt.Sprint(m, n, depth, opA, opB), c, depth+4, func(i, j int) float64 {
			return 0.75*dot(a, opA, b, opB, i, j) + float64(beta*old.At(i, j))
		})
	}
}

func TestSyrk(t *testing.T) { both(t, testSyrk[float32], testSyrk[float64]) }

func testSyrk[F k.Float](t *testing.T, rng *rand.Rand) {
	for trial := range 200 {
		n, depth, _ := shape(rng, trial)
		op := pick(rng, ops)
		a, c := window[F](rng, n, depth, op), window[F](rng, n, n, k.N)
		k.Mirror(c)
		beta, old := target(rng, c)
		k.Syrk(-0.25, a, op, beta, c)
		expect(t, fmt.Sprint(n, depth, op), c, 2*depth+4, func(i, j int) float64 {
			if j > i {
				return float64(c.At(j, i))
			}
			return -0.25*dot(a, op, a, !op, i, j) + float64(beta*old.At(i, j))
		})
	}
}

func TestTrsm(t *testing.T) { both(t, testTrsm[float32], testTrsm[float64]) }

func testTrsm[F k.Float](t *testing.T, rng *rand.Rand) {
	for trial := range 250 {
		n, count, _ := shape(rng, trial)
		side, half, op := k.Side(pick(rng, ops)), k.Triangle(pick(rng, ops)), pick(rng, ops)
		a, clean := window[F](rng, n, n, k.N), k.New[F](n, n)
		for i := range n {
			for j := range n {
				switch {
				case i == j:
					clean.Set(i, j, 2+a.At(i, j))
				case (j > i) == (half == k.Upper):
					clean.Set(i, j, a.At(i, j)/F(n))
				default:
					a.Set(i, j, F(math.NaN()))
					continue
				}
				a.Set(i, j, clean.At(i, j))
			}
		}
		x, b := window[F](rng, n, count, k.Op(side)), window[F](rng, n, count, k.Op(side))
		if side == k.Left {
			k.Gemm(1, clean, op, x, k.N, 0, b)
		} else {
			k.Gemm(1, x, k.N, clean, op, 0, b)
		}
		k.Trsm(side, half, a, op, b)
		expect(t, fmt.Sprint(n, count, side, half, op), b, n+8, func(i, j int) float64 { return at(x, k.N, i, j) })
	}
}

func TestGemvAndCopies(t *testing.T) { both(t, testGemvAndCopies[float32], testGemvAndCopies[float64]) }

func testGemvAndCopies[F k.Float](t *testing.T, rng *rand.Rand) {
	for trial := range 300 {
		m, n, _ := shape(rng, trial)
		op, name := pick(rng, ops), fmt.Sprint(m, n)
		a, x, y := window[F](rng, m, n, op), window[F](rng, 1, n, k.N), window[F](rng, 1, m, k.N)
		beta, old := target(rng, y)
		k.Gemv(2, a, op, x.Row(0), beta, y.Row(0))
		expect(t, "Gemv "+name, y, 2*n+4, func(_, i int) float64 { return 2*dot(a, op, x, k.T, i, 0) + float64(beta*old.At(0, i)) })

		turned, same, other := window[F](rng, m, n, !op), window[F](rng, m, n, op), window[float32](rng, m, n, op)
		k.Transpose(turned, a)
		k.Copy(same, a)
		k.Convert(other, a)
		expect(t, "Transpose "+name, turned, 0, func(i, j int) float64 { return at(a, k.T, i, j) })
		expect(t, "Copy "+name, same, 0, func(i, j int) float64 { return at(a, k.N, i, j) })
		expect(t, "Convert "+name, other, 0, func(i, j int) float64 { return float64(float32(a.At(i, j))) })
	}
}

func TestVectors(t *testing.T) { both(t, testVectors[float32], testVectors[float64]) }

func testVectors[F k.Float](t *testing.T, rng *rand.Rand) {
	for n := range 140 {
		x, y := window[F](rng, 1, n, k.N), window[F](rng, 1, n, k.N)
		x0, y0 := k.Clone(x), k.Clone(y)
		var sum, most float64
		for _, v := range x.Row(0) {
			sum, most = sum+float64(v), max(most, math.Abs(float64(v)))
		}
		got := []F{k.Dot(x.Row(0), y.Row(0)), k.Sum(x.Row(0)), k.MaxAbs(x.Row(0)), k.Norm(x.Row(0))}
		want := []float64{dot(x, k.N, y, k.T, 0, 0), sum, most, math.Sqrt(dot(x, k.N, x, k.T, 0, 0))}
		expect(t, "reductions", k.Wrap(1, 4, got), n, func(_, j int) float64 { return want[j] })

		k.Axpy(0.5, x.Row(0), y.Row(0))
		k.Scale(-2, x.Row(0))
		k.Rotate(x.Row(0), y.Row(0), 0.25, 0.5)
		expect(t, "x", x, 4, func(_, j int) float64 { return -0.25*at(x0, k.N, 0, j) + 0.5*at(y0, k.N, 0, j) })
		expect(t, "y", y, 4, func(_, j int) float64 { return 1.125*at(x0, k.N, 0, j) + 0.25*at(y0, k.N, 0, j) })
	}
}

func TestNormAtTheEndsOfTheRange(t *testing.T) {
	for _, scale := range []float64{0x1p-1060, 0x1p-600, 0x1p600, 0x1p1020} {
		if got := k.Norm([]float64{3 * scale, 0, -4 * scale}); got != 5*scale {
			t.Errorf("got %g, want %g", got, 5*scale)
		}
	}
	if got := k.Norm([]float32{0x3p100, 0x4p100}); got != 0x5p100 {
		t.Errorf("got %g in single precision", got)
	}
}

func TestElementwise(t *testing.T) { both(t, testElementwise[float32], testElementwise[float64]) }

func testElementwise[F k.Float](t *testing.T, rng *rand.Rand) {
	var src []F
	for _, x := range []float64{0, 1, math.Inf(1), math.NaN(), 88.7, 88.8, 103.9, 709.4, 709.8, 745, 746, 1e-42, 1e-310, 1e308} {
		src = append(src, F(x), F(-x))
	}
	for range 4001 {
		src = append(src, F(rng.NormFloat64()*3), F(rng.NormFloat64()*200), F(1+rng.NormFloat64()*1e-3), F(math.Exp(rng.NormFloat64()*40)), F(rng.Float64()))
	}
	smallest := math.SmallestNonzeroFloat64
	if epsilon[F]() > 1e-10 {
		smallest = math.SmallestNonzeroFloat32
	}
	for name, f := range map[string]struct {
		got  func(dst, src []F)
		want func(float64) float64
	}{"tanh": {func(dst, src []F) { k.TanhEnergy(dst, src) }, math.Tanh}, "exp": {k.Exp[F], math.Exp}, "log": {k.Log[F], func(x float64) float64 {
		if x > 0 && x < 0x1p-1022 { // math.Log is wrong on subnormals on amd64
			return math.Log(x*0x1p52) - 52*math.Ln2
		}
		return math.Log(x)
	}}} {
		dst := make([]F, len(src))
		f.got(dst, src)
		for i, x := range src {
			got, want := float64(dst[i]), float64(F(f.want(float64(x))))
			if got != want && math.IsNaN(got) != math.IsNaN(want) || math.IsInf(want, 0) && got != want ||
				math.Abs(got-want) > 4*epsilon[F]()*math.Abs(want)+smallest {
				t.Fatalf("%s(%g) = %g, want %g", name, x, got, want)
			}
		}
	}
}

func TestConcurrentCallsAgree(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	a := window[float64](rng, 300, 70, k.N)
	want := k.Product(a, k.T, a, k.N)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for range 10 {
				for i, x := range k.Product(a, k.T, a, k.N).Data {
					if x != want.Data[i] {
						t.Errorf("element %d is %g, want %g", i, x, want.Data[i])
						return
					}
				}
			}
		})
	}
	group.Wait()
}

// raceDetector reports whether it is on, in which case sync.Pool drops items on purpose.
func raceDetector() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func TestCallsDoNotAllocate(t *testing.T) {
	a, c, l := k.New[float64](300, 41), k.New[float64](41, 41), k.Identity[float64](41)
	if n := testing.AllocsPerRun(20, func() {
		k.Gemm(1, a, k.T, a, k.N, 0, c)
		k.Syrk(1, c, k.N, 0, a.Slice(0, 41, 0, 41))
		k.Trsm(k.Right, k.Lower, l, k.T, a)
		k.Gemv(1, c, k.N, a.Row(0), 0, a.Row(1))
	}); n > 0 && !raceDetector() {
		t.Errorf("%g allocations a run", n)
	}
}

func TestShortDataIsRefused(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	short := k.Dense{Rows: 8, Cols: 8, Stride: 8, Data: make([]float64, 63)}
	k.Gemm(1, short, k.N, short, k.N, 0, k.New[float64](8, 8))
}

func ExampleSyrk() {
	x := k.Wrap(3, 2, []float64{1, 2, 3, 4, 5, 6})
	gram := k.New[float64](2, 2)
	k.Syrk(1, x, k.T, 0, gram)
	fmt.Println(gram.Data)
	// Output: [35 44 44 56]
}
