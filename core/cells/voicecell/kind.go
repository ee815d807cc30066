// Package voicecell declares the cell that separates voices.
package voicecell

import (
	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/iva"
	"github.com/basisbook/basisbook/core/view"
)

// Kind finds out how sounds were mixed, and separates them by a method that suits.
var Kind = &cell.Kind{
	Kind: view.Kind{
		Name:  "separate",
		Title: "Separate voices",
		Help:  "Separates voices or instruments heard by several microphones, whether they are mixed by level alone or in a room.",
		Inputs: []view.Input{
			{Name: cell.MainInput, Label: "Sound", Help: "A sound with two or more channels, or several mono files opened together."},
		},
		Settings: settings,
	},
	Model: (*model)(nil),
	Run:   run,
	Show:  show,
	Offer: offer,
}

const (
	byLevel      = "ica"
	mostChannels = 64
)

var perFrequency = map[string][]string{"method": {view.Auto, string(iva.AuxIVA), string(iva.ILRMA)}}

var settings = []view.Setting{
	{
		Name: "method", Label: "Method", Type: view.Choice, Default: view.Auto, Primary: true,
		Choices: view.Options(view.Auto, "Automatic", byLevel, "ICA (levels only)", string(iva.AuxIVA), "AuxIVA (rooms)", string(iva.ILRMA), "ILRMA (rooms)"),
		Help:    "Automatic tests for delays and echoes. It takes ILRMA if it finds them, and otherwise ICA.",
	},
	{
		Name: "sources", Label: "Voices", Type: view.Integer, Default: view.Auto, Min: 2, Max: mostChannels, Primary: true,
		Choices: view.Options(view.Auto, "Count them"),
		Help:    "How many sounds to separate. It cannot be more than there are channels.",
	},
	{
		Name: "heard-at", Label: "As heard at", Type: view.Choice, Default: "first", Primary: true,
		Choices: view.Options("first", "First microphone", "nearest", "Nearest one"),
		Help:    "Where each speaker has a microphone of their own, the nearest gives the clearest sound.",
	},
	{
		Name: "window", Label: "Window (ms)", Type: view.Number, Default: view.Auto, Min: 4, Max: 4000, When: perFrequency,
		Choices: view.Options(view.Auto, "Automatic"),
		Help:    "The length of echo that a room method can undo. A longer window needs a longer recording.",
	},
	{
		Name: "iterations", Label: "Iterations", Type: view.Integer, Default: "6", Min: 1, Max: 200, When: perFrequency,
		Help: "A room method's updates at each window length.",
	},
}

func offer(table cell.Source, _ []cell.Source) *view.Step {
	if d := table.Data; d.Origin != data.Audio || len(d.Variables()) < 2 {
		return nil
	}
	return table.Step("separate")
}
