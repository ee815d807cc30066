package engine

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells"
	"github.com/basisbook/basisbook/core/cells/datacell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/plot"
	"github.com/basisbook/basisbook/core/present"
	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/core/wire"
)

func TestDeclarationsAreComplete(t *testing.T) {
	reserved := []string{"out", "format", "help"}
	for _, kind := range cells.All {
		if kind.Title == "" || kind.Help == "" || kind.Run == nil || kind.Show == nil {
			t.Errorf("%s lacks a title, help, Run or Show", kind.Name)
		}
		for _, s := range kind.Settings {
			place := kind.Name + " --" + s.Name
			if value, err := s.Check(s.Default); err != nil || value != s.Default || s.Label == "" || s.Help == "" {
				t.Errorf("%s needs a label, help and a valid default (%v)", place, err)
			}
			if (s.Type == view.Integer || s.Type == view.Number) && (s.Min >= s.Max || math.IsInf(s.Max-s.Min, 0)) {
				t.Errorf("%s has no bounds, so a link could ask for anything", place)
			}
			if slices.Contains(reserved, s.Name) || !kind.Files && datacell.Kind.Setting(s.Name) != nil {
				t.Errorf("%s hides a flag that every kind has", place)
			}
			for name := range s.When {
				if kind.Setting(name) == nil {
					t.Errorf("%s depends on %s, which is no setting", place, name)
				}
			}
		}
	}
}

func filled(rows, columns int, value func(*rand.Rand) float64) *data.Dataset {
	rng := rand.New(rand.NewPCG(7, 0))
	d := data.New("odd", rows, columns, nil).Numbered("x")
	for i := range d.Values {
		if d.Values[i] = value(rng); i%columns > 0 {
			d.Values[i] += d.Values[i-1] / 2
		}
	}
	return d
}

func scaled(by float64) func(*rand.Rand) float64 {
	return func(rng *rand.Rand) float64 { return by * (rng.ExpFloat64() - 1) }
}

func oddInputs() map[string]*data.Dataset {
	infinite, complexValued := filled(60, 3, scaled(1)), filled(60, 3, scaled(1))
	infinite.Values[10], complexValued.Imag = math.Inf(1), filled(3, 60, scaled(1)).Values
	return map[string]*data.Dataset{
		"one value": filled(1, 1, scaled(1)), "one row": filled(1, 5, scaled(1)), "two rows": filled(2, 5, scaled(1)), "one column": filled(60, 1, scaled(1)),
		"no column": filled(5, 0, scaled(1)), "zeros": filled(60, 3, scaled(0)), "missing": filled(60, 3, scaled(math.NaN())),
		"huge": filled(60, 3, scaled(1e150)), "tiny": filled(60, 3, scaled(1e-150)), "infinite": infinite, "complex": complexValued,
	}
}

var notANumber = regexp.MustCompile(`NaN|[+-]Inf\b|%!`)

// wantAnswerOrReason runs a kind as the page would, through the wire and on to its figures.
func wantAnswerOrReason(t *testing.T, kind *cell.Kind, table *data.Dataset, settings map[string]string) {
	before := slices.Clone(table.Values)
	outcome, err := RunOne(t.Context(), kind, map[string]Source{cell.MainInput: {Table: table}}, settings)
	if !reflect.DeepEqual(wire.Bytes(before), wire.Bytes(table.Values)) && len(before) > 0 {
		t.Error("the input was changed")
	}
	var figures []*view.Figure
	if err == nil {
		sent := wire.Encode(outcome.Result)
		outcome.Result = new(cell.Result)
		wire.Decode(sent, outcome.Result)
		figures, err = outcome.Figures()
		outputs, _ := outcome.Views()           // any error is the one above
		present.Measure(outputs, outcome.Table) // panics if a view names no table
	}
	if err != nil {
		if text := err.Error(); strings.Contains(text, "fault in Basisbook") || strings.Contains(text, "%!") || len(text) < 20 {
			t.Error("unclear error:", err)
		}
		return
	}
	for _, finding := range outcome.Result.Findings {
		if notANumber.MatchString(strings.ReplaceAll(finding.Text, "(NaN)", "")) {
			t.Error("finding:", finding.Text)
		}
	}
	broken := func(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) }
	if main := outcome.Result.Tables[0]; slices.ContainsFunc(main.Values, broken) && !slices.ContainsFunc(before, broken) {
		t.Errorf("%s is not finite", main.Name)
	}
	for _, figure := range figures {
		if bad := notANumber.Find(plot.SVG(figure, plot.Options{})); bad != nil {
			t.Errorf("figure %s has %s", figure.Name, bad)
		}
	}
}

func TestOddInputsGiveAnAnswerOrAClearError(t *testing.T) {
	for _, kind := range cells.All {
		if len(kind.Inputs) == 0 {
			continue
		}
		for name, table := range oddInputs() {
			for _, rate := range []float64{0, 8000} {
				table.SampleRate = rate
				t.Run(fmt.Sprint(kind.Name, "/", name, "/", rate), func(t *testing.T) { wantAnswerOrReason(t, kind, table, nil) })
			}
		}
		if kind.Setting("components") != nil {
			t.Run(kind.Name+"/too many components", func(t *testing.T) {
				wantAnswerOrReason(t, kind, filled(60, 3, scaled(1)), map[string]string{"components": "99"})
			})
		}
	}
}

func TestUnitsAsFarAs1e150ChangeNothingButTheUnits(t *testing.T) {
	for _, c := range []struct {
		kind, table string
		settings    map[string]string
	}{{"pca", "loadings", map[string]string{"scale": "none"}}, {"ica", "sources", nil}, {"sparse", "weights", map[string]string{"target": "x3"}}} {
		solve := func(unit float64) []float64 {
			outcome, err := RunOne(t.Context(), cells.Find(c.kind), map[string]Source{cell.MainInput: {Table: filled(2000, 3, scaled(unit))}}, c.settings)
			if err != nil {
				t.Fatal(c.kind, unit, err)
			}
			return outcome.Table(c.table).Values
		}
		want := solve(1)
		for _, unit := range []float64{1e150, 1e-150} {
			if got := solve(unit); !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-4 }) {
				t.Errorf("%s at %g gives %.4v, want %.4v", c.kind, unit, got[:2], want[:2])
			}
		}
	}
}
