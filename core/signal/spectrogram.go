package signal

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// Spectrogram is a picture of power over time and frequency.
type Spectrogram struct {
	Bands, Times int
	// Decibels has a row for each band, from the lowest. Its peak is 0, and nothing is below FloorDecibels.
	Decibels []float32
	Top      float64 // the highest band's frequency
}

// FloorDecibels is the level at which a spectrogram shows silence.
const FloorDecibels = -80

// The shape of a spectrogram. Frames of 32 ms resolve the harmonics of speech,
// which has little to show above 8 kHz.
const (
	spectrogramSeconds = 0.032
	spectrogramTop     = 8000
	spectrogramTimes   = 480
	framesPerTime      = 2
)

// NewSpectrogram takes a bounded time and space, however long the signal is:
// each of at most 480 moments averages at most two frames.
func NewSpectrogram(x Channel, rate float64) Spectrogram {
	size := min(max(PowerOfTwo(spectrogramSeconds*rate), 64), 8192)
	p, n := newPeriodogram(size), x.Len()
	out := Spectrogram{Bands: int(min(float64(size/2), math.Ceil(spectrogramTop*float64(size)/rate))) + 1, Times: min(max(4*n/size, 1), spectrogramTimes)}
	out.Top = float64(out.Bands-1) * rate / float64(size)
	each := min(max(n/(out.Times*size/2), 1), framesPerTime)
	power := make([]float64, out.Times*out.Bands)
	for i := range out.Times * each {
		x.CopyTo(p.frame, (2*i+1)*n/(2*out.Times*each)-size/2)
		p.addTo(power[i/each*out.Bands:][:out.Bands])
	}
	peak := floats.Max(power)
	out.Decibels = make([]float32, len(power))
	for i, cell := range power {
		level := 10 * math.Log10(cell/peak)
		if !(level > FloorDecibels) { // silence gives NaN
			level = FloorDecibels
		}
		out.Decibels[i%out.Bands*out.Times+i/out.Bands] = float32(level)
	}
	return out
}
