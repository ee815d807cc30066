package pcacell_test

import (
	"context"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/pcacell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/engine"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/view"
	"pgregory.net/rapid"
)

func TestALargeOffsetLeavesTheVariances(t *testing.T) {
	o := run(t, inputs{"data": file(csv("a,b,c", 1000, func(_ int, z []float64) []any { return []any{1e8 + 3*z[0], 1e8 + 2*z[1], 1e8 + z[2]} }))})
	for k, want := range []float64{9, 4, 1} {
		o.expect("variance", o.column("variance", "variance")[k:k+1], []float64{want}, want/8)
	}
	o.expectNoFinding("within-rounding")
	o.expectNoFinding("swamping-column")
}

func TestTheRedundantDimensionIsNamed(t *testing.T) {
	cloud, err := pcacell.CloudKind.Solve(context.Background(), &cell.Call{Settings: cell.Settings{"redundant": "true"}})
	if err != nil {
		t.Fatal(err)
	}
	o := run(t, matrix(cloud.Tables[0]))
	if deviations := o.column("variance", "deviation"); deviations[2] > 1e-14*deviations[0] {
		t.Errorf("the deviations are %g", deviations)
	}
	third := 1 / math.Sqrt(3)
	o.expect("PC3", o.column("loadings", "PC3"), []float64{third, -third, -third}, 1e-12)
	o.finding("dependent-columns", "`x3` = `x1` − `x2`.")
	run(t, matrix(cloud.Tables[0]), "threshold", "1e-6").finding("components", "Kept 2 of 3")
}

func TestComponentsWithinTheRoundingAreOnlyMarked(t *testing.T) {
	table := func(format string, gain float64) inputs {
		return inputs{"data": file(csv("c,other,f", 300, func(_ int, z []float64) []any {
			return []any{fmt.Sprintf(format, gain*z[0]), fmt.Sprintf(format, gain*z[1]), fmt.Sprintf(format, 1.8*gain*z[0]+32)}
		}))}
	}
	o := run(t, table("%.3f", 10))
	o.expect("marks", o.column("variance", "within_rounding"), []float64{0, 0, 1}, 0)
	o.finding("dependent-columns", "`f` = 1.8·`c` + 32, to within the file's rounding")
	integers := run(t, table("%.0f", 1e4))
	integers.expect("marks for integers", integers.column("variance", "within_rounding"), []float64{0, 0, 0}, 0)
}

func TestEachRuleForKeepingSaysWhatItDid(t *testing.T) {
	for setting, phrase := range map[[2]string]string{
		{"components", "2"}: "Kept 2 of 3", {"components", "7"}: "You asked for 7", {"components", "parallel"}: "Kept 1 of 3",
		{"share", "0.9"}: "fewest that reach 90.0%", {"threshold", "99"}: "No component reaches",
	} {
		run(t, survey(90, nil), setting[0], setting[1]).finding("components", phrase)
	}
}

func TestThePictureIsTheSameInAnyRowOrder(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(string(survey(45, func(i int, row []any) {
		if i%7 == 0 {
			row[4] = ""
		}
	})["data"].Files[0].Bytes)), "\n")
	o := run(t, inputs{"data": file(strings.Join(lines, "\n"))}, "scale", "unit")
	slices.Reverse(lines[1:])
	reversed := run(t, inputs{"data": file(strings.Join(lines, "\n"))}, "scale", "unit")
	first, second := o.layers("scores", view.Points)[0], reversed.layers("scores", view.Points)[0]
	slices.Reverse(second.X)
	slices.Reverse(second.Y)
	slices.Reverse(second.Group.Of)
	o.expect("dots", append(first.X, first.Y...), append(second.X, second.Y...), 1e-9)
	if !reflect.DeepEqual(first.Group, second.Group) {
		t.Error("the colours differ")
	}
}

func TestAFlipReusesTheModelAndChangesOneSign(t *testing.T) {
	in := survey(40, func(i int, row []any) {
		if i == 3 {
			row[3] = ""
		}
	})
	o := run(t, in)
	flip := o.finding("variance").Actions[1].Set["flip"]
	again, err := pcacell.Kind.Solve(context.Background(), &cell.Call{Settings: cell.Settings{"flip": flip}, Inputs: o.Call.Inputs, Fitted: o.Result.Model})
	if err != nil {
		t.Fatal(err)
	}
	flipped := run(t, in, "flip", flip)
	o.expect("scores from the earlier model", again.Table("scores").Values, flipped.Table("scores").Values, 0)
	for _, table := range []string{"scores", "loadings"} {
		before, after := o.Table(table).Row(0), flipped.Table(table).Row(0)
		o.expect(table, after[:3], []float64{before[0], -before[1], before[2]}, 0)
	}
	if back := flipped.finding("variance").Actions[1].Set["flip"]; back != "" {
		t.Errorf("flipping again sets %q", back)
	}
}

