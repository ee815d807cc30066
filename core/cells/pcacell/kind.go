// Package pcacell declares the PCA cell, and the cell that generates tables to try it on.
package pcacell

import (
	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/pca"
	"github.com/basisbook/basisbook/core/view"
)

// Kind is principal component analysis.
var Kind = &cell.Kind{
	Kind: view.Kind{
		Name:  "pca",
		Title: "PCA",
		Help:  "Finds the directions in which a table varies most, and places each row along them.",
		Inputs: []view.Input{
			{Name: "data", Label: "Data", Help: "A table with a row for each sample."},
			{Name: "annotations", Label: "Annotations", Optional: true, Help: "A table that describes the samples, matched to them by name."},
			{Name: "new-samples", Label: "New samples", Optional: true, Help: "Rows to place on the components, without taking part in the fit."},
		},
		Settings: settings,
	},
	Model: (*Model)(nil),
	Run:   run,
	Show:  show,
	Offer: offer,
}

// Model is what the views need beside the tables.
type Model struct {
	PCA     *pca.Model
	Scaling pca.Scaling
	// Method says what was done to the data, as a sentence for captions.
	Method string
	// Source names the table whose rows are the dots, and Rows holds each dot's
	// place in it. Nil stands for all of them.
	Source string
	Rows   []int32
	Axis   *axis  // set if the variables lie along one, as in a spectrum
	Empty  []bool // for each component, whether it is within rounding

	// These two are slow to compute, and so are used again after a flip.
	Imputation *pca.Imputation
	Chance     []float64
	Shuffles   int

	Outliers   *outlierLimits
	Covariance kernel.Dense // of the scaled variables Covaried, over the total variance
	Covaried   []int
}

func offer(table cell.Source, others []cell.Source) *view.Step {
	if table.Data.Rows < 2 || len(table.Data.Variables()) < 2 || table.Data.Imag != nil {
		return nil
	}
	step := table.Step("pca")
	for _, other := range others {
		if asRows, asColumns := describes(other.Data, table.Data); asRows || asColumns {
			step.Inputs["annotations"] = other.Ref
			if !asRows {
				step.Settings = map[string]string{"transpose": "true"}
			}
			break
		}
	}
	return step
}

const mostComponents = 1e6

