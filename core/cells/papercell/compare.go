package papercell

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/sparsecell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/view"
)

// CompareKind runs several methods on one problem.
var CompareKind = &cell.Kind{
	Kind: view.Kind{
		Name:     "compare",
		Title:    "Compare sparse methods",
		Help:     "Runs several sparse methods on one problem, and sets their weights, errors, times and costs side by side.",
		Aside:    true,
		Inputs:   problemInputs,
		Settings: []view.Setting{methodsSetting, borrowed("noise"), borrowed("p"), borrowed("start"), borrowed("seed")},
	},
	Run:  runCompare,
	Show: showCompare,
	Offer: func(table cell.Source, others []cell.Source) *view.Step {
		return sparsecell.OfferPair("compare", table, others)
	},
}

// entry is one method's run.
type entry struct {
	method string
	result *cell.Result
	took   time.Duration
}

func runCompare(ctx context.Context, call *cell.Call) (*cell.Result, error) {
	methods, err := chosenMethods(call)
	if err != nil {
		return nil, err
	}
	var entries []entry
	for m, method := range methods {
		e, err := timeMethod(job.Part(ctx, float64(m)/float64(len(methods)), float64(m+1)/float64(len(methods))), call, method)
		if err != nil {
			return nil, withoutRemedies(err)
		}
		if entries = append(entries, e); call.Publish != nil && m < len(methods)-1 {
			call.Publish(comparison(entries))
		}
	}
	return comparison(entries), nil
}

// timeMethod runs a method twice, because recording its cost would add to its time.
func timeMethod(ctx context.Context, call *cell.Call, method string) (e entry, err error) {
	settings := maps.Clone(call.Settings)
	delete(settings, "methods")
	settings["method"], settings["support"], settings["record-cost"] = method, "shared", "true"
	if e.result, err = sparsecell.Kind.Solve(job.Part(ctx, 0, 0.5), &cell.Call{Settings: settings, Inputs: call.Inputs}); err != nil {
		return e, err
	}
	settings["record-cost"] = "false"
	began := time.Now()
	_, err = sparsecell.Kind.Solve(job.Part(ctx, 0.5, 1), &cell.Call{Settings: settings, Inputs: call.Inputs})
	e.method, e.took = method, time.Since(began)
	return e, err
}

func comparison(entries []entry) *cell.Result {
	var scores, times sparsecell.Sheet
	result := &cell.Result{Tables: make([]*data.Dataset, 2)}
	var right, wrong, counts []string
	for _, e := range entries {
		summary, iterations := e.result.Summary, float64(e.result.Summary["iterations"].(int))
		scores.Row(e.method)
		scores.Text("verdict", summary["verdict"].(string))
		scores.Number("nonzeros", float64(summary["nonzeros"].(int)))
		counts = append(counts, fmt.Sprintf("`%s` %d", e.method, summary["nonzeros"]))
		if recovered, known := summary["recovered"].(bool); known {
			scores.Number("true atoms found", float64(summary["true_atoms_found"].(int)))
			if scores.Number("weight error", summary["weight_error"].(float64)); recovered {
				right = append(right, e.method)
			} else {
				wrong = append(wrong, e.method)
			}
		}
		scores.Number("residual", summary["residual"].(float64))
		scores.Number("iterations", iterations)
		times.Row(e.method)
		times.Number("milliseconds", 1000*e.took.Seconds())
		times.Number("per iteration", 1000*e.took.Seconds()/max(iterations, 1))
		for _, name := range []string{"weights", "cost"} {
			if own := e.result.Table(name); own != nil {
				renamed := *own
				renamed.Name = name + "-" + e.method
				result.Tables = append(result.Tables, &renamed)
			}
		}
	}
	result.Tables[0], result.Tables[1] = scores.Table("comparison", "method"), times.Table("times", "method")
	switch {
	case right != nil && wrong != nil:
		result.Notef(view.Info, "truth", "The true atoms were found by %s, but not by %s.", view.Names(right), view.Names(wrong))
	case right != nil:
		result.Notef(view.Good, "truth", "Every method found the true atoms.")
	case wrong != nil:
		result.Notef(view.Info, "truth", "No method found exactly the true atoms.")
	}
	result.Notef(view.Info, "nonzeros", "Atoms used: %s.", strings.Join(counts, ", "))
	return result
}

func showCompare(call *cell.Call, result *cell.Result) []view.Output {
	var outputs, costs []view.Output
	for _, method := range result.Tables[0].RowNames {
		name := "weights-" + method
		outputs = append(outputs, view.Output{Section: "Weights", Half: true, Figure: weightsFigure(call, name, sparsecell.MethodLabel(method), result.Table(name))})
		if cost := result.Table("cost-" + method); cost != nil {
			figure := sparsecell.CostFigure(method, cost.Values)
			figure.Aspect = low
			costs = append(costs, view.Output{Section: "Cost per iteration", Half: true, Figure: figure})
		}
	}
	return slices.Concat(outputs, []view.Output{
		{Section: "Scores", Table: &view.Table{Name: "comparison", Title: "Errors", Caption: "The residual and the weights' error are relative, in length."}},
		{Section: "Scores", Table: &view.Table{Name: "times", Title: "Times", Caption: "Measured once on this device, so they differ from run to run."}},
	}, costs)
}
