package sparsecell_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/sparsecell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/sparse"
)

var easy = sparse.Recipe{Samples: 30, Atoms: 60, Nonzeros: 4, Amplitudes: sparse.SignAmplitudes}

func noisy(recipe sparse.Recipe, signals int) sparse.Recipe {
	recipe.Noisy, recipe.SNR, recipe.Signals = true, 30, signals
	return recipe
}

func TestEveryMethodRecoversAnEasyProblem(t *testing.T) {
	signal, atoms, truth := plant(t, easy, 1)
	for _, method := range sparsecell.Methods {
		r := solve(t, signal, atoms, "method", method.Value, "record-cost", "true")
		near(t, method.Value, r.Table("weights").Values, truth.Weights.Data, 1e-9)
		if r.says("exact-and-sparsest", "4 of 60 atoms"); r.figures["cost-"+method.Value] == nil {
			t.Error(method.Value, "has no figure of its cost")
		}
	}
}

func TestTheOtherVerdicts(t *testing.T) {
	signal, atoms, _ := plant(t, noisy(easy, 1), 2)
	solve(t, signal, atoms).says("noisy", "4 of 60 atoms")
	dense := solve(t, signal, atoms, "method", "focuss")
	dense.says("exact", "a sparser fit may exist")
	dense.says("not-sparse", "any 30 atoms")
	nothing := solve(t, sampled(30, 1, func(float64) float64 { return 0 }), atoms)
	nothing.says("nothing-found", "not sparse")
	near(t, "weights", nothing.Table("weights").Values, make([]float64, 60), 0)
}

func TestSearchingLongerFindsWhatABriefSearchMisses(t *testing.T) {
	for seed := range uint64(20) {
		signal, atoms, truth := plant(t, sparse.Recipe{Samples: 20, Atoms: 40, Nonzeros: 12, Amplitudes: sparse.SignAmplitudes}, seed)
		r := solve(t, signal, atoms, "effort", "0.01")
		if r.Summary["verdict"] == string(sparse.Sparsest) {
			continue
		}
		for range 2 {
			if offers := r.Findings[0].Actions; len(offers) > 0 && offers[0].Label == "Search longer" {
				r = solve(t, signal, atoms, "effort", offers[0].Set["effort"])
			}
		}
		near(t, "weights", r.Table("weights").Values, truth.Weights.Data, 1e-8)
		return
	}
	t.Fatal("no problem was hard enough")
}

func TestThePageGetsAnAnswerAndThenProbabilities(t *testing.T) {
	for _, c := range []struct {
		signals int
		support string
	}{{1, "auto"}, {3, "each"}} {
		signal, atoms, truth := plant(t, noisy(easy, c.signals), 3)
		call := newCall(signal, atoms, "support", c.support)
		if solveCall(t, call).Table("probability") != nil {
			t.Error("probabilities came unasked")
		}
		var early []run
		call.Publish = func(result *cell.Result) { early = append(early, shown(t, call, result)) }
		r := solveCall(t, call)
		if len(early) == 0 || early[0].Table("probability") != nil {
			t.Fatalf("%v: no answer came before the probabilities", c)
		}
		near(t, "the first answer", early[0].Table("weights").Values, truth.Weights.Data, 0.06)
		for j, p := range r.Table("probability").ColumnValues(0) {
			if slices.Contains(truth.Support, j) != (p > 0.9) {
				t.Errorf("%v: atom %d has probability %g", c, j, p)
			}
		}
		from, to := r.column("terms", "95% from"), r.column("terms", "95% to")
		for k, w := range r.column("terms", "weight")[:4] {
			if !(from[k] < w && w < to[k]) || to[k]-from[k] > 0.1 {
				t.Errorf("%g has the interval %g to %g", w, from[k], to[k])
			}
		}
	}
}

func TestSignalsShareASupportOnlyIfTheyHaveOne(t *testing.T) {
	signals, atoms, truth := plant(t, noisy(easy, 5), 4)
	r := solve(t, signals, atoms)
	near(t, "shared", r.Table("weights").Values, truth.Weights.Data, 0.06)
	if r.says("support", "one set of atoms"); len(r.figures["courses"].Layers) != 4 {
		t.Error("there is no course for each atom")
	}
	near(t, "signals in rows", solve(t, signals.Transposed(), atoms).Table("weights").Values, r.Table("weights").Values, 0)

	weights := kernel.New[float64](60, 3)
	for k := range 9 {
		weights.Set(6*k, k%3, 1)
	}
	apart := table(kernel.Product(truth.Dictionary, kernel.N, weights, kernel.N))
	apart.Row(7)[1] = math.NaN()
	r = solve(t, apart, atoms)
	r.says("support", "each has its own")
	near(t, "apart", r.Table("weights").Values, weights.Data, 1e-9)
}

