package voicecell

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/iva"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/parallel"
	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
)

const needsMicrophones = "Separating needs two or more microphones in different places, or channels with different mixes"

// chooseChannels keeps the variables that hold sound of their own.
func (s *separation) chooseChannels() error {
	d := s.input
	columns := d.Variables()
	switch {
	case d.Imag != nil:
		return errors.New("the data is complex, and sound is real")
	case len(columns) < 2:
		return fmt.Errorf("this sound has %s. %s; open several mono files together to join them", view.Count(len(columns), "channel"), needsMicrophones)
	case len(columns) > mostChannels:
		return fmt.Errorf("there are %d channels, and the limit is %d; if samples run along the rows, change `orientation` in the data cell", len(columns), mostChannels)
	case d.SampleRate <= 0:
		return errors.New("the data has no sample rate; set `sample-rate`, or use ICA")
	case d.Rows < iva.MinSamples:
		return fmt.Errorf("the sound has %s, and separating takes at least %d", view.Count(d.Rows, "sample"), iva.MinSamples)
	}
	var silent, copies []string
	for _, j := range columns {
		if i := firstRow(d, func(row []float64) bool { return math.IsNaN(row[j] - row[j]) }); i >= 0 {
			return fmt.Errorf("channel `%s` is missing or infinite at sample %d; separating needs unbroken sound", d.ColumnName(j), i+1)
		}
		equals := func(other int) bool { return firstRow(d, func(row []float64) bool { return row[j] != row[other] }) < 0 }
		switch {
		case firstRow(d, func(row []float64) bool { return row[j] != d.Values[j] }) < 0:
			silent = append(silent, d.ColumnName(j))
		case slices.ContainsFunc(s.columns, equals):
			copies = append(copies, d.ColumnName(j))
		default:
			s.columns = append(s.columns, j)
			s.channels = append(s.channels, withoutOffset(signal.Channel{Values: d.Values, Index: j, Count: d.Columns}))
		}
	}
	return s.explainLeftOut(silent, copies)
}

// withoutOffset centres a copy of a channel that rides on a steady level, as raw
// counts do. Filters would ring at the steps that such a level makes at the two ends.
func withoutOffset(x signal.Channel) signal.Channel {
	const negligible = 1e-3 // of the largest sample
	var mean, peak float64
	weight := 1 / float64(x.Len())
	for at := x.Index; at < len(x.Values); at += x.Count {
		if mean += weight * x.Values[at]; math.Abs(x.Values[at]) > peak {
			peak = math.Abs(x.Values[at])
		}
	}
	if math.Abs(mean) < negligible*peak {
		return x
	}
	centred := make([]float64, x.Len())
	x.CopyTo(centred, 0)
	kernel.Shift(centred, mean, 1)
	return signal.Mono(centred)
}

func firstRow(d *data.Dataset, found func(row []float64) bool) int {
	for i := range d.Rows {
		if found(d.Row(i)) {
			return i
		}
	}
	return -1
}

func (s *separation) explainLeftOut(silent, copies []string) error {
	switch {
	case len(s.channels) == 0:
		return errors.New("the sound is silent, so there is nothing to separate")
	case len(s.channels) == 1 && copies != nil:
		return errors.New("the channels are identical: this is one mono recording, duplicated. " + needsMicrophones)
	case len(s.channels) == 1:
		return fmt.Errorf("only `%s` has any sound, so this is a mono recording. %s", s.name(0), needsMicrophones)
	}
	if silent != nil {
		s.Notef(view.Info, "silent-channel", "Left out because silent: %s.", view.Names(silent))
	}
	if copies != nil {
		s.Notef(view.Info, "duplicate-channel", "Left out as a copy of an earlier channel: %s.", view.Names(copies))
	}
	return nil
}

// name returns the name of a channel in use.
func (s *separation) name(channel int) string { return s.input.ColumnName(s.columns[channel]) }

// synchronise shifts any channel that comes from a recorder started at another moment.
func (s *separation) synchronise() error {
	shared := parallel.Span{To: s.input.Rows}
	for c := 1; c < len(s.channels); c++ {
		x := s.channels[c]
		lag, err := iva.FindOffset(s.channels[0], x, s.input.SampleRate)
		if err != nil {
			return err
		}
		if lag == 0 {
			continue
		}
		shifted := make([]float64, x.Len())
		x.CopyTo(shifted, lag)
		s.channels[c], shared.From, shared.To = signal.Mono(shifted), max(shared.From, -lag), min(shared.To, x.Len()-lag)
		way, edge := "behind", "last"
		if lag < 0 {
			way, edge = "ahead of", "first"
		}
		s.Notef(view.Info, "offset", "`%s` ran %.0f ms %s `%s`, and was moved into step. The %s %.0[2]f ms are not separated.",
			s.name(c), 1000*math.Abs(float64(lag))/s.input.SampleRate, way, s.name(0), edge)
	}
	if s.stretches = []parallel.Span{shared}; shared.To-shared.From < 2 {
		return errors.New("the channels were recorded at different moments, and once moved into step have no stretch in common; use longer recordings")
	}
	return nil
}
