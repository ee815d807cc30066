package csv

import (
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/format/internal/load"
	"github.com/basisbook/basisbook/core/format/internal/table"
)

// scanner splits text into rows of fields without copying it. Unlike
// encoding/csv it takes any line ending and runs of spaces, and keeps pace with a disk.
type scanner struct {
	text      string
	separator byte
	start     int // of the first row
	startLine int // lines before it
	at, line  int
}

// statedSeparator reads and skips Excel's first line "sep=;". It returns 0 if there is none.
func (s *scanner) statedSeparator() byte {
	const prefix = "sep="
	if n := len(prefix); len(s.text) < n+2 || !strings.EqualFold(s.text[:n], prefix) || !isLineEnd(s.text[n+1]) || !strings.ContainsAny(s.text[n:n+1], ",;\t |:") {
		return 0
	}
	s.at = len(prefix) + 1
	s.endLine()
	s.start, s.startLine = s.at, s.line
	return s.text[len(prefix)]
}

// Rewind returns to the first row.
func (s *scanner) Rewind() { s.at, s.line = s.start, s.startLine }

// Done returns the share of the text that has been read.
func (s *scanner) Done() float64 { return float64(s.at) / float64(len(s.text)) }

// Rest returns the text that is left, and the number of its first line.
func (s *scanner) Rest() (text string, line int) { return s.text[s.at:], s.line + 1 }

// Skip passes over whole lines.
func (s *scanner) Skip(bytes, lines int) { s.at, s.line = s.at+bytes, s.line+lines }

// Next reads a row.
func (s *scanner) Next(row *table.Row) bool {
	if s.at >= len(s.text) {
		return false
	}
	row.Fields, row.Line = row.Fields[:0], s.line+1
	s.skipSpaces()
	rest := s.text[s.at:]
	row.Marked = rest != "" && beginsComment(rest)
	if s.separator == ' ' {
		s.splitAtSpaces(row)
	} else {
		s.split(row)
	}
	row.Breaks = s.line + 1 - row.Line
	s.endLine()
	return true
}

// commentMarks end with those of the Gene Expression Omnibus.
var commentMarks = []string{"#", "%", "//", "```", "!Series_", "!series_", "!Sample_"}

func beginsComment(line string) bool {
	return strings.IndexByte("#%/`!", line[0]) >= 0 && slices.ContainsFunc(commentMarks, func(mark string) bool { return strings.HasPrefix(line, mark) })
}

func isLineEnd(b byte) bool { return b == '\n' || b == '\r' }

func (s *scanner) endLine() {
	if strings.HasPrefix(s.text[s.at:], "\r\n") {
		s.at++
	}
	s.at, s.line = min(s.at+1, len(s.text)), s.line+1
}

func (s *scanner) skipSpaces() {
	text, at := s.text, s.at
	for at < len(text) && (text[at] == ' ' || text[at] == '\t' && s.separator != '\t') {
		at++
	}
	s.at = at
}

func (s *scanner) split(row *table.Row) {
	text, separator := s.text, s.separator
	for {
		if s.at < len(text) && text[s.at] == ' ' {
			s.skipSpaces()
		}
		if s.at >= len(text) || text[s.at] != '"' || !s.takeQuoted(row) {
			end := fieldEnd(text, s.at, separator)
			row.Fields, s.at = append(row.Fields, text[s.at:end]), end
		}
		if s.at >= len(text) || text[s.at] != separator || s.tooWide(row) {
			return
		}
		s.at++
	}
}

// tooWide skips the rest of a line once it is past the limit, so that refusing it takes little memory.
func (s *scanner) tooWide(row *table.Row) bool {
	if len(row.Fields) <= load.MaxColumns {
		return false
	}
	s.at = fieldEnd(s.text, s.at, '\n')
	return true
}

func fieldEnd(text string, at int, separator byte) int {
	for at < len(text) && text[at] != separator && !isLineEnd(text[at]) {
		at++
	}
	return at
}

func (s *scanner) splitAtSpaces(row *table.Row) {
	for text := s.text; s.at < len(text) && !isLineEnd(text[s.at]) && !s.tooWide(row); s.skipSpaces() {
		if text[s.at] == '"' && s.takeQuoted(row) {
			continue
		}
		end := s.at + 1
		for end < len(text) && (text[end] > ' ' || text[end] != ' ' && text[end] != '\t' && !isLineEnd(text[end])) {
			end++
		}
		row.Fields, s.at = append(row.Fields, text[s.at:end]), end
	}
}

// takeQuoted reads a quoted field. If the quotation mark does not close at the end of a field, it is an ordinary letter.
func (s *scanner) takeQuoted(row *table.Row) bool {
	open, end, doubled := s.at, s.at+1, false
	for {
		next := strings.IndexByte(s.text[end:], '"')
		if next < 0 {
			return false
		}
		if end += next + 1; end == len(s.text) || s.text[end] != '"' {
			break
		}
		end, doubled = end+1, true
	}
	s.at = end
	s.skipSpaces()
	field := s.text[open+1 : end-1]
	breaks := 0
	if strings.IndexByte(field, '\n') >= 0 || strings.IndexByte(field, '\r') >= 0 {
		breaks = max(strings.Count(field, "\n"), strings.Count(field, "\r"))
	}
	closes := s.at == len(s.text) || s.text[s.at] == s.separator || isLineEnd(s.text[s.at]) || s.separator == ' ' && s.at > end
	if !closes || breaks > 0 && row.Marked {
		s.at = open
		return false
	}
	if doubled {
		field = strings.ReplaceAll(field, `""`, `"`)
	}
	if field == "" && len(row.Fields) == 0 && (s.at == len(s.text) || isLineEnd(s.text[s.at])) {
		field = "NA" // how a lone column's missing value is kept from being an empty line
	}
	row.Fields, s.line = append(row.Fields, field), s.line+breaks
	return true
}
