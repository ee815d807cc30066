package pcacell_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/engine"
	"github.com/basisbook/basisbook/core/view"
)

// survey has a name, a group, a counter and three correlated measurements of similar spread.
func survey(rows int, change func(i int, row []any)) inputs {
	return inputs{"data": file(csv("name,site,id,a,b,c", rows, func(i int, z []float64) []any {
		row := []any{fmt.Sprint("s", i+1), string("BAC"[i%3]), i + 1, 10 + 2*z[0], 10 + z[0] + z[1], 10 - z[0] + z[2]/2}
		if change != nil {
			change(i, row)
		}
		return row
	}))}
}

func TestAutomaticScaleSaysWhy(t *testing.T) {
	bands := make([]string, 40)
	for j := range bands {
		bands[j] = fmt.Sprint("band_", string(rune('a'+j/26)), string(rune('a'+j%26)))
	}
	table := func(header string, factors ...float64) inputs {
		return inputs{"data": file(csv(header, 200, func(_ int, z []float64) []any { return []any{factors[0] * z[0], factors[1] * z[1], factors[2] * z[2]} }))}
	}
	for _, c := range []struct {
		in            inputs
		scale, reason string
	}{
		{table("a,b,c", 3, 2, 1), "none", "alike"},
		{table("a,b,c", 300, 2, 1), "unit", "`a` spreads"},
		{table("height_cm,mass_kg,c", 1, 1, 1), "unit", "(`cm` and `kg`)"},
		{table("length_mm,mass_g,c", 1, 1, 1), "unit", "(`mm` and `g`)"},
		{table("sample_m,sample_s,sample_g", 1, 1, 1), "none", "alike"},
		{table("a_mm,b_mm,c_mm", 30, 2, 1), "none", "all columns are in `mm`"},
		{matrix(data.New("m", 3, 2, []float64{1, 900, 2, 100, 4, 500})), "none", "bare matrix"},
		{inputs{"data": file(csv(strings.Join(bands, ","), 12, func(_ int, z []float64) (row []any) {
			for j := range bands {
				row = append(row, math.Exp(float64(j)/8)*(z[0]+z[1]*math.Sin(float64(j)/9)))
			}
			return row
		}))}, "none", "one curve"},
	} {
		o := run(t, c.in)
		if o.finding("scale", c.reason); o.Result.Summary["scale"] != c.scale {
			t.Errorf("%s: the scale is %v", c.reason, o.Result.Summary["scale"])
		}
	}
}

func TestAConstantColumnIsLeftOutAndNamed(t *testing.T) {
	sevens := survey(30, func(_ int, row []any) { row[4] = 7 })
	for _, scale := range []string{"unit", "pareto"} {
		o := run(t, sevens, "scale", scale)
		o.finding("constant-column", "`b`", "left out")
		o.expectVariables("a", "c")
	}
	o := run(t, sevens, "scale", "none")
	o.finding("constant-column", "`b`")
	o.expectNoFinding("dependent-columns")
}

func TestRolesCanBeOverridden(t *testing.T) {
	o := run(t, survey(60, nil))
	o.expectVariables("a", "b", "c")
	o.expectNoFinding("swamping-column")
	undo := o.finding("not-analysed", "`id`").Actions[0].Append["treat"][0]
	o = run(t, survey(60, nil), "treat", undo, "scale", "none")
	o.expectVariables("id", "a", "b", "c")
	redo := o.finding("swamping-column", "`id` swamps PC1").Actions[1].Append["treat"][0]
	run(t, survey(60, nil), "treat", undo+","+redo).expectVariables("a", "b", "c")
	run(t, survey(60, nil), "columns", "c,id").expectVariables("id", "c")
	if scores := run(t, survey(60, nil), "treat", "site=label,id=time").Table("scores"); scores.RowNames[0] != "B" || !scores.HasTime() {
		t.Error("`treat` set neither the rows' names nor their times")
	}
	expectError(t, "no column named `z`", survey(9, nil), "treat", "z=group")
	expectError(t, "`treat`: column `name` names the rows", survey(9, nil), "treat", "name=variable")
	expectError(t, "`treat`: column `a` cannot be the time", survey(9, nil), "treat", "a=time")
	expectError(t, "no column of numbers named `site`", survey(9, nil), "columns", "site")
}