// settings follow the order of the work, which leaves those of the figures nearest to them.
var settings = []view.Setting{
	{Name: "columns", Label: "Columns", Type: view.Columns, Help: "Analyse just these columns. If none are named, all the variables."},
	{
		Name: "treat", Label: "Treat columns as", Type: view.Pairs,
		Help: "Pairs of column=role for this cell alone. A role is variable, label, group, time or ignore.",
	},
	{Name: "transpose", Label: "Swap rows and columns", Type: view.Switch, Default: "false", Help: "Make each column a dot, as when genes are in rows and samples in columns."},
	{
		Name: "rows", Label: "Rows", Type: view.List,
		Help: "Analyse just these rows: ranges such as 1-100, or tests such as sex=female, site!=B, mass>3000.",
	},
	{Name: "exclude", Label: "Excluded rows", Type: view.List, Internal: true, Help: "Names of rows to leave out. Selecting dots fills this in."},
	{
		Name: "transform", Label: "Transform", Type: view.Choice, Default: "none",
		Choices: view.Options("none", "None", "log2", "log₂(x)", "log10", "log₁₀(x)", "ln", "ln(x)", "log2p1", "log₂(x + 1)"),
		Help:    "A logarithm, taken first, for values such as counts that span orders of magnitude.",
	},
	{
		Name: "top", Label: "Most variable columns", Type: view.Integer, Default: "all", Min: 1, Max: 1e9,
		Choices: view.Options("all", "All"),
		Help:    "Keep only this many columns: those with the largest variance after the transform.",
	},
	{
		Name: "missing", Label: "Missing cells", Type: view.Choice, Default: "impute",
		Choices: view.Options("impute", "Impute by iterative PCA", "drop", "Drop their rows"),
		Help:    "What to do about missing cells. Rows and columns with no values at all are always left out.",
	},
	{
		Name: "scale", Label: "Scale", Type: view.Choice, Default: view.Auto, Primary: true,
		Choices: view.Options(view.Auto, "Automatic", "none", "None", "unit", "Unit variance", "pareto", "Pareto"),
		Help:    "Unit variance suits columns in different units, and none suits spectra. Pareto lies between.",
	},
	{
		Name: "components", Label: "Components", Type: view.Integer, Default: view.Auto, Min: 1, Max: mostComponents, Primary: true,
		Choices: view.Options(view.Auto, "Automatic", "all", "All", "parallel", "By parallel analysis"),
		Help:    "How many to keep. Automatic keeps all, or 50 of a table that exceeds 2000 both ways.",
	},
	{
		Name: "share", Label: "Share of variance", Type: view.Number, Default: "1", Min: 0.001, Max: 1,
		Help: "Keep only the fewest components that hold this share of the variance, such as 0.9.",
	},
	{
		Name: "threshold", Label: "Smallest singular value", Type: view.Number, Default: "0", Max: 1e300,
		Help: "Drop components whose standard deviation, the singular value over √(n−1), is below this.",
	},
	{
		Name: "rebuild", Label: "Rebuild from", Type: view.Integer, Default: "none", Min: 1, Max: mostComponents, Stage: view.Apply,
		Choices: view.Options("none", "Do not rebuild"),
		Help:    "Rebuild the data from this many components, and report the error.",
	},
	{
		Name: "diagnostics", Label: "Diagnostics", Type: view.Choice, Default: view.Auto, Stage: view.Apply,
		Choices: view.Options(view.Auto, "Automatic", "on", "On", "off", "Off"),
		Help:    "Adds contributions, cos², outliers and covariances. Automatic skips them for a bare matrix outside the page.",
	},
	cell.SeedSetting("Starts the shuffles of parallel analysis.").OnlyWhen("components", "parallel"),
	{
		Name: "colour", Label: "Colour by", Type: view.Column, Default: view.Auto, Stage: view.Show, Primary: true,
		Choices: view.Options(view.Auto, "The first grouping", "none", "Nothing"),
		Help:    "The column, of the data or the annotations, that colours the dots.",
	},
	{
		Name: "shape", Label: "Shape by", Type: view.Column, Default: view.Auto, Stage: view.Show,
		Choices: view.Options(view.Auto, "As the colours", "none", "Nothing"),
		Help:    "The column that gives the dots their shapes. Following the colours keeps groups apart in grey print.",
	},
	{Name: "x-axis", Label: "Component across", Type: view.Integer, Default: "1", Min: 1, Max: mostComponents, Stage: view.Show, Help: "The component on the horizontal axis."},
	{Name: "y-axis", Label: "Component up", Type: view.Integer, Default: "2", Min: 1, Max: mostComponents, Stage: view.Show, Help: "The component on the vertical axis."},
	{Name: "z-axis", Label: "Third component", Type: view.Integer, Default: "3", Min: 1, Max: mostComponents, Stage: view.Show, Help: "The third component of the 3-D view."},
	{
		Name: "labels", Label: "Label the dots", Type: view.Choice, Default: view.Auto, Stage: view.Show,
		Choices: view.Options(view.Auto, "If they are few", "all", "Wherever there is room", "none", "Never"),
		Help:    "Whether to print the rows' names beside their dots.",
	},
	{
		Name: "ellipses", Label: "Ellipses", Type: view.Choice, Default: "points", Stage: view.Show,
		Choices: view.Options("points", "95% of each group", "mean", "95% confidence of its mean", "none", "None"),
		Help:    "What the ellipse round each colour's dots covers.",
	},
	{
		Name: "proportions", Label: "Axes of the scores", Type: view.Choice, Default: view.Auto, Stage: view.Show,
		Choices: view.Options(view.Auto, "Automatic", "equal", "Equal units", "free", "Fill the figure"),
		Help:    "Equal units keep distances true. Automatic uses them unless they would flatten the cloud.",
	},
	{Name: "flip", Label: "Flip", Type: view.List, Stage: view.Apply, Help: "Components whose sign is reversed, such as PC2."},
}
