package icacell

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/view"
)

// spike is one sample that holds much of a component's variance. A fit that it
// has turned converges and is stable, so nothing else would tell.
type spike struct {
	Row, Component int // the row is of the whole table
	Share          float64
}

// A spike holds at least this share of the variance, and lies at least this many standard deviations out.
const spikeShare, spikeDeviations = 0.1, 8

// findSpikes lists the spikes of the fitted sources, the largest first.
func (m *model) findSpikes(sources kernel.Dense, p *part) (spikes []spike) {
	n := float64(sources.Rows)
	least := max(spikeShare*n, spikeDeviations*spikeDeviations) // of a spike's square
	suspects := m.where(func(i int) bool { return (m.Fit.Components[i].Kurtosis+3)*n >= least*least })
	if suspects == nil {
		return nil
	}
	fitted := 0
	for row := range m.Training.rows(p) {
		largest := spike{Row: p.wholeRow(row)}
		for _, i := range suspects {
			if y := sources.At(fitted, i); y*y >= least && y*y/n > largest.Share {
				largest.Component, largest.Share = i, y*y/n
			}
		}
		if fitted++; largest.Share > 0 {
			spikes = append(spikes, largest)
		}
	}
	slices.SortStableFunc(spikes, func(a, b spike) int { return cmp.Compare(b.Share, a.Share) })
	return spikes
}

func (m *model) aboutSpikes(d *data.Dataset) []view.Finding {
	if len(m.Spikes) == 0 {
		return nil
	}
	worst, count := m.Spikes[0], len(m.Spikes)
	place := "in row " + d.RowName(worst.Row)
	if d.HasTime() {
		place = fmt.Sprintf("at %.8g s", d.TimeAt(worst.Row))
	}
	f := view.Findingf(view.Warning, "outlier", "One sample, %s, holds %.0f%% of the variance of `%s`, and may have turned it towards itself.",
		place, 100*worst.Share, componentName(worst.Component))
	if count > 1 {
		f.Text += fmt.Sprintf(" In all, %d samples are that wild", count)
		if byRow := func(a, b spike) int { return a.Row - b.Row }; d.HasTime() {
			f.Text += fmt.Sprintf(", from %.8g to %.8g s", d.TimeAt(slices.MinFunc(m.Spikes, byRow).Row), d.TimeAt(slices.MaxFunc(m.Spikes, byRow).Row))
		}
		f.Text += "."
	}
	f.Text += " Add " + view.Agree(count, "it", "them") + " to the bad spans, unless such spikes are what you are looking for."
	var spans []string
	for _, s := range m.Spikes {
		spans = append(spans, spanAround(d, s.Row))
	}
	f.Actions = []view.Action{{Label: view.Agree(count, "Fit without it", "Fit without them"), Append: map[string][]string{"bad-spans": spans}}}
	return []view.Finding{f}
}

// spanAround writes the bad span that holds just one row.
func spanAround(d *data.Dataset, row int) string {
	step := 1.0
	for _, neighbour := range []int{max(row-1, 0), min(row+1, d.Rows-1)} {
		if gap := math.Abs(d.TimeAt(neighbour) - d.TimeAt(row)); gap > 0 {
			step = min(step, gap)
		}
	}
	decimals := int(math.Ceil(-math.Log10(step))) + 1
	end := func(side float64) string { return strconv.FormatFloat(d.TimeAt(row)+side*step/2, 'f', decimals, 64) }
	return end(-1) + " to " + end(1)
}
