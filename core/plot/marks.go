package plot

import (
	"image/color"
	"math"
)

// stroke returns the width of a line that is so many pixels wide beside 12-pixel text.
func (d *drawing) stroke(pixels float64) float64 { return pixels * d.em / 12 }

func (d *drawing) add(mark func(Painter)) { d.marks = append(d.marks, mark) }

func (d *drawing) path(p Path) {
	if p.Data != "" {
		d.add(func(to Painter) { to.Path(p) })
	}
}

func (d *drawing) fill(p *pen, c color.NRGBA) { d.path(Path{Data: p.String(), Fill: c}) }

func (d *drawing) hairline(p *pen, c color.NRGBA) {
	d.path(Path{Data: p.String(), Stroke: c, Width: d.hair()})
}

// hair is the width of axes and grid lines: a whole number of device pixels.
func (d *drawing) hair() float64 {
	return max(1, math.Round(d.stroke(0.9)*d.opts.Resolution)) / d.opts.Resolution
}

// snap moves a coordinate onto an edge between device pixels.
func (d *drawing) snap(x float64) float64 {
	return math.Round(x*d.opts.Resolution) / d.opts.Resolution
}

// crisp moves a coordinate to where a hairline covers whole device pixels.
func (d *drawing) crisp(x float64) float64 { return d.snap(x-d.hair()/2) + d.hair()/2 }

func (d *drawing) clipped(to Rect, draw func()) {
	d.add(func(p Painter) { p.Clip(to) })
	draw()
	d.add(Painter.Unclip)
}

// text adds a text whose At is at half the height of its capitals. Level text
// is nudged to stay within the scene.
func (d *drawing) text(t Text) {
	if t.Text == "" {
		return
	}
	if t.Angle == 0 {
		width := textWidth(t.Text, t.Size)
		before := width * float64(t.Anchor) / 2
		t.At.X = clamp(t.At.X, before, d.Width-width+before)
		t.At.Y = clamp(t.At.Y, t.Size/2, d.Height-0.6*t.Size)
	}
	sin, cos := math.Sincos(t.Angle * math.Pi / 180)
	t.At = t.At.plus(-sin*baselineDrop*t.Size, cos*baselineDrop*t.Size)
	d.add(func(p Painter) { p.Text(t) })
}

// tickSize is the font size of tick labels and other small print.
func (d *drawing) tickSize() float64 { return 0.92 * d.em }

// formula adds small print that may hold an exponent.
func (d *drawing) formula(f formula, at Point, anchor Anchor) {
	t := Text{At: at, Text: f.text + f.tail, Size: d.tickSize(), Anchor: anchor, Colour: d.theme.soft}
	if f.exponent == "" {
		d.text(t)
		return
	}
	width := f.width(t.Size)
	left := clamp(at.X-width*float64(anchor)/2, 0, d.Width-width)
	base, exponent, tail := t, t, t
	base.Text, base.Anchor, base.At.X = f.text, End, left+textWidth(f.text, t.Size)
	exponent.Text, exponent.Anchor, exponent.At = f.exponent, Start, base.At.plus(0, -0.3*t.Size)
	exponent.Size *= exponentSize
	tail.Text, tail.Anchor, tail.At.X = f.tail, End, left+width
	d.text(base)
	d.text(exponent)
	d.text(tail)
}
