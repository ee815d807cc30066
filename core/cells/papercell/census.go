package papercell

import (
	"context"
	"math"
	"strconv"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/sparsecell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/sparse/minima"
	"github.com/basisbook/basisbook/core/view"
)

// CensusKind repeats the paper's Table 1.
var CensusKind = &cell.Kind{
	Kind: view.Kind{
		Name:  "minima",
		Title: "Count local minima",
		Help:  "Table 1 of Wipf and Rao: how many of FOCUSS's failures are local minima of SBL too, and how often SBL escapes from the others to the truth.",
		Settings: []view.Setting{
			{Name: "failures", Label: "Failures to collect", Type: view.Integer, Default: "1000", Min: 10, Max: 20000, Primary: true, Help: "Of FOCUSS, at each ratio M/N. The paper has 1000."},
			startSetting("random"),
			{Name: "restarts", Label: "Restarts of SBL", Type: view.Integer, Default: "100", Min: 1, Max: 2000, Primary: true, Help: "At each ratio, from failures that are not minima of SBL."},
			revivalSetting,
			seedSetting,
		},
	},
	Run:  runCensus,
	Show: showCensus,
}

// The sizes of the paper's experiment, and its rough escape rate in percent.
const (
	paperSamples  = 20
	paperNonzeros = 7
	paperEscapes  = 50
)

func runCensus(ctx context.Context, call *cell.Call) (*cell.Result, error) {
	var tallies []minima.Tally
	for k, column := range minima.Table1 {
		parts := float64(len(minima.Table1))
		tally, err := minima.Census{
			Recipe:      sparse.Recipe{Samples: paperSamples, Atoms: int(math.Round(paperSamples * column.Ratio)), Nonzeros: paperNonzeros},
			RandomStart: call.Settings["start"] == "random", Revival: call.Settings.Number("revival"),
			Failures: call.Settings.Int("failures"), Restarts: call.Settings.Int("restarts"), Seed: call.Settings.Seed(),
		}.Take(job.Part(ctx, float64(k)/parts, float64(k+1)/parts))
		if err != nil {
			return nil, err
		}
		if tallies = append(tallies, tally); call.Publish != nil && k < len(minima.Table1)-1 {
			call.Publish(censusResult(call, tallies))
		}
	}
	return censusResult(call, tallies), nil
}

// enterRate adds a row whose first columns are the paper's percentage, ours, and our interval.
func enterRate(sheet *sparsecell.Sheet, ratio, paper float64, rate minima.Rate, trials string) {
	sheet.Row(strconv.FormatFloat(ratio, 'f', 1, 64))
	sheet.Number("paper (%)", paper)
	sheet.Number("here (%)", rate.Percent())
	from, to := rate.Interval()
	sheet.Number("95% from", from)
	sheet.Number("95% to", to)
	sheet.Number(trials, float64(rate.Trials))
}

func censusResult(call *cell.Call, tallies []minima.Tally) *cell.Result {
	var shared, escaped sparsecell.Sheet
	var gap float64
	var minimum, escape minima.Rate
	for k, tally := range tallies {
		paper := minima.Table1[k]
		enterRate(&shared, paper.Ratio, paper.Percent, tally.Minima, "failures")
		shared.Number("problems", float64(tally.Failed.Trials))
		enterRate(&escaped, paper.Ratio, paperEscapes, tally.Escaped, "restarts")
		if tally.Minima.Trials > 0 {
			gap = max(gap, math.Abs(tally.Minima.Percent()-paper.Percent))
		}
		minimum, escape = minimum.Plus(tally.Minima), escape.Plus(tally.Escaped)
	}
	result := &cell.Result{Tables: []*data.Dataset{shared.Table("table-1", "M/N"), escaped.Table("escapes", "M/N")}, Summary: map[string]any{"largest_gap": gap}}
	if escape.Trials > 0 {
		result.Notef(view.Info, "table-1", "Of %d failures of FOCUSS, %.1f%% are local minima of SBL too. At each ratio the share is within %.1f points of the paper's; more `failures` narrow the intervals.",
			minimum.Trials, minimum.Percent(), math.Ceil(10*gap)/10)
		result.Notef(view.Info, "escapes", "From %d of the others, SBL reached the true solution %.0f%% of the time. The paper says roughly %d%%.", escape.Trials, escape.Percent(), paperEscapes)
	}
	start, label, other := "the minimum norm", "Start at random", "random"
	if call.Settings["start"] == "random" {
		start, label, other = "a random γ", "Start from the minimum norm", "minimum-norm"
	}
	result.Findings = append(result.Findings, view.Findingf(view.Info, "unstated", "The paper states neither where FOCUSS starts nor how the zeros of γ are revived, and both matter. Here FOCUSS starts from %s, and zeros become %s of the mean γ.",
		start, call.Settings["revival"]).Offer(label, "start", other))
	return result
}

func showCensus(_ *cell.Call, result *cell.Result) []view.Output {
	shared, escaped := result.Tables[0], result.Tables[1]
	first := rateFigure(shared, "Table 1", "Local minima of SBL (%)",
		"The share of FOCUSS's failures that meet Theorem 2's condition, with 95% intervals; N = 20, with 7 nonzeros. The paper's values rest on 1000 failures each.")
	second := rateFigure(escaped, "Escapes", "Reach the true solution (%)",
		"How often SBL, started at one of the other failures, reaches the true solution. The paper gives one rough figure for all ratios.")
	second.Layers[0], second.Y.Max = view.Layer{Mark: view.Horizontal, Name: "paper", Colour: 1, Dashed: true, Y: []float64{paperEscapes}}, 100
	return []view.Output{
		{Section: "Figures", Half: true, Figure: first},
		{Section: "Figures", Half: true, Figure: second},
		{Section: "Tables", Table: &view.Table{Name: shared.Name, Title: first.Title, Caption: first.Caption}},
		{Section: "Tables", Table: &view.Table{Name: escaped.Name, Title: second.Title, Caption: second.Caption}},
	}
}

func rateFigure(rates *data.Dataset, title, label, caption string) *view.Figure {
	var ratios []float64
	top := 8.0
	for k := range rates.Rows {
		if ratios = append(ratios, minima.Table1[k].Ratio); rates.At(k, 3) > top {
			top = rates.At(k, 3)
		}
	}
	return &view.Figure{
		Name: rates.Name, Title: title, Caption: caption, X: view.Axis{Label: "Atoms per sample, M/N", Min: 1.1, Max: 3.2}, Y: view.Axis{Label: label, Max: math.Ceil(top)},
		Layers: []view.Layer{
			{Mark: view.Points, Name: "paper", Colour: 1, Hollow: true, X: ratios, Y: rates.ColumnValues(0)},
			{Mark: view.Points, Name: "here", X: ratios, Y: rates.ColumnValues(1), Low: rates.ColumnValues(2), High: rates.ColumnValues(3)},
		},
	}
}
