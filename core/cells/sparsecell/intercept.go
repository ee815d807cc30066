package sparsecell

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/dictionary"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/view"
)

func (s *setup) addIntercept(reason string) {
	s.Intercept = true
	s.note(view.Findingf(view.Info, "intercept", "%s, so the fit has an intercept.", reason).Offer("Leave it out", "intercept", "false"))
}

// foreseeIntercept adds one where the signals alone show the need.
func (s *setup) foreseeIntercept() {
	if s.Intercept || !s.Settings.IsAuto("intercept") || s.Signals.Imag != nil {
		return
	}
	isBrief := func(f dictionary.Family) bool { return f == dictionary.Spikes || f == dictionary.Pulse }
	switch families := s.Spec.Families; {
	case families != nil && !slices.ContainsFunc(families, func(f dictionary.Family) bool { return !isBrief(f) }) && hasBaseline(s.Signals):
		s.addIntercept("The signal seldom rests at zero, and may have a baseline") // or just many pulses that overlap
	case families == nil && s.frame == 0 && s.Signals.Columns > 2 && sumToZero(s.Signals) && !sumToZero(s.Atoms):
		s.addIntercept("Every signal has lost its mean, as after an average reference, and the atoms have not")
	}
}

func known(d *data.Dataset, j int) []float64 { return slices.DeleteFunc(d.ColumnValues(j), notFinite) }

// hasBaseline reports whether some signal rests at a level other than zero: its median is beyond chance, and no mere tail of a pulse.
func hasBaseline(d *data.Dataset) bool {
	const fewest, quartileRanges, tail = 16, 3, 0.01
	for j := range d.Columns {
		values := known(d, j)
		slices.Sort(values)
		if n := len(values); n >= fewest && math.Abs(values[n/2]) > max(quartileRanges*(values[3*n/4]-values[n/4]), tail*kernel.Norm(values))/math.Sqrt(float64(n)) {
			return true
		}
	}
	return false
}

// sumToZero reports whether every column has a mean far smaller than chance would leave.
func sumToZero(d *data.Dataset) bool {
	const ofChance = 0.02
	for j := range d.Columns {
		if values := known(d, j); math.Abs(kernel.Sum(values)) > ofChance*kernel.Norm(values) {
			return false
		}
	}
	return true
}

// mayNeedIntercept reports whether a dictionary table has no constant and gives no exact fit, and is either
// tall, like the predictors of a regression, or leaves a residual that is off centre.
func (s *setup) mayNeedIntercept(found *solution, options sparse.Options) bool {
	if s.Built != nil || !s.Settings.IsAuto("intercept") || s.Signals.Columns > 1 {
		return false
	}
	o := found.Outcomes[0]
	return (o.Samples > len(s.Columns)+1 || options.Method == sparse.Auto && s.leavesOffset(found)) && !isExact(o.Verdict) && !slices.ContainsFunc(s.Columns, func(j int) bool { return isFlat(s.Atoms, j, true) })
}

func (s *setup) leavesOffset(found *solution) bool {
	const deviations = 3
	rest, _ := residual(s.Signals, found.Fit)
	mean, spread := stat.MeanStdDev(slices.DeleteFunc(rest.Values, math.IsNaN), nil)
	return math.Abs(mean) > deviations*spread/math.Sqrt(float64(len(s.Rows)))
}

// tryIntercept solves again with a constant, and keeps that answer if it is clearly the briefer.
func (s *setup) tryIntercept(ctx context.Context, options sparse.Options, plain *solution) (*solution, error) {
	const clearly = 12 // in twice the log likelihood; chance exceeds it once in 2000
	with := s.problem
	with.Intercept = true
	found, err := with.solveShared(ctx, options, nil)
	if err != nil {
		return nil, err
	}
	score := func(found *solution) float64 {
		n, k := float64(found.Outcomes[0].Samples), float64(found.Outcomes[0].Atoms)
		return 2*n*math.Log(relativeResidual(s.Signals, found.Fit, false)) + k*(math.Log(n)+2*math.Log(max(float64(len(s.Columns))/n, 1)))
	}
	if score(found)+clearly > score(plain) {
		return plain, nil
	}
	s.addIntercept("The signal has a constant that no atom supplies")
	return found, nil
}
