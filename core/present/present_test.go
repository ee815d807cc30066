package present_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/plot"
	"github.com/basisbook/basisbook/core/present"
	"github.com/basisbook/basisbook/core/view"
)

// noise returns a recording at 100 Hz whose column j has the deviation j+1.
func noise(rows, columns int) *data.Dataset {
	random := rand.New(rand.NewPCG(1, 2))
	d := data.New("noise", rows, columns, nil).Numbered("E")
	for i := range d.Values {
		d.Values[i] = random.NormFloat64() * float64(i%columns+1)
	}
	d.SampleRate = 100
	return d
}

func TestEnvelopeLosesNoSpike(t *testing.T) {
	for _, rows := range []int{150, 1001, 30011, 400003} {
		for _, at := range []int{0, rows / 3, rows - 1} {
			d := noise(rows, 1)
			d.Values[at], d.Values[rows/2] = 99, math.NaN()
			line := present.Window(d, nil, view.WindowRequest{Pixels: 100}).Figure.Layers[0]
			peak := slices.Index(line.Y, 99)
			if peak < 0 || len(line.Y) > 200 || math.Abs(line.X[peak]-d.TimeAt(at)) > d.TimeAt(rows)/80 {
				t.Errorf("of %d rows, the spike in row %d is value %d of %d", rows, at, peak, len(line.Y))
			}
		}
	}
}

func TestZoomedWindowHasTheSamplesAndEvents(t *testing.T) {
	d := noise(1000, 2)
	d.Start, d.Events = 5, []data.Event{{Onset: 1.02, Text: "before the start"}, {Onset: 6.02, Text: "go"}, {Onset: 8, Text: "later"}}
	layers := present.Window(d, nil, view.WindowRequest{From: 6.005, To: 6.035}).Figure.Layers
	if !slices.Equal(layers[0].Labels, []string{"go"}) || layers[0].X[0] != 6.02 {
		t.Errorf("the events are %+v", layers[0])
	}
	if want := d.ColumnValues(1)[100:105]; !slices.Equal(layers[2].Y, want) {
		t.Errorf("the samples are %v, want %v", layers[2].Y, want)
	}
}

func TestGainsHoldWhileScrollingAndAfterCleaning(t *testing.T) {
	raw, cleaned := noise(20000, 3), noise(20000, 3)
	for i := range cleaned.Values {
		cleaned.Values[i] /= 4
	}
	spans := func(table, under *data.Dataset, req view.WindowRequest) (spans []float64) {
		req.Traces.Seconds = 10
		for _, layer := range present.Window(table, under, req).Figure.Layers {
			if layer.Colour == 0 {
				spans = append(spans, layer.Lane.Span)
			}
		}
		return spans
	}
	first := spans(raw, nil, view.WindowRequest{})
	if later := spans(cleaned, raw, view.WindowRequest{From: 150, To: 151}); !slices.Equal(first, later) || first[2] < 2*first[0] {
		t.Errorf("the spans are %v, then %v", first, later)
	}
	shared := spans(raw, nil, view.WindowRequest{Traces: view.Traces{SharedScale: true}, Gain: 2})
	if want := first[1] / 2; !slices.Equal(shared, []float64{want, want, want}) {
		t.Errorf("the shared spans are %v, want %g", shared, want)
	}
}

func TestWindowPagesThroughVariablesOnly(t *testing.T) {
	d := noise(10, 70)
	d.Column[69].Role = data.Ignored
	w := present.Window(d, nil, view.WindowRequest{First: 64})
	if names := w.Figure.Y.Names; w.Columns != 69 || w.First != 37 || len(names) != 32 || names[31] != "E69" {
		t.Errorf("from column %d of %d: %v", w.First, w.Columns, names)
	}
}

func TestRowsFollowTheFile(t *testing.T) {
	d := data.New("t", 3, 2, []float64{1, 0.5, math.NaN(), 2, 1e8 + 1, 1.0 / 3}).Named("a", "b")
	d.Text = []data.TextColumn{{Name: "kind", Role: data.Group, Values: []string{"x", "", "x"}, Before: 1}}
	d.RowNames = []string{"p", "q", "r"}
	rows := present.Rows(d, view.RowsRequest{Row: 1, Rows: 9, Columns: 9, Profile: true})
	if want := [][]string{{"", "", "2"}, {"100000001", "x", "0.33333"}}; !reflect.DeepEqual(rows.Cells, want) || rows.Labels[0] != "q" {
		t.Errorf("the cells are %q, labelled %q", rows.Cells, rows.Labels)
	}
	if a, kind := rows.Headings[0], rows.Headings[1]; a.Missing != 1 || a.Histogram[0] != 1 || a.Histogram[15] != 1 || kind.Missing != 1 || kind.Numeric {
		t.Errorf("the headings are %+v", rows.Headings)
	}
	picked := present.Rows(d, view.RowsRequest{Pick: []int32{2, 0, 7}, Rows: 1, Keys: true})
	if picked.TotalRows != 2 || !slices.Equal(picked.Keys, []string{"r", "p"}) || !slices.Equal(picked.Labels, []string{"r"}) {
		t.Errorf("the picked rows are %+v", picked)
	}
}

