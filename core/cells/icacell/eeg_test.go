package icacell_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/view"
)

func TestMainsHumGetsAComponentOfItsOwn(t *testing.T) {
	d := read(t, "eeglab_32ch.edf").PickRows(linalg.UpTo(60 * 128))
	d.SampleRate, d.Times = 128, nil
	hum, rng := make([]float64, d.Rows), linalg.NewRand(2, 0)
	pattern := linalg.Gaussian(rng, 1, d.Columns).Data
	for i := range hum {
		hum[i] = math.Sin(2 * math.Pi * 50.02 * d.TimeAt(i))
		for j, weight := range pattern {
			d.Row(i)[j] += 10 * weight * hum[i]
		}
	}
	result, _ := solve(t, call(d))
	finding(t, result, "hum")
	best := 0.0
	for i := range d.Columns {
		best = max(best, correlation(result.Table("sources").ColumnValues(i), hum))
	}
	if best < 0.98 {
		t.Errorf("the nearest source correlates %.2f with the hum", best)
	}
}

func TestAWildElectrodeAndAMarkerDoNotSpoilTheCleaning(t *testing.T) {
	recording, rng := simulated(t, "1"), linalg.NewRand(1, 0)
	d := data.New("", recording.Rows, recording.Columns+1, nil).Named(append(recording.ColumnNames(), "Marker")...).Timed(recording)
	for i := range d.Rows {
		copy(d.Row(i), recording.Row(i))
		d.Row(i)[d.Find("P3")], d.Row(i)[recording.Columns] = 1e4*rng.NormFloat64(), float64(i/500%3)
	}
	result, _ := solve(t, call(d, "remove", "blinks"))
	finding(t, result, "blink")
	if f := finding(t, result, "wild-channel"); !slices.Equal(f.Actions[0].Append["bad-channels"], []string{"P3"}) {
		t.Error(f)
	}
	if !slices.Equal(result.Table("cleaned").ColumnValues(recording.Columns), d.ColumnValues(recording.Columns)) {
		t.Error("cleaning changed the markers")
	}
}

func TestWhatWasNotDoneIsWarnedOf(t *testing.T) {
	d := mixture(1, 900, "Fp1", "Fp2", "Cz", "Pz")
	for i := range 300 {
		d.Row(i)[2] = math.NaN()
	}
	result, _ := solve(t, call(d, "remove", "blinks", "bad-spans", "1000-2000"))
	for id, words := range map[string]string{"span-outside": "`1000-2000`", "no-blink": "still in", "no-sample-rate": "`sample-rate`", "incomplete-rows": "`Cz`"} {
		if f := finding(t, result, id); f.Level != view.Warning || !strings.Contains(f.Text, words) {
			t.Error(f)
		}
	}
}
