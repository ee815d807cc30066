package sparsecell

import (
	"fmt"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/view"
)

// The colours of what was found, of what was filled in, and of the truth.
const (
	foundColour  view.Colour = 0
	filledColour view.Colour = 1
	trueColour               = view.Ink
)

const (
	mostPoints = 4000
	mostLabels = 10
)

// scene is a result, and the signal of it that is on show.
type scene struct {
	*model
	call               *cell.Call
	result             *cell.Result
	weights, fit, rest *data.Dataset
	signal             int
	pooled             bool // weights are shown as the root mean square over the signals
}

func show(call *cell.Call, result *cell.Result) []view.Output {
	s := &scene{model: result.Model.(*model), call: call, result: result, weights: result.Tables[0], fit: result.Table("fit"), rest: result.Table("residual")}
	chosen := s.fit.Find(call.Settings["show-signal"])
	s.signal, s.pooled = max(chosen, 0), s.Shared && chosen < 0
	var outputs []view.Output
	add := func(section string, half bool, figures ...*view.Figure) {
		figures = slices.DeleteFunc(figures, func(f *view.Figure) bool { return f == nil })
		for _, figure := range figures {
			outputs = append(outputs, view.Output{Section: section, Half: half && len(figures) > 1, Figure: figure})
		}
	}
	const main = "Result"
	switch {
	case s.Frames != nil:
		add(main, false, s.spectrumFigure())
		outputs = append(outputs, s.longSignal(main)...)
	case s.verdict() == sparse.NothingFound:
		add(main, false, s.spectrumFigure(), s.signalFigure())
	case s.Regression:
		add(main, true, s.effectsFigure(), s.predictionFigure())
		add("Residual", false, s.residualFigure())
	default:
		if spectrum := s.spectrumFigure(); spectrum != nil {
			add(main, false, spectrum)
			add(main, true, s.fitFigure(), s.residualFigure())
			add("On the grid", false, s.weightsFigure())
			break
		}
		add(main, true, s.mapFigure(), s.coursesFigure())
		add(main, false, s.weightsFigure())
		add(main, true, s.fitFigure(), s.residualFigure())
	}
	if probability := result.Table("probability"); probability != nil {
		add("Probabilities", false, s.probabilityFigure(probability))
	}
	if costs := result.Table("cost"); costs != nil {
		add("Cost", false, CostFigure(call.Settings["method"], costs.Values))
	}
	for _, table := range result.Tables[1:] {
		if caption := tableCaptions[table.Name]; caption != "" && (table.Name != "terms" || s.Families == nil || s.result.Table("probability") != nil) {
			outputs = append(outputs, view.Output{Section: "Found", Table: &view.Table{Name: table.Name, Title: capital(table.Name), Caption: caption + explainColumns(table)}})
		}
	}
	return append(outputs,
		view.Output{Section: "Tables", Half: true, Table: &view.Table{Name: "weights", Title: "Weights", Caption: "Every atom's weight, zeros included."}},
		view.Output{Section: "Tables", Half: true, Table: &view.Table{Name: "fit", Title: "Fit", Caption: "The signal as the model gives it."}})
}

var tableCaptions = map[string]string{
	"terms":      "The atoms in use, then any others that are probable.",
	"lines":      "Each line is amplitude × cos(2π × frequency × t + phase), with t counted from the first sample. A DCT's amplitude is signed instead.",
	"directions": "Degrees from broadside; a positive direction reaches the last sensor first.",
	"features":   "What was found, with neighbouring hits merged.",
	"intercept":  "The constant in the fit.",
	"filled":     "The signal, with its missing samples taken from the fit.",
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// shown picks the columns on show from a table like the weights.
func (s *scene) shown(d *data.Dataset) *data.Dataset {
	if s.pooled {
		return d
	}
	return d.PickColumns([]int{s.signal})
}

func (s *scene) verdict() sparse.Verdict { return sparse.Verdict(s.result.Summary["verdict"].(string)) }

// subject names the signal on show, if there are several.
func (s *scene) subject(pooled bool) string {
	switch {
	case s.fit.Columns == 1:
		return ""
	case pooled:
		return fmt.Sprintf(", over all %d signals", s.fit.Columns)
	}
	return ", for signal " + s.fit.ColumnName(s.signal)
}

// explainColumns has a sentence for each column of the table whose name does not say enough.
func explainColumns(table *data.Dataset) (text string) {
	for _, column := range [][2]string{
		{"per SD", "“Per SD” is the effect of one standard deviation of the predictor."},
		{inSignal, "“Rms in the signal” is the size of what the atom adds to the signal."},
		{"95% from", "An interval holds given that its atom belongs."},
	} {
		if table.Find(column[0]) >= 0 {
			text += " " + column[1]
		}
	}
	return text
}
