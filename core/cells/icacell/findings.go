package icacell

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/ica"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/view"
)

const (
	// stableEnough is the mean correlation under resampling below which a component is called unstable.
	stableEnough = 0.8
	// With fewer samples than this for each entry of the unmixing matrix, ICA fits noise.
	samplesPerWeight = 5
)

var methodNames = map[ica.Method]string{
	ica.FastICA: "FastICA", ica.Deflation: "FastICA by deflation",
	ica.Picard: "Infomax (maximum likelihood, by Picard)", ica.PicardO: "Picard-O",
}

// findings puts warnings first, and then what the user can act on.
func (m *model) findings(p *part, tables []*data.Dataset) []view.Finding {
	all := slices.Concat(m.aboutRemoval(tables), m.aboutFit(), m.aboutHum(), m.aboutRoom(), m.aboutSpikes(p.whole), m.aboutTrust(), m.aboutChannels(), m.aboutSamples(p))
	warnings := slices.DeleteFunc(slices.Clone(all), func(f view.Finding) bool { return f.Level != view.Warning })
	return append(warnings, slices.DeleteFunc(all, func(f view.Finding) bool { return f.Level == view.Warning })...)
}

func (m *model) aboutFit() []view.Finding {
	k, name := len(m.Fit.Components), methodNames[m.Options.Method]
	switch {
	case m.Fit.Rank == 1:
		return []view.Finding{view.Findingf(view.Warning, "nothing-to-separate",
			"There is nothing to separate: the channels carry only one signal between them, as mono saved as stereo does. ICA needs a different mixture in each channel.")}
	case k == 1:
		return []view.Finding{view.Findingf(view.Info, "one-component", "A single component is just the first principal component. Ask for two or more to separate anything.")}
	case len(m.gaussians()) == k:
		return []view.Finding{view.Findingf(view.Warning, "nothing-to-separate",
			"There is nothing to separate: with %d samples, no component can be told from Gaussian noise. Any rotation of them fits as well, so those shown are arbitrary. Use PCA, or record for longer.", m.Samples)}
	case m.Fit.Ending == job.Stalled:
		return []view.Finding{view.Findingf(view.Warning, "not-converged",
			"%s did not converge: after %s no step improved the fit. The components may still be mixed; try another seed, or a looser tolerance.", name, view.Count(m.Fit.Iterations, "iteration")).
			Offer("Try another seed", "seed", cell.NextSeed(m.Options.Seed))}
	case !m.converged():
		more := min(max(4*m.Options.MaxIterations, ica.DefaultIterations), mostIterations)
		return []view.Finding{view.Findingf(view.Warning, "not-converged",
			"%s did not converge in %s, so the components may still be mixed. Allow more iterations, or ask for fewer components.", name, view.Count(m.Fit.Iterations, "iteration")).
			Offer(fmt.Sprintf("Allow %d iterations", more), "max-iterations", strconv.Itoa(more))}
	}
	f := view.Findingf(view.Good, "converged", "%s converged on %s in %s.", name, view.Count(k, "component"), view.Count(m.Fit.Iterations, "iteration"))
	if m.Fit.Continued {
		f.Text += " Its own steps slowed down, so a steadier search (L-BFGS) finished the job."
	}
	return []view.Finding{f}
}

func (m *model) aboutTrust() (findings []view.Finding) {
	k, gaussians := len(m.Fit.Components), m.gaussians()
	if len(gaussians) == k {
		return nil
	}
	if len(gaussians) > 1 {
		findings = append(findings, view.Findingf(view.Warning, "gaussian-components",
			"%s cannot be told from Gaussian noise. They are arbitrary mixtures of one another, so read nothing into any one of them.", listed(gaussians)))
	}
	if enough := int(math.Sqrt(float64(m.Samples) / samplesPerWeight)); k > max(enough, 2) {
		findings = append(findings, view.Findingf(view.Warning, "few-samples",
			"%d samples are few for %d components, so ICA may fit chance spikes. Ask for fewer components, or record for longer.", m.Samples, k).
			Offer("Find "+view.Count(max(enough, 2), "component"), "components", strconv.Itoa(max(enough, 2))))
	}
	if m.Stability == nil {
		return findings
	}
	if unstable := m.where(func(i int) bool { return m.Stability[i] < stableEnough }); unstable != nil {
		return append(findings, view.Findingf(view.Info, "unstable-components", "%s changed noticeably in %d refits on resampled data, so do not rely on %s exact shape.",
			listed(unstable), ica.Resamples, view.Agree(len(unstable), "its", "their")))
	}
	return append(findings, view.Findingf(view.Good, "stable", "Every component came back in %d refits on resampled data.", ica.Resamples))
}

