package plot

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/view"
)

// Reading is what a scene shows at one place.
type Reading struct {
	At    Point
	Title string
	Facts []view.Fact
	Row   int32 // in the table of the figure's Selection, or -1
}

// String reads it out in one line.
func (r *Reading) String() string {
	var parts []string
	if r.Title != "" {
		parts = append(parts, r.Title)
	}
	for _, fact := range r.Facts {
		parts = append(parts, fact.Label+" "+fact.Value)
	}
	return strings.Join(parts, ", ")
}

// readable reports whether a layer's points are data, rather than decoration.
func (s *Scene) readable(l *series) bool {
	plain := l.Mark == view.Line && s.figure.X.Hidden && s.figure.Y.Hidden && l.Labels == nil
	return s.placed(l) && l.Mark != view.Outline && l.Mark != view.Text && !plain
}

// Probe returns the value nearest to a point and within reach of it, or nil.
func (s *Scene) Probe(at Point, reach float64) *Reading {
	if !s.Area.Grown(4).Contains(at) {
		return nil
	}
	var nearest *series
	var index int
	for k := range s.series {
		if l := &s.series[k]; s.readable(l) {
			if i, gap := s.nearestIn(l, at, reach); i >= 0 {
				nearest, index, reach = l, i, gap
			}
		}
	}
	if reading := s.probeRules(at, min(reach, 3)); reading != nil {
		return reading
	}
	if nearest != nil {
		return s.read(nearest, index)
	}
	for k := range s.series {
		if g := s.series[k].Grid; g != nil && s.camera == nil {
			if row, column, ok := s.cellAt(g, at); ok {
				return s.readCell(g, row, column)
			}
		}
	}
	return nil
}

// nearestIn returns a layer's nearest point within reach, or -1. All of a bar or stem counts as its point.
func (s *Scene) nearestIn(l *series, to Point, reach float64) (index int, gap float64) {
	if l.Mark == view.Points {
		return nearestDot(l.dots, to, reach)
	}
	index, gap = -1, reach
	sight := s.Area.Grown(1)
	for i := range l.n {
		at := s.at(l, i)
		handicap := 2.0 // lets a point win over the line or bar that it lies on
		if l.standing() && at.valid() {
			at, handicap = s.barBox(l, s.reaching(l, at, 0), at).Nearest(to), handicap+reach/8/(1+distance(at, s.reaching(l, at, 0)))
		}
		if math.Abs(at.X-to.X) > gap || !sight.Contains(at) {
			continue
		}
		if d := distance(at, to) + handicap; d <= gap {
			index, gap = i, d
		}
	}
	return index, gap
}

func nearestDot(dots []Dot, to Point, reach float64) (index int, gap float64) {
	index, least := -1, reach*reach
	for _, dot := range dots {
		if x, y := float64(dot.X)-to.X, float64(dot.Y)-to.Y; x*x+y*y <= least {
			index, least = int(dot.index), x*x+y*y
		}
	}
	return index, math.Sqrt(least)
}

func (s *Scene) probeRules(at Point, reach float64) *Reading {
	for k := range s.series {
		l := &s.series[k]
		if s.camera != nil || l.Mark != view.Horizontal && l.Mark != view.Vertical {
			continue
		}
		for i := range l.n {
			from, to, seen := s.rule(l, i)
			near, title := Between(from, to).Nearest(at), cmp.Or(l.label(i), l.Name)
			if !seen || title == "" || distance(near, at) > reach {
				continue
			}
			if l.Mark == view.Horizontal {
				return &Reading{near, title, []view.Fact{s.fact(alongY, l.Y[i])}, -1}
			}
			return &Reading{near, title, []view.Fact{s.fact(alongX, l.X[i])}, -1}
		}
	}
	return nil
}

// fact writes a value with enough digits to tell it from its neighbours on the axis.
func (s *Scene) fact(along direction, value float64) view.Fact {
	axis := s.axes()[along]
	scale := [...]Scale{s.X, s.Y, {}}[along]
	if s.camera != nil {
		scale = s.camera.scales[along]
	}
	digits := 4
	if !axis.Log && math.Abs(value) > scale.Length() {
		digits = clamp(4+decade(math.Abs(value)/scale.Length()), 4, 16)
	}
	return view.Fact{Label: cmp.Or(axis.Label, axisLetters[along]), Value: valueText(axis, value, digits)}
}

