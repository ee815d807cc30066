package sparse

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/basisbook/basisbook/core/kernel"
)

var methods = []Method{Auto, SBL, FOCUSS, OMP, BP}

func plant(t testing.TB, recipe Recipe, seed uint64) *Planted {
	t.Helper()
	p, err := Plant(recipe, seed)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func solve(t testing.TB, problem Problem, options Options) *Result {
	t.Helper()
	r, err := Solve(t.Context(), problem, options)
	if err != nil {
		t.Fatalf("%s: %v", options.Method, err)
	}
	return r
}

// wantClose compares values to a share of the largest that is wanted.
func wantClose(t testing.TB, what string, got, want []float64, share float64) {
	t.Helper()
	size := kernel.MaxAbs(want)
	if len(got) != len(want) {
		t.Fatalf("%s has %d values, want %d", what, len(got), len(want))
	}
	for i := range want {
		if !(math.Abs(got[i]-want[i]) <= share*size) {
			t.Fatalf("%s[%d] = %g, want %g", what, i, got[i], want[i])
		}
	}
}

func column(values ...float64) kernel.Dense { return kernel.Wrap(len(values), 1, values) }

func scaleColumn(m kernel.Dense, j int, factor float64) {
	for i := range m.Rows {
		m.Row(i)[j] *= factor
	}
}

// toDigits rounds a problem as writing it to a table would.
func toDigits(p *Problem, digits int) {
	for _, values := range [][]float64{p.Dictionary.Data, p.Signals.Data} {
		for i, x := range values {
			values[i], _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', digits-1, 64), 64)
		}
	}
	p.SignalRounding = []Rounding{{Relative: math.Pow(10, float64(1-digits))}}
	p.DictionaryRounding = p.SignalRounding
}

func toSingle(p *Problem) {
	for _, values := range [][]float64{p.Dictionary.Data, p.Signals.Data} {
		for i, x := range values {
			values[i] = float64(float32(x))
		}
	}
}

// trial solves the planted problems of consecutive seeds.
type trial struct {
	recipe  Recipe
	options Options
	alter   func(*Problem)
	first   uint64
	count   int
}

// outcome sums up a trial. Shares are percentages, and errors are in dB above least squares on the true support.
type outcome struct {
	recovered, precision, recall, nothing float64
	excess, pooledExcess                  float64 // the mean of the ratios in dB, and the ratio of the sums
	falseClaims                           int
}

func (tr trial) run(t testing.TB) (o outcome) {
	t.Helper()
	var kept, right, own, oracle float64
	count := float64(tr.count)
	for seed := tr.first; seed < tr.first+uint64(tr.count); seed++ {
		p := plant(t, tr.recipe, seed)
		if tr.alter != nil {
			tr.alter(&p.Problem)
		}
		r := solve(t, p.Problem, tr.options)
		switch {
		case p.Recovered(r):
			o.recovered++
		case r.Verdict == Sparsest:
			o.falseClaims++
		}
		if r.Verdict == NothingFound {
			o.nothing++
		}
		kept, right = kept+float64(len(r.Support)), right+float64(common(r.Support, p.Support))
		if tr.recipe.Noisy && tr.recipe.Nonzeros > 0 {
			a, b := square(p.Error(r.Weights)), square(p.Error(p.Oracle()))
			own, oracle, o.excess = own+a, oracle+b, o.excess+10*math.Log10(a/b)/count
		}
	}
	o.recovered, o.nothing = 100*o.recovered/count, 100*o.nothing/count
	o.precision, o.recall = 100*right/kept, 100*right/count/float64(tr.recipe.Nonzeros)
	o.pooledExcess = 10 * math.Log10(own/oracle)
	return o
}

func common(a, b []int) (count int) {
	for _, j := range a {
		if slices.Contains(b, j) {
			count++
		}
	}
	return count
}
