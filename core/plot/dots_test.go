package plot_test

import (
	"image/color"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/basisbook/basisbook/core/plot"
	"github.com/basisbook/basisbook/core/view"
)

func TestEveryLevelLooksDifferent(t *testing.T) {
	_, r := record(&view.Figure{Layers: []view.Layer{cloud(500, 50)}}, plot.Options{})
	looks := map[plot.Path]bool{}
	for _, style := range r.dots[0].Styles {
		looks[style.Symbol(plot.Point{})] = true
	}
	if len(looks) != 50 || !strings.Contains(r.words(), " more") {
		t.Errorf("50 levels have %d looks, and the legend reads %s", len(looks), r.words())
	}
}

func TestDotsAsAPictureHaveTheirPlaceAreaAndColour(t *testing.T) {
	_, r := record(&view.Figure{Layers: []view.Layer{{X: []float64{1}, Y: []float64{1}, Colour: 1}}}, plot.Options{})
	const resolution = 3
	dot, picture := r.dots[0].Dots[0], r.dots[0].Picture(resolution, []byte{9, 9, 9, 9})
	centre := picture.Image.NRGBAAt(int((float64(dot.X)-picture.Rect.Left)*resolution), int((float64(dot.Y)-picture.Rect.Top)*resolution))
	if want := r.dots[0].Styles[0].Symbol(plot.Point{}).Fill; centre != want {
		t.Errorf("the centre is %v, want %v", centre, want)
	}
	var area float64
	for i := 3; i < len(picture.Image.Pix); i += 4 {
		area += float64(picture.Image.Pix[i]) / 255 / resolution / resolution
	}
	if want := math.Pi * 3.3 * 3.3; math.Abs(area/want-1) > 0.02 {
		t.Errorf("the dot covers %g square pixels, want %g", area, want)
	}
}

func TestColoursDoNotRepeatUnderOtherShapes(t *testing.T) {
	l := cloud(130, 13)
	l.Group.Neutral, l.Shape = 1, &view.Grouping{Name: "one", Levels: []string{"all"}, Of: make([]int32, 130)}
	_, r := record(&view.Figure{Layers: []view.Layer{l}}, plot.Options{})
	colours := map[color.NRGBA]bool{}
	for _, style := range r.dots[0].Styles {
		colours[style.Symbol(plot.Point{}).Fill] = true
	}
	if len(colours) != 13 {
		t.Errorf("12 levels and the missing values have %d colours", len(colours))
	}
}

func TestNoGroupOfACrowdCoversTheOthers(t *testing.T) {
	l := cloud(40000, 1)
	l.Group.Levels = names(2, "%d")
	for i := range 20000 {
		l.Group.Of[i] = 1
	}
	_, r := record(&view.Figure{Layers: []view.Layer{l}}, plot.Options{})
	dots, shown := r.dots[0].Dots, 0.0
	for _, dot := range dots[36000:] {
		shown += float64(dot.Style) / 4000
	}
	if len(dots) != 40000 || math.Abs(shown-0.5) > 0.1 {
		t.Errorf("of %d dots, one group has %.2f of the top tenth", len(dots), shown)
	}
}

func TestASketchLosesNoDot(t *testing.T) {
	_, r := record(sample("crowd"), plot.Options{})
	sketch := r.dots[0].Sketch(nil)
	perPixel := float64(sketch.Image.Rect.Dx()) / sketch.Rect.Width()
	for _, dot := range r.dots[0].Dots {
		if sketch.Image.NRGBAAt(int((float64(dot.X)-sketch.Rect.Left)*perPixel), int((float64(dot.Y)-sketch.Rect.Top)*perPixel)).A == 0 {
			t.Fatalf("the sketch is blank at %v", dot)
		}
	}
}

func TestDotsLieWhereTheyAreRead(t *testing.T) {
	logged := &view.Figure{X: view.Axis{Log: true}, Y: view.Axis{Reverse: true}, Layers: []view.Layer{{X: []float64{1, -1, 30, 1e4}, Y: []float64{1, 2, 3, 5}}}}
	for _, fig := range []*view.Figure{sample("space"), sample("levels"), logged} {
		scene, r := record(fig, plot.Options{Viewport: plot.Viewport{Turn: 1}})
		for _, dot := range r.dots[0].Dots {
			at := plot.Point{X: float64(dot.X), Y: float64(dot.Y)}
			if reading := scene.Probe(at, 1); reading == nil || gap(plot.Between(at, at), reading.At) > 1e-3 {
				t.Fatalf("%s: the dot at %v reads %v", fig.Name, at, reading)
			}
		}
	}
}

func TestADescriptionGivesTheValues(t *testing.T) {
	text := plot.Describe(&view.Figure{X: view.Axis{Label: "a"}, Y: view.Axis{Label: "b"}, Layers: []view.Layer{
		{X: []float64{1, 3, -4}, Y: []float64{0, 1, 2}, Group: &view.Grouping{Name: "site", Levels: []string{"hill", "bog"}, Of: []int32{0, 0, 1}}},
		{Mark: view.Bars, Name: "Each", X: []float64{1, 2}, Y: []float64{62, 24.71}},
		{Mark: view.Line, X: []float64{1, 2, 3}, Y: []float64{math.NaN(), 9, 4}},
	}})
	phrases := []string{"3 points, a from −4 to 3, b from 0 to 2", "hill: 2 around (2, 0.5)", "Each: 1: 62; 2: 24.7.", "greatest at (2, 9)"}
	if slices.ContainsFunc(phrases, func(phrase string) bool { return !strings.Contains(text, phrase) }) {
		t.Error(text)
	}
}

func TestAgainDrawsWhatLayoutDoes(t *testing.T) {
	for _, fig := range samples() {
		first := plot.Layout(fig, withResolution(plot.Options{}))
		opts := withResolution(plot.Options{Viewport: first.Move(first.Area.Centre(), plot.Point{X: 200, Y: 150}, 2)})
		_, want := record(fig, opts)
		got := &recorder{}
		if first.Again(fig, opts).Paint(got); !reflect.DeepEqual(got, want) {
			t.Errorf("%s differs", fig.Name)
		}
	}
}
