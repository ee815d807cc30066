package data

import (
	"math"
	"regexp"
	"slices"
	"strconv"
)

const timeUnit = `(s|secs?|seconds?|ms|msec|milliseconds?|us|µs|μs|ns|min|mins|minutes?|h|hrs?|hours?|d|days?)`

var (
	trailingUnit = regexp.MustCompile(`(?:^| )` + timeUnit + `$`)
	// secondsIn is the length of the units that are not seconds.
	secondsIn = map[string]float64{
		"ms": 1e-3, "msec": 1e-3, "millisecond": 1e-3, "milliseconds": 1e-3, "us": 1e-6, "µs": 1e-6, "μs": 1e-6, "ns": 1e-9,
		"min": 60, "mins": 60, "minute": 60, "minutes": 60, "h": 3600, "hr": 3600, "hrs": 3600, "hour": 3600, "hours": 3600,
		"d": 86400, "day": 86400, "days": 86400,
	}
)

// firstFall returns the first row that is not finite or lies before the one above, or -1.
func firstFall(times []float64) int {
	for i, t := range times {
		if math.IsNaN(t) || math.IsInf(t, 0) || i > 0 && t < times[i-1] {
			return i
		}
	}
	return -1
}

// keepsRising reports whether values never fall, and seldom repeat.
func keepsRising(values []float64) bool {
	repeats := 0
	for i := 1; i < len(values); i++ {
		if values[i] == values[i-1] {
			repeats++
		}
	}
	return firstFall(values) < 0 && 10*repeats < len(values)
}

// spacing describes the steps of a rising column.
type spacing struct {
	step    float64 // the usual one; 0 if there is none
	regular bool    // all values lie on a grid of that step, and most are neighbours on it
	gaps    bool
	doubt   float64 // in the step, as a share of it
}

func (d *Dataset) spacing(j int, values []float64) spacing {
	step, share := usualStep(values)
	// Most steps must be the usual one: more in a short column, since sorted measurements hit a short grid by chance.
	if share < 0.6 || share < 0.75 && len(values) < 12 {
		return spacing{}
	}
	last := len(values) - 1
	places := func(i int) float64 { return math.Round((values[i] - values[i-1]) / step) }
	total := 0.0
	for i := 1; i <= last; i++ {
		total += places(i)
	}
	span := values[last] - values[0]
	fitted, place, worst, repeats := span/total, 0.0, 0.0, false
	for i := 1; i <= last; i++ {
		place, repeats = place+places(i), repeats || places(i) == 0
		worst = max(worst, math.Abs(values[i]-values[0]-place*fitted))
	}
	size := max(math.Abs(values[0]), math.Abs(values[last]))
	rounding := max(d.Column[j].Step, d.Column[j].Relative*size, 0x1p-50*size)
	if len(values) < 20 {
		rounding = min(rounding, fitted/10)
	}
	// Values may miss the grid by their rounding, while that leaves their places clear, or by 1% of a step.
	if !repeats && worst <= max(min(rounding, 0.35*fitted), 0.01*fitted) {
		return spacing{step: fitted, regular: true, gaps: total > float64(last), doubt: 2*worst/span + 1e-12}
	}
	if share < 0.9 {
		return spacing{}
	}
	return spacing{step: step, doubt: 1e-4} // a clock that jitters still has a rate
}

// usualStep returns the mean of the steps near the median one, and their share of all steps.
func usualStep(values []float64) (step, share float64) {
	if len(values) < 2 || firstFall(values) >= 0 {
		return 0, 0
	}
	var sample []float64
	for i := 1; i < len(values); i += len(values)/1000 + 1 {
		sample = append(sample, values[i]-values[i-1])
	}
	slices.Sort(sample)
	median, sum, count := sample[(len(sample)-1)/2], 0.0, 0.0
	for i := 1; i < len(values); i++ {
		if step := values[i] - values[i-1]; step > 0.55*median && step < 1.55*median {
			sum, count = sum+step, count+1
		}
	}
	return sum / max(count, 1), count / float64(len(values)-1)
}

// setTimes makes a column the time axis, in seconds if its name or unit says what it is in.
// Even steps give a sample rate alone; otherwise each row keeps its time.
func (d *Dataset) setTimes(j int, times []float64) {
	spacing, seconds := d.spacing(j, times), 1.0
	if unit := trailingUnit.FindStringSubmatch(nameWords(d.Column[j].Name + " " + d.Column[j].Unit)); unit != nil && secondsIn[unit[1]] > 0 {
		seconds = secondsIn[unit[1]]
	}
	for i := range times {
		times[i] *= seconds
	}
	d.Times, d.Start, d.SampleRate = times, times[0], 0
	if rate := 1 / (spacing.step * seconds); !math.IsInf(rate, 0) {
		d.SampleRate = roundest(rate, spacing.doubt)
	}
	if spacing.regular && !spacing.gaps && d.SampleRate > 0 {
		d.Times = nil
	}
}

// roundest returns the number with the fewest digits that is within a share of x.
func roundest(x, share float64) float64 {
	for digits := 1; digits < 12; digits++ {
		if round, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64); math.Abs(round-x) <= share*x {
			return round
		}
	}
	return x
}
