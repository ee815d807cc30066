package mixcell

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/ica"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/view"
)

// The tables in a mixture's Truth.
const (
	// trueSources has a column per source. With delays or echoes, each is as heard at the first microphone.
	trueSources = "true-sources"
	// trueMixing is channels x sources, and is there only for a mix by level alone.
	trueMixing = "true-mixing"
	// trueOutliers, if there, lists the spoilt rows in order, counting from 0.
	trueOutliers = "true-outliers"
)

// From separatedDecibels on, the other sources are hard to hear. Ratios are
// kept within ±limitDecibels, so that a perfect one is still a number.
const (
	separatedDecibels = 10
	limitDecibels     = 120
)

// Score says how well estimates (samples x components, in any order, sign and
// scale) match the sources from which a mix cell made the input. It does
// nothing for other inputs, or if rows were left out, so any cell may call it.
// It needs no unmixing matrix: regression on the sources recovers its effect.
//
// It adds the finding "truth", and to the summary "sir_db" (the mean signal to
// interference), "sir_gain_db" (the same, less that of the first channel) and,
// for a mix by level alone with as many estimates as sources, "amari".
func Score(result *cell.Result, input, estimates *data.Dataset) {
	sources := truth(input, trueSources)
	if sources == nil || estimates == nil || estimates.Columns == 0 || sources.Rows != estimates.Rows || sources.Rows != input.Rows {
		return
	}
	k, n := sources.Columns, estimates.Columns
	c := correlations(truth(input, trueOutliers), sources, estimates, input.PickColumns([]int{0}))
	var ratios []string
	var mean, gain float64
	matches := match(c.Slice(0, k, k, k+n))
	separated := len(matches) == k
	for _, m := range matches {
		ratio := decibels(c.At(m.source, k+m.estimate))
		mean += ratio / float64(len(matches))
		gain += (ratio - decibels(c.At(m.source, k+n))) / float64(len(matches))
		separated = separated && ratio >= separatedDecibels
		ratios = append(ratios, fmt.Sprintf("%.1f dB for `%s` in `%s`", ratio, sources.ColumnName(m.source), estimates.ColumnName(m.estimate)))
	}
	if result.Summary == nil {
		result.Summary = map[string]any{}
	}
	result.Summary["sir_db"], result.Summary["sir_gain_db"] = mean, gain

	level, verdict := view.Good, "each source"
	if !separated {
		level, verdict = view.Info, "not every source"
	}
	text := fmt.Sprintf("Against the truth: %s is at least %d dB above the others. Signal to interference is %s: on average %+.1f dB against the first channel.",
		verdict, separatedDecibels, strings.Join(ratios, ", "), gain)
	if truth(input, trueMixing) != nil && n == k && k > 1 {
		transfer := linalg.LeastSquares(c.Slice(0, k, 0, k), c.Slice(0, k, k, k+n))
		index := ica.Amari(transfer)
		result.Summary["amari"] = index
		text += fmt.Sprintf(" The Amari index is %.2g (0 is perfect).", index)
	}
	result.Notef(level, "truth", "%s", text)
}

func truth(mixture *data.Dataset, name string) *data.Dataset {
	for _, table := range mixture.Truth {
		if table.Name == name {
			return table
		}
	}
	return nil
}

// decibels turns a correlation into the ratio of the power it explains to the
// rest. This is the scale-invariant signal-to-distortion ratio.
func decibels(r float64) float64 {
	return min(max(10*math.Log10(r*r/max(1-r*r, 0)), -limitDecibels), limitDecibels)
}

// correlations relates all columns of the tables, side by side, over the rows
// that are not outliers. A constant column correlates with nothing.
func correlations(outliers *data.Dataset, tables ...*data.Dataset) kernel.Dense {
	width := 0
	for _, table := range tables {
		width += table.Columns
	}
	const blockRows = 512
	sums := kernel.New[float64](width+1, width+1) // a last column of ones gives the means
	block := make([]float64, 0, blockRows*(width+1))
	flush := func() {
		kernel.Syrk(1, kernel.Wrap(len(block)/(width+1), width+1, block), kernel.T, 1, sums)
		block = block[:0]
	}
	var skip []float64
	if outliers != nil {
		skip = outliers.Values
	}
	for i := range tables[0].Rows {
		if len(skip) > 0 && int(skip[0]) == i {
			skip = skip[1:]
			continue
		}
		if len(block) == cap(block) {
			flush()
		}
		for _, table := range tables {
			block = append(block, table.Row(i)...)
		}
		block = append(block, 1)
	}
	flush()
	covariance := func(i, j int) float64 {
		return sums.At(i, j) - sums.At(i, width)*sums.At(j, width)/sums.At(width, width)
	}
	c := kernel.New[float64](width, width)
	for i := range width {
		for j := range width {
			if spread := math.Sqrt(covariance(i, i)) * math.Sqrt(covariance(j, j)); spread > 0 && !math.IsInf(spread, 1) {
				c.Set(i, j, covariance(i, j)/spread)
			}
		}
	}
	return c
}

type pair struct{ source, estimate int }

// match pairs sources (rows) with estimates (columns), the most alike first, and lists the pairs by source.
func match(c kernel.Dense) []pair {
	var all, taken []pair
	for i := range c.Rows * c.Cols {
		all = append(all, pair{i / c.Cols, i % c.Cols})
	}
	likeness := func(p pair) float64 { return math.Abs(c.At(p.source, p.estimate)) }
	slices.SortStableFunc(all, func(a, b pair) int { return cmp.Compare(likeness(b), likeness(a)) })
	for _, p := range all {
		if !slices.ContainsFunc(taken, func(q pair) bool { return p.source == q.source || p.estimate == q.estimate }) {
			taken = append(taken, p)
		}
	}
	slices.SortFunc(taken, func(a, b pair) int { return a.source - b.source })
	return taken
}
