// Package sparsecell declares the cell that finds the few atoms, lines,
// directions or predictors that explain a signal.
//
// A run poses the problem (pose*.go) and screens it, solves it whole or in frames,
// reads the weights in a built-in dictionary's terms, and reports tables and findings.
// What is exported beside Kind is for package papercell.
package sparsecell

import (
	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/view"
)

// Kind is sparse recovery.
var Kind = &cell.Kind{
	Kind: view.Kind{
		Name:  "sparse",
		Title: "Sparse recovery",
		Help:  "Finds the few atoms of a dictionary, spectral lines, directions or columns of a table that explain a signal.",
		Inputs: []view.Input{
			{Name: "data", Label: "Signal", Help: "One signal per column, or a table with a target column."},
			{Name: "dictionary", Label: "Dictionary table", Optional: true, Help: "One atom per column. It takes the place of a built-in dictionary."},
			{Name: "pulse", Label: "Pulse table", Optional: true, Help: "The samples of the pulse, for the dictionary `pulse`."},
			{Name: "start", Label: "Starting weights", Optional: true, Help: "Weights from which SBL or FOCUSS starts, one row per atom."},
			{Name: "positions", Label: "Positions", Optional: true, Help: "Two or three coordinates for each atom, as of a lead field's sources, to map what is found."},
		},
		Settings: settings,
	},
	Model: (*model)(nil),
	Run:   run,
	Show:  show,
	Offer: offer,
}

// Methods names the solvers.
var Methods = view.Options(view.Auto, "Automatic", "sbl", "SBL", "focuss", "FOCUSS", "omp", "OMP", "bp", "Basis pursuit")

const (
	none       = "none"
	mostEffort = 1000
	anyAmount  = 1e300
)

var (
	forAuto      = map[string][]string{"method": {view.Auto}}
	forIterative = map[string][]string{"method": {"sbl", "focuss"}}
	orAuto       = view.Options(view.Auto, "Automatic")
	autoOrSwitch = view.Options(view.Auto, "Automatic", "true", "Yes", "false", "No")
)

