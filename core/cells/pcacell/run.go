package pcacell

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/mixcell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/pca"
	"github.com/basisbook/basisbook/core/view"
)

// A table that is longer than allUpTo both ways gets only someComponents by default.
const (
	allUpTo        = 2000
	someComponents = 50
)

// wholeShare is all of the variance, but for round-off.
const wholeShare = 1 - 1e-12

// analysis is one run of the cell. Each step narrows the table, says so in a
// finding, and adds a phrase to the captions.
type analysis struct {
	*cell.Call
	*cell.Result
	ctx     context.Context
	model   *Model
	earlier *Model // of the last run, if it had the same data and Fit settings; never nil

	x         *data.Dataset // the variables of the rows that are analysed
	about     *data.Dataset // the same rows' other columns
	table     *pca.Table    // x, once it is complete
	scores    kernel.Dense
	steps     []string // what was done to the values
	omissions []string // what was left out

	width   int   // the number of variables before any were left out
	columns []int // the places of those of x among them; nil is all
}

func run(ctx context.Context, call *cell.Call) (*cell.Result, error) {
	a := &analysis{Call: call, ctx: ctx, model: &Model{}, earlier: &Model{}}
	a.Result = &cell.Result{Model: a.model, Summary: map[string]any{}}
	if earlier, ok := call.Fitted.(*Model); ok && earlier != nil {
		a.earlier = earlier
	}
	defer a.close()
	for _, step := range []func() error{
		a.arrange, a.chooseRows, a.transform, a.keepMostVariable, a.complete, a.scale,
		a.fit, a.flip, a.tabulate, a.projectNewSamples, a.rebuild, a.diagnose,
	} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	a.comment()
	mixcell.Score(a.Result, call.Data(), data.New("scores", a.scores.Rows, a.scores.Cols, a.scores.Data).Numbered("PC"))
	return a.Result, nil
}

func (a *analysis) close() {
	if a.table != nil {
		a.table.Close()
		a.table = nil
	}
}

// note adds a finding with its buttons.
func (a *analysis) note(finding view.Finding, actions ...view.Action) {
	finding.Actions = append(finding.Actions, actions...)
	a.Findings = append(a.Findings, finding)
}

func matrix(d *data.Dataset) kernel.Dense { return kernel.Wrap(d.Rows, d.Columns, d.Values) }

// open measures x, after any change to it.
func (a *analysis) open() (err error) {
	a.close()
	a.table, err = pca.Open(a.ctx, matrix(a.x))
	if errors.Is(err, pca.ErrTooSmall) {
		return fmt.Errorf("PCA needs at least two rows and one column of numbers, but has %s and %s", view.Count(a.x.Rows, "row"), view.Count(a.x.Columns, "column"))
	}
	return err
}

func (a *analysis) fit() (err error) {
	options := pca.Options{
		Scaling: a.model.Scaling, Components: a.Settings.Int("components"),
		Share: a.Settings.Number("share"), Threshold: a.Settings.Number("threshold"),
	}
	short := min(a.x.Rows, a.x.Columns)
	limited := options.Share < 1 || options.Threshold > 0
	if a.Settings.IsAuto("components") && (short > pca.MaxDirect || short > allUpTo && !limited) {
		options.Components = someComponents
	}
	if a.Settings["components"] == "parallel" {
		if a.model.Chance, a.model.Shuffles = a.earlier.Chance, a.earlier.Shuffles; a.model.Chance == nil {
			if a.model.Chance, a.model.Shuffles, err = a.table.ChanceDeviations(options.Scaling, a.Settings.Seed()); err != nil {
				return err
			}
		}
		options.Chance = a.model.Chance
	}
	if a.model.PCA, a.scores, err = a.table.Fit(options); err != nil {
		return err
	}
	a.close()
	if first := a.model.PCA.Spectrum[0]; math.IsInf(first*first, 0) {
		return &view.Problem{
			Text:    fmt.Sprintf("the first component's standard deviation is %.3g, and its square is too large to hold; divide the values by a power of ten, or scale them", first),
			Actions: []view.Action{view.SetAction("Scale to unit variance", "scale", "unit")},
		}
	}
	a.model.Empty = a.model.PCA.WithinRounding(a.roundingSteps())
	a.model.Method = fmt.Sprintf("PCA of %s × %s, %s.", view.Count(a.x.Rows, "sample"), view.Count(a.x.Columns, "variable"), strings.Join(a.steps, ", then "))
	if a.omissions != nil {
		a.model.Method += " Left out: " + strings.Join(a.omissions, "; ") + "."
	}
	return job.Report(a.ctx, "Writing tables", 0.95)
}

// roundingSteps returns the spacing of each variable's values in its file.
func (a *analysis) roundingSteps() []float64 {
	m := a.model.PCA
	steps := make([]float64, a.x.Columns)
	for j, column := range a.x.Column {
		if steps[j] = column.Step; column.Relative > 0 {
			// Relative bounds the spacing, and is reached only just above a power of the base.
			steps[j] = max(steps[j], column.Relative*math.Hypot(m.Mean[j], m.ColumnDeviations[j])/2)
		}
	}
	return steps
}

func (a *analysis) flip() error {
	done := map[int]bool{}
	for _, item := range a.Settings.List("flip") {
		k, ok := componentNumber(item)
		switch {
		case !ok:
			return fmt.Errorf("setting `flip` takes components such as PC2, not %q", item)
		case k < a.scores.Cols && !done[k]:
			a.model.PCA.Flip(k, a.scores)
			done[k] = true
		}
	}
	return nil
}

func square(x float64) float64 { return x * x }
