package edf

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/format/internal/load"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
)

// recording is a file that is being read.
type recording struct {
	*header
	body    []byte
	signals []channel // the channels other than annotations
	fastest int       // the most samples that one of them has in a record
}

// Read reads a recording in the units that its header states. Slower channels
// are resampled to the fastest one's rate, and status channels are set aside.
func Read(ctx context.Context, content []byte, options load.Options) (*load.Result, error) {
	r, err := open(content, options)
	if err != nil {
		return nil, err
	}
	rate := float64(r.fastest) / r.duration
	first, end, err := options.Span(r.records*r.fastest, len(r.signals), rate)
	if err != nil {
		return nil, err
	}
	if err := options.Fit(r.fastest, len(r.signals), "export it with shorter records"); err != nil {
		return nil, err
	}
	d := data.New("", end-first, len(r.signals), nil)
	d.Origin, d.SampleRate, d.Start = data.Recording, rate, float64(first)/rate
	result := &load.Result{Tables: []*data.Dataset{d}}
	r.describe(d)
	if err := r.fill(ctx, d, first); err != nil {
		return nil, err
	}
	events, gaps := r.annotations()
	if len(events) == 0 {
		events = r.triggers()
	}
	for _, event := range events {
		if (first == 0 || event.Onset >= d.Start) && (end == r.records*r.fastest || event.Onset < float64(end)/rate) {
			d.Events = append(d.Events, event)
		}
	}
	r.report(result, gaps, options)
	return result, nil
}

func open(content []byte, options load.Options) (*recording, error) {
	h, err := parseHeader(content)
	if err != nil {
		return nil, err
	}
	r := &recording{header: h, body: content[blockSize*(len(h.channels)+1):]}
	for _, c := range h.channels {
		if !c.isAnnotations() && c.samples > 0 {
			r.signals, r.fastest = append(r.signals, c), max(r.fastest, c.samples)
		}
	}
	switch {
	case len(r.signals) == 0:
		return nil, errors.New("it holds annotations and no signals; open the recording that they belong to")
	case h.duration < 1e-9 || h.duration > 1e9:
		return nil, load.Damaged(fmt.Errorf("its records last %g s", h.duration))
	}
	held := len(r.body) / h.recordSize
	if held < h.records {
		if err := options.CutOff(float64(held)*h.duration, float64(h.records)*h.duration); err != nil {
			return nil, err
		}
	}
	if h.records <= 0 || held < h.records {
		h.records = held
	}
	return r, nil
}

func (r *recording) describe(d *data.Dataset) {
	d.Meta = map[string]string{metaStart: r.start}
	if strings.HasPrefix(r.variant, "EDF+") { // a plain file's free text would not be valid in EDF+
		d.Meta[metaPatient], d.Meta[metaRecording] = r.patient, r.recording
	}
	for j, c := range r.signals {
		d.Column[j] = data.Column{Name: c.label, Unit: c.unit, Step: math.Abs(c.gain)}
		d.Meta[metaTransducer+c.label], d.Meta[metaPrefilter+c.label] = c.transducer, c.prefilter
		if statusLabel.MatchString(c.label) {
			d.Column[j].Role = data.Ignored
			if r.width == bdfWidth {
				d.Meta[metaCodes+c.label] = fmt.Sprint(c.gain, c.offset)
			}
		}
	}
}

// digital returns a channel's sample i of a record, as stored.
func (r *recording) digital(c *channel, record, i int) int32 {
	b := r.body[record*r.recordSize+c.at+i*r.width:]
	if r.width == edfWidth {
		return int32(int16(uint16(b[0]) | uint16(b[1])<<8))
	}
	return int32(uint32(b[0])<<8|uint32(b[1])<<16|uint32(b[2])<<24) >> 8
}

// fill decodes the rows from first on, a record at a time.
func (r *recording) fill(ctx context.Context, d *data.Dataset, first int) error {
	from, to := first/r.fastest, (first+d.Rows-1)/r.fastest+1
	for record := from; record < to; record++ {
		if err := job.Report(ctx, "Reading", float64(record-from)/float64(to-from)); err != nil {
			return err
		}
		top := record*r.fastest - first
		for j := range r.signals {
			c := &r.signals[j]
			for i := max(-top, 0); i < min(r.fastest, d.Rows-top); i++ {
				own := i
				if c.samples < r.fastest {
					own = i * c.samples / r.fastest // held, which is right for codes
				}
				d.Values[(top+i)*d.Columns+j] = c.physical(r.digital(c, record, own))
			}
		}
	}
	for j := range r.signals {
		if c := &r.signals[j]; c.samples < r.fastest && d.Column[j].Role == data.Variable {
			if err := job.Report(ctx, "Resampling", float64(j)/float64(d.Columns)); err != nil {
				return err
			}
			for i, x := range r.resampled(c, from, to)[first-from*r.fastest:][:d.Rows] {
				d.Values[i*d.Columns+j] = x
			}
		}
	}
	return nil
}

// resampled returns a slow channel's records [from, to) at the fastest rate.
func (r *recording) resampled(c *channel, from, to int) []float64 {
	own := make([]float64, (to-from)*c.samples)
	for i := range own {
		own[i] = c.physical(r.digital(c, from+i/c.samples, i%c.samples))
	}
	return signal.Resample(own, 1, float64(c.samples), float64(r.fastest))
}

func (r *recording) report(result *load.Result, gaps int, options load.Options) {
	var slow []string
	for j, c := range r.signals {
		_, chosen := options.Roles[c.label]
		if result.Tables[0].Column[j].Role == data.Ignored && !chosen {
			finding := view.Findingf(view.Info, "status-channel", "Channel `%s` holds trigger codes, not a signal, so it is not analysed.", c.label)
			result.Findings = append(result.Findings, load.OfferRole(finding, "Analyse it", data.Variable, c.label))
		} else if c.samples < r.fastest {
			slow = append(slow, c.label)
		}
	}
	if len(slow) > 0 {
		result.Notef(view.Info, "mixed-rates", "The channels have different sample rates. Resampled to the highest, %.6g Hz: %s.", float64(r.fastest)/r.duration, view.Names(slow))
	}
	if gaps > 0 {
		result.Notef(view.Warning, "discontinuous", "The recording has %s. Its parts are joined end to end, and each join is marked by an event named `%s`. Values may jump there; to analyse one part alone, set `read-from` and `read-to`.", view.Count(gaps, "pause"), boundaryText)
	}
}
