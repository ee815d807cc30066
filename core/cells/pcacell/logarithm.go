package pcacell

import (
	"fmt"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/view"
)

// logarithm is the transform log(x + shift) / log(base).
type logarithm struct {
	name        string
	base, shift float64
}

var logarithms = map[string]*logarithm{
	"log2": {"log₂", 2, 0}, "log10": {"log₁₀", 10, 0}, "ln": {"ln", math.E, 0}, "log2p1": {"log₂(x + 1)", 2, 1},
}

func (a *analysis) transform() (err error) {
	if log := logarithms[a.Settings["transform"]]; log != nil {
		a.x, err = log.of(a.x)
		a.steps = append(a.steps, log.name+"-transformed")
	}
	return err
}

func (l *logarithm) of(d *data.Dataset) (*data.Dataset, error) {
	if at := slices.IndexFunc(d.Values, func(x float64) bool { return x+l.shift <= 0 }); at >= 0 {
		problem := &view.Problem{Text: fmt.Sprintf("%s, which has no %s", describeCell(d, at/d.Columns, at%d.Columns), l.name)}
		if !slices.ContainsFunc(d.Values, func(x float64) bool { return x < 0 }) {
			problem.Text += "; for values with zeros, set `transform` to log2p1"
			problem.Actions = []view.Action{view.SetAction("Use log₂(x + 1)", "transform", "log2p1")}
		}
		return nil, problem
	}
	logged := *d
	logged.Values, logged.Column = make([]float64, len(d.Values)), slices.Clone(d.Column)
	gain := 1 / math.Log(l.base)
	squares := make([]float64, d.Columns) // the mean square of the rounding step, after the transform
	for i := range d.Rows {
		row := logged.Row(i)
		for j, x := range d.Row(i) {
			if row[j] = math.Log(x+l.shift) * gain; !math.IsNaN(x) {
				step := max(d.Column[j].Step, d.Column[j].Relative*x/2) * gain / (x + l.shift)
				squares[j] += step * step / float64(d.Rows)
			}
		}
	}
	for j, mean := range squares {
		logged.Column[j] = data.Column{Name: d.Column[j].Name, Step: math.Sqrt(mean)}
	}
	return &logged, nil
}

// undo turns logarithms back into values, in place.
func (l *logarithm) undo(values []float64) {
	kernel.Scale(math.Log(l.base), values)
	for at, x := range values {
		values[at] = math.Exp(x) - l.shift
	}
}
