package table

import (
	"math"
	"slices"
	"strings"
)

// mostSummaries bounds the rows of totals and means that may end a table.
const mostSummaries = 8

var summaryNames = set("total totals grandtotal sum summe gesamt totale mean average avg mittelwert moyenne median sd stdev stddev std sem min max count")

const summaryInitials = "tgsmac"

func isSummary(label string) bool {
	if n := len(label); n < 2 || n > len("Grand total:") || label[n-1]-'0' <= 9 || strings.IndexByte(summaryInitials, label[0]|0x20) < 0 {
		return false // asked of every row, so most answers must be cheap
	}
	return summaryNames[strings.ToLower(strings.TrimRight(strings.ReplaceAll(label, " ", ""), ":."))]
}

// releaseSummaries takes the rows that were held back as data after all.
func (b *builder) releaseSummaries() error {
	for i := range b.summaries {
		if err := b.add(&b.summaries[i]); err != nil {
			return err
		}
	}
	b.summaries = b.summaries[:0]
	return nil
}

// closeSummaries leaves out the last rows if they are named like summaries and one of them is the sum or the mean of those above.
func (b *builder) closeSummaries() error {
	if b.rows < 2 || !slices.ContainsFunc(b.summaries, b.sumsUp) {
		return b.releaseSummaries()
	}
	for _, row := range b.summaries {
		b.totals.add(row.Line, firstFilled(row.Fields))
	}
	return nil
}

func (b *builder) sumsUp(row Row) bool {
	given, matching, index := 0, 0, -1
	for j, c := range b.columns[:min(len(b.columns), len(row.Fields))] {
		if !c.numeric {
			continue
		}
		index++
		v, found := parse(row.Fields[j], c.mark)
		if found != number {
			continue
		}
		var sum, count float64
		for at := index; at < len(b.values); at += b.numeric {
			if x := b.values[at]; !math.IsNaN(x) {
				sum, count = sum+x, count+1
			}
		}
		near := func(x float64) bool { return math.Abs(v.re-x) <= max(0.01*math.Abs(x), math.Pow10(v.last)/2) }
		if given++; near(sum) || near(sum/count) {
			matching++
		}
	}
	return 2*matching >= given
}
