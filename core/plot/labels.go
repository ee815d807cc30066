package plot

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/view"
)

// label is a text that belongs to a point, and is printed if there is room.
type label struct {
	text    string
	at      Point
	gap     float64 // from the point
	angle   float64 // the side it prefers, in radians clockwise from the right
	insists bool    // on that side, rather than on any that reads well
	colour  color.NRGBA
	rank    rank
}

// rank says who chooses a place first.
type rank int

const (
	rankText rank = iota // stays centred on its point
	rankHandle
	rankArrow
	rankRule
	rankPoint // also keeps clear of other points
)

// mostLabels bounds the work of placing one layer's labels.
const mostLabels = 400

func (d *drawing) labelColour(c view.Colour) color.NRGBA {
	if c == view.Muted {
		return d.theme.soft
	}
	return d.theme.colour(c)
}

// queueLabels takes a layer's outermost labels first, since a reader asks most about those.
func (d *drawing) queueLabels(l *series) {
	if !d.placed(l) || l.Mark != view.Text && !l.ShowLabels {
		return
	}
	var seen []int
	var centre Point
	sight := d.Area.Grown(0.5)
	for i := range min(l.n, len(l.Labels)) {
		if at := d.at(l, i); l.Labels[i] != "" && sight.Contains(at) {
			seen, centre = append(seen, i), centre.plus(at.X, at.Y)
		}
	}
	centre = Point{centre.X / float64(len(seen)), centre.Y / float64(len(seen))}
	if l.Mark == view.Arrows {
		centre = d.origin()
	}
	if l.Mark != view.Text {
		d.Labels, d.Unprinted = d.Labels+len(seen), d.Unprinted+max(len(seen)-mostLabels, 0)
		seen = d.outermost(l, seen, centre)
	}
	radius := d.dotRadius(l)
	for _, i := range seen[:min(len(seen), mostLabels)] {
		b := label{text: l.Labels[i], at: d.at(l, i), gap: radius + d.em/8, insists: l.Mark == view.Arrows || l.standing(), colour: d.theme.soft, rank: rankPoint}
		switch {
		case l.Mark == view.Text:
			b.rank, b.colour = rankText, d.labelColour(l.Colour)
		case l.Mark == view.Arrows:
			b.rank, b.colour, b.gap = rankArrow, d.labelColour(l.Colour), d.em/4
			b.angle = math.Atan2(b.at.Y-centre.Y, b.at.X-centre.X)
		case l.standing() && !l.Sideways:
			b.angle = math.Copysign(math.Pi/2, -l.Y[i])
		case l.standing() && l.X[i] < 0:
			b.angle = math.Pi
		}
		d.labels = append(d.labels, b)
	}
}

// outermost sorts points from far to near. Of very many it keeps only the far ones.
func (d *drawing) outermost(l *series, points []int, centre Point) []int {
	far := make([]float32, l.n)
	for _, i := range points {
		far[i] = float32(distance(d.at(l, i), centre))
	}
	if stride := len(points) / (4 * mostLabels); stride > 1 {
		var sample []float32
		for k := 0; k < len(points); k += stride {
			sample = append(sample, far[points[k]])
		}
		slices.Sort(sample)
		least := sample[len(sample)-2-mostLabels/stride]
		points = slices.DeleteFunc(points, func(i int) bool { return far[i] < least })
	}
	slices.SortFunc(points, func(a, b int) int { return cmp.Or(cmp.Compare(far[b], far[a]), a-b) })
	return points
}

// placeLabels prints the labels that find room, and ties to its point each one that could be taken for another's.
func (d *drawing) placeLabels() {
	if len(d.labels) == 0 {
		return
	}
	slices.SortStableFunc(d.labels, func(a, b label) int { return cmp.Compare(a.rank, b.rank) })
	size, around := d.labelSize(), d.surroundings()
	plan := arrangement{}
	for i, shared := range sharedStartsOf(d.labels, func(b label) string { return b.text }) {
		b := &d.labels[i]
		b.text = abridge(b.text, shared, size, min(d.Area.Width(), max(0.5*d.Area.Width(), 14*d.em))-2)
		// Losing a label costs more than any place, and more the earlier it comes.
		plan.add(around.places(*b, textWidth(b.text, size)+size/5, size), 20*math.Pow(4, float64(rankPoint-b.rank))-float64(i)/float64(len(d.labels)))
	}
	if !d.opts.Hasty {
		plan.improve()
	}
	var leaders pen
	var texts []Text
	for i, b := range d.labels {
		p := plan.chosen[i]
		if !p.printed() {
			if b.rank == rankArrow || b.rank == rankPoint {
				d.Unprinted++
			}
			continue
		}
		if p.tied {
			leaders.line(p.from, p.to)
		}
		t := Text{At: p.box.Centre(), Text: b.text, Size: size, Anchor: Middle, Colour: b.colour, Halo: faded(d.theme.surface, 0.8)}
		if ink, ok := d.inkOn(t.At); ok && b.rank == rankText {
			t.Colour, t.Halo = ink, color.NRGBA{}
		}
		texts = append(texts, t)
	}
	d.path(Path{Data: leaders.String(), Stroke: d.theme.axis, Width: d.stroke(0.6)})
	for _, t := range texts {
		d.text(t)
	}
}

// labelSize is smaller where the labels would cover much of the plot.
func (d *drawing) labelSize() float64 {
	size, covered := 0.88*d.em, 0.0
	for _, b := range d.labels {
		covered += textWidth(b.text, size) * size
	}
	return size * clamp(math.Sqrt(0.11*d.Area.Width()*d.Area.Height()/covered), 0.86, 1)
}
