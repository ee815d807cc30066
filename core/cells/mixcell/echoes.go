package mixcell

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
)

// checkRate wants a sample rate, and one low enough to bound the length of a filter.
func (m *mix) checkRate() error {
	if rate := m.sources.SampleRate; rate <= 0 || rate > 192000 {
		return errors.New("delays and rooms need a sample rate, of at most 192 kHz; set it in the data cell")
	}
	return nil
}

func (m *mix) withDelays(ctx context.Context, a kernel.Dense, delays [][]float64) error {
	const margin = 32 // taps on each side of a fractional delay
	all := slices.Concat(delays...)
	if len(delays) != a.Rows || len(all) != len(a.Data) || slices.Min(all) < 0 || slices.Max(all) > longestDelay {
		return fmt.Errorf("`delays` must be %d × %d, like the matrix, and each from 0 to %d ms", a.Rows, a.Cols, longestDelay)
	}
	if err := m.checkRate(); err != nil {
		return err
	}
	perMillisecond := m.sources.SampleRate / 1000
	taps := int(slices.Max(all)*perMillisecond) + 2*margin + 1
	if taps*len(all) > mostValues/16 {
		return errors.New("these delays are too long for so many channels at this sample rate; shorten them")
	}
	filter := signal.NewFilter(a.Rows, a.Cols, taps, margin)
	for i, delay := range all {
		filter.AddEcho(i/a.Cols, i%a.Cols, delay*perMillisecond, a.Data[i])
	}
	m.Notef(view.Info, "mixed", "%s were made equally loud and mixed with delays, which plain ICA cannot undo but “Separate voices” can.", view.Names(m.sources.ColumnNames()))
	return m.convolve(ctx, filter)
}

// inRoom stands the sources in an arc before a row of as many microphones.
func (m *mix) inRoom(ctx context.Context) error {
	const mostSources, spacing, distance = 6, 0.1, 1.2
	k := m.sources.Columns
	if k > mostSources {
		return fmt.Errorf("the room holds up to %d sources, not %d", mostSources, k)
	}
	if err := m.checkRate(); err != nil {
		return err
	}
	if err := m.allocate(k); err != nil {
		return err
	}
	room := signal.Room{Size: signal.Point{6, 5, 3}, Reverberation: m.settings.Number("room") / 1000}
	for i := range k {
		sin, cos := math.Sincos(math.Pi * (float64(i) + 0.55) / float64(k))
		room.Sources = append(room.Sources, signal.Point{2.8 + distance*cos, 1.9 + distance*sin, 1.6})
		room.Microphones = append(room.Microphones, signal.Point{2.8 + spacing*(float64(i)-float64(k-1)/2), 1.9, 1.4})
	}
	m.Notef(view.Info, "mixed", "%s were played equally loud in a 6 × 5 × 3 m room, %g m from %d microphones that stand %g cm apart.",
		view.Names(m.sources.ColumnNames()), distance, k, 100*spacing)
	return m.convolve(ctx, room.Filter(m.sources.SampleRate))
}

// convolve fills the mixture, whose truth is each source as the first channel hears it.
func (m *mix) convolve(ctx context.Context, filter signal.Filter) error {
	sources := signal.Interleaved(m.sources.Values, m.sources.Columns)
	channels, err := filter.Apply(ctx, sources)
	if err != nil {
		return err
	}
	for c, values := range channels {
		setColumn(m.mixture, c, values)
	}
	heard := *m.sources
	heard.Values = make([]float64, len(heard.Values))
	for j := range sources {
		// A source that the first channel misses is scored at the first that has it.
		c := 0
		for c < filter.Outputs-1 && kernel.MaxAbs(filter.Path(c, j)) == 0 {
			c++
		}
		path := signal.Filter{Outputs: 1, Inputs: 1, Taps: filter.Taps, Lead: filter.Lead, Values: filter.Path(c, j)}
		alone, err := path.Apply(ctx, sources[j:j+1])
		if err != nil {
			return err
		}
		setColumn(&heard, j, alone[0])
	}
	m.addTruth(trueSources, heard)
	return nil
}
