package plot

import (
	"math"

	"github.com/basisbook/basisbook/core/view"
)

// extent returns the span of the values that an axis can show.
func extent(log bool, lists ...[]float64) Span {
	span := emptySpan
	for _, values := range lists {
		for _, x := range values {
			if !drawable(x) || log && x <= 0 {
				continue
			}
			if x < span.Low {
				span.Low = x
			}
			if x > span.High {
				span.High = x
			}
		}
	}
	if log && span != emptySpan {
		return Span{math.Log10(span.Low), math.Log10(span.High)}
	}
	return span
}

// reach returns what a layer covers in one direction, and how much room it
// wants beyond that, as a share of the axis.
func (l *series) reach(along direction, log bool) (span Span, margin float64) {
	if g := l.Grid; g != nil {
		return extent(log, [...][]float64{{g.X0, g.X1}, {g.Y0, g.Y1}, nil}[along]), 0
	}
	span = extent(log, [...][]float64{l.X, l.Y, l.Z}[along])
	upward := along == alongY && !l.Sideways || along == alongX && l.Sideways
	if upward {
		span = span.union(extent(log, l.Low, l.High))
	}
	if upward && l.standing() || l.Mark == view.Arrows {
		span = span.union(extent(log, []float64{0}))
	}
	switch {
	case l.Mark == view.Bars && !upward:
		half := l.thickness/2 + math.Abs(l.shift)
		return Span{span.Low - half, span.High + half}, 0.015
	case along == alongX && (l.Mark == view.Line || l.Mark == view.Band || l.Mark == view.Vertical):
		return span, 0
	case l.Mark == view.Text || l.ShowLabels:
		return span, 0.09
	case l.Mark == view.Stems && !upward:
		return span, 0.02
	}
	return span, 0.05
}

// fixedSpan returns the range that an axis asks for, if it does.
func fixedSpan(axis view.Axis) (Span, bool) {
	span := extent(axis.Log, []float64{axis.Min, axis.Max})
	return span, span.resolvable() && (!axis.Log || span.Low >= -mostDecades)
}

// homeSpan returns the range of an axis before any zoom.
func homeSpan(axis view.Axis, all []series, along direction) Span {
	if span, ok := fixedSpan(axis); ok {
		return span
	}
	limit := 4 * largest
	if axis.Log {
		limit = mostDecades
	}
	span := dataSpan(axis, all, along)
	if span = (Span{max(span.Low, -limit), min(span.High, limit)}); span.resolvable() {
		return span
	}
	return Span{0, 1}
}

// dataSpan returns the range that holds the layers, with a margin.
func dataSpan(axis view.Axis, all []series, along direction) Span {
	data, margin, grounded := emptySpan, 0.0, false
	pictures := emptySpan
	for i := range all {
		l := &all[i]
		span, wanted := l.reach(along, axis.Log)
		if l.Grid != nil {
			pictures = pictures.union(span)
		} else if span != emptySpan {
			data, margin = data.union(span), max(margin, wanted)
			grounded = grounded || l.Mark == view.Bars
		}
	}
	if n := len(axis.Names); n > 0 && !axis.Log {
		return data.union(pictures).union(Span{-0.5, float64(n) - 0.5})
	}
	span := data.union(pictures)
	switch {
	case span == emptySpan:
		return Span{0, 1}
	case !span.resolvable() && (axis.Log || math.Abs(span.Low) < 1e10/largest):
		return span.resized(2)
	case !span.resolvable():
		return span.resized(max(math.Abs(span.Low)/5, when(axis.Integer, 2)))
	case span == pictures:
		return span
	}
	room := margin * span.Length()
	grounded = grounded && !axis.Log // bars stand on the axis
	return Span{span.Low - when(!grounded || span.Low != 0, room), span.High + room}
}
