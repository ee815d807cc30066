package plot

import (
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/view"
)

// frame is the axes of a flat figure.
type frame struct {
	x, y           ruler
	xTitle, yTitle []string
	slant          float64 // of the X labels, in degrees
	depth, breadth float64 // of the ticks with their labels, below and to the left
}

// drawPlane draws a flat figure in the free space, and returns how far right
// it reaches. With trim, height that equal units leave unused is given up.
func (d *drawing) drawPlane(free Rect, trim bool) float64 {
	homeX, homeY := d.home[alongX], d.home[alongY]
	bar := d.newColourBar(free.Height())
	aside := bar.width() + d.laneScaleWidth()
	free.Right -= aside

	// Ticks depend on the area and the area on the ticks. After a first guess the area only shrinks, so this ends.
	d.setScales(free, homeX, homeY)
	d.setScales(d.inside(free, d.newFrame(), aside > 0), homeX, homeY)
	f, room := d.newFrame(), free
	for range 5 {
		next := room.within(d.inside(free, f, aside > 0))
		if next == room {
			break
		}
		room = next
		d.setScales(room, homeX, homeY)
		f = d.newFrame()
	}
	if spare := math.Floor(room.Bottom - d.Area.Bottom); spare > 0 && trim {
		d.Height -= spare
	}
	d.drawGrid(f)
	d.drawCross()
	d.drawLayers()
	d.drawAxes(f)
	d.drawLaneScales()
	d.drawHandles()
	bar.draw()
	return d.Area.Right + aside
}

func (d *drawing) pictured() bool {
	return slices.ContainsFunc(d.series, func(l series) bool { return l.Grid != nil })
}

// setScales fits the axes into an area. Equal units shrink the area if the
// ranges are given, and otherwise widen a range.
func (d *drawing) setScales(area Rect, x, y Span) {
	fig := d.figure
	area.Right, area.Bottom = max(area.Right, area.Left+d.em), max(area.Bottom, area.Top+d.em)
	if fig.Equal {
		shape := x.Length() / y.Length()
		if _, fixed := fixedSpan(fig.X); !fixed && !d.pictured() {
			shape = clamp(area.Width()/area.Height(), min(shape, 1)/1.2, max(shape, 1)*1.2)
		}
		shape = clamp(shape, 0.05, 20)
		spare := max(0, area.Width()-area.Height()*shape)
		area.Left, area.Right = area.Left+spare/2, area.Right-spare/2
		area.Bottom = area.Top + area.Width()/shape
	}
	d.Area = area
	if d.viewport.X.resolvable() {
		x = d.viewport.X
	}
	if d.viewport.Y.resolvable() {
		y = d.viewport.Y
	}
	if fig.Equal {
		perPixel := max(x.Length()/area.Width(), y.Length()/area.Height())
		if wide, tall := x.resized(perPixel*area.Width()), y.resized(perPixel*area.Height()); wide.resolvable() && tall.resolvable() && !fig.X.Log && !fig.Y.Log {
			x, y = wide, tall
		}
	}
	d.X, d.Y = newScale(fig.X, x, area.Left, area.Right), newScale(fig.Y, y, area.Bottom, area.Top)
}

func (d *drawing) tickLength() float64 { return 0.35 * d.em }

func (d *drawing) newFrame() frame {
	fig, size := d.figure, d.tickSize()
	across, up := 4.5*d.em, 2.8*d.em
	if fig.Equal { // a square grid shows that the units are equal
		across, up = 3.8*d.em, 3.8*d.em
	}
	f := frame{
		x: newRuler(fig.X, d.X.Span, spacing{d.Area.Width(), size, true, across}),
		y: newRuler(fig.Y, d.Y.Span, spacing{d.Area.Height(), size, false, up}),
	}
	if !fig.X.Hidden {
		f.xTitle = wrap(fig.X.Label, d.em, d.Width-2*d.padding()-when(f.x.note != formula{}, 2*f.x.note.width(size)+4*d.em))
		f.depth = d.tickLength() + 1.3*size
	}
	if len(fig.X.Names) > 0 && len(f.x.ticks) > 0 {
		d.slantNames(&f)
	}
	if !fig.Y.Hidden {
		if len(fig.Y.Names) > 0 {
			f.y.shorten(size, 0.3*d.Width)
		}
		f.yTitle = wrap(fig.Y.Label, d.em, min(d.Height-2*d.padding(), d.Area.Height()+4*d.em))
		f.breadth = d.tickLength() + 0.3*size + f.y.widest(size)
	}
	return f
}

func (r ruler) shorten(size, width float64) {
	for i, shared := range sharedStartsOf(r.ticks, func(t tick) string { return t.label.text }) {
		r.ticks[i].label.text = abridge(r.ticks[i].label.text, shared, size, width)
	}
}

// slantNames turns names on the X axis that would run into each other.
func (d *drawing) slantNames(f *frame) {
	size, pitch := d.tickSize(), d.Area.Width()
	if len(f.x.ticks) > 1 {
		pitch = math.Abs(d.X.place(f.x.ticks[1].position) - d.X.place(f.x.ticks[0].position))
	}
	if f.x.widest(size)+size/2 <= pitch {
		return
	}
	f.x.shorten(size, 0.3*d.Height)
	f.slant = -45
	for _, t := range f.x.ticks {
		if pitch < 1.6*size || t.label.width(size)*math.Sqrt2/2 > d.X.place(t.position)-d.padding() {
			f.slant = -90
		}
	}
	f.depth = d.tickLength() + 0.8*size + f.x.widest(size)*math.Sin(-f.slant*math.Pi/180)
}

