package table

import (
	"math"
	"slices"
	"strings"
)

// column is what has been read of one of the file's columns.
type column struct {
	plan
	rounding
	numbers, missing int
	otherMark        int // words that the other decimal mark would read
	words            lines
	text             []string // no longer than is needed
	known            map[string]string
}

// examine reads a field that is not a plain number, and counts it.
func (b *builder) examine(c *column, field string, line int) (value, kind) {
	mark := c.mark
	if b.style.isSheet() && !strings.Contains(field, ",") {
		mark = '.'
	}
	if c.ledger && isDebt(trim(field)) {
		field = "-" + unbracket(trim(field))
	}
	v, found := parse(field, mark)
	switch {
	case found == number:
		c.numbers++
	case found == missing || found == word && slices.Contains(b.options.Missing, trim(field)):
		c.missing++
	case found == word:
		c.words.add(line, trim(field))
		if !c.sureOfMark && c.otherMark == c.words.count-1 && IsNumber(field) {
			c.otherMark++
		}
	}
	return v, found
}

func (b *builder) addUnusual(c *column, field string, line, at int) {
	v, found := b.examine(c, field, line)
	if b.values[at] = v.re; found != number {
		b.values[at] = math.NaN()
		return
	}
	c.see(v.digits, v.last)
	if c.unit == "" {
		c.unit = v.unit
	}
	if v.im != 0 {
		b.imag = append(append(b.imag, make([]float64, at-len(b.imag))...), v.im)
	}
}

func (b *builder) addText(c *column, field string, line int) {
	text, known := c.known[field]
	if known {
		c.words.count++
	} else if text = b.newText(c, field, line); text == "" {
		return
	}
	for len(c.text) < b.rows {
		c.text = append(c.text, "")
	}
	c.text = append(c.text, text)
}

// newText counts a field of a text column, and returns it as it is kept.
func (b *builder) newText(c *column, field string, line int) string {
	const mostKnown = 1024 // a group's words are examined once and share their memory, until they prove too many
	_, found := b.examine(c, field, line)
	bare := trim(field)
	if found == blank || found == missing && missingWords[bare] || slices.Contains(b.options.Missing, bare) {
		return ""
	}
	if c.text == nil {
		c.text, c.known = make([]string, 0, b.reserved), map[string]string{}
	}
	text := b.keep(cleanText(bare))
	if len(c.known) == mostKnown {
		c.known = nil
	} else if c.known != nil && found == word && c.otherMark < c.words.count {
		c.known[field] = text
	}
	return text
}

// keep copies text out of the file, many to one allocation.
func (b *builder) keep(text string) string {
	const block = 1 << 14
	if b.arena.Cap()-b.arena.Len() < len(text) {
		b.arena.Reset()
		b.arena.Grow(max(block, len(text)))
	}
	b.arena.WriteString(text)
	return b.arena.String()[b.arena.Len()-len(text):]
}
