package plot

import (
	"cmp"
	"math"
	"slices"
)

// surroundings finds the places that a label could take, leaving other labels aside.
type surroundings struct {
	*drawing
	dots, shafts, tips occupancy
	radius             float64   // of the largest dot
	distances          []float64 // that a label may lie from its point, in font sizes
}

func (d *drawing) surroundings() surroundings {
	s := surroundings{drawing: d, distances: []float64{0, 0.7, 1.4, 2.3, 3.4, 4.8, 6.5}}
	if len(d.labels) > 120 { // so many leaders would be a thicket
		s.distances = s.distances[:2]
	}
	if !slices.ContainsFunc(d.labels, func(b label) bool { return b.rank != rankText && b.rank != rankRule }) {
		return s
	}
	s.dots, s.shafts, s.tips = d.newOccupancy(), d.newOccupancy(), d.newOccupancy()
	forPoints := d.labels[len(d.labels)-1].rank == rankPoint
	for i := range d.series {
		l := &d.series[i]
		if len(l.dots) > crowd && !forPoints { // an arrow's label may as well lie on a cloud
			continue
		}
		for _, dot := range l.dots {
			s.dots.add(dot.at())
		}
		s.radius = max(s.radius, when(len(l.dots) > 0, d.dotRadius(l)))
	}
	for _, at := range d.shafts {
		s.shafts.add(at)
	}
	for _, b := range d.labels {
		if b.rank == rankArrow {
			s.tips.add(b.at)
		}
	}
	s.tips.sum()
	s.dots.sum()
	s.shafts.sum()
	return s
}

// places lists where a label of this size could go, best first.
func (s *surroundings) places(b label, width, height float64) (all []place) {
	around := func(c Point) Rect { return Rect{c.X - width/2, c.Y - height/2, c.X + width/2, c.Y + height/2} }
	inside := func(box Rect) bool {
		return s.Area.Contains(Point{box.Left, box.Top}) && s.Area.Contains(Point{box.Right, box.Bottom})
	}
	var boxes []Rect
	switch b.rank {
	case rankText:
		room := Rect{s.Area.Left + width/2, s.Area.Top + height/2, s.Area.Right - width/2, s.Area.Bottom - height/2}
		boxes = append(boxes, around(room.Grown(-1e-6).Nearest(b.at)))
	case rankRule:
		for _, side := range []Point{{1, 1}, {-1, -1}, {-1, 1}} {
			boxes = append(boxes, around(b.at.plus(side.X*(width/2+b.gap), side.Y*(height/2+b.gap))))
		}
	default:
		for sixteenths := -7.0; sixteenths <= 8; sixteenths++ {
			turn := sixteenths * math.Pi / 8
			sin, cos := math.Sincos(b.angle + turn)
			awkward := 0.04*math.Abs(turn) + 0.1*math.Abs(sin) + 0.2*math.Abs(sin*cos) + when(b.insists, 0.7*math.Abs(turn))
			beside := b.at.plus(clamp(1.5*cos, -1, 1)*width/2, clamp(1.5*sin, -1, 1)*height/2)
			for _, far := range s.distances {
				if box := around(beside.plus(cos*(b.gap+far*s.em), sin*(b.gap+far*s.em))); inside(box) {
					if p, ok := s.judge(b, box, far > 0); ok {
						p.cost += awkward + far
						all = append(all, p)
					}
				}
			}
		}
	}
	for k, box := range boxes {
		if inside(box) {
			all = append(all, place{box: box, hull: box, cost: float64(k)})
		}
	}
	slices.SortStableFunc(all, func(p, q place) int { return cmp.Compare(p.cost, q.cost) })
	return all
}

// judge prices a box. A point's label covers nothing, its leader crosses no dot,
// and without a leader it has no other dot as near as its own. Other labels pay for what they cover.
func (s *surroundings) judge(b label, box Rect, tied bool) (p place, ok bool) {
	p = place{box: box, hull: box, tied: tied}
	if tied {
		p.to = box.Nearest(b.at)
		u := unit(b.at, p.to)
		p.from, p.cost = b.at.plus(u.X*0.8*b.gap, u.Y*0.8*b.gap), 0.4
		p.hull = box.around(p.from)
	}
	shafts := s.shafts.within(box.Grown(s.em / 12))
	if b.rank != rankPoint {
		p.cost += min(2.5*float64(s.dots.within(box.Grown(s.radius))), 5) + min(2*float64(shafts), 10)
		p.cost += when(!tied && s.tips.besides(b.at, box.Grown(b.gap+s.em/4)) > 0, 2)
		return p, true
	}
	if shafts > 0 || s.dots.besides(b.at, box.Grown(0.9*s.radius)) > 0 {
		return p, false
	}
	doubtful := s.dots.besides(b.at, box.Grown(b.gap+s.em/4)) > 0
	if !tied {
		return p, !doubtful
	}
	p.cost += when(doubtful, 0.8)
	u, length, stride := unit(p.from, p.to), distance(p.from, p.to), s.radius+s.em/12
	for along := 0.7 * s.radius; along < length; along += stride {
		at := p.from.plus(u.X*along, u.Y*along)
		if s.dots.besides(b.at, Rect{at.X, at.Y, at.X, at.Y}.Grown(s.radius)) > 0 {
			return p, false
		}
	}
	return p, true
}
