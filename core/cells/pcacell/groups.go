package pcacell

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// Beyond these counts levels could not be told apart. One shape is left for missing values.
const mostColours, mostShapes = 12, view.Shapes - 1

// grouping sorts the dots into levels, in an order that does not depend on the rows'.
type grouping struct {
	view.Grouping
	named int // the levels from here on are leftovers, which get no ellipse
}

// firstGrouping returns the first group column with a useful number of levels, or nil.
func firstGrouping(d *data.Dataset) *grouping {
	candidates := slices.Clone(d.Text)
	for j, column := range d.Column {
		if column.Role == data.Group {
			candidates = append(candidates, asText(d, j))
		}
	}
	for _, column := range candidates {
		if column.Role != data.Group {
			continue
		}
		if levels := len(countLevels(column.Values)); levels > 1 && levels <= mostColours && levels < d.Rows {
			return groupBy(column, mostColours)
		}
	}
	return nil
}

// response groups by the one measurement that was set aside, such as that beside a spectrum, or is nil.
func response(d *data.Dataset) *grouping {
	aside := where(d.Columns, func(j int) bool { return d.Column[j].Role == data.Ignored })
	if len(aside) != 1 {
		return nil
	}
	return groupBy(asText(d, aside[0]), mostColours)
}

func countLevels(values []string) map[string]int {
	counts := map[string]int{}
	for _, value := range values {
		counts[value]++
	}
	delete(counts, "")
	return counts
}

// groupBy makes a level of each value. Of too many, numbers are put in ranges,
// and the rarer words are put together.
func groupBy(column data.TextColumn, mostLevels int) *grouping {
	counts := countLevels(column.Values)
	levels := slices.SortedFunc(maps.Keys(counts), asCounted)
	numeric := !slices.ContainsFunc(levels, func(level string) bool { return math.IsNaN(number(level)) })
	if len(levels) > mostLevels && numeric {
		return groupByRange(column)
	}
	if len(levels) > mostLevels {
		slices.SortStableFunc(levels, func(a, b string) int { return counts[b] - counts[a] })
		levels = levels[:mostLevels-1]
		slices.SortFunc(levels, asCounted)
	}
	if numeric {
		slices.SortStableFunc(levels, func(a, b string) int { return cmp.Compare(number(a), number(b)) })
	}
	return assign(column, levels, func(value string) int { return slices.Index(levels, value) })
}

// asCounted orders words by their letters, but "day 2" before "day 10".
func asCounted(a, b string) int {
	stemA, stemB := strings.TrimRight(a, "0123456789"), strings.TrimRight(b, "0123456789")
	return cmp.Or(strings.Compare(stemA, stemB), len(a)-len(b), strings.Compare(a, b))
}

func number(text string) float64 {
	x, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return math.NaN()
	}
	return x
}

func groupByRange(column data.TextColumn) *grouping {
	sorted := slices.DeleteFunc(series(len(column.Values), func(i int) float64 { return number(column.Values[i]) }), math.IsNaN)
	slices.Sort(sorted)
	starts := slices.Compact(series(view.RampSteps, func(r int) float64 { return sorted[r*len(sorted)/view.RampSteps] }))
	levels := series(len(starts), func(r int) string {
		end := len(sorted)
		if r+1 < len(starts) {
			end, _ = slices.BinarySearch(sorted, starts[r+1])
		}
		return fmt.Sprintf("%.5g to %.5g", starts[r], sorted[end-1])
	})
	g := assign(column, levels, func(value string) int {
		place, exact := slices.BinarySearch(starts, number(value))
		if exact {
			return place
		}
		return place - 1
	})
	g.named, g.First = 0, view.Ramp
	return g
}

// assign gives each row its level, and adds levels for the rows that have none.
func assign(column data.TextColumn, levels []string, levelOf func(string) int) *grouping {
	g := &grouping{view.Grouping{Name: column.Name, Levels: levels, Of: make([]int32, len(column.Values))}, len(levels)}
	var other, missing []int
	others := map[string]bool{}
	for i, value := range column.Values {
		if value == "" {
			missing = append(missing, i)
		} else if g.Of[i] = int32(levelOf(value)); g.Of[i] < 0 {
			other, others[value] = append(other, i), true
		}
	}
	for n, rows := range [][]int{other, missing} {
		for _, i := range rows {
			g.Of[i] = int32(len(g.Levels))
		}
		if rows != nil {
			g.Levels = append(g.Levels, []string{"(" + view.Count(len(others), "other") + ")", "(missing)"}[n])
			g.Neutral++
		}
	}
	return g
}

// members lists the rows of each level.
func (g *grouping) members() [][]int {
	rows := make([][]int, len(g.Levels))
	for i, level := range g.Of {
		rows[level] = append(rows[level], i)
	}
	return rows
}

// of returns the grouping of some rows, for a layer. A nil grouping stays nil.
func (g *grouping) of(rows []int) *view.Grouping {
	if g == nil {
		return nil
	}
	some := g.Grouping
	some.Of = each(rows, func(i int) int32 { return g.Of[i] })
	return &some
}
