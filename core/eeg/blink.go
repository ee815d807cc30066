package eeg

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/signal"
)

// Component is what is known about an independent component of a recording.
type Component struct {
	Pattern            []float64 // its mixing column
	Skewness, Kurtosis float64   // the kurtosis is excess
	Source             signal.Channel
	Rate               float64 // of the source's samples, in hertz
}

// A blink lasts a few tenths of a second, so its power lies below slowHertz.
const slowHertz = 5

// Blink says why a component looks like blinking, or returns "". Blinks are
// rare, slow pulses in one direction, and are strongest over both eyes. The
// montage is that of the labels; without one, a channel named EOG stands for the eyes.
func Blink(c Component, labels []string, montage Montage) (reason string) {
	if math.Abs(c.Skewness) < 1 || c.Kurtosis < 2 {
		return ""
	}
	channel, ok := montage.overEyes(c.Pattern)
	place := "its map is frontal, on both sides, and strongest at"
	if montage == nil {
		channel = slices.Index(c.Pattern, slices.Max(c.Pattern))
		ok, place = strings.Contains(strings.ToUpper(labels[channel]), "EOG"), "it is strongest at"
	}
	if !ok {
		return ""
	}
	slow := c.slowShare()
	if !(slow > 0.6) {
		return ""
	}
	return fmt.Sprintf("%s `%s`; it comes in rare pulses of one sign (kurtosis %.0f); and %.0f%% of its power is below %d Hz",
		place, labels[channel], c.Kurtosis, 100*slow, slowHertz)
}

// slowShare returns the part of the source's power that lies below slowHertz.
// Segments last about a second or more, so that a whole blink fits in one.
func (c Component) slowShare() float64 {
	spectrum := signal.Welch(c.Source, c.Rate, signal.WelchOptions{Size: max(signal.PowerOfTwo(c.Rate), 256), Segments: 64})
	var slow, all float64
	for i, power := range spectrum.Power {
		if all += power; spectrum.Frequency[i] < slowHertz {
			slow += power
		}
	}
	return slow / all
}

// overEyes returns the channel at which a pattern is strongest, and whether that
// is at the front, with both sides alike and the back of the head quiet.
func (m Montage) overEyes(pattern []float64) (channel int, ok bool) {
	var back []float64
	front := 0.0
	for _, e := range m {
		if front = max(front, e.Y); e.Y < 0.1 {
			back = append(back, pattern[e.Channel])
		}
	}
	if front < 0.4 || back == nil {
		return 0, false
	}
	slices.Sort(back)
	level := back[len(back)/2] // measuring from here makes the reference irrelevant
	strongest := m[0]
	for _, e := range m {
		if math.Abs(pattern[e.Channel]-level) > math.Abs(pattern[strongest.Channel]-level) {
			strongest = e
		}
	}
	var left, right, behind float64
	for _, e := range m {
		x := (pattern[e.Channel] - level) / (pattern[strongest.Channel] - level)
		switch {
		case e.Y < 0.1:
			behind += x * x / float64(len(back))
		case e.Y > 0.4 && e.X < -0.1:
			left = max(left, x)
		case e.Y > 0.4 && e.X > 0.1:
			right = max(right, x)
		case e.Y > 0.4:
			left, right = max(left, x), max(right, x)
		}
	}
	return strongest.Channel, strongest.Y > front-0.25 && min(left, right) > 0.4 && math.Sqrt(behind) < 0.25
}