func (m *model) aboutChannels() (findings []view.Finding) {
	note := func(id, format string, args ...any) {
		findings = append(findings, view.Findingf(view.Info, id, format, args...))
	}
	if n := len(m.Empty); n > 0 {
		note("empty-channel", "%s %s left out.", view.Names(m.Empty), view.Agree(n, "has no values, and is", "have no values, and are"))
	}
	if n := len(m.Codes); n > 0 {
		note("status-channel", "%s %s markers or other codes, not a signal, and %s left out.", view.Names(m.Codes), view.Agree(n, "holds", "hold"), view.Agree(n, "is", "are"))
	}
	var wild, constant, twins, originals []string
	for _, j := range m.Wild {
		wild = append(wild, m.Channels[j])
	}
	if n := len(wild); n > 0 {
		findings = append(findings, offerBadChannels(view.Findingf(view.Warning, "wild-channel", "%s %s far noisier than the other electrodes, as with a loose contact. Add %s to the bad channels.",
			view.Names(wild), view.Agree(n, "is", "are"), view.Agree(n, "it", "them")), wild...))
	}
	for _, j := range m.Fit.Constant {
		constant = append(constant, m.Channels[j])
	}
	if n := len(constant); n > 0 {
		note("constant-channel", "%s %s left out.", view.Names(constant), view.Agree(n, "is constant, and is", "are constant, and are"))
	}
	for _, twin := range m.Fit.Duplicates {
		twins, originals = append(twins, m.Channels[twin.Channel]), append(originals, m.Channels[twin.Of])
	}
	if n := len(twins); n > 0 {
		note("duplicate-channel", "%s %s %s, and %s left out of the fit.", view.Names(twins), view.Agree(n, "repeats", "repeat"), view.Names(slices.Compact(originals)), view.Agree(n, "is", "are"))
	}
	if used := len(m.Channels) - len(constant) - len(twins); m.Fit.Rank < used || m.Fit.Rank < m.Options.Components {
		note("rank", "The data has rank %d in %s, so there can be no more components than that. The rest is rounding: some channels are combinations of others, as after an average reference.",
			m.Fit.Rank, view.Count(len(m.Channels), "channel"))
	}
	if k := len(m.Fit.Components); k < m.Fit.Rank {
		note("reduced", "PCA first reduced the data from %d dimensions to %d. Cleaning leaves the other %d as they are.", m.Fit.Rank, k, m.Fit.Rank-k)
	}
	return findings
}

func offerBadChannels(f view.Finding, names ...string) view.Finding {
	f.Actions = []view.Action{{Label: view.Agree(len(names), "Fit without it", "Fit without them"), Append: map[string][]string{"bad-channels": names}}}
	return f
}

// aboutGaps warns if missing values cost over a tenth of the rows, and names the channel with the most.
func (m *model) aboutGaps(p *part) view.Finding {
	f := view.Findingf(view.Info, "incomplete-rows", "%s with a missing value %s no sources, and cannot be cleaned.",
		view.Count(m.Incomplete, "row"), view.Agree(m.Incomplete, "has", "have"))
	if 10*m.Incomplete <= p.whole.Rows {
		return f
	}
	gaps := make([]int, len(p.columns))
	for k, j := range p.columns {
		gaps[k] = countMissing(p.whole, j, false)
	}
	if f.Level = view.Warning; 2*slices.Min(gaps) > m.Incomplete { // the channels lack the same rows
		return f
	}
	name := m.Channels[slices.Index(gaps, slices.Max(gaps))]
	f.Text += fmt.Sprintf(" `%s` lacks the most, %d; add it to the bad channels to win rows back.", name, slices.Max(gaps))
	return offerBadChannels(f, name)
}

