package plot

import (
	"fmt"
	"slices"

	"github.com/basisbook/basisbook/core/view"
)

// entry is a line of a legend: a heading, or the swatches of all that share a name.
type entry struct {
	text     string
	shared   int // see SharedStarts
	heading  bool
	swatches []swatch
	at       Point // of its left end, from the legend's corner
}

type swatch struct {
	view.Layer
	shape shape
}

// legend is a column beside the plot, or rows above it.
type legend struct {
	*drawing
	entries       []entry
	column        bool
	width, height float64
}

func (d *drawing) newLegend() legend {
	key := legend{drawing: d}
	if d.figure.Compact {
		return key
	}
	key.entries = legendEntries(d.figure.Layers)
	for i, shared := range sharedStartsOf(key.entries, func(e entry) string { return e.text }) {
		key.entries[i].shared = shared
	}
	grouped := slices.ContainsFunc(key.entries, func(e entry) bool { return e.heading })
	key.column = d.Width >= 44*d.em && (grouped || len(key.entries) > 8)
	switch {
	case len(key.entries) == 0:
	case !key.column:
		key.flow()
	case d.Height > 0:
		key.stack()
	}
	return key
}

// mostEntries is more than any legend has room for.
const mostEntries = 200

func legendEntries(layers []view.Layer) []entry {
	var groups, named []entry
	var listed []string
	list := func(g *view.Grouping, look func(level int) swatch) {
		if g == nil || slices.Contains(listed, g.Name) {
			return
		}
		listed = append(listed, g.Name)
		if g.Name != "" {
			groups = append(groups, entry{text: g.Name, heading: true})
		}
		for k, name := range g.Levels {
			groups = append(groups, entry{text: name})
			if k < mostEntries {
				groups[len(groups)-1].swatches = []swatch{look(k)}
			}
		}
	}
	for _, l := range layers {
		list(l.Group, func(k int) swatch {
			s := swatch{view.Layer{Mark: l.Mark, Colour: l.Group.Colour(k), Hollow: l.Hollow}, 0}
			if l.Shape == nil {
				s.shape = overflowShape(k)
			} else if l.Shape.Name == l.Group.Name {
				s.shape = shape(k)
			}
			return s
		})
		list(l.Shape, func(k int) swatch { return swatch{view.Layer{Colour: view.Ink, Hollow: l.Hollow}, shape(k)} })
	}
	for _, l := range layers {
		same := func(e entry) bool { return e.text == l.Name }
		if l.Name == "" || l.Mark == view.Heat || l.Mark == view.Text || slices.ContainsFunc(groups, same) {
			continue
		}
		if l.Group != nil {
			l.Colour = view.Ink
		}
		k := slices.IndexFunc(named, same)
		if k < 0 {
			k, named = len(named), append(named, entry{text: l.Name})
		}
		if !slices.ContainsFunc(named[k].swatches, func(s swatch) bool { return s.Mark == l.Mark }) {
			named[k].swatches = append(named[k].swatches, swatch{Layer: l})
		}
	}
	return append(groups, named...)
}

func (k *legend) pitch() float64 { return 1.45 * k.em }

// indent is the room for an entry's swatch.
func (k *legend) indent(e entry) float64 {
	wide := slices.ContainsFunc(e.swatches, func(s swatch) bool { return s.Mark != view.Points && s.Mark != view.Bars })
	return when(e.swatches != nil, 1.3*k.em+when(wide, 0.8*k.em))
}

func (k *legend) measure(e entry) float64 {
	return k.indent(e) + textWidth(e.text, k.tickSize())*(1+when(e.heading, boldWidening-1))
}

func (k *legend) fit(e *entry, width float64) {
	if e.heading {
		e.text = shorten(e.text, k.tickSize()*boldWidening, width)
	} else {
		e.text = abridge(e.text, e.shared, k.tickSize(), width-k.indent(*e))
	}
}

// cut replaces the entries from the nth on by their count.
func (k *legend) cut(n int) {
	k.entries = append(k.entries[:n], entry{text: fmt.Sprintf("and %d more", len(k.entries)-n), at: k.entries[n].at})
}

