package table

import (
	"math"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/data"
)

// namesAreNumbers reports whether a row that is mostly numbers is a header all the
// same: wavelengths, years, sample numbers, or the 0, 1, 2, ... of a data frame.
func (s *survey) namesAreNumbers(first int) bool {
	r, below := &s.rows[first], s.rows[first+1:]
	words := s.count(r, word)
	own := numbersOf(r)
	switch {
	case len(below) == 0 || words == 0 && len(own) < 2:
		return false
	case words > 1:
		return true
	}
	next, whole := numbersOf(&below[0]), data.AllWhole(own)
	cornered := words == 1 || r.kind(0) == blank && below[0].kind(0) != blank
	switch {
	case whole && isOrdered(own) && own[len(own)-1]-own[0] == float64(len(own)-1) && (own[0] == 0 || own[0] == 1) && countsColumns(r, below, cornered):
		return true
	case isOrdered(own) && (cornered && len(own) >= 6 || looksLikeAxis(own, next)):
		return true
	case len(own) < 3 || !isOrdered(own) && (!whole || distinct(r) < r.extent):
		return false
	}
	return s.standsApart(r, below) || whole && len(own) >= 5 && fractions(below) >= 0.75
}

var labelTitles = set("gene geneid gene_id symbol probe feature otu id name sample")

// headsLabels reports whether every row below has a label where this one has nothing, a title such as "gene", or, from R, no field.
func headsLabels(r *sampled, below []sampled) bool {
	if len(below) == 0 || slices.ContainsFunc(below, func(b sampled) bool { return b.kind(0) != word || strings.EqualFold(b.Fields[0], r.Fields[0]) }) {
		return false
	}
	return r.kind(0) == blank || labelTitles[strings.ToLower(r.Fields[0])] || r.kind(0) == number && len(r.Fields) == len(below[0].Fields)-1
}

// countsColumns judges a row of 0, 1, 2, ... or 1, 2, 3, ..., which small counts can also give by chance.
func countsColumns(r *sampled, below []sampled, cornered bool) bool {
	fromZero := numbersOf(r)[0] == 0
	labelled := r.kind(0) == word && r.numbers >= 3 && !evenSteps(numbersOf(&below[0]))
	// A first column that goes on in even steps shows the row to be the start of a signal, such as t and cos t.
	continues := len(below) > 1 && r.kind(0) == number && evenSteps([]float64{roughValue(r.Fields[0]), roughValue(below[0].field(0)), roughValue(below[1].field(0))})
	return cornered || labelled || !continues && fractions(below) >= 0.5 && (fromZero || r.numbers >= 3 && len(below) >= 3)
}

// looksLikeAxis reports whether ordered numbers are years, or positions in a spectrum, while the next row is not.
// The smooth first row of a dictionary of cosines is neither: its numbers are small, and have many digits.
func looksLikeAxis(own, next []float64) bool {
	const firstYear, lastYear = 1800, 2100
	low, high := slices.Min(own), slices.Max(own)
	short := !slices.ContainsFunc(own, func(x float64) bool { return math.Round(x*1e4)/1e4 != x })
	switch {
	case data.AllWhole(own) && len(own) >= 3 && low >= firstYear && high <= lastYear:
		return !slices.ContainsFunc(next, func(x float64) bool { return x >= firstYear && x <= lastYear })
	case len(own) >= 6 && evenSteps(own) && (short || high >= 5):
		return !evenSteps(next)
	}
	return len(own) >= 16 && high >= 5 && !isOrdered(next)
}

// isOrdered reports whether values keep rising or keep falling.
func isOrdered(values []float64) bool {
	for i := 1; i < len(values); i++ {
		if !((values[i]-values[i-1])*(values[1]-values[0]) > 0) {
			return false
		}
	}
	return len(values) > 1
}

// fractions returns the share of the numbers that are not whole.
func fractions(rows []sampled) float64 {
	whole, all := 0, 0
	for i := range rows {
		for _, x := range numbersOf(&rows[i]) {
			if all++; x == math.Trunc(x) {
				whole++
			}
		}
	}
	return float64(all-whole) / float64(max(all, 1))
}

func numbersOf(r *sampled) (numbers []float64) {
	for j := range r.Fields {
		if r.kind(j) == number {
			numbers = append(numbers, roughValue(r.Fields[j]))
		}
	}
	return numbers
}

// standsApart reports whether each of a row's numbers lies far outside the values below it.
func (s *survey) standsApart(r *sampled, below []sampled) bool {
	const fewestRows, far = 3, 10
	for _, j := range s.numeric {
		if r.kind(j) != number {
			continue
		}
		size := 0.0
		for i := range below {
			if below[i].kind(j) == number {
				size = max(size, math.Abs(roughValue(below[i].Fields[j])))
			}
		}
		if size == 0 || math.Abs(roughValue(r.Fields[j])) < far*size {
			return false
		}
	}
	return len(below) >= fewestRows
}

// roughValue reads a number before the decimal mark is known.
func roughValue(field string) float64 {
	v, found := parse(field, ',')
	if found != number || strings.Contains(field, ".") {
		v, _ = parse(field, '.')
	}
	return v.re
}

func evenSteps(values []float64) bool {
	for i := 2; i < len(values); i++ {
		if step := values[1] - values[0]; math.Abs(values[i]-values[i-1]-step) > 0.02*math.Abs(step) {
			return false
		}
	}
	return len(values) > 1
}
