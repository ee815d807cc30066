package icacell

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/eeg"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/parallel"
	"github.com/basisbook/basisbook/core/signal"
)

// training says how the copy that is fitted differs from the data.
type training struct {
	Cutoff  float64  // of the high-pass filter, in hertz; 0 is none
	Skip    []span   // neither starts nor ends ever fall
	Outside []string // bad spans, as typed, that miss the data
}

// span is the times from From up to, but without, To.
type span struct{ From, To float64 }

// eegCutoff is the usual high-pass before ICA, in hertz.
const eegCutoff = 1

// isEEG reports whether the defaults for EEG apply.
func isEEG(d *data.Dataset) bool {
	return d.Origin == data.Recording || eeg.Locate(d.ColumnNames()) != nil
}

func planTraining(d *data.Dataset, settings cell.Settings) (t training, err error) {
	switch t.Cutoff = settings.Number("high-pass"); {
	case settings.IsAuto("high-pass") && isEEG(d) && d.SampleRate >= 20*eegCutoff:
		t.Cutoff = eegCutoff
	case t.Cutoff > 0 && d.SampleRate == 0:
		return t, errors.New("a high-pass filter needs the sample rate; give it in the data's settings")
	case t.Cutoff > 0 && t.Cutoff >= d.SampleRate/2:
		return t, fmt.Errorf("the high-pass filter must be below %g Hz, which is half the sample rate", d.SampleRate/2)
	}
	if settings["fit-from"] != "start" {
		t.Skip = append(t.Skip, span{math.Inf(-1), settings.Number("fit-from")})
	}
	if settings["fit-to"] != "end" {
		t.Skip = append(t.Skip, span{settings.Number("fit-to"), math.Inf(1)})
	}
	for _, text := range settings.List("bad-spans") {
		s, err := parseSpan(text)
		if err != nil {
			return t, err
		}
		if t.Skip = append(t.Skip, s); d.Rows > 0 && (s.From > d.TimeAt(d.Rows-1) || s.To <= d.TimeAt(0)) {
			t.Outside = append(t.Outside, text)
		}
	}
	for _, event := range d.Events {
		if event.Duration > 0 && strings.HasPrefix(strings.ToUpper(event.Text), "BAD") {
			t.Skip = append(t.Skip, span{event.Onset, event.Onset + event.Duration})
		}
	}
	slices.SortStableFunc(t.Skip, func(a, b span) int { return cmp.Compare(a.From, b.From) })
	for i := 1; i < len(t.Skip); i++ {
		t.Skip[i].To = max(t.Skip[i].To, t.Skip[i-1].To)
	}
	return t, nil
}

var spanText = regexp.MustCompile(`^(-?\d*\.?\d+) *(?:-|–|:|to) *(-?\d*\.?\d+) *s?$`)

func parseSpan(text string) (s span, err error) {
	if parts := spanText.FindStringSubmatch(text); parts != nil {
		s.From, _ = strconv.ParseFloat(parts[1], 64) // at worst infinite
		s.To, _ = strconv.ParseFloat(parts[2], 64)
	}
	if s.From >= s.To {
		return s, fmt.Errorf("the bad span %q is not a start and a later end, as in 12-15.5", text)
	}
	return s, nil
}

// isPlain reports whether the data is fitted as it is.
func (t *training) isPlain() bool { return t.Cutoff == 0 && t.Skip == nil }

// skips reports whether a time lies in one of the spans.
func (t *training) skips(time float64) bool {
	i := sort.Search(len(t.Skip), func(i int) bool { return t.Skip[i].From > time })
	return i > 0 && time < t.Skip[i-1].To
}

// rows lists the rows of a part that are fitted.
func (t *training) rows(p *part) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range p.Rows {
			if !t.skips(p.whole.TimeAt(p.wholeRow(i))) && !yield(i) {
				return
			}
		}
	}
}

// stretches gathers the rows that are fitted into unbroken runs.
func (t *training) stretches(p *part) (runs []parallel.Span) {
	for i := range t.rows(p) {
		if len(runs) == 0 || runs[len(runs)-1].To < i {
			runs = append(runs, parallel.Span{From: i})
		}
		runs[len(runs)-1].To = i + 1
	}
	return runs
}

// samplesOf returns the samples to fit of x, which has the part's rows. They may share its memory.
// Each stretch is filtered on its own, or what was left out would ring into what is kept.
func (t *training) samplesOf(x kernel.Dense, p *part) kernel.Dense {
	if t.isPlain() {
		return x
	}
	var pieces [][]float64
	for _, run := range t.stretches(p) {
		piece := x.Data[run.From*x.Cols : run.To*x.Cols]
		if t.Cutoff > 0 {
			piece = signal.HighPass(piece, x.Cols, p.SampleRate, t.Cutoff)
		}
		pieces = append(pieces, piece)
	}
	if len(pieces) != 1 {
		pieces = [][]float64{slices.Concat(pieces...)}
	}
	return kernel.Wrap(len(pieces[0])/x.Cols, x.Cols, pieces[0])
}

// mean returns the mean of the unfiltered samples that are fitted.
func (t *training) mean(p *part, count int) []float64 {
	mean := make([]float64, p.Columns)
	for i := range t.rows(p) {
		kernel.Axpy(1/float64(count), p.Row(i), mean)
	}
	return mean
}
