package table

import (
	"regexp"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/format/internal/load"
)

// top is how a table begins.
type top struct {
	names, units *sampled // either may be nil
	described    lines    // rows that say more about the columns, as a survey's questions do
	numericNames bool
	body         int // index of the first row of data in the sample
}

// survey judges rows by how they compare with the lower half of the sample, which is taken to be data.
type survey struct {
	rows    []sampled
	style   Style
	filled  int   // the usual number of filled fields
	extent  int   // and of fields up to the last filled one
	numeric []int // the columns that mostly hold numbers
}

func newSurvey(rows []sampled, style Style) *survey {
	s := &survey{rows: rows, style: style, filled: usual(rows, func(r *sampled) int { return r.filled })}
	full := slices.DeleteFunc(slices.Clone(rows), func(r sampled) bool { return !s.isFull(&r) || r.numbers == 0 })
	if len(full) == 0 {
		return s
	}
	full = full[len(full)/2:]
	s.extent = usual(full, func(r *sampled) int { return r.extent })
	for j := range s.extent {
		if counts := tally(full, j); counts[number] > 0 && counts[number] >= counts[word] {
			s.numeric = append(s.numeric, j)
		}
	}
	return s
}

// isFull allows for the empty corner of a header.
func (s *survey) isFull(r *sampled) bool {
	return 4*r.filled >= 3*s.filled || r.filled > 1 && r.filled == s.filled-1 && r.kind(0) == blank
}

// count returns how many of the numeric columns hold a kind of field in this row.
func (s *survey) count(r *sampled, wanted kind) (n int) {
	for _, j := range s.numeric {
		if r.kind(j) == wanted {
			n++
		}
	}
	return n
}

func (s *survey) looksLikeData(r *sampled) bool {
	return s.isFull(r) && s.count(r, number) > s.count(r, word)
}

func (s *survey) looksLikeNames(r *sampled) bool {
	width := s.extent
	if s.style.Separator == ' ' && len(joinNames(r.Fields, width)) > width {
		return false // a sentence
	}
	if r.filled == 1 && width == 2 { // a title, unless it stands over the second column or is R's
		return r.kind(1) == word || r.kind(0) == word && !slices.Contains(s.numeric, 0) && len(r.Fields) == 1
	}
	return s.spansAllButIndex(r) || 2*r.filled > s.filled && (s.count(r, word) > 0 || r.numbers == 0 && len(r.Fields) == width-1)
}

// spansAllButIndex reports whether a row has words in all columns but the first one or two, which pandas and R leave without a name.
func (s *survey) spansAllButIndex(r *sampled) bool {
	corner := s.extent - r.filled
	return (corner == 1 || corner == 2) && r.extent == s.extent && len(s.numeric) > 0 && (s.count(r, word) > 0 || s.numeric[0] < corner) &&
		!slices.ContainsFunc(r.kinds[corner:r.extent], func(k kind) bool { return k != word })
}

// findTop finds the rows of names and units, given the setting `header`.
func (s *survey) findTop(comments []sampled, header int) top {
	if header > 0 {
		return s.below(0)
	}
	first := s.firstData()
	switch {
	case header == load.NoHeader:
		return top{body: s.widen(max(first, 0))}
	case first < 0: // a table of text
		return s.below(max(slices.IndexFunc(s.rows, func(r sampled) bool { return 2*r.filled > s.filled }), 0))
	}
	last := first - 1
	for last >= 0 && !s.looksLikeNames(&s.rows[last]) {
		last--
	}
	if last < 0 && headsLabels(&s.rows[first], s.rows[first+1:]) || (last < 0 || last < first-1 || s.rows[first].afterBlank) && s.namesAreNumbers(first) {
		t := s.below(first)
		t.numericNames = s.count(&s.rows[first], word) == 0
		return t
	}
	if last >= 0 {
		return s.below(s.bestNames(s.aboveStrays(last)))
	}
	first = s.widen(first)
	return top{names: s.namesInComment(comments, first), body: first}
}

// firstData returns the index of the first row that looks like data, or -1.
func (s *survey) firstData() int {
	first := slices.IndexFunc(s.rows, func(r sampled) bool { return s.looksLikeData(&r) })
	if first < 0 || s.filled > 3 {
		return first
	}
	// Above a narrow table, details such as "Rate,100" look like data, but an empty line and the names follow them.
	for k := first + 1; k < min(len(s.rows)-1, first+50); k++ {
		if r := &s.rows[k]; r.afterBlank && r.numbers == 0 && s.looksLikeNames(r) && len(s.rows)-k > k-first {
			if next := slices.IndexFunc(s.rows[k:], func(r sampled) bool { return s.looksLikeData(&r) }); next > 0 {
				return k + next
			}
		}
	}
	return first
}

