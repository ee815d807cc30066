package plot

import (
	"cmp"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/view"
)

// Dots is many small symbols. A painter draws each one's Symbol, or all at once as their Picture.
type Dots struct {
	Dots   []Dot
	Styles []DotStyle
	Bounds Rect // holds every symbol
}

// Dot is one symbol.
type Dot struct {
	X, Y  float32
	Style int32
	index int32 // in its layer
}

func (d Dot) at() Point { return Point{float64(d.X), float64(d.Y)} }

// shapeAt falls back on the group once the safest colours have run out, so that levels stay distinct.
func (l *series) shapeAt(i int) shape {
	if l.Shape != nil {
		return shape(max(level(l.Shape, i), 0) % len(shapes))
	}
	return overflowShape(level(l.Group, i))
}

func overflowShape(level int) shape { return shape(level / safeColours % len(shapes)) }

// crowding goes from 0 for points with room to spare to 1 for a dense cloud.
func (d *drawing) crowding(n int) float64 {
	perSquareEm := float64(n) * d.em * d.em / (d.Area.Width() * d.Area.Height())
	return clamp(math.Log10(perSquareEm/0.08)/2.8, 0, 1)
}

func (d *drawing) dotRadius(l *series) float64 {
	radius := 3.3 - 2.4*d.crowding(len(l.dots))
	if l.Mark == view.Stems {
		radius = 2.8
	}
	if l.ShowLabels && l.n > 30 { // the labels need the room
		radius = min(radius, 2.7)
	}
	if l.Hollow {
		radius *= 1 + when(l.Mark == view.Stems, 0.7)
	}
	if d.figure.Compact {
		radius *= 0.65
	}
	return d.stroke(radius)
}

// projection is the affine map from values, or on a log axis their logarithms, to the scene.
type projection struct {
	low, across, down vector
	corner            Point // where low lies
}

func (s *Scene) projection() projection {
	c := s.camera
	if c == nil {
		return projection{vector{s.X.Low, s.Y.Low}, vector{s.X.stretch(1)}, vector{0, s.Y.stretch(1)}, Point{s.X.from, s.Y.from}}
	}
	p := projection{corner: c.project(vector{c.scales[0].from, c.scales[1].from, c.scales[2].from})}
	for k, scale := range c.scales {
		perUnit := scale.stretch(1) * c.pixels
		p.low[k], p.across[k], p.down[k] = scale.Low, perUnit*c.right[k], -perUnit*c.up[k]
	}
	return p
}

// coordinates returns what a projection takes. A flat figure gives no weight to the third.
func (s *Scene) coordinates(l *series) [3][]float64 {
	values := [3][]float64{l.X, l.Y, l.X}
	if s.camera != nil {
		if values[2] = l.Z; l.Z == nil {
			values[2] = make([]float64, l.n)
		}
	}
	for k, axis := range s.axes() {
		if axis.Log {
			values[k] = slices.Clone(values[k])
			for i, x := range values[k] {
				values[k][i] = math.Log10(x)
			}
		}
	}
	return values
}

// gather adds those of the points from..to-1 that are in sight.
func (p *projection) gather(dots []Dot, values *[3][]float64, from, to int, sight *Rect) []Dot {
	xs, ys, zs := values[0][from:to], values[1][from:to], values[2][from:to]
	for i := range xs {
		x, y, z := xs[i]-p.low[0], ys[i]-p.low[1], zs[i]-p.low[2]
		across := p.corner.X + x*p.across[0] + y*p.across[1] + z*p.across[2]
		down := p.corner.Y + x*p.down[0] + y*p.down[1] + z*p.down[2]
		if across >= sight.Left && across <= sight.Right && down >= sight.Top && down <= sight.Bottom {
			dots = append(dots, Dot{X: float32(across), Y: float32(down), index: int32(from + i)})
		}
	}
	return dots
}

// crowd is the number of dots from which a layer reads as a cloud.
const crowd = 2000

// dotsInSight lists a layer's dots back to front. The file's order must not decide
// which group covers which, so a few are sorted by place and a crowd is interleaved.
func (d *drawing) dotsInSight(l *series) []Dot {
	const run, runsPerPass = 32, 32
	p, values, sight := d.projection(), d.coordinates(l), d.Area.Grown(0.5)
	dots, passes := slices.Grow(l.dots, l.n), l.n/(run*runsPerPass)+1
	for pass := range passes {
		for from := pass * run; from < l.n; from += passes * run {
			dots = p.gather(dots, &values, from, min(from+run, l.n), &sight)
		}
	}
	switch {
	case l.n > crowd:
	case d.camera != nil && l.Z != nil:
		depth := make([]float64, l.n)
		for i := range depth {
			_, depth[i] = d.camera.look(l.X[i], l.Y[i], l.Z[i])
		}
		slices.SortFunc(dots, func(a, b Dot) int { return cmp.Compare(depth[b.index], depth[a.index]) })
	default:
		slices.SortFunc(dots, func(a, b Dot) int { return cmp.Compare(a.Y, b.Y) })
	}
	return dots
}

func (d *drawing) drawPoints(l *series) {
	l.dots = d.dotsInSight(l)
	if _, heights := l.upright(); l.Mark == view.Stems && (l.Hollow || l.n > 64) { // heads on so many zeros would only thicken the baseline
		l.dots = slices.DeleteFunc(l.dots, func(dot Dot) bool { return heights[dot.index] == 0 })
	}
	dots := &Dots{Dots: l.dots, Bounds: d.Area.Grown(shapeReach*d.dotRadius(l) + 2)}
	fading := len(d.opts.Picked) > mostRings && slices.Contains(d.selectable(), l)
	levels := 0
	if l.Group != nil {
		levels = len(l.Group.Levels)
	}
	known := make([][len(shapes)]int32, levels+2) // one more than the style of each colour and shape
	for k := range dots.Dots {
		dot := &dots.Dots[k]
		i := int(dot.index)
		colour, faint := level(l.Group, i)+1, fading && !d.isPicked(l.row(i))
		if faint {
			colour = levels + 1
		}
		style := &known[colour][max(level(l.Shape, i), 0)%len(shapes)]
		if *style == 0 {
			dots.Styles = append(dots.Styles, d.dotStyle(l, i, faint))
			*style = int32(len(dots.Styles))
		}
		dot.Style = *style - 1
	}
	d.addDots(dots)
}

func (d *drawing) dotStyle(l *series, i int, faint bool) DotStyle {
	radius, colour := d.dotRadius(l), d.theme.colour(l.colourAt(i))
	if faint {
		colour = d.theme.faint
	}
	if l.Mark != view.Stems && !l.Hollow && l.n >= 30 {
		colour = faded(colour, 0.88-0.55*d.crowding(len(l.dots)))
	}
	return DotStyle{l.shapeAt(i), radius, when(l.Hollow, min(d.stroke(1.3), radius/2)), colour}
}

func (d *drawing) addDots(dots *Dots) {
	if len(dots.Dots) > 0 {
		d.add(func(p Painter) { p.Dots(dots) })
	}
}