func TestComplexWeights(t *testing.T) {
	_, atoms, _ := plant(t, easy, 5)
	atoms.Imag = linalg.Gaussian(linalg.NewRand(5, 0), 30, 60).Data
	signal, re, im := data.New("", 30, 1, nil), make([]float64, 60), make([]float64, 60)
	signal.Imag = make([]float64, 30)
	for j, w := range map[int]complex128{3: 1 + 2i, 20: -1i, 41: 0.5} {
		re[j], im[j] = real(w), imag(w)
	}
	for k := range atoms.Values {
		v := complex(atoms.Values[k], atoms.Imag[k]) * complex(re[k%60], im[k%60])
		signal.Values[k/60] += real(v)
		signal.Imag[k/60] += imag(v)
	}
	for _, method := range []string{"auto", "sbl", "omp"} {
		weights := solve(t, signal, atoms, "method", method).Table("weights")
		near(t, method, slices.Concat(weights.Values, weights.Imag), slices.Concat(re, im), 1e-8)
	}
}

func TestUnitsChangeNothingButTheUnits(t *testing.T) {
	signals, atoms, _ := plant(t, noisy(easy, 3), 6)
	unit := func(j int) float64 { return math.Pow(10, float64(j%7*9-27)) }
	scaled := func(d *data.Dataset) *data.Dataset {
		d = data.New("", d.Rows, d.Columns, slices.Clone(d.Values))
		for k := range d.Values {
			d.Values[k] *= unit(k % d.Columns)
		}
		return d
	}
	for _, method := range sparsecell.Methods {
		for _, y := range []*data.Dataset{signals.PickColumns([]int{0}), signals} {
			settings := []string{"method", method.Value, "noise", "learn"}
			if y == signals && method.Value != "auto" {
				settings = append(settings, "support", "each")
			}
			got := solve(t, scaled(y), scaled(atoms), settings...).Table("weights")
			for k := range got.Values {
				got.Values[k] *= unit(k/y.Columns) / unit(k%y.Columns)
			}
			near(t, fmt.Sprint(method.Value, " of ", y.Columns), got.Values, solve(t, y, atoms, settings...).Table("weights").Values, 1e-6)
		}
	}
}

func TestOddRowsAndColumnsAreNamedAndMissingSamplesFilled(t *testing.T) {
	signal, atoms, truth := plant(t, easy, 7)
	var idle []int
	for j := truth.Support[0] + 1; len(idle) < 3; j++ {
		if !slices.Contains(truth.Support, j) {
			idle = append(idle, j)
		}
	}
	for i := range atoms.Rows {
		row := atoms.Row(i)
		row[idle[0]], row[idle[1]], row[idle[2]] = 0, math.NaN(), -3*row[truth.Support[0]]
	}
	for j := range atoms.Columns {
		atoms.Row(4)[j] = math.NaN()
	}
	hidden := signal.Values[9]
	signal.Values[9] = math.NaN()
	r := solve(t, signal, atoms)
	near(t, "weights", r.Table("weights").Values, truth.Weights.Data, 1e-9)
	near(t, "filled", r.Table("filled").Values[9:10], []float64{hidden}, 1e-9)
	for id, number := range map[string]int{"zero-column": idle[0], "missing-column": idle[1], "duplicate-column": idle[2], "missing-row": 4, "filled": 9} {
		r.says(id, fmt.Sprintf("`%d`", number+1))
	}

	rows := make([]int, 29)
	for k := range rows {
		rows[k] = k + min(k/4, 1)
	}
	r = solve(t, signal.PickRows(rows), atoms)
	r.says("missing-row", "matched in order")
	near(t, "a signal without the dictionary's empty row", r.Table("weights").Values, truth.Weights.Data, 1e-9)
}

