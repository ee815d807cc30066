package pcacell

import (
	"context"
	"fmt"
	"math"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/view"
)

// CloudKind generates a table of two correlated columns, and perhaps a third that follows from them.
var CloudKind = &cell.Kind{
	Kind: view.Kind{
		Name:      "cloud",
		Title:     "Point cloud",
		Help:      "Generates a cloud of correlated points to try PCA on.",
		Generates: true,
		Settings: []view.Setting{
			{Name: "correlation", Label: "Correlation", Type: view.Number, Default: "0.8", Min: -1, Max: 1, Primary: true, Help: "The correlation of x1 and x2, which are normal with unit variance."},
			{Name: "redundant", Label: "Add x3 = x1 − x2", Type: view.Switch, Default: "false", Primary: true, Help: "Adds a third column that follows from the first two."},
			{
				Name: "noise", Label: "Noise in x3", Type: view.Number, Default: "0", Max: 100, Primary: true, When: map[string][]string{"redundant": {"true"}},
				Help: "The standard deviation of independent noise that is added to x3.",
			},
			{Name: "points", Label: "Points", Type: view.Integer, Default: "500", Min: 3, Max: mostDots, Help: "The number of rows."},
			cell.SeedSetting("Another seed gives other points."),
		},
	},
	Run:  runCloud,
	Show: showCloud,
}

func runCloud(_ context.Context, call *cell.Call) (*cell.Result, error) {
	rng, correlation := linalg.NewRand(call.Settings.Seed(), 0), call.Settings.Number("correlation")
	columns, noise := 2, call.Settings.Number("noise")
	if call.Settings.On("redundant") {
		columns = 3
	}
	cloud := data.New("cloud", call.Settings.Int("points"), columns, nil).Numbered("x")
	for i := range cloud.Rows {
		x1 := rng.NormFloat64()
		x2 := correlation*x1 + math.Sqrt(1-correlation*correlation)*rng.NormFloat64()
		copy(cloud.Row(i), []float64{x1, x2, x1 - x2 + noise*rng.NormFloat64()})
	}
	return &cell.Result{Tables: []*data.Dataset{cloud}}, nil
}

func showCloud(call *cell.Call, result *cell.Result) []view.Output {
	cloud := result.Tables[0]
	figure := &view.Figure{
		Name: "cloud", Title: "The points", X: view.Axis{Label: "x1"}, Y: view.Axis{Label: "x2"}, Equal: true, Aspect: squareAspect,
		Caption: fmt.Sprintf("%d points from a normal distribution in which x1 and x2 have a correlation of %s.", cloud.Rows, call.Settings["correlation"]),
		Layers:  []view.Layer{{Mark: view.Points, X: cloud.ColumnValues(0), Y: cloud.ColumnValues(1)}},
	}
	if cloud.Columns == 3 {
		figure.Z, figure.Layers[0].Z = &view.Axis{Label: "x3"}, cloud.ColumnValues(2)
		figure.Caption += " x3 is x1 − x2."
		if call.Settings.Number("noise") > 0 {
			figure.Caption += " Noise with a standard deviation of " + call.Settings["noise"] + " is added to it."
		}
	}
	return []view.Output{{Half: true, Figure: figure}, {Half: true, Table: &view.Table{Name: cloud.Name, Title: "The table"}}}
}
