package papercell

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/sparsecell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/view"
)

func showEscape(call *cell.Call, result *cell.Result) []view.Output {
	weights, first := result.Tables[0], "Where FOCUSS stops"
	if call.Inputs["weights"] != nil {
		first = "The given solution"
	}
	stems := func(j int, title string) *view.Figure {
		return weightsFigure(call, "weights-"+weights.ColumnName(j), title, weights.PickColumns([]int{j}))
	}
	outputs := []view.Output{
		{Section: "Escape", Half: true, Figure: stems(0, first)},
		{Section: "Escape", Half: true, Figure: stems(1, "SBL, started there")},
		{Section: "Escape", Figure: pathFigure(result.Table("path"), weights)},
	}
	if theorem := result.Table("theorem-2"); theorem != nil && theorem.Rows > 0 {
		outputs = append(outputs,
			view.Output{Section: "Theorem 2", Figure: theoremFigure(theorem, weights.Rows)},
			view.Output{Section: "Theorem 2", Table: &view.Table{Name: theorem.Name, Title: "The unused columns", Caption: "A local minimum needs equation 15 negative in every row."}})
	}
	return append(outputs,
		view.Output{Section: "Why it works", Half: true, Figure: eigenvalueFigure(result.Table("eigenvalues"))},
		view.Output{Section: "Why it works", Half: true, Figure: limitFigure(result, result.Table("eigenvalues").Columns)},
		view.Output{Section: "FOCUSS again", Half: true, Figure: stems(2, "FOCUSS, started from SBL's answer")})
}

// trails draws some columns of a table against the iteration, as one broken line.
func trails(d *data.Dataset, columns []int, floor float64) view.Layer {
	layer := view.Layer{Mark: view.Line}
	for _, j := range columns {
		for i, name := range d.RowNames {
			iteration, _ := strconv.ParseFloat(name, 64) // the cell wrote it
			y := math.Abs(d.At(i, j))
			if y < floor { // a line meets the floor, but does not run along it
				if y = floor; max(math.Abs(d.At(max(i-1, 0), j)), math.Abs(d.At(min(i+1, d.Rows-1), j))) < floor {
					y = math.NaN()
				}
			}
			layer.X, layer.Y = append(layer.X, iteration), append(layer.Y, y)
		}
		layer.X, layer.Y = append(layer.X, math.NaN()), append(layer.Y, math.NaN())
	}
	return layer
}

var iterationAxis = view.Axis{Label: "Iteration of SBL", Log: true}

func pathFigure(path, weights *data.Dataset) *view.Figure {
	floor := 1e-4 * floats.Norm(path.Values, math.Inf(1))
	figure := &view.Figure{
		Name: "path", Title: "The way out", X: iterationAxis, Y: view.Axis{Label: "|Weight|", Log: true}, Aspect: 0.42,
		Caption: "The size of each weight as SBL runs. Lines end where they fall below a ten-thousandth of the largest.",
	}
	for _, group := range []struct {
		name          string
		colour        view.Colour
		before, after bool
	}{{"leaves", view.Muted, true, false}, {"stays", 0, true, true}, {"comes in", 1, false, true}} {
		var columns []int
		for j := range weights.Rows {
			if (weights.At(j, 0) != 0) == group.before && (weights.At(j, 1) != 0) == group.after {
				columns = append(columns, j)
			}
		}
		if layer := trails(path, columns, floor); columns != nil {
			layer.Name, layer.Colour = group.name, group.colour
			figure.Layers = append(figure.Layers, layer)
		}
	}
	return figure
}

func theoremFigure(theorem *data.Dataset, atoms int) *view.Figure {
	uphill, downhill := view.Layer{Mark: view.Stems, Name: "uphill", Colour: view.Muted}, view.Layer{Mark: view.Stems, Name: "an escape", Colour: 1, ShowLabels: true}
	for i := range theorem.Rows {
		layer, ratio := &uphill, theorem.At(i, 2)
		if ratio > 1 {
			layer = &downhill
		}
		layer.X, layer.Y, layer.Labels = append(layer.X, theorem.At(i, 0)), append(layer.Y, ratio), append(layer.Labels, theorem.RowName(i))
	}
	return &view.Figure{
		Name: "theorem-2", Title: "Theorem 2", X: sparsecell.AtomAxis(atoms), Y: view.Axis{Label: "(Σu)² / Σu²"}, Aspect: 0.42,
		Caption: "Each unused column x is written in the solution's columns, and divided by the solution's weights to give u. Above 1, letting x in lowers SBL's cost.",
		Layers:  []view.Layer{{Mark: view.Horizontal, Colour: view.Ink, Dashed: true, Y: []float64{1}}, uphill, downhill},
	}
}

func eigenvalueFigure(eigenvalues *data.Dataset) *view.Figure {
	return &view.Figure{
		Name: "eigenvalues", Title: "Eigenvalues (equation 21)", X: iterationAxis, Y: view.Axis{Label: "Eigenvalue of ΦΓΦᵀ", Log: true},
		Caption: "SBL minimises the sum of the logarithms of these eigenvalues. None need vanish while one atom replaces another, so nothing bars the way; " +
			"they plunge only at a solution with fewer terms than samples.",
		Layers: []view.Layer{trails(eigenvalues, linalg.UpTo(eigenvalues.Columns), 1e-12*floats.Max(eigenvalues.Values))},
	}
}

func limitFigure(result *cell.Result, samples int) *view.Figure {
	limit := result.Table("limit")
	figure := &view.Figure{
		Name: "limit", Title: "The cost without noise (equation 12)", X: view.Axis{Label: "Noise variance ε", Log: true, Reverse: true}, Y: view.Axis{Label: "log det C + tᵀC⁻¹t"},
		Caption: fmt.Sprintf("SBL's cost at γ = w². For k terms it tends to (%d − k) log ε plus a constant, so the sparsest solution wins as the noise vanishes.", samples),
	}
	for j, name := range []string{"start", "SBL"} {
		figure.Layers = append(figure.Layers, view.Layer{
			Mark: view.Line, Colour: view.Colour(j), X: limit.ColumnValues(0), Y: limit.ColumnValues(j + 1),
			Name: fmt.Sprintf("%s, k = %d", name, result.Summary[strings.ToLower(name)+"_terms"]),
		})
	}
	return figure
}
