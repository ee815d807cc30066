// Package icacell declares the cell for independent component analysis, and the one that simulates an EEG.
package icacell

import (
	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/view"
)

// Kind finds independent components, and rebuilds the data without those that the user removes.
var Kind = &cell.Kind{
	Kind: view.Kind{
		Name:  "ica",
		Title: "ICA",
		Help:  "Unmixes channels into independent sources, and rebuilds the data without the ones you remove.",
		Inputs: []view.Input{
			{Name: cell.MainInput, Label: "Data", Help: "Two or more channels, with a sample in each row."},
			{Name: otherInput, Label: "Also apply to", Optional: true, Help: "Another recording of the same channels, to unmix and clean without a new fit."},
		},
		Settings: settings,
	},
	Model: (*model)(nil),
	Run:   run,
	Show:  show,
	Offer: offer,
}

const (
	otherInput = "apply-to"
	none       = "none"
	// Limits, above the largest EEG and MEG systems.
	mostChannels, mostComponents = 1024, 400
	// mostWork bounds samples × components², which is the cost of one iteration.
	mostWork       = 1e11
	mostIterations = 20000
	longestSeconds = 1e12
)

var fixedPointMethods = []string{view.Auto, "fastica", "deflation"}

var settings = []view.Setting{
	{
		Name: "method", Label: "Method", Type: view.Choice, Default: view.Auto, Primary: true,
		Choices: view.Options(view.Auto, "Automatic", "fastica", "FastICA", "deflation", "FastICA, deflation", "picard", "Infomax (Picard)", "picard-o", "Picard-O"),
		Help:    "Automatic takes Infomax (maximum likelihood) for EEG, and otherwise FastICA. Picard-O is Infomax with uncorrelated sources.",
	},
	{
		Name: "components", Label: "Components", Type: view.Integer, Default: view.Auto, Min: 1, Max: mostComponents, Primary: true,
		Choices: view.Options(view.Auto, "All"),
		Help:    "How many sources to look for. PCA first reduces the data to that many dimensions.",
	},
	{
		Name: "high-pass", Label: "High-pass (Hz)", Type: view.Number, Default: view.Auto, Min: 1e-6, Max: 1e9,
		Choices: view.Options(view.Auto, "1 Hz for EEG", none, "No filter"),
		Help:    "Fits on a high-passed copy, so that drift does not take up components. Results are of the unfiltered data.",
	},
	{
		Name: "contrast", Label: "Contrast", Type: view.Choice, Default: "logcosh", When: map[string][]string{"method": fixedPointMethods},
		Choices: view.Options("logcosh", "Log cosh", "gaussian", "Gaussian", "kurtosis", "Kurtosis", "moments", "Skewness and kurtosis"),
		Help:    "FastICA's measure of non-Gaussianity. Outliers upset the last two.",
	},
	{
		Name: "alpha", Label: "α of log cosh", Type: view.Number, Default: "1", Min: 1, Max: 2,
		When: map[string][]string{"method": fixedPointMethods, "contrast": {"logcosh"}},
		Help: "The sharpness of the contrast log cosh(αy)/α.",
	},
	{
		Name: "bad-channels", Label: "Bad channels", Type: view.Columns,
		Help: "Channels to leave out. They pass unchanged into the cleaned data.",
	},
	{
		Name: "bad-spans", Label: "Bad spans (s)", Type: view.List,
		Help: "Stretches to leave out of the fit, such as 12-15.5. Events whose names begin with BAD are left out too.",
	},
	{
		Name: "fit-from", Label: "Fit from (s)", Type: view.Number, Default: "start", Min: -longestSeconds, Max: longestSeconds,
		Choices: view.Options("start", "The start"),
		Help:    "Crops the copy that is fitted. Without a time axis, this and the spans count rows from 0.",
	},
	{
		Name: "fit-to", Label: "Fit to (s)", Type: view.Number, Default: "end", Min: -longestSeconds, Max: longestSeconds,
		Choices: view.Options("end", "The end"),
		Help:    "Where the fitted copy ends.",
	},
	cell.SeedSetting("Picks the random start. Components that are real do not depend on it."),
	{
		Name: "max-iterations", Label: "Most iterations", Type: view.Integer, Default: "1000", Min: 1, Max: mostIterations,
		Help: "Where to give up if the fit has not converged.",
	},
	{
		Name: "tolerance", Label: "Tolerance", Type: view.Number, Default: "0.0001", Min: 1e-6, Max: 0.1,
		Help: "The fit has converged when a further step would add less than this much of one source to another.",
	},
	{
		Name: "stability", Label: "Check stability", Type: view.Choice, Default: view.Auto, Stage: view.Apply,
		Choices: view.Options(view.Auto, "In the page only", "on", "Always", "off", "Never"),
		Help:    "Refits on resampled data, to see which components come back.",
	},
	{
		Name: "remove", Label: "Removed components", Type: view.List, Stage: view.Apply, Internal: true,
		Help: "What the cleaned data leaves out. Untick Keep on a card; outside the page, give component numbers, `blinks` or `none`.",
	},
	{
		Name: "first-card", Label: "Show components from", Type: view.Integer, Default: "1", Min: 1, Max: mostComponents, Stage: view.Show,
		Help: "The first of the 64 components that get a card.",
	},
}

func offer(table cell.Source, _ []cell.Source) *view.Step {
	d := table.Data
	if channels := len(d.Variables()); channels < 2 || d.Rows < max(2*channels, 20) || d.Imag != nil {
		return nil
	}
	return table.Step("ica")
}
