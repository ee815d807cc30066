package sparsecell

import (
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/dictionary"
	"github.com/basisbook/basisbook/core/view"
)

func (s *setup) describeWaves(result *cell.Result, o outcome) {
	const mostListed = 6
	words := s.vocabulary()
	var listed []string
	var positions []float64
	for _, f := range o.Features {
		if f.Family.IsWave() {
			listed, positions = append(listed, withError(f)+words.Unit), append(positions, f.Position)
		}
	}
	switch {
	case len(listed) == 0:
	case !o.Refined:
		result.Notef(view.Info, "on-grid", "There are too many terms to fit off the grid (the limit is %s), so neighbouring hits were only merged.", view.Count(dictionary.MostWaves, words.Noun))
	case len(listed) <= mostListed:
		unit := ""
		if words.Unit == "" {
			unit = ", as " + words.Position
		}
		result.Notef(view.Info, words.Table, "Fitted off the grid%s: %s.", unit, strings.Join(listed, ", "))
	}
	s.describeStrain(result, o.Features, words.Unit)
	if truth := Truth(s.Data(), TrueWaves); truth != nil && s.Data().Meta[BuiltInKey] == string(s.Spec.Families[0]) {
		scoreWaves(result, truth, positions, words.Noun, words.Unit)
	}
}

// describeStrain warns of waves that stand in for something else.
func (s *setup) describeStrain(result *cell.Result, features []dictionary.Feature, unit string) {
	if k := dictionary.Unresolved(features); k >= 0 {
		result.Notef(view.Warning, "unresolved", "Those near %.4g%s are closer than their errors. One source that fades, drifts or is spread out looks like this, so read them as one.", features[k].Position, unit)
	}
	if k := slices.IndexFunc(features, func(f dictionary.Feature) bool { return isTrend(f, s.Signals) }); k >= 0 {
		result.Notef(view.Warning, "trend", "The line at %.3g%s makes under half a cycle in the whole record, so read it as a trend: its amplitude and the intercept mean nothing apart.", features[k].Position, unit)
	}
}

// isTrend reports whether a feature is a real line that makes under half a cycle in the signals.
func isTrend(f dictionary.Feature, signals *data.Dataset) bool {
	span := signals.TimeAt(signals.Rows-1) - signals.TimeAt(0)
	return f.Family == dictionary.Fourier && signals.Imag == nil && span > 0 && f.Position*span < 0.5
}