func TestATallDictionaryGetsAnInterceptOnlyIfItNeedsOne(t *testing.T) {
	signal, atoms, truth := plant(t, noisy(sparse.Recipe{Samples: 80, Atoms: 12, Nonzeros: 3, Amplitudes: sparse.SignAmplitudes}, 1), 8)
	if solve(t, signal, atoms).Table("intercept") != nil {
		t.Error("an intercept was added to a signal that has none")
	}
	for i := range signal.Values {
		signal.Values[i] += 5
	}
	r := solve(t, signal, atoms)
	near(t, "weights", r.Table("weights").Values, truth.Weights.Data, 0.03)
	near(t, "intercept", r.Table("intercept").Values, []float64{5}, 0.01)
}

func TestSourcesAreNamedAndMapped(t *testing.T) {
	signals, atoms, truth := plant(t, noisy(easy, 5), 9)
	call, places := newCall(signals, atoms), table(linalg.Gaussian(linalg.NewRand(9, 0), 60, 3))
	call.Inputs["positions"] = places
	r, want := solveCall(t, call), places.PickRows(truth.Support).ColumnValues(2)
	r.says("atoms", fmt.Sprintf("`%d`", truth.Support[0]+1))
	near(t, "the table's z", r.column("terms", "z"), want, 0)
	for _, layer := range r.figures["map"].Layers[1:] {
		if k := slices.Index(want, layer.Z[0]); k < 0 || layer.Name != fmt.Sprint("atom ", truth.Support[k]+1) {
			t.Errorf("%s is drawn at z = %g", layer.Name, layer.Z)
		}
	}
	call.Inputs["positions"] = places.PickRows(truth.Support)
	refused(t, call, "for each of 60 atoms")
}

func TestBadInputIsExplained(t *testing.T) {
	signal, atoms, _ := plant(t, easy, 10)
	refused(t, newCall(sampled(31, 1, math.Sin), atoms), "30 rows but the signal has 31")
	refused(t, newCall(signal, atoms, "target", "z"), "no numeric column `z`")
	refused(t, newCall(signal, nil, "dictionary", "gabor"), "no built-in dictionary")
	refused(t, newCall(signal, nil, "dictionary", "array"), "complex snapshots")
	refused(t, newCall(signal, nil, "dictionary", "pulse"), "the pulse's samples")
	atoms.Row(2)[6] = math.Inf(1)
	refused(t, newCall(signal, atoms), "row `3` of column `7`")
	atoms.Name = "leadfield"
	refused(t, newCall(atoms, nil), "add a signal of 30 samples")
}

func TestTooMuchWorkIsRefusedAtOnce(t *testing.T) {
	long, uneven := sampled(1<<16, 1, math.Sin), sampled(4, 1, math.Sin)
	uneven.Times = []float64{0, 1, 3, 7}
	refused(t, newCall(long, nil, "dictionary", "fourier", "frame", "whole"), "too large")
	refused(t, newCall(uneven, nil, "dictionary", "fourier", "highest-frequency", "1e5"), "too large")
	refused(t, newCall(long, nil, "dictionary", "dct", "method", "sbl", "iterations", "100000"), "too long")
}

func TestAnOffsetHidesNoAtomOfAWideDictionary(t *testing.T) {
	atoms := table(linalg.Gaussian(linalg.NewRand(1, 0), 40, 100))
	signal := sampled(40, 0.01, func(i float64) float64 { return 10 + atoms.At(int(i), 3) - 2*atoms.At(int(i), 70) })
	r := solve(t, signal, atoms)
	r.says("atoms", "`71` and `4`")
	near(t, "intercept", r.Table("intercept").Values, []float64{10}, 0.01)
}

func TestAnAverageReferenceAddsNoAtoms(t *testing.T) {
	rng := linalg.NewRand(1, 0)
	atoms, courses := linalg.Gaussian(rng, 30, 90), linalg.Gaussian(rng, 2, 8)
	kernel.Shift(atoms.Data, -1, 1)
	signals := kernel.Transposed(kernel.Product(atoms.Slice(0, 30, 0, 2), kernel.N, courses, kernel.N))
	for l := range signals.Rows {
		kernel.Shift(signals.Row(l), kernel.Sum(signals.Row(l))/30, 1)
	}
	r := solve(t, table(kernel.Transposed(signals)), table(atoms))
	r.says("intercept", "average reference")
	near(t, "weights", r.Table("weights").Values[:len(courses.Data)], courses.Data, 1e-6)
}