func TestNewSamplesGoThroughTheSameSteps(t *testing.T) {
	in := survey(30, nil)
	in["new-samples"] = file(csv("c,extra,b,a", 2, func(_ int, z []float64) []any { return []any{10 - z[0] + z[2]/2, 0.5, 10 + z[0] + z[1], 10 + 2*z[0]} }) + "1,1,,1\n")
	o := run(t, in, "transform", "ln", "scale", "pareto", "flip", "PC1")
	o.expect("PC1", o.column("projected", "PC1"), o.column("scores", "PC1")[:2], 1e-12)
	o.finding("new-samples-missing", "1 new sample")
	if len(o.layers("scores", view.Points)) != 2 {
		t.Error("the new samples are not drawn")
	}
	in["new-samples"] = file("a,b\n1.5,2\n")
	expectError(t, "no column of numbers for `c`", in)
}

func TestUnnamedNewSamplesFollowTheChoiceOfColumns(t *testing.T) {
	values := linalg.Gaussian(linalg.NewRand(1, 0), 9, 3).Data
	in := inputs{"data": {Table: data.New("m", 9, 3, values)}, "new-samples": {Table: data.New("n", 2, 3, values[:6])}}
	o := run(t, in, "columns", "1,3")
	o.expect("PC1", o.column("projected", "PC1"), o.column("scores", "PC1")[:2], 1e-12)
	in["new-samples"] = engine.Source{Table: data.New("n", 2, 4, values[:8])}
	expectError(t, "there are 4 variables where the data has 3", in)
}

func TestRebuildingReportsItsError(t *testing.T) {
	o := run(t, survey(50, nil), "rebuild", "2", "scale", "none")
	o.expect("errors", []float64{o.Result.Summary["rebuild_relative_error"].(float64), o.Result.Summary["rebuild_rms_error"].(float64)},
		[]float64{math.Sqrt(o.column("variance", "share")[2]), math.Sqrt(o.column("variance", "variance")[2] * 49 / 150)}, 1e-12)
	all := run(t, survey(50, nil), "rebuild", "3", "scale", "unit", "transform", "log2p1")
	all.expect("b", all.column("rebuilt", "b"), all.column("@data", "b"), 1e-12)
	expectError(t, "only 3 are kept", survey(50, nil), "rebuild", "4")
}

func TestScoresFeedAnotherCell(t *testing.T) {
	first := run(t, survey(50, nil), "components", "2")
	second := run(t, matrix(first.Result.Tables[0]))
	second.expectVariables("PC1", "PC2")
	second.expect("variances", second.column("variance", "variance"), first.column("variance", "variance"), 1e-12)
	second.expectText(second.figure("scores").Caption, "coloured by site")
}

func TestContributionsAndCos2AddUp(t *testing.T) {
	o := run(t, survey(50, nil), "scale", "pareto")
	contributions, cos2 := o.column("contributions", "PC2"), o.Table("cos2").Row(1)
	o.expect("sums", []float64{contributions[0] + contributions[1] + contributions[2], cos2[0] + cos2[1] + cos2[2]}, []float64{1, 1}, 1e-12)
	before, after := o.figure("covariance-before").Layers[0].Grid.Values, o.figure("covariance-after").Layers[0].Grid.Values
	o.expect("trace", []float64{float64(before[0] + before[4] + before[8])}, []float64{float64(after[0] + after[4] + after[8])}, 1e-5)
}

