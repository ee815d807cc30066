// Package mixcell declares the cell that mixes known sources, and scores later cells against them.
package mixcell

import (
	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// Kind mixes generated signals or clips, and keeps the truth with the mixture.
var Kind = &cell.Kind{
	Kind: view.Kind{
		Name:      "mix",
		Title:     "Mix",
		Help:      "Mixes generated signals or your own clips. Later cells then report how well they recover them.",
		Generates: true,
		Inputs: []view.Input{
			{Name: cell.MainInput, Label: "Clips", Optional: true, Help: "The sources, one in each column. Without them, signals are generated."},
		},
		Settings: settings,
	},
	Run:   run,
	Show:  show,
	Offer: offer,
}

const (
	none           = "none"
	defaultMatrix  = "1, 0.6; 0.4, 1"
	defaultSignals = "sawtooth, laplace"
	mostChannels   = 16
	mostValues     = 1 << 26
	longestDelay   = 1000 // ms
)

var withoutRoom = map[string][]string{"room": {none}}

var settings = []view.Setting{
	{
		Name: "signals", Label: "Generated signals", Type: view.List, Default: view.Auto, Primary: true,
		Choices: view.Options(view.Auto, "Two, or none with clips"),
		Help:    "Sources to make up, beside any clips: " + shapeNames() + ".",
	},
	{
		Name: "matrix", Label: "Mixing matrix", Type: view.Matrix, Default: defaultMatrix, Primary: true, When: withoutRoom,
		Help: "How loud each source (column) is in each channel (row).",
	},
	{
		Name: "room", Label: "Room echo (ms)", Type: view.Number, Default: none, Min: 50, Max: 1000, Primary: true,
		Choices: view.Options(none, "No room"),
		Help:    "Plays the sources in a simulated room with this reverberation time, in place of the matrix. Up to 115 ms its walls reflect nothing.",
	},
	{
		Name: "delays", Label: "Delays (ms)", Type: view.Matrix, When: withoutRoom,
		Help: "How late each source (column) reaches each channel (row), such as 0, 0.3; 0.4, 0.",
	},
	{
		Name: "outliers", Label: "Outliers", Type: view.Integer, Default: "0", Max: 10000,
		Help: "How many samples of the mixture to replace by wild values.",
	},
	{
		Name: "outlier-size", Label: "Outlier size (SD)", Type: view.Number, Default: "15", Max: 1e6,
		Help: "How far out they lie, in the channels' standard deviations.",
	},
	{
		Name: "samples", Label: "Generated samples", Type: view.Integer, Default: "5000", Min: 10, Max: 2e6,
		Help: "The length of generated signals, at 1000 samples a second. Beside clips, they take the clips' length and rate.",
	},
	cell.SeedSetting("Picks the random signals and the outliers."),
}

func offer(table cell.Source, _ []cell.Source) *view.Step {
	d := table.Data
	if clips := len(d.Variables()); d.Origin != data.Audio || d.Truth != nil || clips < 2 || clips > mostChannels {
		return nil
	}
	return table.Step("mix")
}
