package sparsecell

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/dictionary"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/parallel"
	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/view"
)

// framing is what every frame needs. Frames overlap by a quarter, and the last one ends with the signal.
type framing struct {
	Problem problem
	Options sparse.Options
	Support string
	Size    int
}

func (f *framing) hop() int { return f.Size - f.Size/4 }

func (f *framing) count() int { return (f.Problem.Signals.Rows-f.Size+f.hop()-1)/f.hop() + 1 }

func (f *framing) start(frame int) int { return min(frame*f.hop(), f.Problem.Signals.Rows-f.Size) }

func (f *framing) signals(frame int) *data.Dataset {
	return window(f.Problem.Signals, f.start(frame), f.start(frame)+f.Size)
}

// typical returns the frame whose times set the grid of frequencies for all: the first, unless it
// is far from the median in duration. Its grid would then be too coarse, or too low, for the others.
func (f *framing) typical() int {
	duration := func(frame int) float64 {
		return math.Abs(f.Problem.Signals.TimeAt(f.start(frame)+f.Size-1) - f.Problem.Signals.TimeAt(f.start(frame)))
	}
	order := linalg.UpTo(f.count())
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(duration(a), duration(b)) })
	if median := order[len(order)/2]; duration(0) > 2*duration(median) || 2*duration(0) < duration(median) {
		return median
	}
	return 0
}

// border returns the time at which a frame takes over from the one before.
func (f *framing) border(frame int) float64 {
	return f.Problem.Signals.TimeAt((f.start(frame-1) + f.Size + f.start(frame)) / 2)
}

// fade is a sample's weight in the blend of overlapping fits.
func (f *framing) fade(i int) float64 { return float64(min(i+1, f.Size-i, f.Size/4)) }

var frames = parallel.NewTasks("sparsecell.frame", "frame", (*framing).solve)

func (f *framing) solve(ctx context.Context, frame int) (*solution, error) {
	p := f.Problem
	p.Signals = f.signals(frame)
	if p.Built != nil && p.Signals.Times != nil {
		spec := p.Built.Spec
		spec.Times = times(p.Signals, p.Signals.TimeAt(0))
		built, err := spec.Build()
		if err != nil {
			return nil, err
		}
		p.use(built)
	}
	found, err := p.solve(ctx, f.Support, f.Options, nil)
	if err == nil {
		err = p.read(ctx, found, f.Options, true)
	}
	return found, err
}

// solveFrames returns a solution whose weights have a column for each frame of each signal.
func (s *setup) solveFrames(ctx context.Context, options sparse.Options) (*solution, error) {
	f := &framing{Problem: s.problem, Options: options, Support: "each", Size: s.frame}
	if s.Settings["support"] == "shared" {
		f.Support = "shared"
	}
	count, signals := f.count(), s.Signals.Columns
	if most := min(mostFrames, mostEntries/s.Atoms.Columns) / signals; count > most {
		limit := strconv.Itoa(max(most, 1) * f.hop())
		return nil, &view.Problem{
			Text:    fmt.Sprintf("%s of %s are too many; choose a `target`, or set `samples` to %s or fewer", view.Count(count, "frame"), view.Count(signals, "signal"), limit),
			Actions: []view.Action{view.SetAction("Analyse the start", "samples", limit)},
		}
	}
	f.Options.Uncertainty, f.Options.Effort = false, options.Effort/float64(count*signals)
	isComplex := s.isComplex()
	all := &solution{Weights: zeros("weights", s.Atoms.Columns, count*signals, isComplex), Fit: zeros("fit", s.Signals.Rows, signals, isComplex)}
	all.Shared, all.Frames = f.Support == "shared" && signals > 1, make([]float64, count)
	total := make([]float64, len(all.Fit.Values))
	err := frames.All(ctx, "Solving frame by frame", f, count, func(frame int, found *solution) { f.blend(all, total, frame, found) })
	if err != nil || len(all.Outcomes) == 0 {
		return nil, cmp.Or(err, errTooFewSamples)
	}
	for k, weight := range total { // a sample that no frame could fit becomes 0/0: missing
		if all.Fit.Values[k] /= weight; isComplex {
			all.Fit.Imag[k] /= weight
		}
	}
	return all, s.seekSteadyLines(ctx, all, options)
}

// blend adds one frame to the whole.
func (f *framing) blend(all *solution, total []float64, frame int, found *solution) {
	start, count := f.start(frame), len(all.Frames)
	all.Frames[frame] = f.Problem.Signals.TimeAt(start)
	for l := range found.Fit.Columns {
		for j := range found.Weights.Rows {
			put(all.Weights, j, l*count+frame, at(found.Weights, j, l))
		}
		for i := range f.Size {
			if v := at(found.Fit, i, l); !isMissing(v) {
				put(all.Fit, start+i, l, at(all.Fit, start+i, l)+v*complex(f.fade(i), 0))
				total[(start+i)*all.Fit.Columns+l] += f.fade(i)
			}
		}
	}
	for _, o := range found.Outcomes {
		o.Frame = frame
		for k := range o.Features {
			if isTimed(o.Features[k].Family) {
				o.Features[k].Position += all.Frames[frame]
			}
		}
		o.Features = slices.DeleteFunc(o.Features, func(e dictionary.Feature) bool { // what overlapping frames both see counts once
			slack := 1e-6 * (f.Problem.Signals.TimeAt(start+1) - all.Frames[frame])
			return isTimed(e.Family) && (frame > 0 && e.Position < f.border(frame)-slack || frame < count-1 && e.Position >= f.border(frame+1)-slack)
		})
		all.Outcomes = append(all.Outcomes, o)
	}
}

// isTimed reports whether a family's positions are times.
func isTimed(family dictionary.Family) bool { return family != dictionary.DCT && !family.IsWave() }
