package icacell

import (
	"cmp"
	"math"

	"github.com/basisbook/basisbook/core/cells/sampleview"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
)

// portrait is a source's distribution and spectrum.
type portrait struct {
	Density  []float64
	Spectrum signal.Spectrum
}

// portraits pictures the sources from..to-1, in a time that does not grow with their length.
func portraits(sources kernel.Dense, rate float64, from, to int) []portrait {
	const mostSegments = 64
	all := make([]portrait, to-from)
	for k := range all {
		source := signal.Channel{Values: sources.Data, Index: from + k, Count: sources.Cols}
		all[k].Density = sampleview.Density(source)
		all[k].Spectrum = signal.Welch(source, cmp.Or(rate, 1),
			signal.WelchOptions{Size: min(max(signal.PowerOfTwo(max(rate, 1)), 256), 512), Segments: mostSegments})
	}
	return all
}

func (p *portrait) spectrum(name string, rate float64) *view.Figure {
	label, scale := "Frequency (Hz)", 1.0
	if rate == 0 {
		label = "Cycles per sample"
	} else if rate >= 4000 {
		label, scale = "Frequency (kHz)", 1e-3
	}
	line := view.Layer{Mark: view.Line}
	for i := 1; i < len(p.Spectrum.Power)-1; i++ { // the two ends count half
		line.X = append(line.X, scale*p.Spectrum.Frequency[i])
		line.Y = append(line.Y, 10*math.Log10(max(p.Spectrum.Power[i], 1e-14)))
	}
	return &view.Figure{
		Caption: "Power spectrum of " + name + ".", Compact: true,
		X: view.Axis{Label: label}, Y: view.Axis{Label: "dB"}, Layers: []view.Layer{line},
	}
}
