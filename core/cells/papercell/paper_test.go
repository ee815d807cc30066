package papercell_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/plot"
	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/core/wire"
)

type inputs = map[string]*data.Dataset

func newCall(in inputs, settings ...string) *cell.Call {
	call := &cell.Call{Settings: cell.Settings{}, Inputs: in}
	for pair := range slices.Chunk(settings, 2) {
		call.Settings[pair[0]] = pair[1]
	}
	return call
}

func solve(t *testing.T, kind string, in inputs, settings ...string) *cell.Result {
	t.Helper()
	result, err := cells.Find(kind).Solve(t.Context(), newCall(in, settings...))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// drawn runs a cell as the page does, and draws every figure of each result that it publishes.
func drawn(t *testing.T, name string, in inputs, settings ...string) (last *cell.Result, early int) {
	t.Helper()
	kind, call := cells.Find(name), newCall(in, settings...)
	call.Publish = func(result *cell.Result) {
		early, last = early+1, new(cell.Result)
		wire.Decode(wire.Encode(result), last)
		outputs, err := kind.Views(call, last)
		if err != nil || len(outputs) == 0 {
			t.Fatal("no views:", err)
		}
		for _, output := range outputs {
			if f := output.Figure; f != nil && (f.Caption == "" || bytes.Contains(plot.SVG(f, plot.Options{}), []byte(`"NaN`))) {
				t.Errorf("figure %s has no caption, or is broken", f.Name)
			}
		}
	}
	result, err := kind.Solve(t.Context(), call)
	if err != nil {
		t.Fatal(err)
	}
	call.Publish(result)
	return last, early - 1
}

func says(t *testing.T, result *cell.Result, id, words string) {
	t.Helper()
	if !slices.ContainsFunc(result.Findings, func(f view.Finding) bool { return f.ID == id && strings.Contains(f.Text, words) }) {
		t.Errorf("no finding %s with %q among %v", id, words, result.Findings)
	}
}

func pair(planted *cell.Result) inputs {
	return inputs{"data": planted.Table("signal"), "dictionary": planted.Table("dictionary")}
}

func TestMethodsAreComparedAsEachFinishes(t *testing.T) {
	problem, _ := drawn(t, "problem", nil, "seed", "6")
	result, early := drawn(t, "compare", pair(problem))
	says(t, result, "truth", "found by `sbl`, `omp` and `auto`, but not by `focuss` and `bp`")
	scores := result.Table("comparison")
	if misses := scores.ColumnValues(scores.Find("weight error")); early != 4 || misses[0] > 1e-9 || misses[1] < 0.1 {
		t.Errorf("%d early results; the errors are %g", early, misses)
	}
	if costs := result.Table("cost-sbl").Values; !slices.IsSortedFunc(costs[:20], func(a, b float64) int { return int(math.Copysign(1, b-a)) }) {
		t.Error("EM's cost rose:", costs)
	}
}

func TestNoMethodIsToldThatANoisyProblemIsExact(t *testing.T) {
	problem := solve(t, "problem", nil, "samples", "30", "nonzeros", "3", "amplitudes", "signs", "snr", "30")
	says(t, solve(t, "compare", pair(problem), "methods", "omp, focuss"), "truth", "Every method")
}

func TestTheEscape(t *testing.T) {
	in := pair(solve(t, "problem", nil, "seed", "3"))
	result, _ := drawn(t, "escape", in)
	says(t, result, "escape", "column `20`")
	says(t, result, "sbl", "from 20 terms to 7. They are the true ones.")
	says(t, result, "focuss", "stays put")
	stuck, _ := drawn(t, "escape", in, "revival", "0")
	says(t, stuck, "sbl", "stays put")

	in["weights"] = result.Table("weights").PickColumns([]int{0})
	says(t, solve(t, "escape", in), "escape", "the given solution is not a local minimum")
	in["weights"] = result.Table("weights").PickColumns([]int{1})
	sparsest, _ := drawn(t, "escape", in)
	says(t, sparsest, "degenerate", "only 7 terms")
}

func TestTheEscapeIsOfferedOnlyForOneSignal(t *testing.T) {
	for signals, want := range map[string]bool{"1": true, "2": false} {
		var sources []cell.Source
		for _, table := range solve(t, "problem", nil, "signals", signals).Tables {
			sources = append(sources, cell.Source{Ref: view.Ref{Cell: "problem", Table: table.Name}, Data: table})
		}
		if step := cells.Find("escape").Offer(sources[0], sources[1:]); (step != nil) != want {
			t.Errorf("%s signals are offered %v", signals, step)
		}
	}
}

func TestThereIsAnEscapeJustInsideTheCones(t *testing.T) {
	for degrees := 5.0; degrees < 360; degrees += 20 {
		y, x := math.Sincos(degrees * math.Pi / 180)
		for signal, sign := range map[string]float64{"0.3,0.7": 1, "-2,0.1": -1} {
			result := solve(t, "cone", nil, "phi1", "1,0", "phi2", "0,1", "t", signal, "x", fmt.Sprint(x, ",", y))
			if got := result.Findings[0].ID; (got == "escape") != (sign*x*y > 0) {
				t.Errorf("t = %s and x at %g° give %s", signal, degrees, got)
			}
		}
	}
	for _, odd := range [][]string{{"x", "0,0"}, {"t", "0,0"}, {"phi1", "0,0"}, {"phi1", "1,1", "phi2", "2,2"}} {
		result, _ := drawn(t, "cone", nil, odd...)
		says(t, result, "degenerate", "")
	}
}

func TestTable1GrowsARatioAtATime(t *testing.T) {
	result, early := drawn(t, "minima", nil, "failures", "20", "restarts", "1")
	says(t, result, "unstated", "a random γ")
	if table := result.Table("table-1"); early != 4 || !slices.Equal(table.ColumnValues(0), []float64{4.9, 4, 3.2, 2.3, 1.6}) || table.At(4, table.Find("failures")) != 20 {
		t.Errorf("%d early results, and then %v", early, table.Values)
	}
}

func TestPhaseDiagram(t *testing.T) {
	result, early := drawn(t, "phase", nil, "methods", "omp, bp", "trials", "1", "samples", "10")
	if says(t, result, "success", "81 problems"); early < 8 {
		t.Errorf("it was shown %d times as it ran", early)
	}
	if _, err := cells.Find("phase").Solve(t.Context(), newCall(nil, "samples", "100", "trials", "300")); err == nil {
		t.Error("hours of work were accepted")
	}
}

func TestGeneratedWavesAreFoundByTheStepTheyOffer(t *testing.T) {
	for _, c := range []struct {
		kind     string
		settings []string
		within   float64
	}{
		{"sinusoids", nil, 0.1}, {"sinusoids", []string{"uneven", "true"}, 0.1}, {"sinusoids", []string{"missing", "0.5"}, 0.2},
		{"snapshots", nil, 0.6}, {"snapshots", []string{"coherent", "true", "spacing", "0.45"}, 1.5},
	} {
		made, _ := drawn(t, c.kind, nil, c.settings...)
		call := newCall(inputs{"data": made.Tables[0]})
		call.Settings = cells.Find("sparse").Offer(cell.Source{Data: made.Tables[0]}, nil).Settings
		result, err := cells.Find("sparse").Solve(t.Context(), call)
		if err != nil {
			t.Fatal(err)
		}
		if says(t, result, "truth", "planted and 3 found"); result.Summary["worst_position_error"].(float64) > c.within {
			t.Errorf("%v: %v", c, result.Findings)
		}
	}
}

func TestSourcesArePlantedInAnUntidyDictionary(t *testing.T) {
	gain := solve(t, "problem", nil, "samples", "30", "atoms", "100").Table("dictionary")
	for k := range gain.Values {
		if gain.Values[k] *= float64(k % 100); k/100 == 4 { // the first column is zero
			gain.Values[k] = math.NaN()
		}
	}
	planted, _ := drawn(t, "plant", inputs{"data": gain})
	result, _ := drawn(t, "sparse", pair(planted), "effort", "0.02")
	says(t, result, "truth", "3 of 3 planted atoms found, with 0 others")
}

func TestNoButtonSetsWhatTheCellLacks(t *testing.T) {
	in := pair(solve(t, "problem", nil))
	in["data"] = solve(t, "problem", nil, "samples", "100").Table("signal")
	for _, kind := range []string{"compare", "escape"} {
		_, err := cells.Find(kind).Solve(t.Context(), newCall(in))
		if _, hasButtons := errors.AsType[*view.Problem](err); hasButtons || !strings.Contains(fmt.Sprint(err), "20 rows but the signal has 100") {
			t.Errorf("%s: %#v", kind, err)
		}
	}
}
