package table

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// placeName names a column that has no name, by its place in the file.
func placeName(j int) string { return fmt.Sprintf("column %d", j+1) }

// cleanText returns text with accents in one form and without the apostrophe that keeps it from being a formula.
func cleanText(text string) string {
	if len(text) > 1 && text[0] == '\'' && strings.ContainsAny(text[1:2], "=+-@") {
		text = text[1:]
	}
	return norm.NFC.String(text)
}

// alignNames returns the names in the order of the body's columns.
func alignNames(names *sampled, body []sampled, style Style) []string {
	fields, width := names.Fields, usual(body, func(s *sampled) int { return s.extent })
	if style.Separator == ' ' {
		fields = joinNames(fields, width)
	}
	if !style.isSheet() && len(fields) == width-1 && holdsRowNames(body) {
		return append([]string{""}, fields...) // R leaves out the name of its row names
	}
	return fields
}

// joinNames mends names that were split at a space, such as "Time (s)" and "Channel 1", while there are too many.
func joinNames(fields []string, width int) []string {
	if len(fields) > width {
		fields = joinToPrevious(fields, func(field string) bool { return unbracket(field) != field })
	}
	if len(fields) > width {
		fields = joinToPrevious(fields, IsNumber)
	}
	return fields
}

func joinToPrevious(fields []string, belongs func(string) bool) []string {
	joined := []string{fields[0]}
	for i, field := range fields[1:] {
		if belongs(field) && !belongs(fields[i]) {
			joined[len(joined)-1] += " " + field
		} else {
			joined = append(joined, field)
		}
	}
	return joined
}

// holdsRowNames reports whether the first column has only words or whole numbers.
func holdsRowNames(body []sampled) bool {
	return !slices.ContainsFunc(body, func(s sampled) bool { return s.kind(0) == number && strings.ContainsAny(s.Fields[0], ".,") })
}

func unbracket(field string) string {
	if n := len(field); n >= 2 && (field[0] == '(' && field[n-1] == ')' || field[0] == '[' && field[n-1] == ']') {
		return field[1 : n-1]
	}
	return field
}