func TestSoundsAreEquallyLoudWhateverTheirScaleOffsetAndPauses(t *testing.T) {
	d := data.New("tones", 16000, 4, nil)
	d.SampleRate = 8000
	for i := range d.Rows {
		tone := math.Sin(float64(i) * math.Pi / 10)
		copy(d.Row(i), []float64{tone * 1e150, tone/1000 + 5, tone * float64(i/12000), math.NaN()})
	}
	for column, want := range []float64{0.05 * math.Sqrt2, 0.05 * math.Sqrt2, 0.05 * math.Sqrt2, 0} {
		if peak := slices.Max(present.Sound(d, column).Channels[0]); !(math.Abs(float64(peak)-want) < 1e-4) {
			t.Errorf("column %d peaks at %g, want %g", column, peak, want)
		}
	}
	if channels := len(present.Sound(d, view.AllColumns).Channels); channels != 2 {
		t.Errorf("the whole table has %d channels", channels)
	}
}

func TestEmptyAndDegenerateTables(t *testing.T) {
	for _, d := range []*data.Dataset{
		data.New("", 0, 0, nil), data.New("", 0, 2, nil), data.New("", 3, 0, nil), data.New("", 1, 1, nil),
		data.New("", 2, 1, []float64{math.NaN(), math.Inf(1)}), data.New("", 2, 1, []float64{-math.MaxFloat64, math.MaxFloat64}),
	} {
		if w := present.Window(d, d, view.WindowRequest{Traces: view.Traces{Seconds: 1, SharedScale: true}}); !(w.Start < w.End) {
			t.Errorf("%v spans %g to %g", d.Values, w.Start, w.End)
		}
		if rows := present.Rows(d, view.RowsRequest{Row: -1, Rows: 5, Columns: 5, Profile: true}); len(rows.Cells) != d.Rows {
			t.Errorf("%v has the cells %v", d.Values, rows.Cells)
		}
		for _, samples := range present.Sound(d, view.AllColumns).Channels {
			if slices.ContainsFunc(samples, func(x float32) bool { return !(x >= -1 && x <= 1) }) {
				t.Errorf("%v sounds as %v", d.Values, samples)
			}
		}
	}
}

func TestComputedColumnsKeepTheirPointsInLine(t *testing.T) {
	table := data.New("t", 4, 1, []float64{math.Pi, -1 / 30.0, 1e-9 / 3, 2})
	cells := slices.Concat(present.Rows(table, view.RowsRequest{Rows: 4, Columns: 1}).Cells...)
	if !slices.Equal(cells, []string{"3.14159", "-0.03333", "3.33333e-10", "2"}) {
		t.Errorf("the cells read %q", cells)
	}
}

func TestABlinkInTheFirstLaneStaysInSight(t *testing.T) {
	d := noise(20000, 32)
	d.Values[15000*32] = 18
	fig := present.Window(d, nil, view.WindowRequest{Traces: view.Traces{Seconds: 10}}).Figure
	lane := fig.Layers[0].Lane
	if peak := (lane.Centre - 18) / lane.Span; peak > -2.5 || peak < fig.Y.Min {
		t.Errorf("the peak is at lane %.2f, and the axis starts at %.2f", peak, fig.Y.Min)
	}
}

func TestBlankTracesHaveTheirFinalHeight(t *testing.T) {
	for _, columns := range []int{1, 8, 40, 41} {
		d, traces := noise(100, columns), view.Traces{Label: "After", UnderLabel: "Before"}
		present.Measure([]view.Output{{Traces: &traces}}, func(string) *data.Dataset { return d })
		for _, width := range []float64{330, 1000} {
			opts := plot.Options{Width: width}
			if blank, full := plot.Height(traces.Blank(traces.Lanes), opts), plot.Layout(present.Window(d, d, view.WindowRequest{Traces: traces}).Figure, opts).Height; blank != full {
				t.Errorf("%d columns at a width of %g: %g pixels, then %g", columns, width, blank, full)
			}
		}
	}
}
