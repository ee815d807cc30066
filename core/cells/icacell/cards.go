package icacell

import (
	"fmt"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/cells/sampleview"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/eeg"
	"github.com/basisbook/basisbook/core/view"
)

const (
	mostCards = 64
	mapPixels = 64
)

const cardLegend = "Variance is the share of the recording that a component holds. " + sampleview.KurtosisMeaning +
	" Negentropy is 0 for Gaussian noise too, and grows with any difference from it. Stability is 1 if refits on resampled data find the same component."

// cards sums up the components from the given one on.
func (m *model) cards(sources *data.Dataset, from int) []view.Card {
	from = min(from, sources.Columns-1)
	to := min(from+mostCards, sources.Columns)
	var pictures []portrait
	if m.Portraits != nil {
		pictures = m.Portraits[from:to]
	} else {
		pictures = portraits(matrixOf(sources), sources.SampleRate, from, to)
	}
	drawPattern := m.patternBars
	if montage := eeg.Locate(m.Channels); montage != nil {
		scalp := eeg.NewScalp(montage, mapPixels)
		drawPattern = func(i int) *view.Figure { return m.scalpMap(i, scalp, montage) }
	}
	var cards []view.Card
	for i := from; i < to; i++ {
		name, picture := componentName(i), &pictures[i-from]
		cards = append(cards, view.Card{
			Title: name, Badges: m.badges(i), Facts: m.facts(i), Tick: m.tick(i),
			Figures: []*view.Figure{drawPattern(i), sampleview.Histogram(picture.Density, name), picture.spectrum(name, sources.SampleRate)},
		})
	}
	return cards
}

func (m *model) badges(i int) (badges []view.Finding) {
	if m.Blinks[i] != "" {
		badges = append(badges, view.Findingf(view.Info, "blink", "Likely blinks"))
	}
	if m.Fit.Components[i].Gaussian && len(m.gaussians()) > 1 {
		badges = append(badges, view.Findingf(view.Warning, "gaussian", "Gaussian, so arbitrary"))
	} else if m.Fit.Components[i].Gaussian {
		badges = append(badges, view.Findingf(view.Info, "gaussian", "Gaussian"))
	}
	if m.Stability != nil && m.Stability[i] < stableEnough {
		badges = append(badges, view.Findingf(view.Warning, "unstable", "Unstable"))
	}
	return badges
}

func (m *model) facts(i int) []view.Fact {
	c := m.Fit.Components[i]
	facts := []view.Fact{
		{Label: "Variance", Value: fmt.Sprintf("%.1f%%", 100*c.Share)},
		{Label: "Kurtosis", Value: fmt.Sprintf("%.2f", c.Kurtosis)},
		{Label: "Negentropy", Value: fmt.Sprintf("%.3f", c.Negentropy)},
	}
	if m.Stability != nil {
		facts = append(facts, view.Fact{Label: "Stability", Value: fmt.Sprintf("%.2f", m.Stability[i])})
	}
	return facts
}

func (m *model) tick(i int) *view.Tick {
	isThis := func(c choice) bool { return c.Matched && c.Nearest == i }
	if slices.ContainsFunc(m.Removal.Choices, isThis) {
		return &view.Tick{Label: "Keep", Toggle: m.Removal.without("Keep "+componentName(i), isThis)}
	}
	return &view.Tick{Label: "Keep", On: true, Toggle: m.removeAction("Remove "+componentName(i), i)}
}

func (m *model) patternBars(i int) *view.Figure {
	bars := view.Layer{Mark: view.Bars, Y: m.pattern(i), Labels: m.Channels, Colour: 1}
	for j := range m.Channels {
		bars.X = append(bars.X, float64(j+1))
	}
	return &view.Figure{
		Caption: "How much of " + componentName(i) + " each channel holds.", Compact: true,
		X: view.Axis{Label: "Channel", Integer: true}, Y: view.Axis{Label: "Weight"}, Layers: []view.Layer{bars},
	}
}

func (m *model) scalpMap(i int, scalp *eeg.Scalp, montage eeg.Montage) *view.Figure {
	pattern, largest := m.pattern(i), math.SmallestNonzeroFloat64
	electrodes := view.Layer{Mark: view.Points, Colour: view.Ink}
	for _, e := range montage {
		x, y := e.Flat()
		electrodes.X, electrodes.Y = append(electrodes.X, x), append(electrodes.Y, y)
		electrodes.Labels = append(electrodes.Labels, fmt.Sprintf("%s: %.3g", m.Channels[e.Channel], pattern[e.Channel]))
		largest = max(largest, math.Abs(pattern[e.Channel]))
	}
	for j := range pattern {
		pattern[j] /= largest
	}
	grid := &view.Grid{Rows: scalp.Size, Columns: scalp.Size, Values: scalp.Paint(pattern), X0: -1, X1: 1, Y0: -1, Y1: 1, Min: -1, Max: 1, Diverging: true, Smooth: true}
	return &view.Figure{
		Name: "map-" + componentName(i), Caption: "Scalp map of " + componentName(i) + ", seen from above with the nose up.",
		Compact: true, Equal: true, Aspect: 1,
		X: view.Axis{Hidden: true, Min: -1.15, Max: 1.15}, Y: view.Axis{Hidden: true, Min: -1.1, Max: 1.2},
		Layers: []view.Layer{{Mark: view.Heat, Grid: grid}, headOutline(), electrodes},
	}
}

// headOutline is the unit circle with a nose and ears.
func headOutline() view.Layer {
	const points = 72
	line := view.Layer{Mark: view.Line, Colour: view.Ink}
	stroke := func(coordinates ...float64) {
		for pair := range slices.Chunk(coordinates, 2) {
			line.X, line.Y = append(line.X, pair[0]), append(line.Y, pair[1])
		}
	}
	for i := range points + 1 {
		stroke(math.Sincos(2 * math.Pi * float64(i) / points))
	}
	gap := math.NaN()
	stroke(gap, gap, -0.15, 0.989, 0, 1.15, 0.15, 0.989)
	for _, side := range []float64{-1, 1} {
		stroke(gap, gap, side*0.987, 0.16, side*1.05, 0.19, side*1.09, 0.12, side*1.1, -0.06, side*1.06, -0.2, side*0.984, -0.18)
	}
	return line
}
