// Package edf reads EDF, EDF+ and BDF recordings, and writes EDF+.
package edf

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"github.com/basisbook/basisbook/core/format/internal/load"
)

const (
	blockSize       = 256 // of the fixed header, and of each signal's part
	annotationLabel = "EDF Annotations"
	startLayout     = "02.01.0615.04.05"
)

// The bytes in a sample.
const edfWidth, bdfWidth = 2, 3

// The keys of Dataset.Meta. Those that end in a space are followed by a channel's name.
const (
	metaPatient    = "edf patient"
	metaRecording  = "edf recording"
	metaStart      = "edf start"
	metaTransducer = "edf transducer "
	metaPrefilter  = "edf prefilter "
	metaCodes      = "edf codes " // the gain and offset that were applied to a BDF's trigger codes
)

// statusLabel matches channels that hold trigger codes rather than a signal.
var statusLabel = regexp.MustCompile(`^(?i)(status|trig(ger)?s?|sti ?\d+|stim|markers?|events?|event marker|mkr\+?)$`)

type header struct {
	width                     int // edfWidth or bdfWidth
	patient, recording, start string
	variant                   string // "EDF+C", "EDF+D", or anything else for a plain file
	records                   int    // -1 if unknown
	duration                  float64
	channels                  []channel
	recordSize                int
}

type channel struct {
	label, transducer, unit, prefilter string
	gain, offset                       float64
	samples, at                        int // in each record: how many, and at which byte
}

func (c *channel) physical(digital int32) float64 { return c.gain*float64(digital) + c.offset }

func (c *channel) isAnnotations() bool {
	return c.label == annotationLabel || c.label == "BDF Annotations"
}

// Is reports whether the content is an EDF or BDF file.
func Is(content []byte) bool {
	if len(content) < 8 {
		return false
	}
	if string(content[:8]) == "\xffBIOSEMI" {
		return true
	}
	// A table of text may begin with a zero and spaces too, so the header's size must fit its count of signals.
	number := func(from, to int) int {
		n, _ := strconv.Atoi(strings.Trim(string(content[from:to]), " \x00"))
		return n
	}
	return content[0] == '0' && len(content) >= blockSize && number(252, 256) > 0 && number(184, 192) == blockSize*(number(252, 256)+1)
}

// fields reads the header's fixed-width text, and remembers the first number that is not one.
type fields struct {
	rest []byte
	err  error
}

func (f *fields) text(width int) string {
	// The standard asks for ASCII; Latin-1 also covers the µ that some recorders write.
	text, _ := charmap.ISO8859_1.NewDecoder().Bytes(f.rest[:width]) // every byte is a letter of it
	f.rest = f.rest[width:]
	return strings.Trim(string(text), " \x00")
}

func (f *fields) number(width int, what string) float64 {
	text := f.text(width)
	x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if (err != nil || math.IsNaN(x) || math.Abs(x) > 1e200) && f.err == nil {
		f.err = load.Damaged(fmt.Errorf("the header gives %q as %s", text, what))
	}
	return x
}

func parseHeader(content []byte) (*header, error) {
	errShort := load.Damaged(errors.New("the file ends inside its header"))
	if len(content) < blockSize {
		return nil, errShort
	}
	h, f := &header{width: edfWidth}, &fields{rest: content[8:]}
	if content[0] == 0xff {
		h.width = bdfWidth
	}
	h.patient, h.recording, h.start = f.text(80), f.text(80), f.text(16)
	f.text(8) // the header's size follows from the number of signals
	h.variant = strings.Replace(f.text(44), "BDF", "EDF", 1)
	records, duration, count := f.number(8, "the number of records"), f.number(8, "a record's duration"), f.number(4, "the number of signals")
	switch {
	case f.err != nil:
		return nil, f.err
	case count < 1 || (count+1)*blockSize > float64(len(content)):
		return nil, errShort
	}
	h.records, h.duration, h.channels = int(min(max(records, -1), math.MaxInt32)), duration, make([]channel, int(count))
	h.parseChannels(f)
	return h, f.err
}

// parseChannels reads the rest of the header, which gives one field for all channels before the next.
func (h *header) parseChannels(f *fields) {
	texts := func(width int, set func(*channel, string)) {
		for j := range h.channels {
			set(&h.channels[j], f.text(width))
		}
	}
	numbers := func(what string) []float64 {
		values := make([]float64, len(h.channels))
		for j, c := range h.channels {
			values[j] = f.number(8, "the "+what+" of `"+c.label+"`")
		}
		return values
	}
	texts(16, func(c *channel, s string) { c.label = s })
	texts(80, func(c *channel, s string) { c.transducer = s })
	texts(8, func(c *channel, s string) { c.unit = s })
	low, high, digitalLow, digitalHigh := numbers("physical minimum"), numbers("physical maximum"), numbers("digital minimum"), numbers("digital maximum")
	texts(80, func(c *channel, s string) { c.prefilter = s })
	for j, samples := range numbers("samples per record") {
		c := &h.channels[j]
		if !(samples >= 0 && samples < 1e8) && f.err == nil {
			f.err = load.Damaged(fmt.Errorf("`%s` has %g samples per record", c.label, samples))
		}
		c.samples, c.at, c.gain = int(samples), h.recordSize, 1
		h.recordSize += c.samples * h.width
		if math.Abs(digitalHigh[j]-digitalLow[j]) >= 1 && high[j] != low[j] { // otherwise it is not calibrated
			c.gain = (high[j] - low[j]) / (digitalHigh[j] - digitalLow[j])
			c.offset = low[j] - c.gain*digitalLow[j]
		}
	}
}