func (m *model) aboutSamples(p *part) (findings []view.Finding) {
	if m.Incomplete > 0 {
		findings = append(findings, m.aboutGaps(p))
	}
	if p.SampleRate == 0 && isEEG(p.Dataset) {
		findings = append(findings, view.Findingf(view.Warning, "no-sample-rate",
			"This looks like an EEG, but has no steady sample rate, so drift was not filtered out for the fit and blinks were not looked for. Give `sample-rate` in the data's settings."))
	}
	if outside := m.Training.Outside; outside != nil {
		findings = append(findings, view.Findingf(view.Warning, "span-outside", "The data runs from %g to %.8g, so nothing was left out for %s. Bad spans count on that axis.",
			p.whole.TimeAt(0), p.whole.TimeAt(p.whole.Rows-1), view.Names(outside)))
	}
	if m.Training.Cutoff > 0 {
		findings = append(findings, view.Findingf(view.Info, "high-pass",
			"The fit used a copy high-passed at %g Hz. The sources and the cleaned data are not filtered.", m.Training.Cutoff).
			Offer("Fit without the filter", "high-pass", none))
	}
	if m.Samples < p.Rows {
		findings = append(findings, view.Findingf(view.Info, "spans-left-out",
			"The fit left out %d of %d samples, cropped or marked as bad. They are still unmixed and cleaned.", p.Rows-m.Samples, p.Rows))
	}
	return findings
}

func (m *model) aboutRemoval(tables []*data.Dataset) (findings []view.Finding) {
	removed := m.Removal.components()
	for _, c := range m.Removal.Choices {
		if !c.Matched {
			findings = append(findings, m.askAbout(c))
		}
	}
	for _, i := range m.blinks() {
		f := view.Findingf(view.Info, "blink", "`%s` looks like blinks: %s.", componentName(i), m.Blinks[i])
		if !slices.Contains(removed, i) {
			f.Actions = []view.Action{m.removeAction("Remove "+componentName(i), i)}
		}
		findings = append(findings, f)
	}
	if !m.Removal.Asked {
		return findings
	}
	if m.Removal.Blinks && m.blinks() == nil {
		findings = append(findings, view.Findingf(view.Warning, "no-blink", "No component looks like blinks, so any blinks are still in the cleaned data. Look at the maps, and remove by number."))
	}
	f := view.Findingf(view.Info, "removed", "No component is removed, so the cleaned data is the input.")
	if removed != nil {
		f = view.Findingf(view.Good, "removed", "The cleaned data is the input without %s.", listed(removed))
		f.Actions = saveActions(tables)
	}
	if slices.ContainsFunc(m.Removal.Choices, func(c choice) bool { return c.Matched && c.Likeness < 1-1e-8 }) {
		f.Text += " The fit has changed since you chose, so the choice was matched again by its mixing column."
	}
	return append(findings, f)
}

// askAbout leaves to the user a removed component that this fit has no clear match for.
func (m *model) askAbout(lost choice) view.Finding {
	isLost := func(c choice) bool { return c.Key == lost.Key }
	f := view.Findingf(view.Warning, "removed-not-found", "A component that you removed has no clear match in this fit, so nothing is removed in its place.")
	if lost.Nearest >= 0 {
		name := componentName(lost.Nearest)
		f.Text += fmt.Sprintf(" The nearest is `%s`, whose mixing column has a likeness of %.3f, where 1 is the same. Remove that if it is the one you meant.", name, lost.Likeness)
		f.Actions = append(f.Actions, m.Removal.without("Remove "+name, isLost, m.key(lost.Nearest)))
	}
	f.Actions = append(f.Actions, m.Removal.without("Forget it", isLost))
	return f
}

// saveActions offers each cleaned table in the format that it came in.
func saveActions(tables []*data.Dataset) (actions []view.Action) {
	labels := map[string]string{cleanedTable: "Save cleaned ", appliedPrefix + cleanedTable: "Save the other recording as "}
	for _, table := range tables {
		if label, ok := labels[table.Name]; ok {
			format := cmp.Or(map[data.Origin]string{data.Recording: "edf", data.Audio: "wav"}[table.Origin], "csv")
			actions = append(actions, view.Action{Label: label + strings.ToUpper(format), Save: &view.SaveRequest{Table: table.Name, Format: format, Column: view.AllColumns}})
		}
	}
	return actions
}
