package table

import "strings"

// batch is about how many fields are read between two reports of progress.
const batch = 1 << 15

// deferred is a field of the current line that is not a plain number.
type deferred struct {
	column, at int // at is its place among the values
	text       string
}

// takeOrdinary reads a batch of lines without splitting them first, and returns how many.
// It stops before any line that needs judgement, which is left to take.
func (b *builder) takeOrdinary(source Text) (rows int) {
	text, line := source.Rest()
	at, most := 0, min(batch/len(b.found)+1, b.reserved-b.rows)
	for ; rows < most && at < len(text); rows++ {
		next := b.scanLine(text, at)
		if next < 0 {
			break
		}
		b.values = b.values[:len(b.values)+b.numeric]
		for _, field := range b.deferred {
			if c := &b.found[field.column]; c.numeric {
				c.numbers-- // every row is counted below, and addUnusual counts this one again if it is a number
				b.addUnusual(c, field.text, line+rows, field.at)
			} else {
				b.addText(c, field.text, line+rows)
			}
		}
		at, b.rows = next, b.rows+1
	}
	for j := 0; j < len(b.found) && rows > 0; j++ {
		if b.found[j].numeric {
			b.found[j].numbers += rows
		}
	}
	source.Skip(at, rows)
	if rows > 0 {
		b.lastLine = line + rows - 1
	}
	return rows
}

// scanLine stores a line's plain numbers after the values so far, and defers its other
// fields. It returns the start of the next line, or -1 if this one is not ordinary.
func (b *builder) scanLine(text string, at int) int {
	separator, values, index := b.style.Separator, b.values[:len(b.values)+b.numeric], len(b.values)
	spaced, numbers := separator == ' ', 0
	b.deferred = b.deferred[:0]
	for j := range b.found {
		c := &b.found[j]
		if j > 0 && !spaced {
			if at == len(text) || text[at] != separator {
				return -1
			}
			at++
		}
		for at < len(text) && (text[at] == ' ' || spaced && text[at] == '\t') {
			at++
		}
		if c.numeric {
			index++
			if c.mark != separator {
				x, digits, last, end := numberAt(text, at, c.mark)
				if end > at && end < len(text) && (text[end] == separator || text[end] == '\n' || text[end] == '\r') {
					values[index-1], at, numbers = x, end, numbers+1
					c.see(digits, last)
					continue
				}
			}
		}
		if at = b.deferField(text, at, j, index-1); at < 0 {
			return -1
		}
	}
	if numbers == 0 || b.maySumUp() {
		return -1
	}
	return nextLine(text, at)
}

func (b *builder) maySumUp() bool {
	for _, field := range b.deferred {
		if label := trim(field.text); label != "" {
			return isSummary(label)
		}
	}
	return false
}

// deferField returns the end of a field, or -1 if it may begin a comment or is quoted in more than the simplest way.
func (b *builder) deferField(text string, at, column, index int) int {
	separator, start, end := b.style.Separator, at, at
	spaced, quoted := separator == ' ', at < len(text) && text[at] == '"'
	if quoted {
		start, end, separator = at+1, at+1, '"'
	}
	for end < len(text) && text[end] != separator && text[end] != '\n' && text[end] != '\r' && (text[end] != '\t' || !spaced || quoted) {
		end++
	}
	field := text[start:end]
	if quoted {
		if end++; end >= len(text) || text[end-1] != '"' || text[end] != b.style.Separator && text[end] != '\n' && text[end] != '\r' {
			return -1
		}
	}
	if field == "" && spaced || field != "" && (field[0] == '\t' || column == 0 && strings.IndexByte("#%/`", field[0]) >= 0) {
		return -1
	}
	b.deferred = append(b.deferred, deferred{column, index, field})
	return end
}

// nextLine returns the start of the next line, or -1 if more than spaces is left of this one.
func nextLine(text string, at int) int {
	for at < len(text) && text[at] == ' ' {
		at++
	}
	switch {
	case at == len(text) || text[at] != '\n' && text[at] != '\r':
		return -1
	case text[at] == '\r' && at+1 < len(text) && text[at+1] == '\n':
		return at + 2
	}
	return at + 1
}
