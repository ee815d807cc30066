package plot

import (
	"image"
)

// colourBar is the key to a heat map. The zero value takes no room and draws nothing.
type colourBar struct {
	*drawing
	shade shading
	ruler ruler
	title string
}

func (d *drawing) newColourBar(height float64) colourBar {
	for i := range d.series {
		if g := d.series[i].Grid; g != nil && g.Label != "" && !d.figure.Compact {
			shade := d.shading(g)
			ticks := linearRuler(shade.Span, false, spacing{max(height/2, d.em), d.tickSize(), false, 1.8 * d.em})
			return colourBar{d, shade, ticks, shorten(g.Label, d.em, d.Height-2*d.padding())}
		}
	}
	return colourBar{}
}

func (b colourBar) width() float64 {
	if b.drawing == nil {
		return 0
	}
	return 4.1*b.em + b.ruler.widest(b.tickSize())
}

func (b colourBar) draw() {
	if b.drawing == nil {
		return
	}
	box := Rect{b.crisp(b.Area.Right + b.em), b.crisp(b.Area.Top), b.crisp(b.Area.Right + 1.9*b.em), b.crisp(b.Area.Bottom)}
	if b.ruler.note != (formula{}) {
		b.formula(b.ruler.note, Point{box.Left, box.Top + b.em/2}, Start)
		box.Top = b.crisp(box.Top + 1.6*b.em)
	}
	scale := Scale{Span: b.shade.Span, from: box.Bottom, to: box.Top}
	img := image.NewNRGBA(image.Rect(0, 0, 1, len(ramp{})))
	for y := range len(ramp{}) {
		img.SetNRGBA(0, y, b.shade.ramp[b.shade.index(scale.High-scale.Length()*(float64(y)+0.5)/float64(len(ramp{})))])
	}
	b.add(func(p Painter) { p.Picture(Picture{box, img}) })
	p := new(pen).rect(box)
	for _, t := range b.ruler.ticks {
		at := Point{box.Right, b.crisp(scale.place(t.position))}
		p.line(at, at.plus(b.em/4, 0))
		b.formula(t.label, at.plus(b.em/2, 0), Start)
	}
	b.hairline(p, b.theme.axis)
	b.uprightText(b.title, b.Area.Right+b.width()-0.7*b.em)
}
