package sparsecell_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/view"
)

// patients has y = 2110 + 2·x2 − 300·x5 + 3·(site is b) + noise of 0.5, where x5 is in small units.
func patients(rows, predictors int) *data.Dataset {
	rng := linalg.NewRand(3, 0)
	d := table(linalg.Gaussian(rng, rows, predictors+1)).Numbered("x")
	d.Origin, d.Column[0].Name, d.Text = data.Table, "y", []data.TextColumn{{Name: "site", Role: data.Group}}
	for i := range rows {
		row := d.Row(i)
		row[4] = 7 + row[4]/200
		row[0] = 2110 + 2*row[1] - 300*row[4] + 3*float64(i%2) + 0.5*row[0]
		d.Text[0].Values = append(d.Text[0].Values, "ab"[i%2:i%2+1])
	}
	return d
}

func TestRegressionKeepsTheTruePredictors(t *testing.T) {
	d := patients(200, 30)
	d.Row(17)[8] = math.NaN()
	r := solve(t, d, nil)
	if kept := r.Table("terms").RowNames; !slices.Equal(kept, []string{"x2", "x5", "site = b"}) {
		t.Fatal("kept", kept)
	}
	r.says("missing-row", "`18`")
	weights := r.column("terms", "weight")
	near(t, "weights", []float64{weights[0] / 2, weights[1] / -300, weights[2] / 3, r.Summary["intercept"].(float64) / 2110}, []float64{1, 1, 1, 1}, 0.08)
	const explainable = 1 - 0.25/(4+2.25+2.25+0.25)
	fitted, validated := r.Summary["r2"].(float64), r.Summary["cv_r2"].(float64)
	if near(t, "cross-validated R²", []float64{validated}, []float64{explainable}, 0.012); validated >= fitted {
		t.Errorf("cross-validation gives %g, no less than the fit's %g", validated, fitted)
	}
	if kept := solve(t, d, nil, "leave-out", "x2, site").Table("terms").RowNames; !slices.Equal(kept, []string{"x5"}) {
		t.Error("without x2 and site, kept", kept)
	}
}

func TestCrossValidationRepeatsTheSelection(t *testing.T) {
	d := table(linalg.Gaussian(linalg.NewRand(4, 0), 30, 200)).Numbered("x")
	r := solve(t, d, nil, "target", "x1", "method", "omp", "noise", "0.3")
	if fitted, validated := r.Summary["r2"].(float64), r.Summary["cv_r2"].(float64); fitted < 0.8 || validated > 0.1 {
		t.Errorf("noise fitted by noise has R² %g, and %g cross-validated", fitted, validated)
	}
}

func TestAConstantTargetIsNamed(t *testing.T) {
	d := patients(20, 5)
	for i := range d.Rows {
		d.Row(i)[0], d.Row(i)[2] = 0.1, 4
	}
	r := solve(t, d, nil, "target", "y")
	r.says("constant-target", "`y`")
	r.says("constant-column", "`x3`")
	near(t, "weights", r.Table("weights").Values, make([]float64, 6), 0)
	near(t, "intercept", r.Table("intercept").Values, []float64{0.1}, 1e-15)
}

func TestAGroupOfTooManyLevelsIsNamed(t *testing.T) {
	d := patients(120, 6)
	d.Column[6].Role = data.Group
	for i := range d.Rows {
		d.Row(i)[6], d.Text[0].Values[i] = float64(i%40), fmt.Sprint("site ", i%40)
	}
	r := solve(t, d, nil)
	r.says("many-levels", "`x7`")
	if r.says("many-levels", "`site`"); r.Table("weights").Rows != 5 {
		t.Error("the predictors are", r.Table("weights").RowNames)
	}
}

func TestWhatUnderminesARegressionIsNamed(t *testing.T) {
	for _, c := range []struct {
		id, words string
		change    func(i int, row []float64)
	}{
		{"collinear", "follows", func(_ int, row []float64) { row[2] = row[1] + 200*row[4] }},
		{"outlier", "Row `8`", func(i int, row []float64) {
			if i == 7 {
				row[0] = -9999
			}
		}},
		{"missing-row", "`x3` has the most", func(i int, row []float64) {
			if i%3 == 0 {
				row[2] = math.NaN()
			}
		}},
	} {
		d := patients(100, 6)
		for i := range d.Rows {
			c.change(i, d.Row(i))
		}
		if f := solve(t, d, nil).says(c.id, c.words); f.Level != view.Warning {
			t.Error(f)
		}
	}
}
