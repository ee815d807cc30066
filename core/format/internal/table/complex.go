package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/data"
)

// parseComplex reads "1.5-2e-3", which has lost its final i or j.
func parseComplex(s string, mark byte) (value, kind) {
	s = strings.Replace(s, "+-", "-", 1)
	split := len(s) - 1
	for split > 0 && (s[split] != '+' && s[split] != '-' || s[split-1]|0x20 == 'e') {
		split--
	}
	var v value
	var ok bool
	if v.im, v.digits, v.last, ok = plain(s[max(split, 0):], mark); !ok {
		return value{}, word
	}
	if split > 0 {
		re, digits, last, ok := plain(s[:split], mark)
		if !ok {
			return value{}, word
		}
		v.re, v.digits, v.last = re, max(v.digits, digits), min(v.last, last)
	}
	return v, number
}

// joinComplexParts makes one complex column of each pair such as `x re` and `x im`.
func joinComplexParts(d *data.Dataset) *data.Dataset {
	var kept []int
	paired := map[int]string{}
	for j := 0; j < d.Columns; j++ {
		if kept = append(kept, j); j+1 < d.Columns && d.Imag == nil {
			if stem, ok := complexStem(d.Column[j].Name, d.Column[j+1].Name); ok {
				paired[j] = stem
				j++
			}
		}
	}
	if len(paired) == 0 {
		return d
	}
	joined := d.PickColumns(kept)
	joined.Imag = make([]float64, len(joined.Values))
	for k, j := range kept {
		if stem, ok := paired[j]; ok {
			joined.Column[k].Name = stem
			joined.Column[k].Step, joined.Column[k].Relative = max(d.Column[j].Step, d.Column[j+1].Step), max(d.Column[j].Relative, d.Column[j+1].Relative)
			for i := range d.Rows {
				joined.Imag[i*joined.Columns+k] = d.At(i, j+1)
			}
		}
	}
	for c := range joined.Text {
		joined.Text[c].Before, _ = slices.BinarySearch(kept, joined.Text[c].Before)
	}
	return joined
}

func complexStem(first, second string) (string, bool) {
	for _, parts := range [][2]string{{"re", "im"}, {"Re", "Im"}, {"real", "imag"}, {"Real", "Imag"}} {
		stem, ok := strings.CutSuffix(first, parts[0])
		bare := strings.TrimRight(stem, " _.")
		if ok && second == stem+parts[1] && (stem == "" || bare != stem) {
			return cmp.Or(bare, "value"), true
		}
	}
	return "", false
}
