package sparsecell

import (
	"fmt"
	"math"
	"math/cmplx"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/basisbook/basisbook/core/dictionary"
	"github.com/basisbook/basisbook/core/view"
)

// outcome returns the index of the support of the signal on show, or -1.
func (s *scene) outcome() int {
	return slices.IndexFunc(s.Outcomes, func(o outcome) bool { return slices.Contains(o.Signals, s.signal) })
}

// spectrumFigure sets lines or directions beside what the classical method sees. It is nil for other dictionaries.
func (s *scene) spectrumFigure() *view.Figure {
	k := s.outcome()
	if k < 0 || k >= len(s.Scans) {
		return nil
	}
	words, scan := s.Words, s.Scans[k]
	classical := "FFT, zero-padded"
	switch {
	case words.Noun == "direction":
		classical = "delay and sum"
	case s.fit.Times != nil:
		classical = "periodogram"
	}
	stems := view.Layer{Mark: view.Stems, Name: words.Table + " found", Colour: foundColour}
	for _, f := range s.Outcomes[k].Features {
		if f.Family.IsWave() && !isTrend(f, s.fit) { // a trend's amplitude would dwarf the lines
			stems.X, stems.Y, stems.Labels = append(stems.X, f.Position), append(stems.Y, f.Strength()), append(stems.Labels, withError(f)+words.Unit)
		}
	}
	figure := &view.Figure{
		Name: words.Table, Title: capital(words.Table), X: view.Axis{Label: capital(words.Position)}, Y: view.Axis{Label: "Amplitude"}, Aspect: 0.42,
		Caption: fmt.Sprintf("%s found%s, beside the classical estimate (%s).", view.Count(len(stems.X), words.Noun), s.subject(s.Shared), classical),
		Layers:  []view.Layer{{Mark: view.Line, Name: classical, Colour: view.Muted, X: scan.Position, Y: scan.Amplitude}},
	}
	if strings.HasPrefix(classical, "FFT") && s.fit.Rows <= 256 && s.fit.Rows&(s.fit.Rows-1) == 0 { // only then does the scan pass through the bins
		bins := view.Layer{Mark: view.Points, Name: "FFT bins", Colour: view.Muted, Hollow: true}
		for j, cycles := range scan.Cycles {
			if cycles == math.Round(cycles) {
				bins.X, bins.Y = append(bins.X, scan.Position[j]), append(bins.Y, scan.Amplitude[j])
			}
		}
		figure.Layers = append(figure.Layers, bins)
	}
	if truth := Truth(s.call.Data(), TrueWaves); truth != nil && truth.Rows > 0 {
		figure.Layers = append(figure.Layers, view.Layer{Mark: view.Vertical, Name: "true", Colour: filledColour, Dashed: true, X: truth.ColumnValues(0)})
		figure.Caption += " Dashed rules mark the true ones."
	}
	figure.Layers = append(figure.Layers, stems)
	return figure
}

// curve draws spectral lines between the samples too. It is nil for other fits, and where the cycles are too many to see.
func (s *scene) curve() (x, y []float64) {
	const perCycle, mostCycles = 16, 100
	k := s.outcome()
	if k < 0 || !s.Outcomes[k].Refined || !slices.Equal(s.Families, []dictionary.Family{dictionary.Fourier}) {
		return nil, nil
	}
	o, all := s.Outcomes[k], times(s.fit, 0)
	from, to := slices.Min(all), slices.Max(all)
	var cycles, offset float64
	for _, f := range o.Features {
		cycles = max(cycles, math.Abs(f.Position)*(to-from))
	}
	if cycles > mostCycles {
		return nil, nil
	}
	if intercept := s.result.Table("intercept"); intercept != nil {
		offset = intercept.At(0, s.signal)
	}
	x = floats.Span(make([]float64, int(perCycle*(cycles+4))), from, to)
	for _, t := range x {
		sum := offset
		for _, f := range o.Features {
			sum += real(f.Value[slices.Index(o.Signals, s.signal)] * cmplx.Rect(1, 2*math.Pi*f.Position*(t-from)))
		}
		y = append(y, sum)
	}
	return x, y
}
