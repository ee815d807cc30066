package dictionary

import (
	"math"
	"math/bits"

	"gonum.org/v1/gonum/dsp/fourier"
	"gonum.org/v1/gonum/floats"

	"github.com/basisbook/basisbook/core/kernel"
)

// Scan is what the classical methods see: a zero-padded FFT, the periodogram
// of uneven samples, or a delay-and-sum beam.
type Scan struct {
	Position, Amplitude []float64
	Cycles              []float64 // over the whole record; an FFT without padding has the whole numbers
}

// Scan matches waves, one at a time, with the signals. A real signal's mean is removed first.
// It is for drawing, so a long scan keeps only its peaks.
func (d *Dictionary) Scan(signals Matrix) Scan {
	const smooth, mostPoints = 16, 4096
	s := newSearch(d, signals, ReadOptions{Offset: true})
	scan := s.scan(s.fit(nil, nil), max(4, min(smooth, (1<<16)/s.slots())))
	kernel.Scale(s.scale, scan.Amplitude)
	return scan.peaks(1 + (len(scan.Position)-1)/mostPoints)
}

// peaks keeps the highest of every so many points.
func (s Scan) peaks(step int) (kept Scan) {
	for from := 0; from < len(s.Position); from += step {
		k := from + floats.MaxIdx(s.Amplitude[from:min(from+step, len(s.Position))])
		kept.Position, kept.Amplitude, kept.Cycles = append(kept.Position, s.Position[k]), append(kept.Amplitude, s.Amplitude[k]), append(kept.Cycles, s.Cycles[k])
	}
	return kept
}

// slots returns how many places the rows are rounded to for an FFT. For uneven
// times they are so many that no wave turns by more than 1/32 of a cycle.
func (s *search) slots() int {
	if evenPlaces(s.x) {
		return len(s.x)
	}
	return int(math.Ceil(16 * s.d.Spec.topCycles()))
}

// scan matches waves with a model's residual, at so many points per resolution cell or more.
func (s *search) scan(m *model, padding int) (scan Scan) {
	slots, n := s.slots(), len(s.rows)
	spectrum := make([]complex128, 1<<bits.Len(uint(padding*slots-1)))
	step := float64(slots) / float64(len(spectrum))
	first, last := 1, int(s.d.Spec.topCycles()/step+1e-9)
	if s.parts == 2 {
		first = -last
	}
	power := make([]float64, max(last-first+1, 1))
	for l := range s.y.Cols {
		clear(spectrum)
		for i, row := range s.rows {
			v := complex(m.residual.At(i, l), 0)
			if s.parts == 2 {
				v += complex(0, m.residual.At(n+i, l))
			}
			spectrum[int(math.Round(s.x[row]*float64(slots)))%len(spectrum)] += v
		}
		fourier.CoefficientsRadix2(spectrum)
		for k := range power {
			v := spectrum[(first+k+len(spectrum))%len(spectrum)]
			power[k] += real(v)*real(v) + imag(v)*imag(v)
		}
	}
	for k, p := range power {
		cycles := float64(first+k) * step
		scan.Cycles, scan.Position = append(scan.Cycles, cycles), append(scan.Position, s.d.Spec.position(cycles))
		scan.Amplitude = append(scan.Amplitude, 2*math.Sqrt(p/float64(s.y.Cols))/float64(s.y.Rows))
	}
	return scan
}
