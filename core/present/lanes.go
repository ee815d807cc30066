package present

import (
	"slices"

	"github.com/basisbook/basisbook/core/view"
)

// stack is one window on a recording, and on what it was made from.
type stack struct {
	front, back *recording // back may be nil
	traces      view.Traces
	from, to    float64
	pixels      int
	shared      map[string]float64 // the common span of the columns with each unit
}

// behind returns the column of the recording behind that goes with one in front, or -1.
func (s *stack) behind(column int) int {
	if s.back == nil {
		return -1
	}
	return s.back.Find(s.front.ColumnName(column))
}

func (s *stack) lines(column int, lane *view.Lane) []view.Layer {
	front := view.Layer{Mark: view.Line, Name: s.traces.Label, Lane: lane}
	if s.front.Imag != nil && front.Name == "" {
		front.Name = "Real part"
	}
	front.X, front.Y = s.front.line(column, s.from, s.to, s.pixels)
	j := s.behind(column)
	if j < 0 {
		return []view.Layer{front}
	}
	back := view.Layer{Mark: view.Line, Name: s.traces.UnderLabel, Colour: view.Muted, Lane: lane}
	back.X, back.Y = s.back.line(j, s.from, s.to, s.pixels)
	return []view.Layer{back, front}
}

// lane scales a column by the whole recording, so that its gain holds while
// the window moves. Only a trace that has drifted out of its lane is re-centred.
func (s *stack) lane(column int) view.Lane {
	lane := s.home(column)
	first, last := s.front.rows(s.from, s.to)
	if here, _ := s.front.typical(column, first, last, 0); here < lane.Centre-lane.Span/2 || here > lane.Centre+lane.Span/2 {
		lane.Centre = here
	}
	return lane
}

// home is a column's lane before any re-centring.
func (s *stack) home(column int) view.Lane {
	lane := view.Lane{Unit: s.front.Column[column].Unit}
	lane.Centre, lane.Span = s.level(column)
	if s.traces.SharedScale {
		lane.Span = s.sharedSpan(lane.Unit)
	}
	if !(lane.Span > 0) {
		lane.Span = 1
	}
	return lane
}

// headroom is the room above the first lane, in lanes, for the labels of events and for
// peaks such as blinks. It suits the whole recording, so that it holds while the window moves.
func (s *stack) headroom(columns []int) float64 {
	const leastShare, mostShare = 0.05, 0.16
	lanes := float64(len(columns))
	if lanes < 2 || len(s.front.Events) == 0 && s.traces.Seconds <= 0 {
		return 0
	}
	room := leastShare * lanes
	for at, column := range columns[:min(len(columns), 3)] {
		lane := s.home(column)
		if peak := (s.whole(column).high-lane.Centre)/lane.Span - float64(at) - 0.5; peak > room {
			room = peak
		}
	}
	return min(room, mostShare*lanes)
}

// whole returns the bounds of a column and of the one behind it.
func (s *stack) whole(column int) bounds {
	whole := s.front.whole[column]
	if j := s.behind(column); j >= 0 {
		whole.join(s.back.whole[j])
	}
	return whole
}

// level returns a column's centre and the room it needs. A view that opens on
// the whole recording fits all of it; one that scrolls lets rare peaks reach the next lane.
func (s *stack) level(column int) (centre, span float64) {
	if s.traces.Seconds <= 0 {
		whole := s.whole(column)
		if whole.empty() {
			return 0, 0
		}
		return whole.middle(), 1.05 * (whole.high - whole.low)
	}
	r := s.front
	if j := s.behind(column); j >= 0 { // the original sets the gain, which cleaning then leaves alone
		r, column = s.back, j
	}
	start, _ := r.extent()
	_, length := r.rows(start, start+s.traces.Seconds/2)
	return r.typical(column, 0, r.Rows, length)
}

func (s *stack) sharedSpan(unit string) float64 {
	if span, ok := s.shared[unit]; ok {
		return span
	}
	var spans []float64
	for _, j := range s.front.Variables() {
		if _, span := s.level(j); s.front.Column[j].Unit == unit && span > 0 {
			spans = append(spans, span)
		}
	}
	share := 1.0
	if s.traces.Seconds > 0 {
		share = 0.6 // one bad channel must not flatten the rest
	}
	if s.shared == nil {
		s.shared = map[string]float64{}
	}
	s.shared[unit] = quantile(spans, share)
	return s.shared[unit]
}

// typical samples stretches of so many rows from [first, last), and returns
// their usual middle and a generous range. A length of 0 is one block.
func (r *recording) typical(column, first, last, length int) (centre, span float64) {
	const stretches = 33
	length = min(max(length, blockRows), last-first)
	var middles, ranges []float64
	for k := range stretches {
		from := first + (last-first-length)*k/(stretches-1)
		if b := r.between(r.Dataset, column, from, from+length); !b.empty() {
			middles, ranges = append(middles, b.middle()), append(ranges, b.high-b.low)
		}
	}
	span = quantile(ranges, 0.7)
	if whole := r.whole[column]; span == 0 && !whole.empty() {
		span = whole.high - whole.low
	}
	return quantile(middles, 0.5), span
}

// quantile sorts the values and returns the one so far along them, or 0 if there are none.
func quantile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[int(share*float64(len(values)-1)+0.5)]
}
