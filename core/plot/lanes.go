package plot

import (
	"slices"

	"github.com/basisbook/basisbook/core/view"
)

// laneScaleWidth does not depend on the gain, so that the area stays put as that changes.
func (d *drawing) laneScaleWidth() float64 {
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
	var lanes []view.Lane
	alike := true
	for i := range d.series {
		lane := d.series[i].Lane
		if lane != nil && (Span{0, lane.Span}).resolvable() && !slices.Contains(lanes, *lane) {
			lanes = append(lanes, *lane)
			alike = alike && lane.Span == lanes[0].Span && lane.Unit == lanes[0].Unit
		}
	}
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
		text := shorten(number(size, 1)+" "+unitText(lane.Unit), d.tickSize(), d.laneScaleWidth()-0.6*d.em)
		d.formula(formula{text: text}, Point{x + 0.3*d.em, y}, Start)
	}
	d.hairline(&p, d.theme.axis)
}