// inside returns what is left of the free space once a frame has its room.
func (d *drawing) inside(free Rect, f frame, flanked bool) Rect {
	lines := func(title []string) float64 {
		return when(title != nil, (float64(len(title))*lineHeight+0.3)*d.em)
	}
	free.Left += f.breadth + lines(f.yTitle)
	free.Bottom -= f.depth + max(lines(f.xTitle), when(f.x.note != formula{}, 1.5*d.em))
	free.Top += max(when(!d.figure.Y.Hidden || flanked, 0.5*d.em), when(f.y.note != formula{}, 1.6*d.em))
	if d.figure.X.Hidden {
		free.Bottom -= when(!d.figure.Y.Hidden || flanked, 0.3*d.em)
	} else {
		overhang := max(0.8*d.em, when(d.figure.X.Names == nil, f.x.widest(d.tickSize())/2-d.padding()))
		free.Left = max(free.Left, d.padding()+overhang)
		free.Right -= when(!flanked, overhang)
	}
	return free
}

func (d *drawing) drawGrid(f frame) {
	if d.figure.Compact || d.opts.Gridless || d.pictured() {
		return
	}
	var p pen
	freeX, freeY := d.freedom()
	stacked := d.laneScaleWidth() > 0
	for _, t := range f.x.ticks {
		if x := d.crisp(d.X.place(t.position)); (freeY || stacked) && d.figure.X.Names == nil && t.label.text != "" {
			p.line(Point{x, d.Area.Top}, Point{x, d.Area.Bottom})
		}
	}
	for _, t := range f.y.ticks {
		if y := d.crisp(d.Y.place(t.position)); freeX && d.figure.Y.Names == nil && t.label.text != "" {
			p.line(Point{d.Area.Left, y}, Point{d.Area.Right, y})
		}
	}
	d.hairline(&p, d.theme.grid)
}

// drawCross marks the origin of a scatter plot that lies around it.
func (d *drawing) drawCross() {
	scattered := slices.ContainsFunc(d.series, func(l series) bool { return l.Mark == view.Arrows || l.Mark == view.Points && l.n > 1 })
	freeX, freeY := d.freedom()
	at := d.origin()
	if !scattered || !freeX || !freeY || d.figure.X.Hidden || d.figure.X.Integer || d.figure.X.Names != nil || d.figure.Y.Names != nil || !d.Area.Grown(-d.Area.Height()/8).Contains(at) {
		return
	}
	at = Point{d.crisp(at.X), d.crisp(at.Y)}
	d.hairline(new(pen).line(Point{d.Area.Left, at.Y}, Point{d.Area.Right, at.Y}).line(Point{at.X, d.Area.Top}, Point{at.X, d.Area.Bottom}), d.theme.faint)
}

func (d *drawing) drawAxes(f frame) {
	var p pen
	area, size := d.Area, d.tickSize()
	left, bottom := d.crisp(area.Left), d.crisp(area.Bottom)
	length := func(t tick) float64 { return d.tickLength() * (1 - when(t.label.text == "", 0.45)) }
	if !d.figure.X.Hidden {
		p.line(Point{left, bottom}, Point{area.Right, bottom})
	}
	for _, t := range f.x.ticks {
		x := d.crisp(d.X.place(t.position))
		p.line(Point{x, bottom}, Point{x, bottom + length(t)})
		if at := (Point{x, bottom + d.tickLength()}); f.slant == 0 {
			d.formula(t.label, at.plus(0, 0.8*size), Middle)
		} else {
			d.text(Text{At: at.plus(0, 0.45*size), Text: t.label.text, Size: size, Anchor: End, Angle: f.slant, Colour: d.theme.soft})
		}
	}
	if !d.figure.Y.Hidden {
		p.line(Point{left, area.Top}, Point{left, bottom})
	}
	for _, t := range f.y.ticks {
		y := d.crisp(d.Y.place(t.position))
		p.line(Point{left, y}, Point{left - length(t), y})
		d.formula(t.label, Point{left - d.tickLength() - 0.3*size, y}, End)
	}
	d.hairline(&p, d.theme.axis)

	below := area.Bottom + f.depth + 0.9*d.em
	for i, line := range f.xTitle {
		d.text(Text{At: Point{area.Centre().X, below + float64(i)*lineHeight*d.em}, Text: line, Size: d.em, Anchor: Middle, Colour: d.theme.ink})
	}
	for i, line := range f.yTitle {
		x := area.Left - f.breadth - (float64(len(f.yTitle)-i)*lineHeight-0.3)*d.em
		d.uprightText(line, x)
	}
	d.formula(f.x.note, Point{area.Right, below}, End)
	d.formula(f.y.note, Point{area.Left, area.Top - 0.9*d.em}, Start)
}

// uprightText writes a title up the side of the area.
func (d *drawing) uprightText(line string, x float64) {
	half := textWidth(line, d.em) / 2
	at := Point{clamp(x, d.em/2, d.Width-0.6*d.em), clamp(d.Area.Centre().Y, half, d.Height-half)}
	d.text(Text{At: at, Text: line, Size: d.em, Anchor: Middle, Angle: -90, Colour: d.theme.ink})
}

func (d *drawing) drawHandles() {
	for _, handle := range d.figure.Handles {
		at := Point{d.X.Pixel(handle.X), d.Y.Pixel(handle.Y)}
		if !d.Area.Grown(1).Contains(at) {
			continue
		}
		radius := 0.5 * d.em
		d.path(Path{Data: new(pen).circle(at, radius).String(), Fill: faded(d.theme.surface, 0.6), Stroke: d.theme.ink, Width: d.stroke(1.5)})
		d.fill(new(pen).circle(at, radius/3), d.theme.ink)
		d.labels = append(d.labels, label{text: handle.Label, at: at, gap: radius + d.em/2, colour: d.theme.ink, rank: rankHandle})
	}
}
