package plot_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/basisbook/basisbook/core/plot"
	"github.com/basisbook/basisbook/core/view"
)

func named(seed uint64, n int) *view.Figure {
	random := rand.New(rand.NewPCG(seed, 0))
	normal := func(float64) float64 { return random.NormFloat64() }
	return &view.Figure{Aspect: 0.85, Layers: []view.Layer{{X: sequence(n, normal), Y: sequence(n, normal), Labels: names(n, "Sample %d"), ShowLabels: true}}}
}

// leaders returns the ends of the thinnest lines of the axes' colour, which come last.
func (r *recorder) leaders() (ends [][2]plot.Point) {
	last := r.paths[len(r.paths)-1]
	for line := range strings.SplitSeq(last.Data, "M") {
		var from, to plot.Point
		if _, err := fmt.Sscanf(line, "%g %gL%g %g", &from.X, &from.Y, &to.X, &to.Y); err == nil && last.Width < 0.7 {
			ends = append(ends, [2]plot.Point{from, to})
		}
	}
	return ends
}

func gap(box plot.Rect, p plot.Point) float64 {
	near := box.Nearest(p)
	return math.Hypot(near.X-p.X, near.Y-p.Y)
}

func TestALabelIsNearestToItsPointOrTiedToIt(t *testing.T) {
	for seed := range uint64(12) {
		fig := named(seed, 50)
		scene, r := record(fig, plot.Options{Width: 320 + 30*float64(seed)})
		points, printed := make([]plot.Point, 50), 0
		for i := range points {
			points[i] = plot.Point{X: scene.X.Pixel(fig.Layers[0].X[i]), Y: scene.Y.Pixel(fig.Layers[0].Y[i])}
		}
		for _, text := range r.texts {
			i, box := slices.Index(fig.Layers[0].Labels, text.Text), inked(text)
			if i < 0 {
				continue
			}
			printed++
			tied := slices.ContainsFunc(r.leaders(), func(ends [2]plot.Point) bool {
				return gap(plot.Between(ends[0], ends[0]), points[i]) < 4 && gap(box, ends[1]) < 3
			})
			for _, other := range points {
				if gap(box, other) < 2 || !tied && gap(box, other) < gap(box, points[i]) {
					t.Errorf("seed %d: %q covers a point, or could be taken for another's", seed, text.Text)
				}
			}
		}
		if scene.Labels != 50 || scene.Unprinted != 50-printed || seed > 5 && printed < 45 {
			t.Errorf("seed %d: %d labels are printed, and the scene counts %d of %d as unprinted", seed, printed, scene.Unprinted, scene.Labels)
		}
	}
}

func TestTheOrderOfTheRowsDoesNotChangeThePicture(t *testing.T) {
	fig := named(1, 50)
	before, l := plot.SVG(fig, plot.Options{Width: 400}), fig.Layers[0]
	slices.Reverse(l.X)
	slices.Reverse(l.Y)
	slices.Reverse(l.Labels)
	if !slices.Equal(before, plot.SVG(fig, plot.Options{Width: 400})) {
		t.Error("the pictures differ")
	}
}

func TestLongNamesStayApartWhenShortened(t *testing.T) {
	long := names(3, "/data/project/run_2026_10_03/aligned/sample_%d_L001_R1.sorted.dedup.bam")
	x := []float64{0, 1, 2}
	for where, fig := range map[string]*view.Figure{
		"labels": {Layers: []view.Layer{{X: x, Y: x, Labels: long, ShowLabels: true}}},
		"legend": {Layers: []view.Layer{{X: x, Y: x, Name: long[0]}, {X: x, Y: x, Name: long[1]}, {X: x, Y: x, Name: long[2]}}},
		"axis":   {Y: view.Axis{Names: long}, Layers: []view.Layer{{X: x, Y: x}}},
	} {
		_, r := record(fig, plot.Options{Width: 340})
		shortened := map[string]bool{}
		for _, text := range r.texts {
			if strings.Contains(text.Text, "…") {
				shortened[text.Text] = true
			}
		}
		if len(shortened) != len(long) {
			t.Errorf("%s: %s", where, r.words())
		}
	}
}
