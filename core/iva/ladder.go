package iva

import (
	"context"
	"math"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/signal"
)

// ladder is one separation in progress.
type ladder struct {
	Options
	*sound
	heardAt []int // for each output, fixed on the first rung
}

// The longest window, and the frames per channel that a rung needs to be worth fitting.
const (
	longestSeconds = 1.5
	longestSize    = 1 << 17
	framesNeeded   = 8
)

// sizes returns the windows of the rungs. ILRMA has at least two, as its first is AuxIVA's.
func (l *ladder) sizes() []int {
	first, longest := l.firstSize(), longestSeconds*l.rate
	if l.Window > 0 {
		longest = float64(max(signal.PowerOfTwo(min(l.Window*l.rate, longestSize)), shortestSize))
		first = min(first, int(longest))
	}
	sizes, needed := []int{first}, framesNeeded*len(l.channels)
	for size := 2 * first; float64(size) <= min(longest, longestSize); size *= 2 {
		if min(overlap*l.samples/size, l.mostFrames(size)) < needed {
			break
		}
		sizes = append(sizes, size)
	}
	if l.Method == ILRMA && len(sizes) == 1 {
		sizes = append(sizes, first)
	}
	return sizes
}

// climb fits the rungs in turn. Unless the window is given, it tries each
// rung's filter, and its mean with the one before, whose errors partly cancel.
// It keeps what gives the sparsest sources, and stops once a rung is no help.
func (l *ladder) climb(ctx context.Context) (signal.Filter, error) {
	sizes := l.sizes()
	var below, best signal.Filter
	var before *trial
	lowest, excerpt := math.Inf(1), l.excerpt()
	for i, size := range sizes {
		ctx := job.Part(ctx, float64(i)/float64(len(sizes)), float64(i+1)/float64(len(sizes)))
		var err error
		if below, err = l.fitRung(ctx, size, below); err != nil {
			return best, err
		}
		filter := firstOutputs(below, l.Sources)
		if l.Window > 0 || l.Method == ILRMA && i == 0 {
			best = filter
			continue
		}
		now, err := excerpt.try(job.Listen(ctx, nil), filter)
		if err != nil {
			return best, err
		}
		trials, improved := []*trial{now}, false
		if before != nil {
			trials = append(trials, now.meanWith(before))
		}
		for _, t := range trials {
			if density := excerpt.density(t); density < lowest {
				best, lowest, improved = t.filter, density, true
			}
		}
		if before = now; !improved {
			break
		}
	}
	return best, nil
}

func firstOutputs(f signal.Filter, count int) signal.Filter {
	f.Outputs, f.Values = count, f.Values[:count*f.Inputs*f.Taps]
	return f
}