var axisLetters = [...]string{"x", "y", "z"}

// valueText writes a value as the axis names it, or else as a number.
func valueText(axis view.Axis, value float64, digits int) string {
	if k := math.Round(value); k >= 0 && k < float64(len(axis.Names)) {
		return axis.Names[int(k)]
	}
	return number(value, digits)
}

func (s *Scene) read(l *series, i int) *Reading {
	r := &Reading{At: s.Area.Nearest(s.at(l, i)), Title: cmp.Or(l.label(i), l.Name), Row: -1}
	if slices.Contains(s.selectable(), l) {
		r.Row = l.row(i)
	}
	for _, g := range []*view.Grouping{l.Group, l.Shape} {
		if k := level(g, i); k >= 0 && (r.Facts == nil || r.Facts[0].Label != g.Name) {
			r.Facts = append(r.Facts, view.Fact{Label: g.Name, Value: g.Levels[k]})
		}
	}
	if l.Lane != nil {
		value := strings.TrimSpace(number(l.values[i], 5) + " " + unitText(l.Lane.Unit))
		r.Facts = append(r.Facts, s.fact(alongX, l.X[i]), view.Fact{Label: s.fact(alongY, float64(l.Lane.At)).Value, Value: value})
		return r
	}
	for along, axis := range s.axes() {
		if values := [...][]float64{l.X, l.Y, l.Z}[along]; values != nil && (!axis.Hidden || l.label(i) == "") {
			r.Facts = append(r.Facts, s.fact(direction(along), values[i]))
		}
	}
	if l.Low != nil && drawable(l.Low[i]) && drawable(l.High[i]) {
		r.Facts = append(r.Facts, view.Fact{Label: "Interval", Value: number(l.Low[i], 4) + " to " + number(l.High[i], 4)})
	}
	return r
}

func (s *Scene) readCell(g *view.Grid, row, column int) *Reading {
	x := g.X0 + (g.X1-g.X0)*(float64(column)+0.5)/float64(g.Columns)
	y := g.Y0 + (g.Y1-g.Y0)*(float64(row)+0.5)/float64(g.Rows)
	r := &Reading{At: s.Area.Nearest(Point{s.X.floor(x), s.Y.floor(y)}), Row: -1}
	if !s.figure.X.Hidden {
		r.Facts = append(r.Facts, s.fact(alongX, x), s.fact(alongY, y))
	}
	r.Facts = append(r.Facts, view.Fact{Label: cmp.Or(g.Label, "Value"), Value: number(float64(g.Values[row*g.Columns+column]), 4)})
	return r
}

// Step walks through the values in sight, for those who do not point: it
// returns the next after a cursor (or with by = -1 the one before) and its own
// cursor. Start from -1. The reading is nil if there is nothing to read.
func (s *Scene) Step(cursor, by int) (*Reading, int) {
	counts, total := make([]int, len(s.series)), 0
	for k := range s.series {
		if l := &s.series[k]; s.readable(l) {
			counts[k] = l.n
		} else if l.Grid != nil && s.camera == nil {
			counts[k] = l.Grid.Rows * l.Grid.Columns
		}
		total += counts[k]
	}
	if cursor < 0 && by < 0 {
		cursor = 0
	}
	sight := s.Area.Grown(0.5)
	for range total {
		cursor = (cursor + by + total) % total
		k, i := 0, cursor
		for ; i >= counts[k]; k++ {
			i -= counts[k]
		}
		l := &s.series[k]
		if g := l.Grid; g != nil && !math.IsNaN(float64(g.Values[i])) {
			return s.readCell(g, i/g.Columns, i%g.Columns), cursor
		} else if g == nil && sight.Contains(s.at(l, i)) {
			return s.read(l, i), cursor
		}
	}
	return nil, -1
}
