package table

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

// kind is what a field holds.
type kind uint8

const (
	blank kind = iota
	missing
	number
	word
)

// value is a field that has been read as a number.
type value struct {
	re, im       float64
	digits, last int    // as plain returns them
	unit         string // a percent or currency sign
}

func set(items string) map[string]bool {
	found := map[string]bool{}
	for item := range strings.SplitSeq(items, " ") {
		found[item] = true
	}
	return found
}

var (
	// missingNumbers, in lower case, are missing where a number is expected.
	missingNumbers = set(`na n/a n.a. n.a nan -nan +nan nat null none nil missing <na> nd n.d. n.d - -- --- – — . .. ... … : ? \n ` +
		`#n/a #na #nv #div/0! #value! #num! #ref! #name? #null! -1.#ind 1.#qnan -nan(ind)`)
	// missingWords are missing among text too, where "None" or "Na" may well be meant.
	missingWords = set(`NA N/A n/a NaN nan NULL null <NA> #N/A \N`)
	infinities   = set("inf infinity ∞ 1.#inf")
)

const currencies = "$€£¥₹"

// trim removes spaces and invisible characters from both ends.
func trim(s string) string {
	if s == "" || s[0]-'!' <= '~'-'!' && s[len(s)-1]-'!' <= '~'-'!' {
		return s
	}
	return strings.TrimFunc(s, func(r rune) bool {
		return unicode.IsSpace(r) || r == 0 || r == '\x1a' || r == '\ufeff' || r == '\u200b'
	})
}

// IsNumber reports whether a field is a number under either decimal mark.
func IsNumber(field string) bool { return classify(field) == number }

// IsWord reports whether a field is neither a number nor missing.
func IsWord(field string) bool { return classify(field) == word }

func classify(field string) kind {
	_, found := parse(field, '.')
	if found == word && strings.ContainsAny(field, ",.") {
		_, found = parse(field, ',')
	}
	return found
}

// parse reads a field however people write numbers.
func parse(field string, mark byte) (value, kind) {
	const longest = 400
	if field = trim(field); field != "" && isLetter(field[0]) && field[0]|0x20 != 'n' && field[0]|0x20 != 'm' && field[0]|0x20 != 'i' {
		return value{}, word // no number, and no spelling of "missing" or "infinity"
	}
	if x, digits, last, ok := plain(field, mark); ok {
		return value{re: x, digits: digits, last: last}, number
	}
	switch {
	case field == "":
		return value{}, blank
	case len(field) > longest:
		return value{}, word
	case len(field) <= len("-infinity"):
		lower := strings.ToLower(field)
		if missingNumbers[lower] && field != "Na" && field != "Nd" { // elements, which head columns
			return value{}, missing
		}
		if size, negative := strings.CutPrefix(strings.TrimPrefix(lower, "+"), "-"); infinities[size] && negative {
			return value{re: math.Inf(-1)}, number
		} else if infinities[size] {
			return value{re: math.Inf(1)}, number
		}
	}
	if isLetter(field[0]) || strings.IndexByte(field, ':') > 0 || strings.IndexByte(field, '/') > 0 {
		return value{}, word
	}
	return parseDressed(strings.Map(toASCII, field), mark)
}

func isLetter(b byte) bool { return (b|0x20)-'a' < 26 }

// toASCII maps typographic and full-width characters to ASCII.
func toASCII(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '−' || r == '–':
		return '-'
	case r == '’':
		return '\''
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}

// parseDressed reads a complex number, or one with grouped digits, a currency or percent sign, or an accountant's brackets.
func parseDressed(s string, mark byte) (v value, found kind) {
	if sign, size := utf8.DecodeRuneInString(s); strings.ContainsRune(currencies, sign) { // Excel's accounting format
		if amount := strings.TrimSpace(s[size:]); amount == "-" {
			return value{unit: string(sign)}, number
		} else if strings.HasPrefix(amount, "(") {
			s = "(" + string(sign) + amount[1:]
		}
	}
	bracketed := len(s) > 2 && s[0] == '(' && s[len(s)-1] == ')'
	if bracketed {
		s = s[1 : len(s)-1]
	}
	if end := s[len(s)-1] | 0x20; end == 'i' || end == 'j' {
		return parseComplex(strings.ReplaceAll(s[:len(s)-1], " ", ""), mark)
	}
	s, negative := strings.CutPrefix(s, "-")
	if !negative && strings.IndexByte(s, mark) >= 0 { // as ledgers print it, while "1-" is a grade
		s, negative = strings.CutSuffix(s, "-")
	}
	if s == "" {
		return value{}, word
	}
	if sign, size := utf8.DecodeRuneInString(s); strings.ContainsRune(currencies, sign) {
		v.unit, s = string(sign), s[size:]
	} else if sign, size := utf8.DecodeLastRuneInString(s); strings.ContainsRune(currencies+"%", sign) {
		v.unit, s = string(sign), s[:len(s)-size]
	}
	s = strings.TrimSpace(s)
	if negative && (bracketed || strings.HasPrefix(s, "-")) {
		return value{}, word
	}
	bare := ungroup(s, mark)
	var ok bool
	// A bare "(1)" is more often a label than a debt.
	if v.re, v.digits, v.last, ok = plain(bare, mark); !ok || bracketed && v.unit == "" && bare == s && v.last == 0 {
		return value{}, word
	}
	if negative || bracketed {
		v.re = -v.re
	}
	return v, number
}

// isDebt reports whether a field such as "(25)" is a negative number, given that its column has others. "(1)" marks a footnote.
func isDebt(field string) bool {
	digits := unbracket(field)
	return len(digits) > 1 && digits != field && field[0] == '(' && strings.Trim(digits, "0123456789") == ""
}

// ungroup removes what sets thousands apart, if it does so in the right places.
func ungroup(s string, mark byte) string {
	whole, fraction := s, ""
	if at := strings.IndexByte(s, mark); at >= 0 {
		whole, fraction = s[:at], s[at:]
	}
	unsigned := strings.TrimLeft(whole, "+-")
	at := strings.IndexAny(unsigned, ",. '")
	if at < 1 || at > 3 || unsigned[0] == '0' {
		return s
	}
	separator := unsigned[at : at+1]
	groups := strings.Split(unsigned[at+1:], separator)
	for i, group := range groups {
		lakh := len(group) == 2 && i < len(groups)-1 && separator == "," // as in India: 12,34,567
		if len(group) != 3 && !lakh || strings.Trim(group, "0123456789") != "" {
			return s
		}
	}
	return strings.ReplaceAll(whole, separator, "") + fraction
}

func firstFilled(fields []string) string {
	for _, field := range fields {
		if field = trim(field); field != "" {
			return field
		}
	}
	return ""
}

func isEmpty(fields []string) bool { return firstFilled(fields) == "" }
