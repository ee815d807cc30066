package plot

import (
	"math"

	"github.com/basisbook/basisbook/core/view"
)

// drawing is a scene while it is being laid out.
type drawing struct {
	*Scene
	opts   Options
	theme  *theme
	labels []label // waiting for a free place
	shafts []Point // points along arrows, which labels keep clear of
	picked []bool  // by row
}

func newDrawing(fig *view.Figure, opts Options) *drawing {
	opts = opts.withDefaults(fig)
	d := &drawing{opts: opts, theme: &lightTheme}
	if opts.Dark {
		d.theme = &darkTheme
	}
	d.Scene = &Scene{Width: opts.Width, Height: opts.Height, Background: d.theme.surface, figure: fig, viewport: opts.Viewport, em: opts.FontSize}
	if !(d.Height > 0) {
		d.Height = d.naturalHeight()
	}
	return d
}

// Height returns the most height that Layout would give a figure, without the work of laying it out.
func Height(fig *view.Figure, opts Options) float64 { return newDrawing(fig, opts).Height }

// Layout turns a figure into marks. Values that an axis cannot show, such as NaN, are left out.
func Layout(fig *view.Figure, opts Options) *Scene {
	d := newDrawing(fig, opts)
	d.series = newSeries(fig)
	for along, axis := range d.axes() {
		d.home[along] = homeSpan(axis, d.series, direction(along))
	}
	return d.layOut()
}

// Again is like Layout, but quicker if s shows the same figure. It takes over the memory of s, which may be nil.
func (s *Scene) Again(fig *view.Figure, opts Options) *Scene {
	if s == nil || s.figure != fig {
		return Layout(fig, opts)
	}
	d := newDrawing(fig, opts)
	d.series, d.home = s.series, s.home
	for i := range d.series {
		d.series[i].dots = d.series[i].dots[:0]
	}
	return d.layOut()
}

func (d *drawing) layOut() *Scene {
	fig, opts := d.figure, d.opts
	d.picked = rowSet(opts.Picked)
	free := Rect{0, 0, d.Width, d.Height}.Grown(-d.padding())
	for _, line := range d.titleLines() {
		d.text(Text{At: Point{free.Left, free.Top + 0.55*d.titleSize()}, Text: line, Size: d.titleSize(), Bold: true, Colour: d.theme.ink})
		free.Top += lineHeight * d.titleSize()
	}
	key := d.newLegend()
	free.Top += when(d.titleLines() != nil, titleGap*d.em) + key.above()
	free.Right -= key.beside()
	var right float64
	if fig.Z != nil {
		d.drawSpace(free)
		right = d.Area.Right
	} else {
		right = d.drawPlane(free, !(opts.Height > 0) && !fig.Compact && !key.column)
	}
	d.placeLabels()
	key.draw(free.Top, right)
	return d.Scene
}

// titleGap is the room below a title, in font sizes.
const titleGap = 0.3

func (d *drawing) padding() float64   { return d.em / 3 }
func (d *drawing) titleSize() float64 { return 1.1 * d.em }

func (d *drawing) titleLines() []string {
	if d.figure.Compact || d.opts.Untitled {
		return nil
	}
	return wrap(d.figure.Title, d.titleSize()*boldWidening, d.Width-2*d.padding())
}

// naturalHeight follows the figure's aspect, within what stays readable on a phone and fits on a screen.
func (d *drawing) naturalHeight() float64 {
	fig := d.figure
	aspect, least, most := 0.62, 21*d.em, 34*d.em
	switch {
	case fig.Aspect > 0 && drawable(fig.Aspect):
		aspect, least, most = fig.Aspect, clamp(45*fig.Aspect, 11, 21)*d.em, 56*d.em
	case fig.Equal || fig.Z != nil:
		aspect, most = 0.9, 42*d.em
	}
	if fig.Compact {
		return math.Round(clamp(aspect*d.Width, 4*d.em, most))
	}
	if !fig.Y.Hidden && fig.Z == nil && !fig.Equal {
		least = max(least, min(1.3*float64(len(fig.Y.Names))+5, 60)*d.em)
	}
	lines := float64(len(d.titleLines()))
	title := lines*lineHeight*d.titleSize() + when(lines > 0, titleGap*d.em)
	return math.Round(max(least, min(aspect*d.Width, most)) + title + d.newLegend().above())
}
