package table

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/view"
)

// builder reads the body of a table.
type builder struct {
	*layout
	found     []column
	numeric   int // columns
	rows      int
	reserved  int // rows
	values    []float64
	imag      []float64 // nil until a complex number comes, and then no longer than is needed
	summaries []Row     // held back, in case they end the table
	short     lines     // rows with too few fields
	notes     lines     // rows that were skipped
	totals    lines
	subtotals bool // some of the totals are within the table
	section   int  // the first row since one that was named like a summary
	limited   bool // there are more rows than were asked for
	lastLine  int  // of the last row that was not empty
	lastNote  int  // and of the last that was skipped as a note
	deferred  []deferred
	arena     strings.Builder // holds the text that is kept
}

// lines remembers the first of some rows, and their number.
type lines struct {
	count, first int
	text         string
}

func (l *lines) add(line int, text string) {
	if l.count++; l.count == 1 {
		l.first, l.text = line, text
	}
}

func (b *builder) read(ctx context.Context, source Source) error {
	if err := b.reserve(); err != nil {
		return err
	}
	source.Rewind()
	var row Row
	text, isText := source.(Text)
	for fields := 0; !b.limited && source.Next(&row); fields += len(row.Fields) + 1 {
		if row.Line >= b.start && !isEmpty(row.Fields) && (!row.Marked || b.isDataDespiteMark(row.Fields)) {
			if err := b.take(&row); err != nil {
				return err
			}
			if b.lastLine = row.lastLine(); isText && len(b.summaries) == 0 {
				fields += b.takeOrdinary(text) * len(b.columns)
			}
		}
		if fields >= batch {
			fields = 0
			if err := job.Report(ctx, "Reading", source.Done()); err != nil {
				return err
			}
		}
	}
	return b.closeSummaries()
}

// reserve checks the table's likely size against the limit, and takes the memory for it at once.
func (b *builder) reserve() error {
	b.found = make([]column, len(b.columns))
	for j, plan := range b.columns {
		if b.found[j].plan = plan; plan.numeric {
			b.numeric++
		}
	}
	rows := b.options.Keep(max(min(b.style.Lines-b.start+1, b.style.Bytes/len(b.columns)+1), 0))
	if err := b.fit(rows); err != nil {
		return err
	}
	b.reserved, b.values = rows, make([]float64, 0, rows*b.numeric)
	return nil
}

func (b *builder) fit(rows int) error {
	err := b.options.Fit(rows, len(b.columns), "read the first rows with `read-rows`")
	if err == nil {
		return nil
	}
	part := strconv.Itoa(max(b.options.Limit()/len(b.columns)/2, 1))
	return &view.Problem{Text: err.Error(), Actions: []view.Action{view.SetAction("Read "+part+" rows", "read-rows", part)}}
}

// isDataDespiteMark tells a row such as "#1,2.5" or "#N/A,2.5" from a comment.
func (b *builder) isDataDespiteMark(fields []string) bool {
	first := trim(fields[0])
	if b.columns[0].numeric {
		isError := strings.HasSuffix(first, "!") && !strings.Contains(first, " ") // a spreadsheet's, in any language
		return classify(first) == missing || isError && len(fields) == len(b.columns)
	}
	return len(fields) == len(b.columns) && first != "#" && !strings.HasPrefix(first, "# ") && slices.ContainsFunc(fields, IsNumber)
}

// take sorts a row into data, a note, a repeated header or a possible total.
func (b *builder) take(row *Row) error {
	// Within the table, a row of full width that begins as a number does is data, and is spared the questions below.
	if first := firstFilled(row.Fields); first[0] > '9' || first[0] == '*' || first[0] == '(' || len(row.Fields) != len(b.columns) || b.mayHaveEnded() {
		switch {
		case b.isNote(row, first):
			b.notes.add(row.Line, first)
			b.lastNote = row.lastLine()
			return nil
		case b.options.Rows == 0 && len(b.summaries) < mostSummaries && isSummary(first):
			b.summaries = append(b.summaries, Row{Fields: slices.Clone(row.Fields), Line: row.Line})
			return nil
		}
	}
	if err := b.releaseSummaries(); err != nil {
		return err
	}
	return b.add(row)
}

// mayHaveEnded reports whether the last row was a total or a note, which footnotes follow.
func (b *builder) mayHaveEnded() bool {
	return len(b.summaries) > 0 || b.lastNote == b.lastLine && b.lastNote > 0
}

