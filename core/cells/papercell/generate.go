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

var seedSetting = cell.SeedSetting("Another seed gives other random numbers.")

func amplitudesSetting(usual string) view.Setting {
	return view.Setting{
		Name: "amplitudes", Label: "Amplitudes", Type: view.Choice, Default: usual,
		Choices: view.Options("uniform", "Uniform", "signs", "±1", "gaussian", "Gaussian"),
		Help:    "How the nonzero weights are drawn; uniform is from −1 to 1. Equal sizes are the hardest for greedy methods.",
	}
}

func snrSetting(usual string) view.Setting {
	return view.Setting{
		Name: "snr", Label: "Signal to noise (dB)", Type: view.Number, Default: usual, Min: -60, Max: 300, Primary: true, Choices: view.Options("none", "No noise"),
		Help: "The power of the clean signal over that of the white noise added to it.",
	}
}

func signalsSetting(usual string) view.Setting {
	return view.Setting{Name: "signals", Label: "Signals", Type: view.Integer, Default: usual, Min: 1, Max: 256, Help: "How many signals, or snapshots, share the support."}
}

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
	return sparse.Plant(recipe, call.Settings.Seed())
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

// low is the aspect of a figure that need not be tall.
const low = 0.5

// signalFigure draws the first signal against its time, or its rows counted from first.
func signalFigure(signal *data.Dataset, axis string, first float64, caption string) *view.Figure {
	line := view.Layer{Mark: view.Line, Y: signal.ColumnValues(0)}
	for i := range signal.Rows {
		line.X = append(line.X, first+signal.TimeAt(i))
	}
	layers := []view.Layer{line}
	if line.Mark = view.Points; signal.Rows <= 512 {
		layers = append(layers, line)
	}
	return &view.Figure{
		Name: "signal", Title: "Signal", Caption: caption, X: view.Axis{Label: axis, Integer: !signal.HasTime()}, Y: view.Axis{Label: "Value"},
		Aspect: low, Layers: layers,
	}
}
