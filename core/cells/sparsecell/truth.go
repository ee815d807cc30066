package sparsecell

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/view"
)

// What a cell that generates a problem leaves for this one.
const (
	SignalTable     = "signal"
	DictionaryTable = "dictionary"
	// TrueWeights, in the signal's Truth, is atoms x signals.
	TrueWeights = "true-weights"
	// TrueWaves, in the signal's Truth, has a row for each line or direction, with its position first.
	TrueWaves = "true-waves"

	// PlantedKey, in a table's Meta, says that its cell has both SignalTable and DictionaryTable.
	PlantedKey = "planted"
	// NoisyKey, in a signal's Meta, says that noise was added, so that no method assumes there is none.
	NoisyKey = "noisy"
	// BuiltInKey, in a signal's Meta, names the built-in dictionary that suits it, and SpacingKey gives the setting `spacing`.
	BuiltInKey = "dictionary"
	SpacingKey = "spacing"
)

// Truth returns the table of that name from which a signal was generated, or nil.
func Truth(signal *data.Dataset, name string) *data.Dataset {
	if at := slices.IndexFunc(signal.Truth, func(d *data.Dataset) bool { return d.Name == name }); at >= 0 {
		return signal.Truth[at]
	}
	return nil
}

// PlantedWeights returns the planted weights, if they are those of this call's dictionary and signals.
func PlantedWeights(call *cell.Call, weights *data.Dataset) *data.Dataset {
	truth := Truth(call.Data(), TrueWeights)
	if truth == nil || call.Inputs["dictionary"] == nil || truth.Rows != weights.Rows || truth.Columns != weights.Columns {
		return nil
	}
	return truth
}

func scoreWeights(result *cell.Result, truth, weights *data.Dataset) {
	var planted, found, extra int
	for j := range truth.Rows {
		switch given, kept := kernel.Norm(truth.Row(j)) > 0, kernel.Norm(weights.Row(j)) > 0; {
		case given && kept:
			planted, found = planted+1, found+1
		case given:
			planted++
		case kept:
			extra++
		}
	}
	miss := floats.Distance(truth.Values, weights.Values, 2)
	if planted > 0 {
		miss /= kernel.Norm(truth.Values)
	}
	recovered := found == planted && extra == 0
	result.Summary["recovered"], result.Summary["weight_error"] = recovered, miss
	result.Summary["true_atoms_found"], result.Summary["false_atoms"] = found, extra
	result.Notef(levelOf(recovered), "truth", "Against the truth: %d of %s found, with %s. The weights' relative error is %.2g.",
		found, view.Count(planted, "planted atom"), view.Count(extra, "other"), miss)
}

func scoreWaves(result *cell.Result, truth *data.Dataset, positions []float64, noun, unit string) {
	if len(positions) == 0 || truth.Rows == 0 {
		return
	}
	var worst float64
	for i := range truth.Rows {
		miss := math.Inf(1)
		for _, position := range positions {
			miss = min(miss, math.Abs(position-truth.At(i, 0)))
		}
		worst = max(worst, miss)
	}
	result.Summary["worst_position_error"] = worst
	verdict := fmt.Sprintf("No planted one is more than %.2g%s from one found.", worst, unit)
	if missed := truth.Rows - len(positions); missed > 0 {
		verdict = fmt.Sprintf("At least %d %s missed, or merged with a neighbour.", missed, view.Agree(missed, "was", "were"))
	}
	result.Notef(view.Info, "truth", "Against the truth: %s planted and %d found. %s", view.Count(truth.Rows, noun), len(positions), verdict)
}

func levelOf(good bool) view.Level {
	if good {
		return view.Good
	}
	return view.Info
}
