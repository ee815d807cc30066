package table

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/format/internal/load"
	"github.com/basisbook/basisbook/core/view"
)

// report says which rows were not taken as data, wherever that was not obvious.
func (l *layout) report(top top, firstLine int, first *sampled) {
	place, begins := l.style.place(), l.start
	if top.names != nil {
		begins = top.names.Line
	}
	if top.numericNames {
		finding := view.Findingf(view.Info, "numeric-header", "The numbers in %s %d look like column names, and are read as such.", place, begins)
		l.Findings = append(l.Findings, finding.Offer("Read them as data", "header", "none"))
	}
	if top.names == nil && l.options.Header == 0 && first.kind(0) == word { // its numbers could be the names of samples
		finding := view.Findingf(view.Info, "no-header", "The table seems to have no column names, so %s %d is read as data.", place, begins)
		l.Findings = append(l.Findings, finding.Offer("Read it as names", "header", strconv.Itoa(begins)))
	}
	if firstLine < begins {
		l.Notef(view.Info, "skipped-title", "The table begins in %s %d, and what is above it is skipped. Set `header` if it begins elsewhere.", place, begins)
	}
	if top.units != nil {
		l.Notef(view.Info, "units-row", "The %s below the column names, %[1]s %d, is read as units and not as data.", place, top.units.Line)
	}
	if n := top.described.count; n > 0 {
		l.Notef(view.Info, "skipped-notes", "Skipped %s of words that describe the columns, from %s %d.", view.Count(n, "row"), place, top.described.first)
	}
}

// reportStrays points to words among numbers.
func (b *builder) reportStrays() {
	const most = 5
	var more []string
	shown := 0
	for j := range b.found {
		c := &b.found[j]
		name := c.nameAt(j)
		if _, chosen := b.options.Roles[name]; c.words.count == 0 || !c.numeric && (chosen || 4*c.numbers < c.words.count) {
			continue
		}
		if shown++; shown > most {
			more = append(more, name)
			continue
		}
		b.Findings = append(b.Findings, b.strayFinding(c, name, j))
	}
	if more != nil {
		b.Notef(view.Warning, "stray-text", "There are words among the numbers of %s too. Correct the file, or list the words in `missing-codes`.", view.Names(more))
	}
}

func (b *builder) strayFinding(c *column, name string, j int) view.Finding {
	where := b.style.place() + " " + strconv.Itoa(c.words.first) + ", " + placeName(b.style.Left+j)
	if name != placeName(j) {
		where += " (`" + name + "`)"
	}
	if !c.numeric {
		finding := view.Findingf(view.Warning, "mixed-column", "Column `%s` has %s and %s, the first `%s` in %s. It is read as text, and not analysed.",
			name, view.Count(c.numbers, "number"), view.Count(c.words.count, "word"), brief(c.words.text), where)
		return load.OfferRole(finding, "Read the words as missing", data.Variable, name)
	}
	others := ""
	if c.words.count > 1 {
		others = ", as is other text in " + view.Count(c.words.count-1, "more row") + " of that column"
	}
	finding := view.Findingf(view.Warning, "stray-text", "`%s` in %s is not a number. It is read as missing%s. Correct the file if that is wrong.", brief(c.words.text), where, others)
	finding.Actions = []view.Action{{Label: "It means missing", Append: map[string][]string{"missing-codes": {strings.Clone(c.words.text)}}}}
	return load.OfferRole(finding, "Read the column as text", data.Label, name)
}

var quantity = regexp.MustCompile(`^-?\d+([.,]\d+ ?| )(°?\pL{1,4}(/\pL{1,3})?|± ?[\d.,]+)$|^(USD|EUR|GBP|CHF|JPY|CNY|INR|[A-Z]{1,2}\$) ?-?\d[\d.,]*$`)

// reportQuantities points to text columns that look like measurements, as "12.5 kg" does.
func (b *builder) reportQuantities(d *data.Dataset) {
	var names []string
	for _, text := range d.Text {
		first := text.Values[:min(d.Rows, 10)]
		if _, chosen := b.options.Roles[text.Name]; !chosen && !slices.ContainsFunc(first, func(v string) bool { return !quantity.MatchString(v) }) {
			names = append(names, text.Name)
		}
	}
	if names != nil {
		b.Notef(view.Warning, "numbers-with-units", "Read as text, and not analysed, since each number has a unit or an error beside it: %s. To analyse them, keep only the numbers in the file.", view.Names(names))
	}
}

func (b *builder) reportRows() {
	place := b.style.place()
	if b.short.count > 0 {
		b.Notef(view.Warning, "short-rows", "The table has %s with too few fields, the first in %s %d. Values at the end are read as missing. Check that the file is whole.",
			view.Count(b.short.count, "row"), place, b.short.first)
	}
	if b.notes.count > 0 {
		b.Notef(view.Info, "skipped-notes", "Skipped %s of text with no data, the first `%s` in %s %d.", view.Count(b.notes.count, place), brief(b.notes.text), place, b.notes.first)
	}
	if b.totals.count > 0 {
		finding := view.Findingf(view.Info, "total-row", "`%s` in %s %d sums up the rows above it, so the table ends there.", b.totals.text, place, b.totals.first)
		if b.subtotals {
			finding.Text = fmt.Sprintf("Left out %s that only %s the rows above, the first `%s` in %s %d.",
				view.Count(b.totals.count, "row"), view.Agree(b.totals.count, "sums up", "sum up"), b.totals.text, place, b.totals.first)
		}
		b.Findings = append(b.Findings, finding.Offer("Read it as data", "read-rows", strconv.Itoa(b.rows+b.totals.count)))
	}
}

// brief shortens text for a finding.
func brief(text string) string {
	const most = 40
	text = strings.Join(strings.Fields(strings.ReplaceAll(text, "`", "'")), " ")
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return text
}
