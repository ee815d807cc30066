package table

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/format/internal/load"
)

// layout is what the first rows say about a table.
type layout struct {
	load.Result
	style   Style
	options load.Options
	header  []string // as in the file, to know it if it comes again; nil if there is none
	start   int      // the first line of the body
	columns []plan
}

// plan says how one of the file's columns is read.
type plan struct {
	name, unit string
	numeric    bool
	mark       byte
	settled    bool // the user chose whether it is numeric
	sureOfMark bool
	ledger     bool // whole numbers in brackets are negative
}

// nameAt returns the column's name, or else that of its place j.
func (p *plan) nameAt(j int) string { return cmp.Or(p.name, placeName(j)) }

func study(source Source, style Style, options load.Options) (*layout, error) {
	rows, comments := sample(source, options.Header, options.Missing)
	switch {
	case options.Header > 0 && (len(rows) == 0 || rows[0].Line != options.Header):
		return nil, fmt.Errorf("`header` is %d, but that %s is empty", options.Header, style.place())
	case len(rows) == 0:
		return nil, load.ErrNoTable
	}
	l := &layout{style: style, options: options}
	top := newSurvey(rows, style).findTop(comments, options.Header)
	body := rows[top.body:]
	if len(body) == 0 {
		if top.names == nil || top.names.filled < 2 {
			return nil, load.ErrNoTable
		}
		return nil, errors.New("it has column names, and no rows of data below them")
	}
	l.start = body[0].Line
	if top.names != nil {
		l.start = top.names.Line + 1
		if top.body > 0 { // unless the names are in a comment
			l.start = max(l.start, rows[top.body-1].lastLine()+1)
		}
	}
	if err := l.planColumns(top, body); err != nil {
		return nil, err
	}
	l.planMarks(body)
	l.report(top, rows[0].Line, &body[0])
	return l, nil
}

func (l *layout) planColumns(top top, body []sampled) error {
	width := usual(body, func(s *sampled) int { return len(s.Fields) })
	var names, units []string
	if top.names != nil {
		l.header, names = top.names.Fields, alignNames(top.names, body, l.style)
		width = max(width, len(names))
	}
	if top.units != nil {
		units = alignNames(top.units, body, l.style)
	}
	if err := l.options.Fit(0, width, ""); err != nil {
		return err
	}
	l.columns = make([]plan, width)
	distinct := make([]*string, width)
	for j := range l.columns {
		c, counts := &l.columns[j], tally(body, j)
		for i := 0; i < len(body) && counts[number] > 0; i++ {
			if isDebt(body[i].field(j)) {
				c.ledger, counts[number], counts[word] = true, counts[number]+1, counts[word]-1
			}
		}
		c.numeric, distinct[j] = isNumeric(counts[number], counts[word], counts[missing]), &c.name
		if j < len(names) {
			c.name = strings.Clone(strings.Join(strings.Fields(cleanText(names[j])), " "))
		}
		if c.name == "" && names != nil {
			c.name = placeName(j)
		}
		if j < len(units) && strings.Trim(units[j], "-–—:= ") != "" {
			c.unit = strings.Clone(unbracket(units[j]))
		}
	}
	l.DistinctColumns(distinct)
	for j := range l.columns {
		c := &l.columns[j]
		if role, chosen := l.options.Roles[c.nameAt(j)]; chosen && (role == data.Variable || role == data.Time) {
			c.name, c.numeric, c.settled = c.nameAt(j), true, true
		}
	}
	return nil
}
