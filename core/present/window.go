package present

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

const (
	usualLanes, mostLanes   = 32, 40
	usualPixels, mostPixels = 1000, 8000
	mostEvents              = 300 // more would only hide the traces
)

// Window draws part of a table's variables as stacked traces. under may be nil.
func Window(table, under *data.Dataset, req view.WindowRequest) *view.Window {
	columns, front := table.Variables(), newRecording(table)
	w := &view.Window{Columns: len(columns), Count: laneCount(len(columns), req.Count)}
	w.First = max(0, min(req.First, len(columns)-w.Count))
	w.Start, w.End = front.extent()
	from, to := firstWindow(w, req)

	traces := req.Traces
	fig := traces.Blank(w.Count)
	fig.X = view.Axis{Label: front.timeLabel(), Min: from, Max: to, Integer: !front.timed()}
	stack := stack{front: front, traces: traces, from: from, to: to, pixels: min(cmp.Or(max(req.Pixels, 0), usualPixels), mostPixels)}
	if under != nil {
		stack.back = newRecording(under)
	}
	fig.Layers = front.events(from, to)
	shown := columns[w.First : w.First+w.Count]
	fig.Y.Min, fig.Y.Max = -0.6-stack.headroom(shown), float64(w.Count)-0.4
	for at, column := range shown {
		fig.Y.Names[at] = table.ColumnName(column)
		lane := stack.lane(column)
		if lane.At = at; req.Gain > 0 {
			lane.Span /= req.Gain
		}
		fig.Layers = append(fig.Layers, stack.lines(column, &lane)...)
	}
	// A lane's original must not cover its neighbour's result.
	slices.SortStableFunc(fig.Layers, func(a, b view.Layer) int { return cmp.Compare(a.Colour, b.Colour) })
	w.Figure = fig
	return w
}

// laneCount returns how many of the columns to stack. With none asked for, that is as many as fit.
func laneCount(columns, asked int) int {
	switch {
	case asked > 0:
		return min(asked, columns)
	case columns > mostLanes:
		return usualLanes
	}
	return columns
}

// firstWindow returns the span asked for or, if none was, the one that the view opens on.
func firstWindow(w *view.Window, req view.WindowRequest) (from, to float64) {
	switch {
	case req.From < req.To:
		return req.From, req.To
	case req.Traces.Seconds > 0:
		return w.Start, min(w.End, w.Start+req.Traces.Seconds)
	}
	return w.Start, w.End
}

// recording is a table read as signals in time.
type recording struct {
	*data.Dataset
	*summary
}

func newRecording(table *data.Dataset) *recording { return &recording{table, summarise(table)} }

func (r *recording) timed() bool { return r.HasTime() && r.ordered }

// time counts rows from 1, as the table does, if there is no time axis.
func (r *recording) time(row int) float64 {
	if r.timed() {
		return r.TimeAt(row)
	}
	return float64(row + 1)
}

func (r *recording) extent() (start, end float64) {
	if r.Rows == 0 {
		return 0, 1
	}
	if start, end = r.time(0), r.time(r.Rows-1); start == end {
		return start - 0.5, end + 0.5
	}
	return start, end
}

func (r *recording) timeLabel() string {
	j := slices.IndexFunc(r.Column, func(c data.Column) bool { return c.Role == data.Time && c.Name != "" })
	switch {
	case !r.timed():
		return "Sample"
	case r.SampleRate > 0:
		return "Time (s)"
	case j < 0:
		return "Time"
	case r.Column[j].Unit != "":
		return r.Column[j].Name + " (" + r.Column[j].Unit + ")"
	}
	return r.Column[j].Name
}

// rows returns the rows [first, last) that cover a span of time, with one more at each end.
func (r *recording) rows(from, to float64) (first, last int) {
	first = sort.Search(r.Rows, func(i int) bool { return r.time(i) > from })
	last = sort.Search(r.Rows, func(i int) bool { return r.time(i) >= to })
	return max(first-1, 0), min(last+1, r.Rows)
}

func (r *recording) events(from, to float64) []view.Layer {
	rules := view.Layer{Mark: view.Vertical, Colour: view.Muted, Dashed: true}
	for _, event := range r.Events {
		if event.Onset >= from && event.Onset <= to {
			rules.X, rules.Labels = append(rules.X, event.Onset), append(rules.Labels, event.Text)
		}
	}
	if !r.timed() || len(rules.X) == 0 || len(rules.X) > mostEvents {
		return nil
	}
	return []view.Layer{rules}
}

// line returns a column's samples over a span of time or, where they outnumber
// the pixels, the least and greatest of each pixel's.
func (r *recording) line(column int, from, to float64, pixels int) (x, y []float64) {
	first, last := r.rows(from, to)
	if last-first <= 2*pixels {
		for i := first; i < last; i++ {
			x, y = append(x, r.time(i)), append(y, r.At(i, column))
		}
		return x, y
	}
	// Buckets lie on a fixed grid of rows, so that the envelope does not shimmer as it scrolls.
	size := (last - first + max(pixels-1, 1) - 1) / max(pixels-1, 1)
	if size > 8*blockRows {
		size = (size + blockRows - 1) / blockRows * blockRows
	}
	x, y = make([]float64, 0, 2*pixels), make([]float64, 0, 2*pixels)
	for start := first / size * size; start < last && len(x) < 2*pixels; start += size {
		end := min(start+size, r.Rows)
		b := r.between(r.Dataset, column, start, end)
		switch {
		case b.empty():
			b = bounds{math.NaN(), math.NaN()}
		case r.At(start, column) > r.At(end-1, column): // falling
			b.low, b.high = b.high, b.low
		}
		x, y = append(x, r.time(start+(end-start)/4), r.time(end-1-(end-start)/4)), append(y, b.low, b.high)
	}
	return x, y
}