func TestAxesColoursAndShapesFollowTheSettings(t *testing.T) {
	o := run(t, survey(50, nil), "x-axis", "3", "y-axis", "9", "colour", "a", "shape", "site", "exclude", "s1")
	dots := o.layers("scores", view.Points)[0]
	o.expect("across", dots.X, o.column("scores", "PC3"), 0)
	o.expectText(o.figure("scores").Caption, "PC3 and PC1", "There is no PC9")
	o.expectText(run(t, survey(50, nil), "z-axis", "8").figure("scores-3d").Caption, "There is no PC8")
	for i, a := range o.column("@data", "a")[1:] {
		var low, high float64
		if _, err := fmt.Sscanf(dots.Group.Levels[dots.Group.Of[i]], "%g to %g", &low, &high); err != nil || a < low-1e-3 || a > high+1e-3 {
			t.Fatalf("%g is coloured as %s", a, dots.Group.Levels[dots.Group.Of[i]])
		}
	}
	if !slices.Equal(dots.Shape.Levels, []string{"A", "B", "C"}) {
		t.Errorf("the shapes are %q", dots.Shape.Levels)
	}
}

func TestSoundCanBeHeard(t *testing.T) {
	sound := data.New("sound", 4000, 2, linalg.Gaussian(linalg.NewRand(1, 0), 4000, 2).Data)
	sound.Origin, sound.SampleRate = data.Audio, 8000
	outputs, err := run(t, matrix(sound)).Views()
	if err != nil || outputs[0].Player == nil || len(outputs[0].Player.Tracks) != 3 || outputs[1].Section != "Scores" || outputs[4].Traces == nil {
		t.Errorf("the first outputs are %+v (error %v)", outputs[:2], err)
	}
}

func TestAnyTableGivesNumbersOrAClearError(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, columns := rapid.IntRange(0, 14).Draw(t, "rows"), rapid.IntRange(0, 5).Draw(t, "columns")
		palette := rapid.SliceOfN(rapid.SampledFrom([]float64{0, 0, 1, 1, 2, -3, 0.1, 7, 1e150, -1e150, 1e-150, math.NaN(), math.NaN(), math.Inf(1)}), 1, 5).Draw(t, "palette")
		table := data.New("t", rows, columns, rapid.SliceOfN(rapid.SampledFrom(palette), rows*columns, rows*columns).Draw(t, "values"))
		table.Origin = data.Table
		var settings []string
		for _, choice := range [][]string{
			{"scale", "auto", "none", "unit", "pareto"}, {"components", "auto", "1", "9", "parallel"}, {"transpose", "false", "true"},
			{"missing", "impute", "drop"}, {"rebuild", "none", "1"}, {"top", "all", "2"}, {"colour", "auto", "1"}, {"transform", "none", "none", "log2p1"},
		} {
			settings = append(settings, choice[0], rapid.SampledFrom(choice[1:]).Draw(t, choice[0]))
		}
		o, err := try(matrix(table), settings...)
		var figures []*view.Figure
		if err == nil {
			figures, err = o.Figures()
		}
		if err != nil {
			if strings.Contains(err.Error(), "fault in Basisbook") {
				t.Fatal(err)
			}
			return
		}
		if problem := notANumber(o, figures); problem != "" {
			t.Fatal(problem)
		}
	})
}

// notANumber returns the first table, finding or figure that holds a NaN or an infinity.
func notANumber(o *engine.Outcome, figures []*view.Figure) string {
	texts := []string{fmt.Sprint(o.Result.Findings, o.Result.Summary)}
	for _, table := range o.Result.Tables {
		texts = append(texts, fmt.Sprint(table.Name, table.Values))
	}
	for _, figure := range figures {
		for _, layer := range figure.Layers {
			texts = append(texts, fmt.Sprint(figure.Caption, layer.X, layer.Y, layer.Z, layer.Grid))
		}
	}
	for _, text := range texts {
		if strings.Contains(text, "NaN") || strings.Contains(text, "Inf") {
			return text
		}
	}
	return ""
}

func TestUnusableTablesAreRefusedClearly(t *testing.T) {
	nan := math.NaN()
	complexTable := data.New("z", 2, 2, nil)
	complexTable.Imag = make([]float64, 4)
	for want, table := range map[string]*data.Dataset{
		"has 1 row and 2 columns":       data.New("t", 1, 2, []float64{1, 2}),
		"every column is constant":      data.New("t", 3, 2, nil),
		"every cell is missing":         data.New("t", 2, 1, []float64{nan, nan}),
		"row `2` of column `1` is +Inf": data.New("t", 3, 1, []float64{1, math.Inf(1), 2}),
		"square is too large":           data.New("t", 3, 1, []float64{1e200, 0, 2e200}),
		"complex":                       complexTable,
	} {
		expectError(t, want, matrix(table))
	}
}
