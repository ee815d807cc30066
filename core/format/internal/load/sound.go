package load

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// Span returns the samples [first, end) to read of a recording, and checks them against the limits.
func (o Options) Span(samples, channels int, rate float64) (first, end int, err error) {
	if samples == 0 {
		return 0, 0, errors.New("it holds no samples")
	}
	at := func(seconds float64) int { return int(min(math.Round(seconds*rate), float64(samples))) }
	first, end = at(o.From), samples
	if o.To > 0 {
		end = at(o.To)
	}
	if first >= end {
		return 0, 0, fmt.Errorf("`read-from` and `read-to` leave nothing of its %.6g s", float64(samples)/rate)
	}
	if err := o.Fit(end-first, channels, "read a part with `read-from` and `read-to`"); err != nil {
		seconds := math.Floor(float64(o.Limit()/channels) / rate / 2)
		action := view.SetAction(fmt.Sprintf("Read %.0f s", seconds), "read-to", strconv.FormatFloat(o.From+seconds, 'f', -1, 64))
		return 0, 0, &view.Problem{Text: err.Error(), Actions: []view.Action{action}}
	}
	return first, end, nil
}

// CutOff is the error for a recording that holds fewer seconds than its header
// promises. It is nil if only the part that is there was asked for.
func (o Options) CutOff(held, promised float64) error {
	if o.To > 0 && o.To <= held {
		return nil
	}
	problem := &view.Problem{Text: fmt.Sprintf("it is cut off: its header promises %.6g s, and it holds %.6g s; copy it again", promised, held)}
	if seconds := math.Floor(held*1000) / 1000; seconds > 0 {
		to := strconv.FormatFloat(seconds, 'f', -1, 64)
		problem.Text += ", or set `read-to` to " + to + " to read what is there"
		problem.Actions = []view.Action{view.SetAction("Read what is there", "read-to", to)}
	}
	return problem
}

// Sound is the shape of an audio file.
type Sound struct {
	Samples, Channels int
	Rate              float64
	Step, Relative    float64 // as in data.Column
}

// Allocate returns a silent dataset for the part of a sound that is to be read, and the index of its first sample.
func (o Options) Allocate(s Sound) (d *data.Dataset, first int, err error) {
	first, end, err := o.Span(s.Samples, s.Channels, s.Rate)
	if err != nil {
		return nil, 0, err
	}
	d = data.New("", end-first, s.Channels, nil).Numbered("channel ")
	d.Origin, d.SampleRate, d.Start = data.Audio, s.Rate, float64(first)/s.Rate
	for j := range d.Column {
		d.Column[j].Step, d.Column[j].Relative = s.Step, s.Relative
	}
	return d, first, nil
}

// BrowserOnly is the error for audio that only a browser's decoder reads.
func BrowserOnly(encoding string, rate float64) error {
	return &view.Problem{
		Text:        "it is " + encoding + ", which only the page can decode; open it there, or convert it to WAV or FLAC",
		BrowserRate: rate,
	}
}
