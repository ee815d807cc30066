// Package signal filters, resamples and analyses evenly sampled signals.
//
// Several channels are interleaved, as the rows of a table are. A Channel is a
// window on the caller's memory; results are new memory unless a comment says
// otherwise. No function changes the samples it is given, which must be finite.
package signal

// Channel is one of several interleaved signals, read in place.
type Channel struct {
	Values       []float64
	Index, Count int // this channel, of so many
}

// Mono views a single signal as a Channel.
func Mono(values []float64) Channel { return Channel{Values: values, Count: 1} }

// Channels views separate signals as Channels.
func Channels(signals [][]float64) []Channel {
	channels := make([]Channel, len(signals))
	for c, values := range signals {
		channels[c] = Mono(values)
	}
	return channels
}

// Interleaved views all the columns of row-major values as Channels.
func Interleaved(values []float64, count int) []Channel {
	channels := make([]Channel, count)
	for c := range channels {
		channels[c] = Channel{values, c, count}
	}
	return channels
}

// Len returns the number of samples.
func (c Channel) Len() int { return len(c.Values) / c.Count }

// Slice views the samples from..to-1.
func (c Channel) Slice(from, to int) Channel {
	c.Values = c.Values[from*c.Count : to*c.Count]
	return c
}

// Spaced copies at most so many samples, evenly spread from the first on.
func (c Channel) Spaced(most int) []float64 {
	n := c.Len()
	samples := make([]float64, min(n, most))
	for i := range samples {
		samples[i] = c.Values[i*n/len(samples)*c.Count+c.Index]
	}
	return samples
}

// CopyTo fills to with the samples from start on, and with zeros beyond the ends.
func (c Channel) CopyTo(to []float64, start int) {
	clear(to)
	for i, end := max(0, -start), min(len(to), c.Len()-start); i < end; i++ {
		to[i] = c.Values[(start+i)*c.Count+c.Index]
	}
}
