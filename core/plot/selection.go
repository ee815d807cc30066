package plot

import (
	"slices"

	"github.com/basisbook/basisbook/core/view"
)

// selectable returns the layers whose points are rows of the Selection's
// table: those that list their rows, and the first layer of points.
func (s *Scene) selectable() []*series {
	if s.figure.Select == nil {
		return nil
	}
	var layers []*series
	first := true
	for k := range s.series {
		if l := &s.series[k]; l.Mark == view.Points {
			if first || l.Rows != nil {
				layers = append(layers, l)
			}
			first = false
		}
	}
	return layers
}

// RowsWithin returns, in ascending order, the rows whose points lie in a box.
func (s *Scene) RowsWithin(box Rect) []int32 {
	var rows []int32
	for _, l := range s.selectable() {
		for _, dot := range l.dots {
			if row := l.row(int(dot.index)); box.Contains(dot.at()) && row >= 0 {
				rows = append(rows, row)
			}
		}
	}
	ascending := rows[:0]
	for row, in := range rowSet(rows) {
		if in {
			ascending = append(ascending, int32(row))
		}
	}
	return ascending
}

// mostRings is the number of picked points beyond which rings would run together. The others then fade instead.
const mostRings = 150

// rowSet has true at each of some rows.
func rowSet(rows []int32) []bool {
	if len(rows) == 0 {
		return nil
	}
	set := make([]bool, slices.Max(rows)+1)
	for _, row := range rows {
		set[row] = true
	}
	return set
}

func (d *drawing) isPicked(row int32) bool { return uint(row) < uint(len(d.picked)) && d.picked[row] }

func (d *drawing) ringPicked() {
	if len(d.opts.Picked) == 0 || len(d.opts.Picked) > mostRings {
		return
	}
	for _, l := range d.selectable() {
		radius := max(d.dotRadius(l), d.stroke(2))
		rings := &Dots{Styles: []DotStyle{{radius: 1.7 * radius, ring: 0.45 * radius, colour: d.theme.ink}}, Bounds: d.Area.Grown(4 * radius)}
		for _, dot := range l.dots {
			if d.isPicked(l.row(int(dot.index))) {
				rings.Dots = append(rings.Dots, Dot{X: dot.X, Y: dot.Y})
			}
		}
		d.addDots(rings)
	}
}
