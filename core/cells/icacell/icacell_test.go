package icacell_test

import (
	"context"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/basisbook/basisbook/core/cell"
	_ "github.com/basisbook/basisbook/core/cells" // registers the types that travel
	"github.com/basisbook/basisbook/core/cells/icacell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/core/wire"
)

func call(d *data.Dataset, settings ...string) *cell.Call {
	c := &cell.Call{Settings: cell.Settings{}, Inputs: map[string]*data.Dataset{"data": d}}
	for pair := range slices.Chunk(settings, 2) {
		c.Settings[pair[0]] = pair[1]
	}
	return c
}

// solve runs the cell, and checks that its views name tables that exist.
func solve(t *testing.T, c *cell.Call) (*cell.Result, []view.Output) {
	t.Helper()
	result, err := icacell.Kind.Solve(context.Background(), c)
	if err != nil {
		t.Fatal(err)
	}
	outputs, err := icacell.Kind.Views(c, result)
	if err != nil {
		t.Fatal(err)
	}
	for _, output := range outputs {
		if traces := output.Traces; traces != nil && (cell.Resolve(c, result, traces.Table) == nil || cell.Resolve(c, result, traces.Under) == nil) {
			t.Errorf("%+v names a missing table", *traces)
		}
	}
	return result, outputs
}

func finding(t *testing.T, result *cell.Result, id string) view.Finding {
	t.Helper()
	i := slices.IndexFunc(result.Findings, func(f view.Finding) bool { return f.ID == id })
	if i < 0 {
		t.Fatalf("no finding %q among %v", id, result.Findings)
	}
	return result.Findings[i]
}

// mixture mixes as many Laplace sources as there are channels.
func mixture(seed uint64, samples int, channels ...string) *data.Dataset {
	rng, k := linalg.NewRand(seed, 0), len(channels)
	mixing, s := linalg.Gaussian(rng, k, k), kernel.New[float64](samples, k)
	for i := range s.Data {
		s.Data[i] = rng.ExpFloat64() - rng.ExpFloat64()
	}
	return data.New("mixture", samples, k, kernel.Product(s, kernel.N, mixing, kernel.T).Data).Named(channels...)
}

func correlation(a, b []float64) float64 { return math.Abs(stat.Correlation(a, b, nil)) }

func TestAwkwardDataGivesAnAnswerOrAClearError(t *testing.T) {
	changed := func(change func(d *data.Dataset, i int)) *data.Dataset {
		d := mixture(1, 400, "a", "b", "c")
		for i := range d.Values {
			change(d, i)
		}
		return d
	}
	for _, c := range []struct {
		call *cell.Call
		want string // a finding's id, or part of the error
	}{
		{call(mixture(1, 1, "a", "b")), "more samples than components"},
		{call(mixture(1, 99, "a")), "at least two channels"},
		{call(data.New("", 0, 0, nil)), "at least two channels"},
		{call(data.New("", 2000, 500, nil)), "ask for at most 400"},
		{call(data.New("", 50, 3, nil)), "no channel varies"},
		{call(changed(func(d *data.Dataset, i int) { d.Values[i] = math.NaN() })), "at least two channels"},
		{call(changed(func(d *data.Dataset, i int) { d.Values[i/3*3+i/3%3] = math.NaN() })), "every row has a missing value"},
		{call(changed(func(d *data.Dataset, _ int) { d.Values[7] = math.Inf(-1) })), "row 3 of `b` is infinite"},
		{call(changed(func(d *data.Dataset, _ int) { d.Values[7] = 1e300 })), "too large"},
		{call(changed(func(d *data.Dataset, _ int) { d.Imag = d.Values })), "complex"},
		{call(changed(func(d *data.Dataset, _ int) { d.Values[7] = math.NaN() })), "incomplete-rows"},
		{call(changed(func(d *data.Dataset, i int) { d.Values[i/3*3] = math.NaN() })), "empty-channel"},
		{call(changed(func(d *data.Dataset, i int) { d.Values[i/3*3] = 4 })), "constant-channel"},
		{call(changed(func(d *data.Dataset, i int) { d.Values[i] = d.Values[i/3*3] })), "nothing-to-separate"},
		{call(changed(func(d *data.Dataset, i int) { d.Values[i/3*3+2] = d.Values[i/3*3] })), "duplicate-channel"},
		{call(changed(func(d *data.Dataset, i int) { d.Values[i] *= 1e155 })), "converged"},
		{call(changed(func(d *data.Dataset, i int) { d.Values[i] *= 1e-165 }), "components", "2"), "reduced"},
		{call(data.New("", 3000, 4, linalg.Gaussian(linalg.NewRand(1, 1), 3000, 4).Data)), "nothing-to-separate"},
		{call(mixture(1, 400, "a", "b"), "components", "3"), "only 2 channels"},
		{call(mixture(1, 900, "a", "b", "c"), "max-iterations", "1"), "not-converged"},
		{call(mixture(1, 400, "a", "b"), "high-pass", "1"), "needs the sample rate"},
		{call(mixture(1, 400, "a", "b"), "bad-channels", "z"), "`z` is not in the data"},
		{call(mixture(1, 400, "a", "b"), "bad-spans", "9-2"), "a start and a later end"},
		{call(mixture(1, 400, "a", "b"), "fit-from", "500"), "too few to fit"},
		{call(mixture(1, 400, "a", "b"), "remove", "3"), "no component 3"},
		{call(mixture(1, 400, "a", "b"), "remove", "eyes"), "takes component numbers"},
		{call(mixture(1, 400, "a", "b"), "remove", "a=0;b=0"), "removed-not-found"},
	} {
		c.call.Settings["stability"] = "on"
		if _, err := icacell.Kind.Solve(context.Background(), c.call); err != nil {
			if !strings.Contains(err.Error(), c.want) {
				t.Errorf("want %q, got the error %q", c.want, err)
			}
			continue
		}
		result, _ := solve(t, c.call)
		finding(t, result, c.want)
		for _, table := range result.Tables {
			if sum := kernel.Sum(table.Values); math.IsNaN(sum) || math.IsInf(sum, 0) {
				t.Errorf("%s: `%s` is not finite", c.want, table.Name)
			}
		}
	}
}

