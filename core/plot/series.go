package plot

import (
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/view"
)

type direction int

const (
	alongX direction = iota
	alongY
	alongZ
)

// series is a layer whose slices are safe to index up to n.
type series struct {
	view.Layer
	n      int
	values []float64 // Y before it was moved into a lane
	// A bar is thickness wide and lies shift from its position, both in units of its axis.
	thickness, shift float64
	dots             []Dot // those in sight, once it is drawn
}

func newSeries(fig *view.Figure) []series {
	all := make([]series, 0, len(fig.Layers))
	for _, layer := range fig.Layers {
		if l := regular(layer); l.n > 0 || l.Grid != nil {
			all = append(all, l)
		}
	}
	arrangeBars(all, fig)
	return all
}

func regular(layer view.Layer) series {
	l := series{Layer: layer}
	if l.Mark != view.Heat || !validGrid(l.Grid) {
		l.Grid = nil
	}
	switch l.Mark {
	case view.Heat:
		l.X, l.Y, l.Z = nil, nil, nil
	case view.Horizontal:
		l.n, l.X = len(l.Y), nil
	case view.Vertical:
		l.n, l.Y = len(l.X), nil
	case view.Band:
		l.n, l.Y = min(len(l.X), len(l.Low), len(l.High)), nil
	default:
		l.n = min(len(l.X), len(l.Y))
	}
	for _, values := range []*[]float64{&l.X, &l.Y, &l.Z, &l.Low, &l.High} {
		if len(*values) < l.n {
			*values = nil
		} else {
			*values = (*values)[:l.n]
		}
	}
	if l.Low == nil || l.High == nil {
		l.Low, l.High = nil, nil
	}
	l.values = l.Y
	if l.Mark != view.Line {
		l.Lane = nil
	}
	if lane := l.Lane; lane != nil {
		l.Y = make([]float64, len(l.values))
		for i, y := range l.values {
			l.Y[i] = float64(lane.At) - (y-lane.Centre)/lane.Span // lanes are numbered downwards
		}
	}
	return l
}

func (l *series) standing() bool { return l.Mark == view.Bars || l.Mark == view.Stems }

// upright returns where the bars, stems or intervals stand, and how far they reach.
func (l *series) upright() (positions, heights []float64) {
	if l.Sideways {
		return l.Y, l.X
	}
	return l.X, l.Y
}

func (l *series) label(i int) string {
	if i < len(l.Labels) {
		return l.Labels[i]
	}
	return ""
}

func (l *series) row(i int) int32 {
	if i < len(l.Rows) {
		return l.Rows[i]
	}
	return int32(i)
}

// level returns a point's level, or -1.
func level(g *view.Grouping, i int) int {
	if g == nil || i >= len(g.Of) || g.Of[i] < 0 || int(g.Of[i]) >= len(g.Levels) {
		return -1
	}
	return int(g.Of[i])
}

func (l *series) colourAt(i int) view.Colour {
	if l.Group == nil {
		return l.Colour
	}
	return l.Group.Colour(level(l.Group, i))
}

// arrangeBars sizes the bars, and sets layers side by side if they share a position.
func arrangeBars(all []series, fig *view.Figure) {
	var bars []*series
	var taken []float64
	for i := range all {
		if l := &all[i]; l.Mark == view.Bars {
			bars = append(bars, l)
			positions, heights := l.upright()
			for k, position := range positions {
				if l.positionAxis(fig).Log {
					position = math.Log10(position)
				}
				if drawable(position) && drawable(heights[k]) {
					taken = append(taken, position)
				}
			}
		}
	}
	slices.Sort(taken)
	pitch, shared := math.Inf(1), false
	for i := 1; i < len(taken); i++ {
		if gap := taken[i] - taken[i-1]; gap > 0 {
			pitch = min(pitch, gap)
		} else {
			shared = len(bars) > 1
		}
	}
	for k, l := range bars {
		axis := l.positionAxis(fig)
		switch {
		case axis.Names != nil || math.IsInf(pitch, 1):
			l.thickness = 0.76 * min(pitch, 1)
		case axis.Integer:
			l.thickness = 0.76 * pitch
		default: // a histogram
			l.thickness = 0.94 * pitch
		}
		if shared {
			l.thickness /= float64(len(bars))
			l.shift = (float64(k) - float64(len(bars)-1)/2) * l.thickness
		}
	}
}

func (l *series) positionAxis(fig *view.Figure) *view.Axis {
	if l.Sideways {
		return &fig.Y
	}
	return &fig.X
}
