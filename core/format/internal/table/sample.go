package table

import (
	"slices"
	"strings"
)

// sampled is one of the first rows, with what its fields hold.
type sampled struct {
	Row
	kinds           []kind
	filled, numbers int
	extent          int  // fields up to the last that is filled
	afterBlank      bool // an empty row precedes it
}

func newSampled(row Row, extraMissing []string) sampled {
	s := sampled{Row: row, kinds: make([]kind, len(row.Fields))}
	s.Fields = slices.Clone(row.Fields)
	for j, field := range s.Fields {
		s.Fields[j], s.kinds[j] = trim(field), classify(field)
		if s.kinds[j] == word && slices.Contains(extraMissing, s.Fields[j]) {
			s.kinds[j] = missing
		}
		if s.kinds[j] != blank {
			s.filled, s.extent = s.filled+1, j+1
		}
		if s.kinds[j] == number {
			s.numbers++
		}
	}
	return s
}

func (s *sampled) kind(j int) kind {
	if j < len(s.kinds) {
		return s.kinds[j]
	}
	return blank
}

func (s *sampled) field(j int) string {
	if j < len(s.Fields) {
		return s.Fields[j]
	}
	return ""
}

// sample returns the first rows that are not empty, from a given line on, with comments apart.
func sample(source Source, from int, extraMissing []string) (rows, comments []sampled) {
	const mostRows, fewestRows, mostFields, mostComments = 600, 12, 100_000, 1000
	source.Rewind()
	var row Row
	previous, fields, markedData := 0, 0, 0
	for len(rows) < mostRows && (len(rows) < fewestRows || fields < mostFields) && source.Next(&row) {
		if row.Line < from || isEmpty(row.Fields) {
			continue
		}
		s := newSampled(row, extraMissing)
		s.afterBlank, previous = row.Line > previous+1, row.lastLine()
		switch {
		case !s.Marked || s.kinds[0] == missing || s.Line == from:
			rows, fields = append(rows, s), fields+len(s.Fields)
		case len(comments) < mostComments:
			comments = append(comments, s)
			if s.numbers > 0 && !strings.Contains(s.Fields[0], " ") && len(s.Fields[0]) > 1 {
				markedData++
			}
		}
	}
	if len(rows) <= 2 && markedData > len(rows) { // rows named #1, #2, ...
		rows = slices.SortedFunc(slices.Values(append(rows, comments...)), func(a, b sampled) int { return a.Line - b.Line })
		return rows, nil
	}
	return rows, comments
}

// usual returns the commonest size of the rows, each counting for as many numbers as it has. A tie goes to the larger.
func usual(rows []sampled, size func(*sampled) int) int {
	weights, best := map[int]int{}, 0
	for i := range rows {
		own := size(&rows[i])
		if weights[own] += 1 + 4*rows[i].numbers; weights[own] > weights[best] || weights[own] == weights[best] && own > best {
			best = own
		}
	}
	return best
}

// isNumeric decides a column's type from its counts. One stray word, or a few in many, do not make it text.
func isNumeric(numbers, words, missing int) bool {
	if numbers == 0 {
		return words == 0 && missing > 0
	}
	return words <= numbers && (words <= 2 || 10*words <= numbers+words)
}

// tally counts the kinds of field in one column.
func tally(rows []sampled, j int) (counts [word + 1]int) {
	for i := range rows {
		counts[rows[i].kind(j)]++
	}
	return counts
}