// isFootnote reports whether a row has no values, and at most a mark and its text.
func (b *builder) isFootnote(fields []string) bool {
	for j, field := range fields[:min(len(fields), len(b.columns))] {
		if b.columns[j].numeric && trim(field) != "" && !IsWord(field) {
			return false
		}
	}
	return len(fields) < 2 || isEmpty(fields[2:])
}

// isNote reports whether a row is the header again, or words with no number where a row of data could not be.
func (b *builder) isNote(row *Row, first string) bool {
	fields, afterBlank := row.Fields, row.Line > max(b.lastLine+1, b.start)
	switch {
	case b.numeric == 0 || len(b.columns) == 1:
		return false
	case b.mayHaveEnded() && b.isFootnote(fields):
		return true
	case slices.ContainsFunc(fields, func(field string) bool { return field != "" && !IsWord(field) }):
		return false
	}
	if slices.EqualFunc(fields, b.header, func(field, name string) bool { return trim(field) == name }) {
		return true
	}
	alone := trim(fields[0]) == first && isEmpty(fields[1:])
	return len(fields) != len(b.columns) || afterBlank || alone && (b.columns[0].numeric || b.notes.count > 0 || strings.Contains(first, ": "))
}

func (b *builder) add(row *Row) error {
	if b.limited = b.rows == b.options.Rows && b.rows > 0; b.limited {
		return nil
	}
	fields := row.Fields
	if len(fields) != len(b.found) {
		var err error
		if fields, err = b.mend(row); err != nil {
			return err
		}
	}
	at := len(b.values)
	if at+b.numeric > cap(b.values) || b.numeric == 0 {
		if err := b.fit(b.rows + 1); err != nil {
			return err
		}
		b.values = slices.Grow(b.values, b.numeric)
	}
	b.values = b.values[:at+b.numeric]
	for j, field := range fields {
		c := &b.found[j]
		if !c.numeric {
			b.addText(c, field, row.Line)
			continue
		}
		if x, digits, last, ok := plain(field, c.mark); ok {
			b.values[at] = x
			c.numbers++
			c.see(digits, last)
		} else {
			b.addUnusual(c, field, row.Line, at)
		}
		at++
	}
	b.rows++
	return nil
}

// mend brings a row to the table's width, where that loses nothing and leaves no doubt.
func (b *builder) mend(row *Row) ([]string, error) {
	fields, width, spaced := row.Fields, len(b.columns), b.style.Separator == ' '
	if len(fields) < width && !spaced {
		if slices.ContainsFunc(b.columns[len(fields):], func(c plan) bool { return c.numeric }) {
			b.short.add(row.Line, "")
		}
		return append(fields, make([]string, width-len(fields))...), nil
	}
	if extra := len(fields) - width; extra > 0 {
		if isEmpty(fields[width:]) || strings.HasPrefix(fields[width], "#") {
			return fields[:width], nil
		}
		// In a table set apart by spaces, a name may have spaces in it too.
		if j := slices.IndexFunc(b.columns, func(c plan) bool { return !c.numeric }); spaced && j >= 0 && !slices.ContainsFunc(fields[j:j+extra+1], IsNumber) {
			return slices.Replace(fields, j, j+extra+1, strings.Join(fields[j:j+extra+1], " ")), nil
		}
	}
	advice := "look there for a stray separator or quotation mark"
	if len(fields) < width {
		advice = "write NA where a value is missing"
	}
	problem := &view.Problem{Text: fmt.Sprintf("%s %d has %s, and the table has %d; %s, or set `separator`", b.style.place(), row.Line, view.Count(len(fields), "field"), width, advice)}
	if b.rows > 0 {
		problem.Actions = []view.Action{view.SetAction("Read only the rows above it", "read-rows", strconv.Itoa(b.rows))}
	}
	return nil, problem
}

// revise corrects the plan where the whole file contradicts its first rows, and reports whether it did.
func (b *builder) revise() (changed bool) {
	for j := range b.found {
		c, p := &b.found[j], &b.columns[j]
		numbers, words := c.numbers, c.words.count
		if c.otherMark > 0 && c.otherMark == words && c.finest >= 0 {
			p.mark, numbers, words, changed = '.'+','-p.mark, numbers+words, 0, true
		}
		role, chosen := b.options.Roles[c.nameAt(j)]
		asText := chosen && words > 0 && (role == data.Label || role == data.Group)
		if numeric := isNumeric(numbers, words, c.missing) && !asText || p.settled && numbers > 0; numeric != p.numeric {
			p.numeric, changed = numeric, true
		}
	}
	return changed
}
