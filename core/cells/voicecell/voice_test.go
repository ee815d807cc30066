package voicecell

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/datacell"
	"github.com/basisbook/basisbook/core/cells/mixcell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/iva"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/test/shared"
)

func solve(t *testing.T, kind *cell.Kind, input *data.Dataset, settings cell.Settings) *cell.Result {
	t.Helper()
	call := &cell.Call{Settings: settings, Inputs: map[string]*data.Dataset{"data": input}}
	result, err := kind.Solve(t.Context(), call)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := kind.Views(call, result); err != nil {
		t.Fatal(err)
	}
	return result
}

func read(t *testing.T, paths ...string) *data.Dataset {
	t.Helper()
	call := &cell.Call{}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		call.Files = append(call.Files, cell.File{Name: filepath.Base(path), Bytes: content})
	}
	result, err := datacell.Kind.Solve(t.Context(), call)
	if err != nil {
		t.Fatal(err)
	}
	return result.Tables[0]
}

// mixture mixes the two example voices.
func mixture(t *testing.T, settings cell.Settings) *data.Dataset {
	t.Helper()
	dir := filepath.Join(shared.Root(t), "static", "examples", "data")
	return solve(t, mixcell.Kind, read(t, filepath.Join(dir, "reader.wav"), filepath.Join(dir, "cards.wav")), settings).Tables[0]
}

func has(result *cell.Result, id string) bool {
	return slices.ContainsFunc(result.Findings, func(f view.Finding) bool { return f.ID == id })
}

func TestTheMethodSuitsTheMix(t *testing.T) {
	for _, c := range []struct {
		mix             cell.Settings
		method, finding string
		decibels        float64
	}{
		{nil, "ica", "level-mix", 35},
		{cell.Settings{"matrix": "1, 0; 0.3, 1"}, "ica", "heard-elsewhere", 35},
		{cell.Settings{"matrix": "1, 0.6; 0, 0; 0.4, 1; 0.4, 1"}, "ica", "duplicate-channel", 35},
		{cell.Settings{"delays": "0, 0.2; 0.1, 0"}, "ilrma", "room", 20},
		{cell.Settings{"room": "200"}, "ilrma", "room", 16},
	} {
		result := solve(t, Kind, mixture(t, c.mix), nil)
		if result.Summary["method"] != c.method || !has(result, c.finding) || !has(result, "separated") || !(result.Summary["sir_db"].(float64) > c.decibels) {
			t.Errorf("%v: %v, %v", c.mix, result.Summary, result.Findings)
		}
	}
}

func TestSourcesAddUpToTheFirstChannel(t *testing.T) {
	x := mixture(t, nil)
	for _, method := range []string{"ica", "auxiva"} {
		result := solve(t, Kind, x, cell.Settings{"method": method})
		a, b := result.Table("source-1"), result.Table("source-2")
		for i := range x.Rows {
			if sum := a.Values[i] + b.Values[i]; !(math.Abs(sum-x.At(i, 0)) < 1e-4) {
				t.Fatalf("%s, sample %d: %g, want %g", method, i, sum, x.At(i, 0))
			}
		}
	}
}

func TestRecordersStartedApartAreMovedIntoStep(t *testing.T) {
	x, late := mixture(t, cell.Settings{"room": "150"}), 9000
	for i := range x.Rows - late {
		x.Row(i)[1] = x.At(i+late, 1)
	}
	x.Rows, x.Values, x.Truth = x.Rows-late, x.Values[:2*(x.Rows-late)], nil
	if result := solve(t, Kind, x, nil); !has(result, "offset") || !has(result, "separated") {
		t.Errorf("%v", result.Findings)
	}
}

func TestRecordersThatNeverRanTogetherAreExplained(t *testing.T) {
	const samples, lag = 23200, 12000
	sound := linalg.Gaussian(linalg.NewRand(1, 0), 1, samples+2*lag).Data
	x := data.New("", samples, 3, nil)
	x.SampleRate = 16000
	for i := range samples {
		copy(x.Row(i), []float64{sound[i+lag], sound[i], sound[i+2*lag]})
	}
	if _, err := Kind.Solve(t.Context(), &cell.Call{Inputs: map[string]*data.Dataset{"data": x}}); err == nil || !strings.Contains(err.Error(), "in common") {
		t.Errorf("got %v", err)
	}
}

func TestASteadyOffsetDoesNoHarm(t *testing.T) {
	x := mixture(t, cell.Settings{"room": "200"})
	for i := range x.Values {
		x.Values[i] += float64(1 + i%2)
	}
	if result := solve(t, Kind, x, cell.Settings{"window": "256"}); !(result.Summary["sir_db"].(float64) > 16) {
		t.Errorf("%v", result.Findings)
	}
}

