package plot

import (
	"math"
	"strconv"
	"strings"
	"unicode"
)

// FontFamily lists fonts that share Helvetica's widths, so that a layout holds
// on screen, in an SVG and at the printer's without measuring any text.
const FontFamily = `Helvetica, Arial, 'Liberation Sans', sans-serif`

// asciiWidths are Helvetica's advance widths from space to tilde, in thousandths of the font size.
var asciiWidths = [...]uint16{
	278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
	556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
	1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
	667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
	333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
	556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
}

const (
	boldWidening = 1.1  // bold letters are at most about this much wider
	baselineDrop = 0.35 // from the middle of a line to its baseline, in font sizes
	lineHeight   = 1.25
)

// runeWidth errs on the wide side outside ASCII.
func runeWidth(r rune) float64 {
	switch {
	case r < ' ':
		return 0.278
	case r <= '~':
		return float64(asciiWidths[r-' ']) / 1000
	case r == '−' || r == '×':
		return 0.584
	case r == '…' || r == '—' || r >= 0x2190:
		return 1
	case unicode.IsUpper(r):
		return 0.78
	}
	return 0.6
}

func textWidth(text string, size float64) float64 {
	var width float64
	for _, r := range text {
		width += runeWidth(r)
	}
	return width * size
}

// shorten ends a text with an ellipsis if it is too wide.
func shorten(text string, size, width float64) string {
	if textWidth(text, size) <= width+1e-6 {
		return text
	}
	used := runeWidth('…') * size
	for i, r := range text {
		if used += runeWidth(r) * size; used > width {
			return strings.TrimSpace(text[:i]) + "…"
		}
	}
	return text
}

// wrap breaks a text between words into at most two lines.
func wrap(text string, size, width float64) []string {
	words := strings.Fields(text)
	if len(words) == 0 {
		return nil
	}
	n := 1
	for n < len(words) && textWidth(strings.Join(words[:n+1], " "), size) <= width {
		n++
	}
	lines := []string{shorten(strings.Join(words[:n], " "), size, width)}
	if n < len(words) {
		lines = append(lines, shorten(strings.Join(words[n:], " "), size, width))
	}
	return lines
}

// formula is a text with a raised exponent in it.
type formula struct{ text, exponent, tail string }

const exponentSize = 0.75

func (f formula) width(size float64) float64 {
	return textWidth(f.text, size) + textWidth(f.exponent, size*exponentSize) + textWidth(f.tail, size)
}

// unitText restores the micro sign that ASCII file headers lack.
func unitText(unit string) string { return strings.Replace(unit, "uV", "µV", 1) }

func withMinus(number string) string { return strings.ReplaceAll(number, "-", "−") }

// number writes a value with as many significant digits, and whole numbers in full.
func number(x float64, digits int) string {
	if size := math.Abs(x); size < 1e12 && (x == math.Trunc(x) || size >= math.Pow10(digits)) {
		return withMinus(strconv.FormatFloat(x+0, 'f', 0, 64))
	}
	return withMinus(strconv.FormatFloat(x, 'g', digits, 64))
}
