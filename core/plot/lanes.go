package plot

import (
	"slices"

	"github.com/basisbook/basisbook/core/view"
)

// lanes lists the figure's lanes, and reports whether one scale serves them all.
func (d *drawing) lanes() (lanes []view.Lane, alike bool) {
	alike = true
	for i := range d.series {
		lane := d.series[i].Lane
		if lane != nil && (Span{0, lane.Span}).resolvable() && !slices.Contains(lanes, *lane) {
			lanes = append(lanes, *lane)
			alike = alike && lane.Span == lanes[0].Span && lane.Unit == lanes[0].Unit
		}
	}
	return lanes, alike
}

// uprightLaneScale reports whether the one scale bar's label is turned, to leave a narrow figure its width.
func (d *drawing) uprightLaneScale() bool {
	lanes, alike := d.lanes()
	return alike && len(lanes) > 0 && !d.figure.Compact && d.Width < 36*d.em
}

// laneScaleWidth does not depend on the gain, so that the area stays put as that changes.
func (d *drawing) laneScaleWidth() float64 {
	if d.uprightLaneScale() {
		return 2.1 * d.em
	}
	var width float64
	for i := range d.series {
		if lane := d.series[i].Lane; lane != nil && !d.figure.Compact {
			width = max(width, 4*d.em+min(textWidth(lane.Unit, d.tickSize()), 3*d.em))
		}
	}
	return width
}

// drawLaneScales puts a scale bar beside each lane, or beside the last if one serves all.
func (d *drawing) drawLaneScales() {
	lanes, alike := d.lanes()
	pitch := d.Area.Height() / d.Y.Length()
	if len(lanes) == 0 || d.figure.Compact || !alike && pitch < d.em {
		return
	}
	if alike {
		lanes = lanes[len(lanes)-1:]
	}
	var p pen
	x, serif := d.crisp(d.Area.Right+0.6*d.em), 0.2*d.em
	for _, lane := range lanes {
		size := stepBelow(lane.Span * (0.8 + when(alike, 0.2))).value()
		y, half := d.Y.Pixel(float64(lane.At)), size/lane.Span*pitch/2
		p.line(Point{x - serif, y - half}, Point{x, y - half}, Point{x, y + half}, Point{x - serif, y + half})
		text := number(size, 1) + " " + unitText(lane.Unit)
		if d.uprightLaneScale() {
			d.text(Text{At: Point{x + 0.9*d.em, y + half}, Text: shorten(text, d.tickSize(), y+half), Size: d.tickSize(), Angle: -90, Colour: d.theme.soft})
		} else {
			d.formula(formula{text: shorten(text, d.tickSize(), d.laneScaleWidth()-0.6*d.em)}, Point{x + 0.3*d.em, y}, Start)
		}
	}
	d.hairline(&p, d.theme.axis)
}