// widen moves the start of a table with no header up over rows that have many values missing.
func (s *survey) widen(first int) int {
	for ; first > 0 && !s.rows[first].afterBlank; first-- {
		above := &s.rows[first-1]
		if len(above.Fields) != len(s.rows[first].Fields) || s.count(above, word) > 0 || s.count(above, number)+s.count(above, missing) == 0 {
			break
		}
	}
	return first
}

// aboveStrays returns the header above row last, if that row and its like are only data with words such as "<0.1" in them.
func (s *survey) aboveStrays(last int) int {
	for k := last; k >= 0; k-- {
		if r := &s.rows[k]; s.count(r, number) == 0 && s.looksLikeNames(r) && !s.recurs(r) {
			if s.isFull(r) {
				return k
			}
			break
		} else if r.afterBlank {
			break
		}
	}
	return last
}

// recurs reports whether a row's word in the first numeric column is also in a row of another name.
func (s *survey) recurs(r *sampled) bool {
	j := s.numeric[0]
	return r.kind(j) == word && slices.ContainsFunc(s.rows, func(other sampled) bool { return other.field(j) == r.Fields[j] && other.field(0) != r.Fields[0] })
}

// bestNames picks the header among the rows of words that end at last: a fuller row beats groups above it and units below it.
func (s *survey) bestNames(last int) int {
	best := last
	for k := last - 1; k >= 0 && !s.rows[k+1].afterBlank && s.looksLikeNames(&s.rows[k]); k-- {
		upper, lower := &s.rows[k], &s.rows[best]
		// Of two equal rows the upper one is the header, unless it ends a list of details such as "Model,Q7".
		listed := upper.filled <= 2 && k > 0 && !upper.afterBlank && s.rows[k-1].filled == upper.filled
		if upper.filled < lower.filled || !looksLikeUnits(lower) && (listed || upper.filled == lower.filled && distinct(upper) < distinct(lower)) {
			break
		}
		best = k
	}
	return best
}

func distinct(r *sampled) int {
	return len(slices.Compact(slices.Sorted(slices.Values(r.Fields[:r.extent]))))
}

// below returns the top whose names are in row k, with the units and descriptions under them if there are any.
func (s *survey) below(k int) top {
	t := top{names: &s.rows[k], body: k + 1}
	for ; t.body < len(s.rows)-1; t.body++ {
		r := &s.rows[t.body]
		words := s.count(r, word)
		dashes := strings.Trim(strings.Join(r.Fields, ""), "-–—:") == "" && r.filled > 1
		onlyWords := words > 1 && r.numbers == 0 && !s.recurs(r)
		indexName := t.units != nil && t.body == k+2 && r.filled == 1 && r.kind(0) == word // below pandas's two rows of names
		switch second := t.body == k+1; {
		case indexName, onlyWords && (second && looksLikePhrases(r) || !second && words == len(s.numeric)):
			t.described.add(r.Line, "")
		case second && (dashes || onlyWords || words > s.count(r, number) && looksLikeUnits(r)):
			t.units = r
		default:
			return t
		}
	}
	return t
}

// looksLikePhrases reports whether most of a row's fields are of several words, and differ, as neither units nor classes do.
func looksLikePhrases(r *sampled) bool {
	phrases := map[string]bool{}
	for _, field := range r.Fields {
		if len(strings.Fields(field)) >= 3 || strings.HasSuffix(field, "?") {
			phrases[field] = true
		}
	}
	return 2*len(phrases) > r.filled && !looksLikeUnits(r)
}

var unitName = regexp.MustCompile(`^(?i)(units?|-|1|a\.?u\.?|%|‰|°.?|deg.*|percent|counts?|years?|days?|hours?|min|sec|h|ppm|ppb|rpm|db|psi|bar|in|ft|lbs?|mph|k?cal|usd|eur|[$€£]|` +
	`[kmcdµμun]?(m|g|s|l|v|a|w|j|n|k|t|pa|hz|mol|ohm|ω)(\^?-?[1-3²³])?)([/·* ].{1,12})?$`)

func looksLikeUnits(r *sampled) bool {
	units := 0
	for _, field := range r.Fields {
		if field != "" && (unbracket(field) != field || unitName.MatchString(field)) {
			units++
		}
	}
	return 3*units >= 2*r.filled
}

// namesInComment returns the comment just above the data if it has a word for each column, as NumPy writes it.
func (s *survey) namesInComment(comments []sampled, first int) *sampled {
	at := slices.IndexFunc(comments, func(c sampled) bool { return c.Line == s.rows[first].Line-1 })
	if at < 0 {
		return nil
	}
	row := comments[at].Row
	if bare := strings.TrimLeft(row.Fields[0], "#/ "); s.style.Separator == ' ' && strings.Trim(bare, "%") == "" {
		row.Fields = row.Fields[1:]
	} else if bare != "" {
		row.Fields[0] = bare
	}
	names := newSampled(row, nil)
	if names.filled < 2 || s.count(&names, word) == 0 || len(alignNames(&names, s.rows[first:], s.style)) != len(s.rows[first].Fields) {
		return nil
	}
	return &names
}
