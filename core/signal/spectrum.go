package signal

import (
	"math"

	"gonum.org/v1/gonum/dsp/fourier"
	"gonum.org/v1/gonum/floats"
)

// Spectrum is a one-sided power spectral density, in squared units per hertz.
type Spectrum struct{ Frequency, Power []float64 }

// WelchOptions tunes Welch.
type WelchOptions struct {
	// Size is the length of a segment, best a power of two; 0 is 256. It is
	// halved until it fits the signal.
	Size int
	// Segments, if set, bounds the work: no more than this many are taken, evenly spread.
	Segments int
}

// Welch averages the periodograms of half-overlapping segments, each with its
// mean removed and a Hann window applied, as scipy.signal.welch does. Fewer
// than two samples have an empty spectrum.
func Welch(x Channel, rate float64, options WelchOptions) Spectrum {
	size := options.Size
	if size == 0 {
		size = 256
	}
	for size > x.Len() {
		size /= 2
	}
	if size -= size % 2; size < 2 {
		return Spectrum{}
	}
	p, hop := newPeriodogram(size), size/2
	all := (x.Len()-size)/hop + 1
	taken := all
	if options.Segments > 0 {
		taken = min(all, options.Segments)
	}
	out := Spectrum{make([]float64, hop+1), make([]float64, hop+1)}
	for i := range taken {
		x.CopyTo(p.frame, i*all/taken*hop)
		floats.AddConst(-floats.Sum(p.frame)/float64(size), p.frame)
		p.addTo(out.Power)
	}
	floats.Scale(2/(rate*floats.Dot(p.window, p.window)*float64(taken)), out.Power)
	out.Power[0] /= 2 // these two have no mirror image
	out.Power[size/2] /= 2
	floats.Span(out.Frequency, 0, rate/2)
	return out
}

// periodogram transforms one frame at a time, of any size, in double precision.
type periodogram struct {
	frame, window []float64
	bins          []complex128
	fft           *fourier.FFT
}

func newPeriodogram(size int) *periodogram {
	return &periodogram{make([]float64, size), hann(size), make([]complex128, size/2+1), fourier.NewFFT(size)}
}

// addTo windows the frame, and adds the power of its first bins to sum.
func (p *periodogram) addTo(sum []float64) {
	floats.Mul(p.frame, p.window)
	for k, z := range p.fft.Coefficients(p.bins, p.frame)[:len(sum)] {
		sum[k] += real(z)*real(z) + imag(z)*imag(z)
	}
}

func hann(size int) []float64 {
	window := make([]float64, size)
	for i := range size/2 + 1 {
		window[i] = 0.5 - 0.5*math.Cos(2*math.Pi*float64(i)/float64(size))
		window[(size-i)%size] = window[i]
	}
	return window
}

// PowerOfTwo returns the power of two nearest to x on a logarithmic scale, and at least 2.
func PowerOfTwo(x float64) int { return 1 << int(math.Round(math.Log2(min(max(x, 2), 1<<30)))) }
