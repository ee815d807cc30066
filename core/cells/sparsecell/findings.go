package sparsecell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/view"
)

// describe adds the findings and the summary.
func (s *setup) describe(result *cell.Result, found *solution, options sparse.Options) {
	miss := relativeResidual(s.Signals, found.Fit, s.Intercept)
	verdict := s.verdict(found, miss)
	if options.Method == sparse.Auto && inDoubt(found) && options.Effort < mostEffort {
		if overall(found) != sparse.Noisy {
			verdict.Text += " A higher `effort` searches longer."
		}
		verdict = verdict.Offer("Search longer", "effort", strconv.FormatFloat(min(10*options.Effort, mostEffort), 'g', -1, 64))
	}
	result.Findings = append(result.Findings, verdict)
	first := found.Outcomes[0]
	result.Summary["method"], result.Summary["residual"] = string(options.Method), miss
	result.Summary["verdict"], result.Summary["nonzeros"] = string(overall(found)), len(usedRows(found.Weights))
	result.Summary["noise"] = meanNoise(found)
	if len(found.Outcomes) == 1 {
		result.Summary["iterations"], result.Summary["ending"] = first.Iterations, string(first.Ending)
		s.describeEnding(result, first, options)
	}
	switch {
	case s.regression && !isFlat(s.Signals, 0, true):
		s.describeRegression(result, found)
	case s.hasWaves() && len(found.Outcomes) == 1:
		s.describeWaves(result, first)
	case s.Built == nil && len(found.Outcomes) == 1 && found.Frames == nil && first.Atoms > 0 && first.Atoms < first.Samples:
		s.describeAtoms(result, found)
	}
	if s.Signals.Columns == 1 && len(found.Outcomes) == 1 && !isExact(first.Verdict) && miss > 0 {
		if s.describeResidual(result, found); s.regression {
			s.describeStandIns(result, found, miss)
		}
	}
	if s.Built == nil && found.Probability != nil && len(found.Outcomes) == 1 {
		s.describeDoubt(result, found)
	}
	if found.Frames != nil {
		ending := "Their fits are blended."
		if found.Steady != nil {
			ending = "The lines hold steady, so they were then fitted to the whole signal."
		}
		result.Notef(view.Info, "frames", "The weights were found in %s of %d samples, which overlap by a quarter. %s", view.Count(len(found.Frames), "frame"), s.frame, ending)
	}
	s.describeSupport(result, found)
	s.describeGaps(result, found.Fit)
}

func inDoubt(found *solution) bool {
	return found.Frames == nil && slices.ContainsFunc(found.Outcomes, func(o outcome) bool {
		return o.Ending == job.IterationLimit && o.Verdict != sparse.Sparsest && (!o.Refined || o.Verdict == sparse.NothingFound)
	})
}

// verdicts runs from the strongest claim to the weakest.
var verdicts = []sparse.Verdict{sparse.Sparsest, sparse.Exact, sparse.Noisy, sparse.NothingFound}

// overall returns the weakest verdict among the supports that hold anything.
func overall(found *solution) sparse.Verdict {
	for _, verdict := range slices.Backward(verdicts[:3]) {
		if slices.ContainsFunc(found.Outcomes, func(o outcome) bool { return o.Verdict == verdict }) {
			return verdict
		}
	}
	return sparse.NothingFound
}

func (s *setup) verdict(found *solution, miss float64) view.Finding {
	verdict, o := overall(found), found.Outcomes[0]
	id := strings.ReplaceAll(string(verdict), " ", "-")
	if verdict == sparse.NothingFound {
		return view.Findingf(view.Warning, id, "Nothing found: no %s explains more than it would by chance. %s", s.noun(), s.adviceOnNothing())
	}
	if len(found.Outcomes) > 1 {
		return view.Findingf(levelOf(verdict == sparse.Sparsest), id, "%s", s.tally(found, miss))
	}
	terms := fmt.Sprintf("%d of %s", o.Atoms, view.Count(s.Atoms.Columns, s.noun()))
	if s.hasWaves() {
		terms = view.Count(len(o.Features), s.noun())
	}
	switch {
	case verdict == sparse.Sparsest:
		return view.Findingf(view.Good, id, "Exact and sparsest: the signal is fitted exactly by %s, and no fewer can do it.", terms)
	case verdict == sparse.Exact && o.Refined:
		return view.Findingf(view.Good, id, "Exact: the signal is fitted exactly by %s.", terms)
	case verdict == sparse.Exact:
		return view.Findingf(view.Info, id, "Exact: the signal is fitted exactly by %s, but a sparser fit may exist.", terms)
	}
	return view.Findingf(view.Info, id, "Noisy: the fit by %s leaves %.3g%% of the signal's power, with a noise level of about %.3g. Check the residual for a pattern.", terms, 100*miss*miss, o.Noise)
}

func (s *setup) noun() string {
	switch {
	case s.regression:
		return "predictor"
	case !s.hasWaves():
		return "atom"
	case len(s.Spec.Families) == 1:
		return s.vocabulary().Noun
	}
	return "feature"
}

// tally sums up many supports.
func (s *setup) tally(found *solution, miss float64) string {
	var counts []string
	for _, verdict := range verdicts {
		if n := len(slices.DeleteFunc(slices.Clone(found.Outcomes), func(o outcome) bool { return o.Verdict != verdict })); n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, verdict))
		}
	}
	noun := "signal"
	if found.Frames != nil {
		noun = "frame"
	}
	return fmt.Sprintf("Of %s: %s. On average each keeps %.3g atoms of %d, and the fit leaves %.3g%% of the power.", view.Count(len(found.Outcomes), noun),
		strings.Join(counts, ", "), meanOf(found.Outcomes, func(o outcome) float64 { return float64(o.Atoms) }), s.Atoms.Columns, 100*miss*miss)
}

