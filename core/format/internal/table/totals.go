package table

import (
	"math"
	"slices"
	"strings"
)

// mostSummaries bounds the rows of totals and means that may end a table.
const mostSummaries = 8

var summaryNames = set("total totals subtotal grandtotal overall world sum summe gesamt totale mean average avg mittelwert moyenne median sd stdev stddev std sem min max count")

const summaryInitials = "tgsmacow"

func isSummary(label string) bool {
	if strings.HasPrefix(label, "Total (") { // as in "Total (15 countries)"
		return true
	}
	if n := len(label); n < 2 || n > len("Grand total:") || label[n-1]-'0' <= 9 || strings.IndexByte(summaryInitials, label[0]|0x20) < 0 {
		return false // asked of every row, so most answers must be cheap
	}
	return summaryNames[strings.ToLower(strings.TrimRight(strings.ReplaceAll(label, " ", ""), ":."))]
}

// releaseSummaries takes the rows that were held back as data after all, but for the total of a section.
func (b *builder) releaseSummaries() error {
	for i := range b.summaries {
		row := &b.summaries[i]
		if label := firstFilled(row.Fields); strings.Contains(strings.ToLower(label), "total") && b.rows-b.section >= 2 && b.sumsUp(row, true) {
			b.totals.add(row.Line, label)
			b.subtotals = true
		} else if err := b.add(row); err != nil {
			return err
		}
		b.section = b.rows
	}
	b.summaries = b.summaries[:0]
	return nil
}

// closeSummaries leaves out the last rows if they are named like summaries and one of them is the sum or the mean of those above.
func (b *builder) closeSummaries() error {
	if b.rows < 2 || !slices.ContainsFunc(b.summaries, func(row Row) bool { return b.sumsUp(&row, false) }) {
		return b.releaseSummaries()
	}
	for _, row := range b.summaries {
		b.totals.add(row.Line, firstFilled(row.Fields))
	}
	return nil
}

// sumsUp reports whether a row is mostly the sum or the mean of those above. Within
// the table "Total" may well name a sample, so only the section's sums count, and no zeros.
func (b *builder) sumsUp(row *Row, within bool) bool {
	given, matching, index, from := 0, 0, -1, 0
	if within {
		from = b.section
	}
	for j, c := range b.columns[:min(len(b.columns), len(row.Fields))] {
		if !c.numeric {
			continue
		}
		index++
		v, found := parse(row.Fields[j], c.mark)
		if found != number || within && v.re == 0 {
			continue
		}
		var sum, count float64
		for at := from*b.numeric + index; at < len(b.values); at += b.numeric {
			if x := b.values[at]; !math.IsNaN(x) {
				sum, count = sum+x, count+1
			}
		}
		near := func(x float64) bool { return math.Abs(v.re-x) <= max(0.01*math.Abs(x), math.Pow10(v.last)/2) }
		if given++; near(sum) || !within && near(sum/count) {
			matching++
		}
	}
	return 2*matching >= given && (matching > 0 || !within)
}
