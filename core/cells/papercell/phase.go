package papercell

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/sparsecell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/sparse/minima"
	"github.com/basisbook/basisbook/core/view"
)

// PhaseKind maps how often each method succeeds, from easy problems to impossible ones.
var PhaseKind = &cell.Kind{
	Kind: view.Kind{
		Name:  "phase",
		Title: "Phase diagram",
		Help:  "Maps how often each sparse method recovers a planted solution exactly, as the atoms and the nonzeros grow in number.",
		Settings: []view.Setting{
			methodsSetting,
			amplitudesSetting("uniform").AsPrimary(),
			{Name: "trials", Label: "Problems per cell", Type: view.Integer, Default: "5", Min: 1, Max: 300, Primary: true, Help: "More problems give a smoother picture."},
			{Name: "samples", Label: "Samples N", Type: view.Integer, Default: "20", Min: 10, Max: 100, Help: "The rows of every dictionary."},
			{Name: "effort", Label: "Effort of auto", Type: view.Number, Default: "0.01", Min: 0.01, Max: 10, Help: "The share of its usual budget that the automatic method may spend on a problem."},
			seedSetting,
		},
	},
	Run:  runPhase,
	Show: showPhase,
}

func runPhase(ctx context.Context, call *cell.Call) (*cell.Result, error) {
	methods, err := chosenMethods(call)
	if err != nil {
		return nil, err
	}
	s := call.Settings
	phase := minima.Phase{Recipe: sparse.Recipe{Samples: s.Int("samples"), Amplitudes: sparse.Amplitudes(s["amplitudes"])}, Trials: s.Int("trials"), Seed: s.Seed()}
	// In units of one usual trial in every cell, which takes a second or two.
	const mostWork = 400
	work := math.Pow(s.Number("samples")/paperSamples, 2.5)
	if slices.Contains(methods, view.Auto) {
		work += 30 * s.Number("effort")
	}
	if most := int(mostWork / work); phase.Trials > most {
		return nil, fmt.Errorf("this diagram would take too long; lower `samples` or `effort`, or set `trials` to at most %d", most)
	}
	for _, method := range methods {
		phase.Methods = append(phase.Methods, sparse.Options{Method: sparse.Method(method), Effort: s.Number("effort")})
	}
	var show func([]minima.Diagram)
	if call.Publish != nil {
		show = func(diagrams []minima.Diagram) { call.Publish(phaseResult(&phase, diagrams)) }
	}
	diagrams, err := phase.Map(ctx, show)
	if err != nil {
		return nil, err
	}
	return phaseResult(&phase, diagrams), nil
}

func phaseResult(phase *minima.Phase, diagrams []minima.Diagram) *cell.Result {
	var sheet sparsecell.Sheet
	for row := range minima.Steps {
		for column := range minima.Steps {
			recipe := phase.At(row, column)
			sheet.Row("")
			sheet.Number("atoms", float64(recipe.Atoms))
			sheet.Number("nonzeros", float64(recipe.Nonzeros))
			sheet.Number("problems", float64(diagrams[0][row][column].Trials))
			for m, options := range phase.Methods {
				sheet.Number(string(options.Method), diagrams[m][row][column].Percent())
			}
		}
	}
	var rates []string
	for m, options := range phase.Methods {
		rates = append(rates, fmt.Sprintf("`%s` %.0f%%", options.Method, diagrams[m].Mean().Percent()))
	}
	result := &cell.Result{Tables: []*data.Dataset{sheet.Table("success", "")}}
	result.Notef(view.Info, "success", "Exact recovery over the same %s: %s.", view.Count(diagrams[0].Mean().Trials, "problem"), strings.Join(rates, ", "))
	return result
}

func showPhase(call *cell.Call, result *cell.Result) (outputs []view.Output) {
	success := result.Tables[0]
	half := minima.Share(0) / 2
	from, to := minima.Share(0)-half, minima.Share(minima.Steps-1)+half
	for j := success.Find("problems") + 1; j < success.Columns; j++ {
		grid := &view.Grid{Rows: minima.Steps, Columns: minima.Steps, X0: from, X1: to, Y0: from, Y1: to, Max: 100, Label: "Recovered (%)"}
		for _, percent := range success.ColumnValues(j) {
			grid.Values = append(grid.Values, float32(percent))
		}
		method := success.ColumnName(j)
		figure := &view.Figure{
			Name: "phase-" + method, Title: sparsecell.MethodLabel(method), Aspect: 0.75, Layers: []view.Layer{{Mark: view.Heat, Grid: grid}},
			X: view.Axis{Label: "Samples per atom, N/M"}, Y: view.Axis{Label: "Nonzeros per sample, k/N"},
			Caption: fmt.Sprintf("Exact recovery with Gaussian dictionaries of N = %s rows, and no noise.", call.Settings["samples"]),
		}
		if method == view.Auto {
			figure.Caption += " The search has " + call.Settings["effort"] + " of its usual budget."
		}
		outputs = append(outputs, view.Output{Section: "Diagrams", Half: true, Figure: figure})
	}
	return append(outputs, view.Output{Section: "Table", Table: &view.Table{Name: success.Name, Title: "Success", Caption: "The percentage of problems that each method recovered exactly."}})
}
