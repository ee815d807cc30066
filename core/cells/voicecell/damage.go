package voicecell

import (
	"context"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/parallel"
	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
)

// sound returns the stretches of some channels that a fit learns from and is judged on, end to end.
func (s *separation) sound(channels []signal.Channel) []signal.Channel {
	joined := make([]signal.Channel, len(channels))
	for c, x := range channels {
		if len(s.stretches) == 1 {
			joined[c] = x.Slice(s.stretches[0].From, s.stretches[0].To)
			continue
		}
		values := make([]float64, 0, samplesIn(s.stretches))
		for _, span := range s.stretches {
			from := len(values)
			values = values[:from+span.To-span.From]
			x.CopyTo(values[from:], span.From)
		}
		joined[c] = signal.Mono(values)
	}
	return joined
}

func samplesIn(spans []parallel.Span) (count int) {
	for _, span := range spans {
		count += span.To - span.From
	}
	return count
}

// findDropouts returns the stretches of a span in which every channel sounds or none does, and the channels that fall silent between them.
func (s *separation) findDropouts(span parallel.Span) (whole []parallel.Span, silent []string) {
	const shortest = 0.02 // seconds
	block, start := max(int(shortest*s.input.SampleRate), 64), span.From
	for from := span.From; from+block <= span.To; from += block {
		var still []string
		for c, x := range s.channels {
			if isConstant(x.Slice(from, from+block)) {
				still = append(still, s.name(c))
			}
		}
		if len(still) == 0 || len(still) == len(s.channels) {
			continue
		}
		if from-block > start { // the silence begins and ends within the blocks beside it
			whole = append(whole, parallel.Span{From: start, To: from - block})
		}
		start, silent = from+2*block, append(silent, still...)
	}
	if start < span.To {
		whole = append(whole, parallel.Span{From: start, To: span.To})
	}
	slices.Sort(silent)
	return whole, slices.Compact(silent)
}

func isConstant(x signal.Channel) bool {
	for at := x.Index; at < len(x.Values); at += x.Count {
		if x.Values[at] != x.Values[x.Index] {
			return false
		}
	}
	return true
}

// separateAroundDropouts also tries learning only where no channel is muted. There the mix is another,
// which spoils the whole fit. But a voice panned to one side leaves such silences too, and they help.
func (s *separation) separateAroundDropouts(ctx context.Context) error {
	const fewestSeconds, clearlyLess = 2, 0.02
	other, all := s.fork(), s.stretches[0]
	whole, silent := s.findDropouts(all)
	if err := s.separate(ctx); err != nil || silent == nil || float64(samplesIn(whole)) < fewestSeconds*s.input.SampleRate {
		return err
	}
	other.stretches = whole
	other.Notef(view.Warning, "dropout", "%s %s silent for %.3g s while other channels sound, as when muted or gated. The fit left out those stretches, and they are not separated.",
		view.Names(silent), view.Agree(len(silent), "is", "are"), float64(all.To-all.From-samplesIn(whole))/s.input.SampleRate)
	if other.separate(ctx) == nil && other.likeness < s.likeness-clearlyLess && !other.hasOneSource() {
		*s = other
	}
	return ctx.Err()
}

// noteClipping names the channel that spends longest flat at its peak, if that is long enough to matter.
func (s *separation) noteClipping() {
	const harmless = 0.001 // of the samples
	worst, most := 0, 0
	for c, j := range s.columns {
		peak, flat := 0.0, 0
		for i := 1; i < s.input.Rows; i++ {
			if x := s.input.At(i, j); math.Abs(x) > peak {
				peak, flat = math.Abs(x), 0
			} else if math.Abs(x) > 0.999*peak && x == s.input.At(i-1, j) {
				flat++
			}
		}
		if flat > most {
			worst, most = c, flat
		}
	}
	if share := float64(most) / float64(s.input.Rows); share > harmless {
		s.Notef(view.Warning, "clipped", "`%s` is clipped in %.2g%% of its samples, a distortion that no unmixing undoes. Try a quieter stretch, or record with less gain.", s.name(worst), 100*share)
	}
}