func TestWhatCannotBeSeparatedIsExplained(t *testing.T) {
	voice, noise := mixture(t, nil).ColumnValues(0)[:32000], linalg.NewRand(1, 0)
	stereo := func(second func(x float64) float64) *data.Dataset {
		d := data.New("", len(voice), 2, nil)
		d.Origin, d.SampleRate, d.Column[1].Step = data.Audio, 16000, 0x1p-15
		for i, x := range voice {
			copy(d.Row(i), []float64{x, second(x)})
		}
		return d
	}
	silence, same := stereo(math.Abs), stereo(func(x float64) float64 { return x })
	clear(silence.Values)
	for want, d := range map[string]*data.Dataset{
		"identical":           same,
		"has 1 channel":       same.PickColumns([]int{0}),
		"has 1 sample":        same.PickRows([]int{0}),
		"only in loudness":    stereo(func(x float64) float64 { return math.Round(0.7*x*0x1p15) * 0x1p-15 }),
		"only `1` has any":    stereo(func(float64) float64 { return 0 }),
		"missing or infinite": stereo(func(float64) float64 { return math.Inf(1) }),
		"silent":              silence,
	} {
		for _, method := range []string{view.Auto, "ilrma"} {
			_, err := Kind.Solve(t.Context(), &cell.Call{Settings: cell.Settings{"method": method}, Inputs: map[string]*data.Dataset{"data": d}})
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", method, err, want)
			}
		}
	}
	if result := solve(t, Kind, stereo(func(x float64) float64 { return x + 1e-4*noise.NormFloat64() }), nil); !has(result, "one-source") {
		t.Errorf("mono with noise gives %v", result.Findings)
	}
}

// ratio is the scale-invariant signal-to-distortion ratio in dB.
func ratio(estimate, truth []float64) float64 {
	r := stat.Correlation(estimate, truth, nil)
	return 10 * math.Log10(r*r/(1-r*r))
}

// gain is the mean rise in ratio over the first channel, for two voices.
func gain(x *data.Dataset, truth [2][]float64, result *cell.Result) float64 {
	a, b, first := result.Tables[0].Values, result.Tables[1].Values, x.ColumnValues(0)
	return (max(ratio(a, truth[0])+ratio(b, truth[1]), ratio(b, truth[0])+ratio(a, truth[1])) - ratio(first, truth[0]) - ratio(first, truth[1])) / 2
}

func TestRoomsSimulatedByPyroomacoustics(t *testing.T) {
	for name, want := range map[string]float64{"150ms": 16, "300ms": 12} {
		x, truth := read(t, shared.Path(t, "real/room_simulated_"+name+".wav")), read(t, shared.Path(t, "real/room_simulated_"+name+"_truth.wav"))
		got := gain(x, [2][]float64{truth.ColumnValues(0), truth.ColumnValues(1)}, solve(t, Kind, x, nil))
		if t.Logf("%s gains %.1f dB", name, got); !(got >= want) {
			t.Errorf("want %g dB", want)
		}
	}
}

func TestRealRooms(t *testing.T) {
	for _, name := range []string{"two_speakers", "speech_music"} {
		x := read(t, shared.Path(t, "real/room_lee_"+name+".wav"))
		before, _ := iva.Likeness(signal.Interleaved(x.Values, 2), x.SampleRate)
		result := solve(t, Kind, x, nil)
		if t.Logf("%s: likeness falls from %.2f to %.2f", name, before, result.Summary["likeness"]); !has(result, "room") || !has(result, "separated") {
			t.Errorf("%s: %v", name, result.Findings)
		}
	}
}

func TestAMutedStretchDoesNotSpoilTheRest(t *testing.T) {
	x := mixture(t, nil)
	clean, muted := solve(t, Kind, x, nil), x.Rows/4
	for i := range muted {
		x.Row(x.Rows/2 + i)[1] = 0
	}
	result := solve(t, Kind, x, nil)
	got, want := result.Tables[0].Values[:muted], clean.Tables[:2]
	if best := max(ratio(got, want[0].Values[:muted]), ratio(got, want[1].Values[:muted])); best < 25 || !has(result, "dropout") {
		t.Errorf("%.1f dB, %v", best, result.Findings)
	}
}

func TestOnlyVoicesThatWereMixedAreSaidToComeApart(t *testing.T) {
	noise := linalg.NewRand(1, 0)
	hiss := func(x float64) float64 { return x + 2e-3*noise.NormFloat64() }
	for _, c := range []struct {
		matrix  string
		change  func(float64) float64
		finding string
	}{
		{"1, 0; 0.5, 0", hiss, "one-source"},
		{"1, 0; 0, 1", hiss, "nothing-shared"},
		{"1, 0.6; 0.4, 1", func(float64) float64 { return hiss(0) }, "no-voice"},
		{"1, 0.6; 0.4, 1", func(x float64) float64 { return max(-0.03, min(x, 0.03)) }, "clipped"},
	} {
		x := mixture(t, cell.Settings{"matrix": c.matrix})
		for i, value := range x.Values {
			x.Values[i] = c.change(value)
		}
		if result := solve(t, Kind, x, cell.Settings{"method": "ica"}); !has(result, c.finding) || has(result, "separated") {
			t.Errorf("want %s, got %v", c.finding, result.Findings)
		}
	}
}
