package edf

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/basisbook/basisbook/core/data"
)

// The bytes that end an onset before a duration, and that end each text.
const (
	beforeDuration = "\x15"
	afterText      = "\x14"
)

const (
	boundaryText = "boundary"
	triggerMask  = 0xffff // BioSemi's upper byte holds the amplifier's state
)

// part is a stretch of a recording without a pause.
type part struct {
	clock, joined float64 // when it starts, with and without the pauses before it
}

// annotations returns the events, timed as if the recording had no pauses, and the number of pauses.
func (r *recording) annotations() (events []data.Event, gaps int) {
	var parts []part
	lists := slices.DeleteFunc(slices.Clone(r.channels), func(c channel) bool { return !c.isAnnotations() || c.samples == 0 })
	for record := range r.records {
		for k, c := range lists {
			found, clock := parseLists(r.body[record*r.recordSize+c.at:][:c.samples*r.width])
			events = append(events, found...)
			if next := (part{clock, float64(record) * r.duration}); k == 0 && !math.IsNaN(clock) && (parts == nil || r.pauses(parts[len(parts)-1], next)) {
				parts = append(parts, next)
			}
		}
	}
	if parts == nil {
		return events, 0
	}
	for i, event := range events {
		k := max(sort.Search(len(parts), func(k int) bool { return parts[k].clock > event.Onset })-1, 0)
		events[i].Onset += parts[k].joined - parts[k].clock
		if k+1 < len(parts) {
			events[i].Onset = min(events[i].Onset, parts[k+1].joined)
		}
	}
	for _, p := range parts[1:] {
		events = append(events, data.Event{Onset: p.joined, Text: boundaryText})
	}
	slices.SortStableFunc(events, func(a, b data.Event) int { return cmp.Compare(a.Onset, b.Onset) })
	return events, len(parts) - 1
}

// pauses reports whether more than a sample's time is lost between a part and a later record.
func (r *recording) pauses(last, next part) bool {
	return strings.HasPrefix(r.variant, "EDF+D") && next.clock-last.clock-(next.joined-last.joined) > r.duration/float64(r.fastest)
}

// parseLists reads a record's time-stamped annotation lists. The first one's
// onset is the time of the record itself, and NaN if there is none.
func parseLists(field []byte) (events []data.Event, clock float64) {
	clock = math.NaN()
	for list := range bytes.FieldsFuncSeq(field, func(r rune) bool { return r == 0 }) {
		texts := strings.Split(string(list), afterText)
		onsetText, durationText, _ := strings.Cut(texts[0], beforeDuration)
		onset, err := strconv.ParseFloat(onsetText, 64)
		if err != nil || !(math.Abs(onset) < 1e12) {
			continue
		}
		duration, err := strconv.ParseFloat(durationText, 64)
		if err != nil || !(duration > 0 && duration < 1e12) {
			duration = 0
		}
		if math.IsNaN(clock) && len(events) == 0 && len(texts) > 1 && texts[1] == "" {
			clock = onset
		}
		for _, text := range texts[1:] {
			if text != "" {
				events = append(events, data.Event{Onset: onset, Duration: duration, Text: strings.ToValidUTF8(text, "\ufffd")})
			}
		}
	}
	return events, clock
}

// triggers turns each rise of a BDF's status code into an event named after the code.
func (r *recording) triggers() []data.Event {
	const most = 100_000 // more is a counter or noise
	k := slices.IndexFunc(r.signals, func(c channel) bool { return statusLabel.MatchString(c.label) })
	if k < 0 || r.width != bdfWidth {
		return nil
	}
	var events []data.Event
	c := &r.signals[k]
	last := r.digital(c, 0, 0) & triggerMask
	for i := range r.records * c.samples {
		code := r.digital(c, i/c.samples, i%c.samples) & triggerMask
		if code > last {
			if len(events) == most {
				return nil
			}
			events = append(events, data.Event{Onset: float64(i) * r.duration / float64(c.samples), Text: strconv.Itoa(int(code))})
		}
		last = code
	}
	return events
}

// formatLists lays events out over the records, after each one's own time, and returns the records' bytes.
func formatLists(events []data.Event, records int, duration float64) [][]byte {
	seconds := func(x float64) string {
		return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 7, 64), "0"), ".")
	}
	plain := strings.NewReplacer("\x00", " ", afterText, " ", beforeDuration, " ")
	lists := make([][]byte, records)
	for k := range lists {
		lists[k] = []byte("+" + seconds(float64(k)*duration) + afterText + afterText + "\x00")
	}
	for i, event := range events {
		stamp := seconds(event.Onset)
		if !strings.HasPrefix(stamp, "-") {
			stamp = "+" + stamp
		}
		if event.Duration > 0 {
			stamp += beforeDuration + seconds(event.Duration)
		}
		k := i * records / len(events) // any record may hold any event, and an even spread keeps them all short
		lists[k] = append(lists[k], stamp+afterText+plain.Replace(event.Text)+afterText+"\x00"...)
	}
	return lists
}