func (s *setup) describeEnding(result *cell.Result, o outcome, options sparse.Options) {
	if options.Method == sparse.Auto {
		if o.Verdict == sparse.Noisy && !s.regression && !o.Refined && 3*o.Atoms > 2*o.Samples {
			result.Notef(view.Warning, "not-sparse", "This is no sparse answer: %d atoms for %s fit the noise too, so its level is understated. Try another `dictionary`, or give the `noise`.", o.Atoms, view.Count(o.Samples, "sample"))
		}
		return
	}
	if o.Atoms >= o.Samples && o.Samples > 2 && !o.Refined {
		finding := view.Findingf(view.Warning, "not-sparse", "This is no sparse answer: any %d atoms can fit %s. Either `%s` has failed here, or the signal is noisy; try the `method` auto.",
			o.Atoms, view.Count(o.Samples, "sample"), options.Method).Offer("Use the automatic method", "method", view.Auto)
		if options.Noise != sparse.NoiseLearned {
			finding = finding.Offer("Allow for noise", "noise", "learn")
		}
		result.Findings = append(result.Findings, finding)
	}
	if o.Ending == job.IterationLimit && o.Verdict != sparse.Sparsest {
		result.Notef(view.Info, "iteration-limit", "`%s` stopped at its limit of %s, before it had settled. Raise `iterations` to go on.", options.Method, view.Count(o.Iterations, "iteration"))
	}
}

// describeAtoms names a table's atoms, the largest part of the signal first.
func (s *setup) describeAtoms(result *cell.Result, found *solution) {
	kept := strongestFirst(found.Weights, result.Model.(*model).Spread)
	text := "The atoms, strongest first: " + view.Names(s.atomNames(kept))
	if !hasNames(s.Atoms) {
		text += ", counting the dictionary's columns from 1"
	}
	result.Notef(view.Info, "atoms", "%s.", text)
}

// describeDoubt names the atoms that the posterior does not bear out.
func (s *setup) describeDoubt(result *cell.Result, found *solution) {
	const sure = 0.9
	var doubtful, rivals []int
	for j := range found.Probability.Rows {
		switch p, kept := found.Probability.At(j, found.Outcomes[0].Signals[0]), size(found.Weights, j) > 0; {
		case kept && p < sure:
			doubtful = append(doubtful, j)
		case !kept && p >= worthMention:
			rivals = append(rivals, j)
		}
	}
	if doubtful == nil {
		return
	}
	text := fmt.Sprintf("Do not rely on %s, whose probability is under %g.", view.Names(s.atomNames(doubtful)), sure)
	if rivals != nil {
		text += fmt.Sprintf(" Left out, but possible: %s.", view.Names(s.atomNames(rivals)))
	}
	result.Notef(view.Info, "doubt", "%s", text)
}

func (s *setup) describeSupport(result *cell.Result, found *solution) {
	if s.Signals.Columns == 1 {
		return
	}
	result.Summary["shared_support"] = found.Shared
	if found.Frames != nil || !s.Settings.IsAuto("support") || s.isArray() {
		return
	}
	finding := view.Findingf(view.Info, "support", "The signals are better described apart, so each has its own atoms.").Offer("Use the same atoms for all", "support", "shared")
	if found.Shared {
		finding = view.Findingf(view.Info, "support", "The %d signals are best described by one set of atoms, which they share.", s.Signals.Columns).Offer("Solve each alone", "support", "each")
	}
	result.Findings = append(result.Findings, finding)
}

func (s *setup) describeGaps(result *cell.Result, fit *data.Dataset) {
	var filled, left []int
	for i := range fit.Rows {
		for l := range fit.Columns {
			switch {
			case !isMissing(at(s.Signals, i, l)):
			case isMissing(at(fit, i, l)):
				left = append(left, i)
			default:
				filled = append(filled, i)
			}
		}
	}
	if filled != nil {
		result.Notef(view.Info, "filled", "Filled in %s from the fit, in the table `filled`. The rows are %s.",
			view.Count(len(filled), "missing (NaN) sample"), view.Names(rowNames(s.Signals, slices.Compact(filled))))
	}
	if left != nil && s.frame > 0 {
		result.Notef(view.Warning, "gap", "Left %s missing, in gaps longer than a frame. A longer `frame` bridges them.", view.Count(len(left), "sample"))
	}
}

func (s *setup) describeRegression(result *cell.Result, found *solution) {
	kept := strongestFirst(found.Weights, result.Model.(*model).Spread)
	explained := rSquared(s.Signals, found.Fit)
	result.Summary["r2"] = explained
	text := fmt.Sprintf("`%s` is explained by %d of %s", s.Signals.ColumnName(0), len(kept), view.Count(s.Atoms.Columns, "predictor"))
	if len(kept) > 0 {
		text += ": " + view.Names(s.atomNames(kept))
	}
	text += fmt.Sprintf(". R² is %.3f", explained)
	if found.HeldOut != nil {
		validated := rSquared(s.Signals, found.HeldOut)
		result.Summary["cv_r2"] = validated
		text += fmt.Sprintf("; cross-validated R² is %.3f, with the selection repeated in each of %d folds", validated, found.Folds)
	}
	result.Notef(view.Info, "regression", "%s.", text)
}