func TestAverageReferenceLeavesNoGhost(t *testing.T) {
	for name, c := range map[string]struct {
		round func(float64) float64
		step  float64
	}{
		"float32":           {func(x float64) float64 { return float64(float32(x)) }, 0},
		"16 bits":           {func(x float64) float64 { return math.Round(x*3000) / 3000 }, 1.0 / 3000},
		"undeclared counts": {func(x float64) float64 { return math.Round(x * 3000) }, 0},
	} {
		for referenced, want := range []int{5, 4} {
			d := mixture(2, 3000, "a", "b", "c", "d", "e")
			d.SampleRate = 100
			for i := range d.Rows {
				mean := float64(referenced) * kernel.Sum(d.Row(i)) / 5
				for j, x := range d.Row(i) {
					d.Row(i)[j], d.Column[j].Step = c.round(x-mean), c.step
				}
			}
			for _, cutoff := range []string{"none", "1"} {
				if result, _ := solve(t, call(d, "high-pass", cutoff)); result.Tables[0].Columns != want {
					t.Errorf("%s, high-pass %s: %d components, want %d", name, cutoff, result.Tables[0].Columns, want)
				}
			}
		}
	}
}

func TestBadSpansAndDriftDoNotSpoilTheFit(t *testing.T) {
	clean := mixture(3, 6000, "a", "b", "c")
	reference, _ := solve(t, call(clean))
	spoilt, rng := mixture(3, 6000, "a", "b", "c"), linalg.NewRand(3, 1)
	spoilt.SampleRate, spoilt.Events = 100, []data.Event{{Onset: 39, Duration: 3, Text: "BAD_movement"}}
	for i := range spoilt.Values {
		row := i / 3
		if spoilt.Values[i] += 40 * math.Cos(float64(row*(1+i%3))/2000); row < 100 || row/100 == 20 || row/100 == 40 {
			spoilt.Values[i] += 30 * rng.NormFloat64()
		}
	}
	result, _ := solve(t, call(spoilt, "high-pass", "1", "fit-from", "2", "bad-spans", "19-22, 20-20.5"))
	if result.Summary["samples"] != 5200 || result.Tables[0].Rows != 6000 {
		t.Errorf("%v samples were fitted, and %d unmixed", result.Summary["samples"], result.Tables[0].Rows)
	}
	for i := range 3 {
		want, got := reference.Table("unmixing").Row(i), result.Table("unmixing").Row(i)
		if cosine := kernel.Dot(want, got) / kernel.Norm(want) / kernel.Norm(got); math.Abs(cosine) < 0.995 {
			t.Errorf("component %d turned: cosine %g", i+1, cosine)
		}
	}
}