// flow sets the entries in rows, like words.
func (k *legend) flow() {
	const mostRows = 5
	room := k.Width - 2*k.padding()
	at, row := Point{}, 1
	for i := range k.entries {
		e := &k.entries[i]
		whole := e.text
		k.fit(e, room)
		reserve := when(row == mostRows && i < len(k.entries)-1, 8*k.em)
		if at.X > 0 && (at.X+k.measure(*e) > room-reserve || e.heading) {
			if row == mostRows {
				e.at = at
				k.cut(i)
				break
			}
			at, row = Point{0, at.Y + k.pitch()}, row+1
			e.text = whole
			k.fit(e, room-when(row == mostRows, 8*k.em))
		}
		e.at = at
		k.width = max(k.width, at.X+k.measure(*e))
		at.X += k.measure(*e) + k.em
	}
	k.height = float64(row)*k.pitch() + 0.2*k.em
}

// stack sets the entries in one column, or two if they are many.
func (k *legend) stack() {
	rows := max(2, int((k.Height-4*k.em)/k.pitch())-len(k.titleLines()))
	if len(k.entries) > 2*rows {
		k.cut(2*rows - 1)
	}
	room := 0.28 * k.Width
	if len(k.entries) > rows {
		rows, room = (len(k.entries)+1)/2, 0.18*k.Width
	}
	var left float64
	for i := range k.entries {
		if i == rows {
			left = k.width + k.em
		}
		e := &k.entries[i]
		k.fit(e, room)
		e.at = Point{left, float64(i%rows) * k.pitch()}
		k.width = max(k.width, left+k.measure(*e))
	}
}

// legendGap is the room between a plot and a legend beside it, in font sizes.
const legendGap = 1

func (k legend) above() float64  { return when(!k.column, k.height) }
func (k legend) beside() float64 { return when(k.column, k.width+legendGap*k.em) }

// draw puts the legend just above top, or just beyond right.
func (k legend) draw(top, right float64) {
	corner := Point{right + legendGap*k.em, k.Area.Top}
	if !k.column {
		corner = Point{max(k.padding(), min(k.Area.Left, k.Width-k.padding()-k.width-when(len(k.entries) > 8, k.Width))), top - k.height}
	}
	for _, e := range k.entries {
		at := corner.plus(e.at.X, e.at.Y+k.pitch()/2)
		for _, s := range e.swatches {
			k.drawSwatch(s, Rect{at.X, at.Y - 0.4*k.em, at.X + k.indent(e) - 0.45*k.em, at.Y + 0.4*k.em})
		}
		k.text(Text{At: at.plus(k.indent(e), 0), Text: e.text, Size: k.tickSize(), Bold: e.heading, Colour: k.theme.ink})
	}
}

func (d *drawing) drawSwatch(s swatch, box Rect) {
	colour, centre := d.theme.colour(s.Colour), box.Centre()
	left, right := Point{box.Left, centre.Y}, Point{box.Right, centre.Y}
	switch s.Mark {
	case view.Points, view.Stems:
		d.path(DotStyle{s.shape, d.stroke(3.6), when(s.Hollow, d.stroke(1.3)), colour}.Symbol(centre))
	case view.Bars:
		if s.Hollow {
			d.hairline(new(pen).rect(box), colour)
		} else {
			d.fill(new(pen).rect(box), colour)
		}
	case view.Band:
		d.fill(new(pen).rect(box), faded(colour, bandOpacity))
	case view.Outline:
		d.fill(new(pen).rect(box), faded(colour, when(!s.Hollow, outlineOpacity)))
		d.strokeLayer(new(pen).rect(box), &s.Layer, 1.2)
	case view.Arrows:
		var shaft, head pen
		d.arrow(&shaft, &head, left, right)
		d.strokeLayer(&shaft, &s.Layer, 1.3)
		d.fill(&head, colour)
	default:
		d.strokeLayer(new(pen).line(left, right), &s.Layer, 1.6)
	}
}