func TestTwoColumnsThatSwampTogetherAreNamed(t *testing.T) {
	in := inputs{"data": file(csv("price,tax,c,d,e,f", 80, func(_ int, z []float64) []any {
		return []any{90 * z[0], 80*z[0] + 9*z[1], z[2], z[3], z[4], z[5]}
	}))}
	run(t, in, "scale", "none").finding("swamping-column", "`price` and `tax` swamp")
}

func TestRowsAreChosenByRangesAndTests(t *testing.T) {
	for rows, want := range map[string]string{
		"1-3, 7":               "s1 s2 s3 s7",
		"site=A, site=C, id<6": "s2 s3 s5",
		"site!=B, id>=8":       "s8 s9",
	} {
		if got := strings.Join(run(t, survey(9, nil), "rows", rows).Table("scores").RowNames, " "); got != want {
			t.Errorf("%q chose %s, want %s", rows, got, want)
		}
	}
	expectError(t, "leaves 0 rows of 9", survey(9, nil), "rows", "a>99")
	expectError(t, "not a number", survey(9, nil), "rows", "a>b")
}

func TestAnExcludedRowStaysExcludedInAnotherOrder(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(csv("a,b,c", 40, func(i int, z []float64) []any {
		if i == 5 {
			z[1] = 60
		}
		return []any{z[0], z[1], z[2]}
	})), "\n")
	table := func() inputs { return inputs{"data": file(strings.Join(lines, "\n"))} }
	keys := view.JoinList(run(t, table(), "scale", "none").finding("lone-row", "`6`").Actions[0].Append["exclude"])
	slices.Reverse(lines[1:])
	o := run(t, table(), "exclude", keys)
	o.finding("excluded", "1 row: `35`")
	lines = slices.Delete(lines, 35, 36)
	without := run(t, table(), "exclude", keys)
	without.finding("excluded-not-found")
	o.expect("scores", o.column("scores", "PC2"), without.column("scores", "PC2"), 1e-12)
}

func genes() engine.Source {
	return file(csv("gene,c1,c2,c3,t1,t2,t3", 200, func(i int, z []float64) []any {
		row := []any{fmt.Sprint("g", i)}
		for j := range 6 {
			row = append(row, math.Round(math.Exp(5+z[6]+z[7]*float64(j/3)+z[j]/5)))
		}
		return row
	}))
}

func TestGenesInRowsAreOfferedTheSwap(t *testing.T) {
	swap := run(t, inputs{"data": genes()}).finding("orientation", "200 rows (such as `g0`)", "6 columns").Actions[0].Set["transpose"]
	in := inputs{"data": genes(), "annotations": file("dose,sample,arm\n5,t3,treated\n0,c1,control\n0,c2,control\n5,t1,treated\n5,t2,treated\n0,c3,control\n")}
	expectError(t, "set `transpose`", in)
	o := run(t, in, "transpose", swap, "transform", "log2", "top", "50")
	o.finding("orientation", "6 columns (such as `c1`)")
	o.expectText(o.figure("scores").Caption, "6 samples × 50 variables", "log₂-transformed", "50 most variable of 200", "coloured by arm")
	dots := o.layers("scores", view.Points)[0]
	if !slices.Equal(dots.Group.Of, []int32{0, 0, 0, 1, 1, 1}) || dots.X[0]*dots.X[2] < 0 || dots.X[0]*dots.X[3] > 0 {
		t.Errorf("the arms are %v, at %v on PC1", dots.Group.Of, dots.X)
	}
	if len(o.layers("scores", view.Outline)) != 2 {
		t.Error("a group of three has no ellipse")
	}
	run(t, in, "transpose", swap, "exclude", "t2").finding("no-ellipse", "`treated`")
	run(t, inputs{"data": genes(), "annotations": file("sample,arm\nc1,x\nc2,y\n")}, "transpose", swap).finding("annotations", "2 of 6", "no row for `c3`")
	expectError(t, "more than one row for `c1`", inputs{"data": genes(), "annotations": file("sample,arm\nc1,x\nc1,y\nc2,y\n")}, "transpose", swap)
}

