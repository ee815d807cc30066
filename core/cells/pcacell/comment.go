package pcacell

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/view"
)

// comment adds the findings about the components, and puts the summary and the warnings first.
func (a *analysis) comment() {
	a.noteSummary()
	a.noteKept()
	a.noteSwamping()
	a.noteEmpty()
	a.noteSmallGroups()
	if a.model.PCA.Ending != job.Direct && a.model.PCA.Ending != job.Converged {
		a.Notef(view.Warning, "not-converged", "The last components are too small or too alike to tell apart in a table this large, so they are approximate. Ask for fewer.")
	}
	rank := map[view.Level]int{view.Good: 0, view.Warning: 1, view.Info: 2}
	slices.SortStableFunc(a.Findings, func(f, g view.Finding) int { return cmp.Compare(rank[f.Level], rank[g.Level]) })
}

func (a *analysis) noteSummary() {
	m := a.model.PCA
	shares, shown := m.Shares(), min(m.Components(), 2)
	finding := view.Findingf(view.Good, "variance", "PC1 holds %s of the variance.", percent(shares[0]))
	if shown == 2 {
		finding.Text = fmt.Sprintf("PC1 holds %s of the variance and PC2 %s: together, %s.", percent(shares[0]), percent(shares[1]), percent(kernel.Sum(shares[:2])))
	}
	for k := range shown {
		flips := a.Settings.List("flip")
		toggled := slices.DeleteFunc(slices.Clone(flips), func(item string) bool {
			named, _ := componentNumber(item)
			return named == k
		})
		if len(toggled) == len(flips) {
			toggled = append(toggled, componentName(k))
		}
		finding = finding.Offer("Flip "+componentName(k), "flip", view.JoinList(toggled))
	}
	a.note(finding)
}

// noteKept says how many components were kept and why, unless they are simply all.
func (a *analysis) noteKept() {
	m, asked := a.model.PCA, a.Settings.Int("components")
	kept, possible := m.Components(), min(a.x.Rows-1, a.x.Columns)
	held := kernel.Sum(m.Shares()[:kept])
	finding := view.Findingf(view.Info, "components", "Kept %d of %s, with %s of the variance", kept, view.Count(possible, "component"), percent(held))
	switch threshold, share := a.Settings.Number("threshold"), a.Settings.Number("share"); {
	case a.model.Chance != nil && m.Spectrum[0] <= a.model.Chance[0]:
		finding.Level, finding.Text = view.Warning, "No component exceeds chance in parallel analysis: the columns look unrelated. PC1 is shown all the same, but read nothing into it"
	case m.Spectrum[0] < threshold:
		finding.Level, finding.Text = view.Warning, fmt.Sprintf("No component reaches the threshold of %g. PC1, at %.3g, is shown all the same; lower `threshold` to keep more", threshold, m.Spectrum[0])
	case kept == possible && asked > possible:
		finding.Text = fmt.Sprintf("You asked for %d components, but %s and %s have only %d", asked, view.Count(a.x.Rows, "row"), view.Count(a.x.Columns, "variable"), kept)
	case kept == possible && a.model.Chance == nil:
		return
	case kept == asked:
	case share < 1 && held >= share*wholeShare:
		finding.Text += ": the fewest that reach " + percent(share)
	case kept < len(m.Spectrum) && m.Spectrum[kept] < threshold:
		finding.Text += fmt.Sprintf(": those with a standard deviation of at least %g", threshold)
	case a.model.Chance != nil:
		finding.Text += fmt.Sprintf(": those that exceed the 95th percentile of %d shuffles of the columns (parallel analysis)", a.model.Shuffles)
	case held > wholeShare:
		finding.Text += ": the others are zero, because some rows are combinations of others"
	default:
		finding.Text += ", to save time on a table this large. Set `components` for more"
	}
	finding.Text += "."
	a.note(finding)
}

// noteSwamping names a column, or a few, that PC1 merely repeats because they spread much further than the rest.
func (a *analysis) noteSwamping() {
	const mostSwamping, lead, holds = 3, 2, 0.7
	m := a.model.PCA
	spread := m.ScaledDeviations()
	var widest []int
	held := 0.0
	for len(widest) < min(mostSwamping, max(a.x.Columns/3, 1), a.x.Columns-1) {
		own := slices.Max(spread)
		j := slices.Index(spread, own)
		widest, held, spread[j] = append(widest, j), held+square(m.Loadings.At(j, 0)), 0
		if next := slices.Max(spread); held >= holds && own >= lead*next && next > 0 {
			a.warnOfSwamping(widest, held, own/next)
			return
		}
	}
}

func (a *analysis) warnOfSwamping(columns []int, held, ratio float64) {
	names := each(columns, a.x.ColumnName)
	finding := view.Findingf(view.Warning, "swamping-column", "%s %s PC1: %s %s of it, spreading %s times as far as any other variable.",
		view.Names(names), view.Agree(len(names), "swamps", "swamp"), view.Agree(len(names), "it makes", "they make"), percent(held), factor(ratio)).
		Offer("Scale to unit variance", "scale", "unit")
	a.note(finding, a.asideActions(names)...)
}

// asideActions offers to leave out each of some variables, if their roles are what chose them.
func (a *analysis) asideActions(names []string) []view.Action {
	if a.Settings.On("transpose") || a.Settings["columns"] != "" {
		return nil
	}
	return series(len(names), func(n int) view.Action { return treatAction("Set "+names[n]+" aside", names[n], data.Ignored) })
}

// noteSmallGroups gives the reason for a missing ellipse, in the grouping that is shown first.
func (a *analysis) noteSmallGroups() {
	groups := firstGrouping(a.about)
	if groups == nil {
		return
	}
	members := groups.members()
	if few := where(groups.named, func(g int) bool { return len(members[g]) < 3 }); len(few) > 0 {
		a.Notef(view.Info, "no-ellipse", "An ellipse takes three points, so there is none for %s in `%s`. Add samples, or turn the ellipses off.",
			view.Names(each(few, func(g int) string { return groups.Levels[g] })), groups.Name)
	}
}