func TestWhatIsLeftOutDoesNotRingThroughTheFilter(t *testing.T) {
	unmixing := func(glitch float64) []float64 {
		d := mixture(3, 2000, "a", "b", "c")
		d.SampleRate, d.Row(90)[0], d.Row(1005)[1] = 100, glitch, glitch
		result, _ := solve(t, call(d, "high-pass", "1", "fit-from", "1", "bad-spans", "10-10.1"))
		return result.Table("unmixing").Values
	}
	if r := correlation(unmixing(0), unmixing(1e4)); r < 1-1e-9 {
		t.Errorf("samples that were left out changed the unmixing: correlation %g", r)
	}
}

// travelled returns a result as another worker would get it.
func travelled(result *cell.Result) *cell.Result {
	var arrived cell.Result
	wire.Decode(wire.Encode(result), &arrived)
	return &arrived
}

func TestStabilityFollowsTheFirstResultAndAFitIsReused(t *testing.T) {
	d := mixture(4, 1500, "a", "b", "c")
	d.SampleRate, d.Values[30] = 100, math.NaN()
	for _, cutoff := range []string{"none", "1"} {
		var first *cell.Result
		c := call(d, "high-pass", cutoff)
		c.Publish = func(r *cell.Result) { first = travelled(r) }
		last, _ := solve(t, c)
		if first.Table("components").Find("stability") >= 0 || last.Table("components").At(0, 5) < 0.95 {
			t.Error("stability must come with the second result only")
		}
		for _, stability := range []string{"on", "off"} {
			again := call(d, "high-pass", cutoff, "remove", "2", "stability", stability)
			fresh, _ := solve(t, again)
			for _, earlier := range []*cell.Result{first, last} {
				again.Fitted = travelled(earlier).Model
				reused, _ := solve(t, again)
				sameBits := func(a, b *data.Dataset) bool { return slices.Equal(wire.Bytes(a.Values), wire.Bytes(b.Values)) }
				if !slices.EqualFunc(fresh.Tables, reused.Tables, sameBits) || !reflect.DeepEqual(fresh.Findings, reused.Findings) || !maps.Equal(fresh.Summary, reused.Summary) {
					t.Errorf("high-pass %s, stability %s: reusing the fit changed the result", cutoff, stability)
				}
			}
		}
	}
}

func TestSoundGetsFilesAndAPlayer(t *testing.T) {
	d := mixture(5, 4000, "left", "right")
	d.Origin, d.SampleRate = data.Audio, 8000
	result, outputs := solve(t, call(d))
	sound := result.Table("source-2")
	if result.Tables[0].Origin != data.Array || sound.Origin != data.Audio || kernel.MaxAbs(sound.Values) >= 1 ||
		correlation(sound.Values, result.Tables[0].ColumnValues(1)) < 1-1e-12 || len(outputs[0].Player.Tracks) != 3 {
		t.Error("want a table of sources, each also as unclipped sound, and a player for them and the mixture")
	}
}

func TestOutliersAreNamedAndLeftOutInOneClick(t *testing.T) {
	for rate, place := range map[float64]string{0: "in row 701", 250: "at 2.8 s"} {
		d := mixture(8, 3000, "a", "b", "c")
		reference, _ := solve(t, call(d))
		d.SampleRate, d.Values[0] = rate, math.NaN()
		d.Row(700)[0], d.Row(2999)[2] = 900, 80
		result, _ := solve(t, call(d, "contrast", "kurtosis"))
		warning := finding(t, result, "outlier")
		result, _ = solve(t, call(d, "bad-spans", view.JoinList(warning.Actions[0].Append["bad-spans"])))
		if !strings.Contains(warning.Text, place) || result.Summary["samples"] != 2997 ||
			correlation(result.Table("unmixing").Values, reference.Table("unmixing").Values) < 0.9999 {
			t.Errorf("%s Then %v samples were fitted.", warning.Text, result.Summary["samples"])
		}
	}
}

func TestSoundWithDelaysIsSentToSeparateVoices(t *testing.T) {
	d := mixture(9, 16000, "left", "right")
	d.Origin, d.SampleRate = data.Audio, 8000
	if result, _ := solve(t, call(d)); slices.ContainsFunc(result.Findings, func(f view.Finding) bool { return f.Level == view.Warning }) {
		t.Errorf("a mix by level gives %v", result.Findings)
	}
	for i := range d.Rows - 2 {
		d.Row(i)[1] = d.At(i+2, 1)
	}
	if result, _ := solve(t, call(d)); finding(t, result, "room").Actions[0].Add.Kind != "separate" {
		t.Error("want an offer of the method for rooms")
	}
}
