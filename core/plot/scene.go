// Package plot lays out a figure as a scene of marks. A Painter draws the
// marks: this package has the one for SVG, and the page has one for a canvas.
//
// Lengths are CSS pixels, 96 to the inch, from the top left corner.
package plot

import (
	"image"
	"image/color"

	"github.com/basisbook/basisbook/core/view"
)

// Options say how a figure is drawn. The zero value works.
type Options struct {
	Width, Height float64 // a Height of 0 suits the figure
	FontSize      float64
	Resolution    float64 // device pixels per pixel, for what is drawn as an image; 0 is 300 dpi
	Dark          bool
	Untitled      bool // leave the title out
	Millimetres   bool // an SVG states its size in these, which drawing programs agree on, unlike pixels
	Viewport      Viewport
	Picked        []int32 // rows whose points stand out
	Gridless      bool
	Hasty         bool // place labels with less care, as during a drag
}

// Pixels in the units of print.
const (
	PrintResolution = 300.0 / 96 // the Resolution of 300 dots per inch
	Millimetre      = 96 / 25.4
	FontPoint       = 96.0 / 72
)

func (o Options) withDefaults(fig *view.Figure) Options {
	width, fontSize := 640.0, 12.0
	if fig.Compact {
		width, fontSize = 220, 10
	}
	if !(o.Width > 0) {
		o.Width = width
	}
	if !(o.FontSize > 0) {
		o.FontSize = fontSize
	}
	if !(o.Resolution > 0) {
		o.Resolution = PrintResolution
	}
	return o
}

// Scene is a figure that has been laid out.
type Scene struct {
	Width, Height float64
	Background    color.NRGBA
	Area          Rect  // where the data is
	X, Y          Scale // of a flat figure
	// Of the Labels that are in sight, so many found no room.
	Labels, Unprinted int

	figure   *view.Figure
	viewport Viewport
	em       float64 // the font size, which all other sizes follow
	series   []series
	home     [3]Span // of each axis, before any zoom
	camera   *camera // of a 3-D figure
	marks    []func(Painter)
}

// Paint hands the marks to a painter, back to front.
func (s *Scene) Paint(p Painter) {
	for _, mark := range s.marks {
		mark(p)
	}
}

// Painter draws marks.
type Painter interface {
	Path(Path)
	Text(Text)
	Dots(*Dots)
	Picture(Picture)
	// Clip confines marks to a rectangle until Unclip. Calls do not nest.
	Clip(Rect)
	Unclip()
}

// Path is a shape that is filled, then stroked with round joins. A zero colour is not drawn.
type Path struct {
	Data         string // in the syntax of SVG's d attribute
	Fill, Stroke color.NRGBA
	Width        float64
	Dash         float64 // length of the dashes and of the gaps; 0 is solid
}

// Text is one line in FontFamily.
type Text struct {
	At     Point // on the baseline
	Text   string
	Size   float64
	Anchor Anchor
	Angle  float64 // degrees clockwise about At
	Bold   bool
	Colour color.NRGBA
	Halo   color.NRGBA // an outline behind the letters
}

// HaloWidth returns the stroke width of the halo.
func (t Text) HaloWidth() float64 { return t.Size / 5 }

// Room returns the width that the layout has allowed. A font wider than Helvetica should be narrowed to it.
func (t Text) Room() float64 {
	return textWidth(t.Text, t.Size) * (1.02 + when(t.Bold, boldWidening-1))
}

// Anchor says which part of a text lies at its point.
type Anchor int

// The anchors.
const (
	Start Anchor = iota
	Middle
	End
)

// Picture is an image stretched over a rectangle.
type Picture struct {
	Rect  Rect
	Image *image.NRGBA
}
