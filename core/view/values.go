package view

import (
	"encoding/csv"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Complete checks the given settings and returns them, in their usual
// spelling, with a default for each one left out.
func (k *Kind) Complete(given map[string]string) (map[string]string, error) {
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if k.Setting(name) == nil {
			names := make([]string, len(k.Settings))
			for i, s := range k.Settings {
				names[i] = s.Name
			}
			return nil, fmt.Errorf("%s has no setting `%s`; it has %s", k.Name, name, strings.Join(names, ", "))
		}
	}
	values := make(map[string]string, len(k.Settings))
	for _, s := range k.Settings {
		values[s.Name] = s.Default
		if text, ok := given[s.Name]; ok && text != s.Default {
			value, err := s.Check(text)
			if err != nil {
				return nil, err
			}
			values[s.Name] = value
		}
	}
	return values, nil
}

// Check returns a value in its usual spelling, or says what is wrong with it.
func (s *Setting) Check(text string) (string, error) {
	word := strings.TrimSpace(text)
	for _, choice := range s.Choices {
		if text == choice.Value || s.Type != Column && strings.EqualFold(word, choice.Value) {
			return choice.Value, nil
		}
	}
	switch s.Type {
	case Choice:
	case Integer, Number:
		if whole, fraction, _ := strings.Cut(word, ","); len(fraction) != 3 || whole == "0" {
			word = strings.Replace(word, ",", ".", 1) // a decimal comma, unless it could group thousands
		}
		word = plainMinus(word)
		x, err := strconv.ParseFloat(word, 64)
		inRange := s.Min == s.Max || s.Min <= x && x <= s.Max
		switch {
		case err != nil || !inRange || math.IsNaN(x) || math.IsInf(x, 0):
		case s.Type == Number:
			return word, nil
		case x == math.Trunc(x) && math.Abs(x) <= 1<<53:
			return strconv.FormatFloat(x, 'f', 0, 64), nil
		}
	case Switch:
		switch strings.ToLower(word) {
		case "true", "yes", "on", "1":
			return "true", nil
		case "false", "no", "off", "0":
			return "false", nil
		}
	case Matrix:
		if _, err := ParseMatrix(text); err != nil {
			return "", fmt.Errorf("setting `%s`: %w", s.Name, err)
		}
		return text, nil
	default:
		return text, nil
	}
	return "", fmt.Errorf("setting `%s` must be %s, not %q", s.Name, s.Takes(), text)
}

// plainMinus replaces the minus sign of print, which a number copied from a paper or a caption has.
func plainMinus(number string) string { return strings.ReplaceAll(number, "−", "-") }

var typeNouns = map[Type]string{
	Integer: "a whole number", Number: "a number", Switch: "true or false", String: "text",
	Column: "a column's name", Columns: "column names, with commas between", List: "a list, with commas between",
	Pairs: "key=value pairs, with commas between", Matrix: "numbers, with ; between rows",
}

// Takes says in words which values the setting takes.
func (s *Setting) Takes() string {
	var options []string
	for _, choice := range s.Choices {
		if choice.Value != "" {
			options = append(options, choice.Value)
		}
	}
	switch noun := typeNouns[s.Type]; {
	case noun == "":
	case s.Type == String && options != nil:
		options = append(options, "other text")
	case s.Min == s.Max || s.Type != Integer && s.Type != Number:
		options = append(options, noun)
	default:
		options = append(options, fmt.Sprintf("%s from %s to %s", noun, s.bound(s.Min), s.bound(s.Max)))
	}
	if last := len(options) - 1; last > 0 {
		return strings.Join(options[:last], ", ") + " or " + options[last]
	}
	return strings.Join(options, "")
}

func (s *Setting) bound(x float64) string {
	if s.Type == Integer {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}

// Applies reports whether the setting matters, given the other values.
func (s *Setting) Applies(values map[string]string) bool {
	for name, allowed := range s.When {
		if !slices.Contains(allowed, values[name]) {
			return false
		}
	}
	return true
}

// SplitList reads a List value.
func SplitList(text string) []string {
	reader := csv.NewReader(strings.NewReader(text))
	reader.LazyQuotes, reader.TrimLeadingSpace, reader.FieldsPerRecord = true, true, -1
	lines, _ := reader.ReadAll() // with these options no text is invalid
	var items []string
	for _, item := range slices.Concat(lines...) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// JoinList writes a List value.
func JoinList(items []string) string {
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll([][]string{items}) // a Builder cannot fail
	return strings.TrimSuffix(text.String(), "\n")
}

// ParseMatrix reads a Matrix value. Empty text has no rows.
func ParseMatrix(text string) ([][]float64, error) {
	var rows [][]float64
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' || r == '\n' }) {
		var row []float64
		for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(", \t\r[]", r) }) {
			x, err := strconv.ParseFloat(plainMinus(field), 64)
			if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
				return nil, fmt.Errorf("%q in row %d is not a number", field, len(rows)+1)
			}
			row = append(row, x)
		}
		if len(row) == 0 {
			continue
		}
		if len(rows) > 0 && len(row) != len(rows[0]) {
			return nil, fmt.Errorf("row %d has %s, but row 1 has %d", len(rows)+1, Count(len(row), "number"), len(rows[0]))
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// IsList reports whether the setting's value is a List of some sort.
func (s *Setting) IsList() bool { return s.Type == List || s.Type == Columns || s.Type == Pairs }
