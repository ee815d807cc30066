// Package papercell declares the cells that generate sparse problems, and those
// that repeat the experiments of Wipf and Rao, "ℓ0-norm Minimization for Basis Selection".
package papercell

import (
	"context"
	"fmt"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/sparsecell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/view"
)

// ProblemKind generates a dictionary, and a signal made from a few of its atoms.
var ProblemKind = &cell.Kind{
	Kind: view.Kind{
		Name:      "problem",
		Title:     "Sparse problem",
		Help:      "Generates a dictionary, and a signal from a few of its atoms, so that methods can be scored against the truth.",
		Generates: true,
		Settings: []view.Setting{
			{Name: "samples", Label: "Samples N", Type: view.Integer, Default: "20", Min: 1, Max: 1024, Help: "The rows of the dictionary."},
			{Name: "atoms", Label: "Atoms M", Type: view.Integer, Default: "40", Min: 1, Max: 4096, Primary: true, Help: "The columns of the dictionary."},
			{Name: "nonzeros", Label: "Nonzeros k", Type: view.Integer, Default: "7", Max: 4096, Primary: true, Help: "The atoms that make up the signal."},
			amplitudesSetting("uniform"),
			snrSetting("none"),
			{
				Name: "ensemble", Label: "Dictionary", Type: view.Choice, Default: "gaussian",
				Choices: view.Options("gaussian", "Gaussian", "dct", "Oversampled DCT", "signs", "Random ±1"), Help: "How the atoms are drawn. All have unit length.",
			},
			signalsSetting("1"),
			seedSetting.AsPrimary(),
		},
	},
	Run:  runProblem,
	Show: showProblem,
}

func table(name string, m kernel.Dense) *data.Dataset { return data.New(name, m.Rows, m.Cols, m.Data) }

func runProblem(_ context.Context, call *cell.Call) (*cell.Result, error) {
	s := call.Settings
	planted, err := plant(call, sparse.Recipe{Samples: s.Int("samples"), Atoms: s.Int("atoms"), Ensemble: sparse.Ensemble(s["ensemble"])})
	if err != nil {
		return nil, err
	}
	return plantedResult(planted, table("", planted.Dictionary)), nil
}

// plant completes a recipe from the settings on the signal.
func plant(call *cell.Call, recipe sparse.Recipe) (*sparse.Planted, error) {
	s := call.Settings
	recipe.Nonzeros, recipe.Signals, recipe.Amplitudes = s.Int("nonzeros"), s.Int("signals"), sparse.Amplitudes(s["amplitudes"])
	recipe.Noisy, recipe.SNR = s["snr"] != "none", s.Number("snr")
	return sparse.Plant(recipe, s.Seed())
}

func plantedResult(planted *sparse.Planted, dictionary *data.Dataset) *cell.Result {
	signal, truth := table(sparsecell.SignalTable, planted.Signals).Numbered("t"), table(sparsecell.TrueWeights, planted.Weights).Numbered("t")
	truth.RowTitle, signal.Truth, signal.RowNames = "atom", []*data.Dataset{truth}, dictionary.RowNames
	if signal.Meta = map[string]string{sparsecell.PlantedKey: "true"}; planted.NoiseLevel > 0 {
		signal.Meta[sparsecell.NoisyKey] = "true"
	}
	atoms := *dictionary
	atoms.Name, atoms.Meta = sparsecell.DictionaryTable, signal.Meta
	return &cell.Result{Tables: []*data.Dataset{signal, &atoms, truth}, Summary: map[string]any{"noise": planted.NoiseLevel}}
}

func showProblem(_ *cell.Call, result *cell.Result) []view.Output {
	signal := result.Tables[0]
	heights, label := sparsecell.Heights(result.Table(sparsecell.TrueWeights))
	stems := sparsecell.Stems(heights, "", view.Ink)
	caption := "All that a method is given, beside the dictionary."
	if signal.Columns > 1 {
		caption = fmt.Sprintf("The first of %d signals.", signal.Columns)
	}
	return []view.Output{
		{Section: "Problem", Half: true, Figure: &view.Figure{
			Name: "true-weights", Title: "True weights", X: sparsecell.AtomAxis(len(heights)), Y: view.Axis{Label: label}, Aspect: low, Layers: []view.Layer{stems},
			Caption: fmt.Sprintf("The %d of %s from which the signal is made.", len(stems.X), view.Count(len(heights), "atom")),
		}},
		{Section: "Problem", Half: true, Figure: signalFigure(signal, "Row", 1, caption)},
		{Section: "Dictionary", Table: &view.Table{Name: sparsecell.DictionaryTable, Title: "Dictionary", Caption: "One atom per column."}},
	}
}
