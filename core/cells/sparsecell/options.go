package sparsecell

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/view"
)

func (s *setup) options() (sparse.Options, error) {
	settings := s.Settings
	o := sparse.Options{Method: sparse.Method(settings["method"]), Seed: settings.Seed(), Effort: settings.Number("effort")}
	o.RecordCost = settings.On("record-cost")
	switch settings["noise"] {
	case view.Auto:
		if s.Inputs["dictionary"] == nil || len(s.Columns) <= len(s.Rows) || s.Data().Meta[NoisyKey] != "" {
			o.Noise = sparse.NoiseLearned
		}
	case "learn":
		o.Noise = sparse.NoiseLearned
	default:
		o.Noise, o.NoiseLevel = sparse.NoiseGiven, settings.Number("noise")
	}
	if o.Method == sparse.Auto {
		waves := s.hasWaves() // off the grid they get standard errors instead
		o.Uncertainty = settings.On("probabilities") || settings.IsAuto("probabilities") && s.Publish != nil && !waves
		if s.MostSampled = fewSupports; settings.On("probabilities") {
			s.MostSampled = s.Signals.Columns
		}
	}
	if o.Method == sparse.SBL || o.Method == sparse.FOCUSS {
		if err := s.chooseStart(&o); err != nil {
			return o, err
		}
	}
	return o, s.checkWork(o)
}

func (s *setup) chooseStart(o *sparse.Options) error {
	o.Iterations, o.P, o.Start.Revival = s.Settings.Int("iterations"), s.Settings.Number("p"), s.Settings.Number("revival")
	if o.Method == sparse.SBL && s.Settings.IsAuto("revival") {
		o.Start.Revival = sparse.UsualRevival
	}
	switch start, given := s.Settings["start"], s.Inputs["start"]; {
	case given != nil:
		if s.Start = given.PickColumns(given.Variables()); s.Start.Rows == 1 {
			s.Start = s.Start.Transposed()
		}
		if s.Start.Rows != s.Atoms.Columns || s.Start.Columns != s.Signals.Columns {
			return fmt.Errorf("the starting weights are %d × %d, but there are %s and %s",
				s.Start.Rows, s.Start.Columns, view.Count(s.Atoms.Columns, "atom"), view.Count(s.Signals.Columns, "signal"))
		}
	case start == "random":
		o.Start.Random = true
	case start != "minimum-norm":
		s.From = sparse.Method(start)
	}
	return nil
}

// checkWork refuses what would take a browser over a quarter of an hour.
func (s *setup) checkWork(o sparse.Options) error {
	const mostOperations, typicalIterations = 1e13, 200
	iterations := cmp.Or(o.Iterations, typicalIterations)
	if o.Method == sparse.Auto || o.Method == sparse.OMP {
		iterations = 1
	}
	n, m := float64(len(s.Rows)), float64(len(s.Columns))
	work := n * m * min(n, m) * float64(iterations)
	if s.frame > 0 || s.Settings["support"] == "each" {
		work *= float64(len(s.Signals.Values)) / n
	}
	if s.regression {
		work *= 1 + s.Settings.Number("folds")
	}
	if work <= mostOperations {
		return nil
	}
	text := fmt.Sprintf("`%s` would take too long on %s and %s; ", o.Method, view.Count(len(s.Signals.Values), "sample"), view.Count(len(s.Columns), "atom"))
	if iterations == 1 {
		return errors.New(text + "choose one `target`, a shorter `frame` or fewer `samples`")
	}
	return &view.Problem{
		Text:    text + "use the method auto, or fewer `samples`",
		Actions: []view.Action{view.SetAction("Use the automatic method", "method", view.Auto)},
	}
}