var settings = []view.Setting{
	{
		Name: "method", Label: "Method", Type: view.Choice, Default: view.Auto, Choices: Methods, Primary: true,
		Help: "Automatic finds an exact sparse fit if there is one, and otherwise the atoms that stand out from the noise; the others are the classical methods.",
	},
	{
		Name: "dictionary", Label: "Built-in dictionary", Type: view.String, Default: none, Primary: true,
		Choices: view.Options(none, "None", "fourier", "Spectral lines", "dct", "DCT", "wavelet", "Daubechies wavelets", "haar", "Haar wavelets",
			"spikes", "Spikes", "fourier+spikes", "Spectral lines and spikes", "dct+spikes", "DCT and spikes", "pulse", "Copies of a given pulse", "array", "Directions at a linear array"),
		Help: "The shapes that the signal is made of. Any but array can be joined by +, as in fourier+haar. A dictionary table, if there is one, is used instead.",
	},
	{
		Name: "target", Label: "Target", Type: view.Column, Default: view.Auto, Choices: orAuto, Primary: true,
		Help: "The column to explain: by the table's other columns, or by the dictionary if there is one.",
	},
	{
		Name: "noise", Label: "Noise", Type: view.Number, Default: view.Auto, Max: anyAmount, Primary: true,
		Choices: view.Options(view.Auto, "Automatic", none, "None", "learn", "Estimate it"),
		Help:    "The noise's standard deviation. Automatic estimates it, except that the classical methods assume none with a dictionary table of more atoms than samples.",
	},
	{
		Name: "support", Label: "Several signals", Type: view.Choice, Default: view.Auto,
		Choices: view.Options(view.Auto, "Automatic", "shared", "The same atoms for all", "each", "Each on its own"),
		Help:    "Whether all signals use the same set of atoms, called the support. Automatic takes whichever describes them more briefly.",
	},
	{
		Name: "intercept", Label: "Intercept", Type: view.Choice, Default: view.Auto, Choices: autoOrSwitch,
		Help: "Adds a constant to the fit. Automatic does so for regression and real spectral lines, and elsewhere if the signal clearly needs it.",
	},
	{
		Name: "leave-out", Label: "Leave out", Type: view.Columns,
		Help: "Columns of the table that are neither predictors nor signals.",
	},
	{
		Name: "layout", Label: "Each signal is", Type: view.Choice, Default: view.Auto,
		Choices: view.Options(view.Auto, "Automatic", "column", "A column", "row", "A row"),
		Help:    "Whether a signal, or a snapshot of an array, is a column of the table or a row.",
	},
	{
		Name: "probabilities", Label: "Probabilities", Type: view.Choice, Default: view.Auto, Choices: autoOrSwitch, When: forAuto,
		Help: "Adds each atom's probability and interval. Automatic does so in the page only, for up to 8 supports, and not for lines or directions.",
	},
	{
		Name: "effort", Label: "Effort", Type: view.Number, Default: "1", Min: 0.01, Max: mostEffort, When: forAuto,
		Help: "How long to search while in doubt; 1 is about a second in a browser.",
	},
	{
		Name: "p", Label: "p", Type: view.Number, Default: "0", Max: 2, When: map[string][]string{"method": {"focuss"}},
		Help: "FOCUSS minimises the sum of |w| to this power; 0 stands for the sum of log |w|.",
	},
	{
		Name: "start", Label: "Start", Type: view.Choice, Default: "minimum-norm", When: forIterative,
		Choices: view.Options("minimum-norm", "Minimum norm", "random", "Random", "focuss", "FOCUSS's answer", "sbl", "SBL's answer"),
		Help:    "Where the iteration begins. Starting weights, if there are any, are used instead.",
	},
	{
		Name: "revival", Label: "Revival", Type: view.Number, Default: view.Auto, Max: 1, Choices: orAuto, When: forIterative,
		Help: "Lifts the zeros of a start to this share of the atoms' mean variance γ, since a zero stays zero. Automatic is 0.0001 for SBL and 0 for FOCUSS.",
	},
	{
		Name: "iterations", Label: "Iterations", Type: view.Integer, Default: view.Auto, Min: 1, Max: 1e5, Choices: orAuto, When: forIterative,
		Help: "The most iterations; automatic is 1000. A run that a lower limit cuts short returns its last weights as they are.",
	},
	{
		Name: "record-cost", Label: "Record the cost", Type: view.Switch, Default: "false",
		Help: "Adds the method's own cost at each iteration, where there is one support.",
	},
	{
		Name: "folds", Label: "Folds", Type: view.Integer, Default: "10", Min: 2, Max: 100, Choices: view.Options(none, "None"),
		Help: "The parts into which cross-validation splits a regression's rows, to predict each from the others.",
	},
	{
		Name: "oversample", Label: "Oversampling", Type: view.Integer, Default: view.Auto, Min: 1, Max: 64, Choices: orAuto,
		Help: "Atoms per bin of an FFT, or per beam of an array. Automatic is 4 for lines and directions, and 1 for the DCT.",
	},
	{
		Name: "highest-frequency", Label: "Highest frequency", Type: view.Number, Default: view.Auto, Min: 1 / anyAmount, Max: anyAmount, Choices: orAuto,
		Help: "The top of the search for spectral lines. Uneven sample times can reach beyond half their mean rate.",
	},
	{
		Name: "pulse", Label: "Pulse", Type: view.Matrix,
		Help: "The samples of the pulse, such as 0.5, 1, 0.5. Its time is that of its peak.",
	},
	{
		Name: "spacing", Label: "Sensor spacing", Type: view.Number, Default: "0.5", Min: 0.01, Max: 100, When: map[string][]string{"dictionary": {"array"}},
		Help: "The distance between the array's sensors, in wavelengths.",
	},
	{
		Name: "frame", Label: "Frame", Type: view.Integer, Default: view.Auto, Min: 8, Max: 1 << 16, Choices: view.Options(view.Auto, "Automatic", "whole", "The whole signal"),
		Help: "The samples that are solved at a time. Automatic cuts a signal of over 1024 samples into frames of 256.",
	},
	{
		Name: "samples", Label: "Samples to use", Type: view.Integer, Default: "all", Min: 1, Max: 1e9, Choices: view.Options("all", "All"),
		Help: "Analyses only the start of a long signal.",
	},
	cell.SeedSetting("Seeds the search, a random start and the folds."),
	{
		Name: "show-signal", Label: "Signal to plot", Type: view.Column, Default: view.Auto, Choices: orAuto, Stage: view.Show,
		Help: "Which of several signals the figures show.",
	},
}
