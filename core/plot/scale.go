package plot

import (
	"math"
	"strings"

	"github.com/basisbook/basisbook/core/view"
)

// largest bounds what is drawn, so that no difference of two values overflows.
const largest = 1e300

// mostDecades bounds a log axis likewise.
const mostDecades = 305

func drawable(x float64) bool { return x >= -largest && x <= largest }

// Span is an interval along an axis. On a log axis its ends are powers of ten.
type Span struct{ Low, High float64 }

var emptySpan = Span{math.Inf(1), math.Inf(-1)}

// Length is the distance from end to end.
func (s Span) Length() float64 { return s.High - s.Low }

func (s Span) middle() float64 { return (s.Low + s.High) / 2 }

func (s Span) resized(length float64) Span {
	return Span{s.middle() - length/2, s.middle() + length/2}
}

// resolvable reports whether float64 can tell the pixels of a span apart.
func (s Span) resolvable() bool {
	return drawable(s.Low/4) && drawable(s.High/4) && s.Length() > max(1/largest, 1e-13*math.Abs(s.middle()))
}

// Scale maps values along an axis to pixels.
type Scale struct {
	Span
	from, to float64 // the pixels of Low and High
	log      bool
}

func newScale(axis view.Axis, span Span, from, to float64) Scale {
	if axis.Reverse {
		from, to = to, from
	}
	return Scale{Span: span, from: from, to: to, log: axis.Log}
}

// Pixel returns the place of a value, or NaN if it has none.
func (s *Scale) Pixel(value float64) float64 {
	if s.log {
		value = math.Log10(value)
	}
	if !drawable(value) {
		return math.NaN()
	}
	return s.place(value)
}

// Value is the inverse of Pixel.
func (s *Scale) Value(pixel float64) float64 {
	if s.log {
		return math.Pow(10, s.position(pixel))
	}
	return s.position(pixel)
}

func (s *Scale) place(position float64) float64 {
	return s.from + (position-s.Low)/(s.High-s.Low)*(s.to-s.from)
}

func (s *Scale) position(pixel float64) float64 {
	return s.Low + (pixel-s.from)/(s.to-s.from)*s.Length()
}

// floor is like Pixel, but puts what a log axis cannot show just beyond its low end.
func (s *Scale) floor(value float64) float64 {
	if s.log && value <= 0 {
		return s.place(s.Low - s.Length()/8)
	}
	return s.Pixel(value)
}

// moved returns the span after the pixel from is dragged to the pixel to and magnified about it.
func (s *Scale) moved(from, to, zoom float64) Span {
	length := s.Length() / zoom
	low := s.position(from) - (to-s.from)/(s.to-s.from)*length
	span := Span{low, low + length}
	if !span.resolvable() || s.log && max(-span.Low, span.High) > mostDecades {
		return s.Span
	}
	return span
}

// Viewport is the part of a figure in sight. The zero value shows all of it.
type Viewport struct {
	X, Y Span
	// Turn and Tilt, in radians, and Zoom, in doublings, move the camera of a 3-D figure.
	Turn, Tilt, Zoom float64
}

// Move returns the viewport after the point from is dragged to the point to,
// and the figure magnified about it. A 3-D figure turns instead of sliding.
// Moves add up, but the marks stay as they were until the next Layout.
func (s *Scene) Move(from, to Point, zoom float64) Viewport {
	v := &s.viewport
	if s.camera != nil {
		const radiansPerPixel = 0.01
		v.Turn += (to.X - from.X) * radiansPerPixel
		v.Tilt = clamp(v.Tilt+(to.Y-from.Y)*radiansPerPixel, -math.Pi/2-homeTilt, math.Pi/2-homeTilt)
		v.Zoom = clamp(v.Zoom+math.Log2(zoom), -1, 5)
		return *v
	}
	freeX, freeY := s.freedom()
	if freeX {
		v.X = s.X.moved(from.X, to.X, zoom)
		s.X.Span = v.X
	}
	if freeY {
		v.Y = s.Y.moved(from.Y, to.Y, zoom)
		s.Y.Span = v.Y
	}
	return *v
}

// freedom says which axes pan and zoom. Bars and stems keep their baseline in
// sight, and stacked lines their lanes.
func (s *Scene) freedom() (x, y bool) {
	for i := range s.series {
		if l := &s.series[i]; !s.figure.Equal && (l.standing() || l.Lane != nil) {
			return !l.Sideways, l.Sideways
		}
	}
	return true, true
}

// Carries reports whether a viewport on one figure still makes sense on the
// next: its axes measure the same things, over much the same range.
func Carries(from, to *view.Figure) bool {
	if from.Name != to.Name || (from.Z == nil) != (to.Z == nil) {
		return false
	}
	if from.Z != nil {
		return true
	}
	before, after := newSeries(from), newSeries(to)
	alike := func(a, b view.Axis, along direction) bool {
		was, is := homeSpan(a, before, along), homeSpan(b, after, along)
		shift := math.Abs(was.Low-is.Low) + math.Abs(was.High-is.High)
		return a.Log == b.Log && quantity(a.Label) == quantity(b.Label) && shift < was.Length()/2
	}
	return alike(from.X, to.X, alongX) && alike(from.Y, to.Y, alongY)
}

func (s Span) union(o Span) Span { return Span{min(s.Low, o.Low), max(s.High, o.High)} }

// quantity strips the bracketed part from an axis label: "PC1 (62%)" measures "PC1".
func quantity(label string) string {
	name, _, _ := strings.Cut(label, " (")
	return name
}