func TestTheMostVariableColumnsAreKept(t *testing.T) {
	run(t, survey(90, nil), "top", "2").expectVariables("a", "b")
}

func TestLogarithmsNeedPositiveValues(t *testing.T) {
	zero := inputs{"data": file("a,b\n1,7\n0,3\n3,0\n")}
	expectError(t, "row `2` of column `a` is 0", zero, "transform", "log10")
	logged, byHand := run(t, zero, "transform", "log2p1"), run(t, inputs{"data": file("a,b\n1,3\n0,2\n2,0\n")})
	logged.expect("scores", logged.Table("scores").Values, byHand.Table("scores").Values, 1e-14)
}

func TestMissingCellsAreImputedOrDroppedAndCounted(t *testing.T) {
	holed := survey(120, func(i int, row []any) {
		if i%12 == 0 {
			row[3+i/12%3] = "NA"
		}
	})
	whole, imputed := run(t, survey(120, nil)), run(t, holed)
	imputed.finding("imputed", "10 missing cells (2.8%) in 10 rows")
	imputed.expect("PC1", imputed.column("loadings", "PC1"), whole.column("loadings", "PC1"), 0.02)
	dropped := run(t, holed, "missing", "drop")
	if dropped.finding("missing-rows", "10 of the 120 rows", "10 missing cells"); dropped.Table("scores").Rows != 110 {
		t.Error("the incomplete rows are still there")
	}
	expectError(t, "leaves too few", inputs{"data": file("a,b\n1,\n,2\n3,4\n5,\n")}, "missing", "drop")
}

func TestACodeForMissingIsNamedThoughScalingHidesIt(t *testing.T) {
	o := run(t, inputs{"data": file(csv("a,b,c,d,e", 120, func(i int, z []float64) []any {
		if i == 7 {
			z[0] = 999
		}
		return []any{z[0], z[1], z[1] + z[2]/3, z[3], z[3] + z[4]/3}
	}))})
	o.finding("wild-cell", "Row `8`", "`a`")
	run(t, survey(120, nil)).expectNoFinding("wild-cell")
}

func TestSwappedRowsKeepLabelsThatRepeat(t *testing.T) {
	genes := file(csv("gene,s1,s2,s3", 40, func(i int, z []float64) []any { return []any{fmt.Sprint("g", max(i, 1)), z[0], z[1], z[2]} }))
	o := run(t, inputs{"data": genes, "new-samples": genes}, "transpose", "true")
	o.expectText(fmt.Sprint(o.Table("loadings").RowNames), "[g1 g1 (2) g2 ")
	o.expect("projected", o.column("projected", "PC1"), o.column("scores", "PC1"), 1e-12)
}

func TestTextThatLeavesTooFewNumbersIsNamed(t *testing.T) {
	expectError(t, "`Pb` and `Cd` hold text (such as `<1`)", inputs{"data": file("site,Pb,Cd\na,3,2\nb,<1,<1\nc,<1,<1\nd,<1,<1\n")})
	run(t, inputs{"data": file("id,Q1\n4,Agree\n9,Agree\n2,Never\n")}).finding("one-variable", "Only `id`", "`Agree`")
}

func TestAFindingOnASecondFileSaysWhich(t *testing.T) {
	const table = "x,y\n1,4\n7,2\n3,9\n"
	run(t, inputs{"data": file(table), "new-samples": file(table + "oops,1\n")}).finding("stray-text", "`new-samples`: ")
}

func TestAnExclusionOutlastsAColumnBecomingTheLabel(t *testing.T) {
	table := inputs{"data": file(csv("respondent,a,b", 30, func(i int, z []float64) []any { return []any{7000 + i*i, z[0], z[1]} }))}
	unnamed := run(t, table, "roles", "respondent=variable").Call.Data()
	run(t, table, "exclude", unnamed.RowKeys([]int{3})[0]).finding("excluded", "1 row: `7009`")
}

func TestRowsLeftWithNoValuesNameTheSettings(t *testing.T) {
	expectError(t, "`exclude`", inputs{"data": file("name,a,b\np,1,2\nq,3,1\nr,NA,NA\ns,NA,NA\n")}, "exclude", "p,q")
}
