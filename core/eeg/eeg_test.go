package eeg_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/basisbook/basisbook/core/eeg"
	"github.com/basisbook/basisbook/core/signal"
)

func find(t *testing.T, name string) eeg.Position {
	t.Helper()
	p, ok := eeg.Find(name)
	if !ok {
		t.Fatalf("%s is not known", name)
	}
	return p
}

func degreesBetween(a, b eeg.Position) float64 {
	return math.Acos(min(a.X*b.X+a.Y*b.Y+a.Z*b.Z, 1)) * 180 / math.Pi
}

func TestPositionsFollowTheSystem(t *testing.T) {
	for _, c := range []struct {
		a, b    string
		degrees float64
	}{
		{"Nz", "Iz", 180}, {"Nz", "Fpz", 18}, {"Fpz", "Fz", 36}, {"Cz", "Oz", 72}, {"T9", "T7", 18}, {"C3", "C4", 72}, {"Cz", "C5", 54},
		{"Cz", "Fp1", 72}, {"Cz", "PO8", 72}, {"T3", "t7", 0}, {"T6", "P8", 0}, {"Cz", "TP10", 90},
	} {
		if got := degreesBetween(find(t, c.a), find(t, c.b)); math.Abs(got-c.degrees) > 1e-5 {
			t.Errorf("%s to %s is %g°, want %g°", c.a, c.b, got, c.degrees)
		}
	}
	for _, row := range []string{"F7 F5 F3 F1 Fz F2 F4 F6 F8", "TP7 CP5 CP3 CP1 CPz CP2 CP4 CP6 TP8", "AF7 AF5 AF3 AF1 AFz"} {
		names := strings.Fields(row)
		step := degreesBetween(find(t, names[0]), find(t, names[1]))
		for i := 1; i < len(names); i++ {
			left, p := find(t, names[i-1]), find(t, names[i])
			if math.Abs(degreesBetween(left, p)-step) > 1e-9 || p.X <= left.X || degreesBetween(p, p) > 1e-5 {
				t.Errorf("%s is not one step to the right of %s, on the sphere", names[i], names[i-1])
			}
		}
	}
	if x, y := find(t, "Fp1").Flat(); x >= 0 || math.Abs(math.Hypot(x, y)-0.8) > 1e-12 || y < 0.7 {
		t.Errorf("Fp1 is drawn at (%g, %g)", x, y)
	}
	for _, name := range []string{"", "C7", "T1", "Fp3", "F11", "EOG1", "X3", "FC"} {
		if _, ok := eeg.Find(name); ok {
			t.Errorf("%q was taken for a position", name)
		}
	}
}

func TestLocate(t *testing.T) {
	for labels, want := range map[string]int{
		"Fp1,Fp2,EOG1,Cz,O1,ECG":                         4,
		"EEG FP1-REF,EEG FP2-REF,EEG T3-REF,EEG CZ-REF":  4,
		"Fc5.,Fcz.,Cz..,Iz..,T10.":                       5,
		"F3-A2,F4-A1,C3:M2,C4:M1":                        4,
		"F3-Cz,F4-Cz,O1-Cz,O2-Cz":                        4,
		"Fp1-F7,F7-T7,T7-P7,P7-O1":                       0,
		"F1,F2,F3,F4,F5":                                 0,
		"A1,A2,A3,A4,B1,B2,C1,C2,C3,C4":                  0,
		"Fp1,Fp1,Cz,Pz":                                  0,
		"c1_mean_rate,p1 level,f1 score,o2 saturation,x": 0,
	} {
		if got := len(eeg.Locate(strings.Split(labels, ","))); got != want {
			t.Errorf("%s: %d electrodes, want %d", labels, got, want)
		}
	}
}

func TestScalpFollowsASmoothField(t *testing.T) {
	const size = 41
	montage := eeg.Locate(eeg.Simulate(1, 1).Labels)
	values := make([]float64, len(montage))
	for j, e := range montage {
		values[j] = 3 + e.X + 2*e.Y
	}
	for pixel, got := range eeg.NewScalp(montage, size).Paint(values) {
		x, y := float64(2*(pixel%size)+1)/size-1, float64(2*(pixel/size)+1)/size-1
		radius := math.Hypot(x, y)
		want := 3 + (x+2*y)*math.Sin(radius*math.Pi/2)/max(radius, 1e-9)
		if math.IsNaN(float64(got)) != (radius > 1) || radius <= 0.8 && math.Abs(float64(got)-want) > 0.02 {
			t.Fatalf("at (%.2f, %.2f) the map is %g, want %g", x, y, got, want)
		}
	}
}

func TestOnlyBlinksAreCalledBlinks(t *testing.T) {
	s := eeg.Simulate(2, 60*eeg.SimulatedRate)
	component := func(pattern, course int) eeg.Component { // with the rare pulses of a blink
		c := eeg.Component{Skewness: 3, Kurtosis: 12, Source: signal.Mono(s.Sources.Row(course)), Rate: eeg.SimulatedRate}
		for j := range s.Labels {
			c.Pattern = append(c.Pattern, s.Mixing.At(j, pattern))
		}
		return c
	}
	isBlink := func(c eeg.Component) bool { return eeg.Blink(c, s.Labels, eeg.Locate(s.Labels)) != "" }
	for i := range s.Sources.Rows {
		if isBlink(component(i, 0)) != (i == 0) {
			t.Errorf("the map of source %d was misjudged", i)
		}
	}
	steady, oneElectrode, referenced := component(0, 0), component(0, 0), component(0, 0)
	steady.Skewness, steady.Kurtosis = 0.1, 0.5
	clear(oneElectrode.Pattern[1:])
	for j := range referenced.Pattern {
		referenced.Pattern[j] -= 60
	}
	if isBlink(steady) || isBlink(oneElectrode) || isBlink(component(0, 2)) || !isBlink(referenced) {
		t.Error("a steady source, a loose electrode, a muscle or another reference was misjudged")
	}
	fast := component(0, 0)
	fast.Rate = 5000
	if fast.Source = signal.Mono(signal.Resample(s.Sources.Row(0)[:10*eeg.SimulatedRate], 1, eeg.SimulatedRate, fast.Rate)); !isBlink(fast) {
		t.Error("blinks sampled at 5 kHz were missed")
	}
	unplaced := component(0, 0)
	unplaced.Pattern = []float64{1, 5}
	if eeg.Blink(unplaced, []string{"E1", "VEOG"}, nil) == "" || eeg.Blink(unplaced, []string{"VEOG", "ECG"}, nil) != "" {
		t.Error("without positions, only a component that peaks at an EOG channel is a blink")
	}
}

func ExampleLocate() {
	labels := []string{"EEG Fp1-Ref", "ECG", "EEG T4-Ref", "EEG Fz-Ref", "EEG O2-Ref"}
	for _, e := range eeg.Locate(labels) {
		x, y := e.Flat()
		fmt.Printf("%s (%.2f, %.2f)\n", labels[e.Channel], x, y)
	}
	// Output:
	// EEG Fp1-Ref (-0.25, 0.76)
	// EEG T4-Ref (0.80, 0.00)
	// EEG Fz-Ref (0.00, 0.40)
	// EEG O2-Ref (0.25, -0.76)
}
