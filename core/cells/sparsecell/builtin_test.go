package sparsecell_test

import (
	"math"
	"math/cmplx"
	"reflect"
	"slices"
	"testing"

	"github.com/basisbook/basisbook/core/cells/sparsecell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/dictionary"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/parallel"
	"github.com/basisbook/basisbook/core/view"
)

func wave(amplitude, frequency, degrees, t float64) float64 {
	return amplitude * math.Cos(2*math.Pi*frequency*t+degrees*math.Pi/180)
}

func TestEachBasisGivesBackItsAtomsAndFillsAGap(t *testing.T) {
	const n = 64
	for _, name := range []string{"dct", "haar", "wavelet", "dct+spikes", "wavelet+dct"} {
		families, _ := dictionary.Parse(name)
		built, err := dictionary.Spec{Families: families, Times: sampled(n, 0, func(i float64) float64 { return i }).Values}.Build()
		if err != nil {
			t.Fatal(err)
		}
		weights := make([]float64, len(built.Atoms))
		weights[1], weights[5], weights[len(weights)-9] = 2.1, -1.3, 0.7
		signal := sampled(n, 0, func(i float64) (sum float64) {
			for j, w := range weights {
				sum += w * built.Re.At(int(i), j)
			}
			return sum
		})
		whole := slices.Clone(signal.Values)
		signal.Values[10] = math.NaN()
		r := solve(t, signal, nil, "dictionary", name)
		near(t, name, r.Table("weights").Values, weights, 1e-9)
		near(t, name+", filled", r.Table("filled").Values, whole, 1e-9)
	}
}

func TestLinesAreGivenInHertzAndDegrees(t *testing.T) {
	value := func(t float64) float64 { return 3 + wave(1, 20.3, 40, t) + wave(0.5, 21.4, -100, t) }
	even := sampled(64, 0.002, func(i float64) float64 { return value(i / 100) })
	even.SampleRate = 100
	rng, times := linalg.NewRand(1, 0), make([]float64, 64)
	for i := range times[1:] {
		times[i+1] = times[i] + 0.02*rng.Float64()
	}
	uneven := sampled(64, 0.002, func(i float64) float64 { return value(times[int(i)]) })
	uneven.Times = times
	for name, signal := range map[string]*data.Dataset{"even": even, "uneven": uneven} {
		signal.Values[30] = math.NaN()
		r := solve(t, signal, nil, "dictionary", "fourier")
		near(t, name+" frequencies", r.column("lines", "frequency (Hz)"), []float64{20.3, 21.4}, 0.01)
		near(t, name+" amplitudes", r.column("lines", "amplitude"), []float64{1, 0.5}, 0.01)
		near(t, name+" phases", r.column("lines", "phase (°)"), []float64{40, -100}, 1.5)
		near(t, name+" filled", r.Table("filled").Values[30:31], []float64{value(signal.TimeAt(30))}, 0.01)
		curve := r.figures["fit"].Layers[1]
		near(t, name+" between the samples", curve.Y[7:8], []float64{value(curve.X[7])}, 0.01)
	}
}

func TestOnlyLinesOnTheGridHaveExactWeights(t *testing.T) {
	for frequency, verdict := range map[float64]string{41.0 / 256: "exact and sparsest", 0.1611: "exact"} {
		r := solve(t, sampled(64, 0, func(i float64) float64 { return wave(1, 9.0/256, 30, i) + wave(0.7, frequency, 80, i) }), nil, "dictionary", "fourier")
		if near(t, "frequencies", r.column("lines", "frequency (per sample)"), []float64{9.0 / 256, frequency}, 1e-10); r.Summary["verdict"] != verdict {
			t.Errorf("%g: %v", frequency, r.Findings)
		}
	}
}

func TestLinesAmongSpikes(t *testing.T) {
	signal := sampled(96, 0.01, func(i float64) float64 { return wave(1, 0.1234, 0, i) })
	signal.Values[40] += 3
	r := solve(t, signal, nil, "dictionary", "fourier+spikes")
	near(t, "amplitudes", r.column("lines", "amplitude"), []float64{1, 3}, 0.04)
	near(t, "places", []float64{r.column("lines", "frequency (per sample)")[0], r.column("lines", "time")[1]}, []float64{0.1234, 40}, 1e-4)
}

func TestWhatIsNoSteadyLineIsPointedOut(t *testing.T) {
	fading := sampled(120, 0.01, func(i float64) float64 { return wave(math.Exp(-i/40), 0.11, 0, i) })
	solve(t, fading, nil, "dictionary", "fourier").says("unresolved", "fades")
	rising := sampled(120, 0.05, func(i float64) float64 { return i/40 + wave(1, 0.11, 0, i) })
	solve(t, rising, nil, "dictionary", "fourier").says("trend", "half a cycle")
}

func TestOverlappingPulsesAreTimed(t *testing.T) {
	bell := func(x float64) float64 { return math.Exp(-x * x / 8) }
	signal := sampled(100, 0.002, func(i float64) float64 { return bell(i-30) + 0.6*bell(i-34) - bell(i-70) })
	signal.SampleRate = 10
	call := newCall(signal, nil, "dictionary", "pulse")
	call.Inputs["pulse"] = sampled(21, 0, func(i float64) float64 { return bell(i - 10) })
	r := solveCall(t, call)
	near(t, "times", r.column("features", "time"), []float64{3, 3.4, 7}, 0.01)
	near(t, "amplitudes", r.column("features", "amplitude"), []float64{1, 0.6, -1}, 0.01)
}

func TestDirectionsEitherWayRound(t *testing.T) {
	const sensors, snapshots = 8, 80
	rng, want := linalg.NewRand(2, 0), []float64{-21.7, 33.3}
	signal := table(linalg.Gaussian(rng, sensors, snapshots))
	signal.Imag = linalg.Gaussian(rng, sensors, snapshots).Data
	for k := range 2 * snapshots {
		source := cmplx.Rect(20, 2*math.Pi*rng.Float64())
		for i := range sensors {
			v := source * cmplx.Rect(1, 2*math.Pi*0.4*float64(i)*math.Sin(want[k%2]*math.Pi/180))
			signal.Values[i*snapshots+k/2] += real(v)
			signal.Imag[i*snapshots+k/2] += imag(v)
		}
	}
	signal.Imag[3*snapshots+5] = math.NaN() // only half of a value is missing
	for _, d := range []*data.Dataset{signal, signal.Transposed()} {
		r := solve(t, d, nil, "dictionary", "array", "spacing", "0.4")
		r.says("directions", "off the grid")
		r.says("array-layout", "80 snapshots of 8 sensors")
		near(t, "directions", r.column("directions", "direction (°)"), want, 0.1)
	}
}

func TestFramesFindEachSpikeOnceWithAnyNumberOfWorkers(t *testing.T) {
	signal, want := sampled(1500, 0.01, func(float64) float64 { return 0 }), []float64{3, 200, 224, 255, 1400, 1499}
	for _, i := range want {
		signal.Values[int(i)]++
	}
	call := newCall(signal, nil, "dictionary", "spikes")
	r := solveCall(t, call)
	r.says("frames", "8 frames of 256")
	near(t, "times", r.column("features", "time"), want, 0)
	near(t, "fit", r.Table("fit").Values, signal.Values, 0.05)
	pooled, err := sparsecell.Kind.Solve(parallel.WithPool(t.Context(), parallel.Loopback(2)), call)
	if err != nil || !reflect.DeepEqual(pooled.Table("fit").Values, r.Table("fit").Values) {
		t.Error("workers give another fit:", err)
	}
}

func TestFramesFollowAToneThatChanges(t *testing.T) {
	signal := sampled(400, 0.01, func(i float64) float64 { return wave(1, 0.1+0.2*math.Floor(i/200), 0, i) })
	r := solve(t, signal, nil, "dictionary", "fourier", "frame", "64")
	found := r.column("lines", "frequency (per sample)")
	near(t, "first and last", []float64{found[0], found[len(found)-1]}, []float64{0.1, 0.3}, 1e-3)
}

func TestFramesOfAFadingToneKeepItsSize(t *testing.T) {
	signal := sampled(256, 0.01, func(i float64) float64 { return wave(math.Exp(-math.Mod(i, 96)/15), 0.11, 0, i) })
	if largest := slices.Max(solve(t, signal, nil, "dictionary", "fourier", "frame", "64").column("lines", "amplitude")); largest > 1 {
		t.Error("a line has the amplitude", largest)
	}
}

func TestTheChannelThatWasChosenIsNamed(t *testing.T) {
	recording := table(linalg.Gaussian(linalg.NewRand(3, 0), 32, 3)).Named("Fz", "Cz", "Pz")
	recording.SampleRate = 100
	solve(t, recording, nil).says("one-column", "`Fz` of the 3")
}

func TestSteadyLinesAreResolvedBeyondAFrame(t *testing.T) {
	signal := sampled(1100, 0.05, func(i float64) float64 { return wave(1, 0.2, 0, i) + wave(0.3, 0.2012, 60, i) })
	r := solve(t, signal, nil, "dictionary", "fourier")
	r.says("frames", "hold steady")
	near(t, "frequencies", r.column("lines", "frequency (per sample)"), []float64{0.2, 0.2012}, 2e-5)
}

// The first frame is far shorter than the others, as after a dense first season, or far longer, as after a lone early sample.
func TestAnOddFirstFrameDoesNotSetTheGrid(t *testing.T) {
	for name, step := range map[string]func(i int) float64{
		"short": func(i int) float64 { return []float64{0.05, 1}[min(i/40, 1)] },
		"long":  func(i int) float64 { return []float64{3000, 1}[min(i, 1)] },
	} {
		rng, times := linalg.NewRand(1, 0), make([]float64, 160)
		for i := range times[1:] {
			times[i+1] = times[i] + step(i)*(0.5+rng.Float64())
		}
		signal := sampled(len(times), 0.01, func(i float64) float64 { return wave(1, 0.21, 0, times[int(i)]) })
		signal.Times = times
		fit := solve(t, signal, nil, "dictionary", "fourier", "frame", "32").Table("fit")
		near(t, name, fit.Values[80:], signal.Values[80:], 0.05)
	}
}

func TestEveryBuiltInDictionaryIsSuggested(t *testing.T) {
	for _, family := range dictionary.Families {
		if !slices.ContainsFunc(sparsecell.Kind.Setting("dictionary").Choices, func(o view.Option) bool { return o.Value == string(family) }) {
			t.Error(family, "is not among the choices")
		}
	}
}

func TestATrendHidesNoLine(t *testing.T) {
	for _, n := range []int{500, 2000} {
		signal := sampled(n, 0.05, func(i float64) float64 { return 10*i/float64(n) + wave(1, 0.0503, 30, i) + wave(0.3, 0.1234, -60, i) })
		r := solve(t, signal, nil, "dictionary", "fourier")
		near(t, "frequencies", r.column("lines", "frequency (per sample)"), []float64{0, 0.0503, 0.1234}, 0.2/float64(n))
		r.says("trend", "trend")
	}
}

func TestLinesInColouredNoiseAreDoubted(t *testing.T) {
	signal := sampled(200, 1, func(float64) float64 { return 0 })
	for i := 1; i < signal.Rows; i++ {
		signal.Values[i] += 0.8 * signal.Values[i-1]
	}
	solve(t, signal, nil, "dictionary", "fourier").says("coloured-residual", "weak lines")
}

func TestSpikesAreFoundOnABaseline(t *testing.T) {
	signal := sampled(200, 0.1, func(float64) float64 { return 1 })
	signal.Values[20] += 3
	r := solve(t, signal, nil, "dictionary", "spikes")
	near(t, "amplitudes", r.column("features", "amplitude"), []float64{3}, 0.3)
}

func TestTheNoisiestSignalAddsNoLinesToTheOthers(t *testing.T) {
	signals, sizes := table(linalg.Gaussian(linalg.NewRand(1, 0), 100, 4)), []float64{1000, 1, 1, 1}
	for i := range signals.Rows {
		for l, size := range sizes {
			signals.Row(i)[l] = size * (0.05*signals.At(i, l) + wave(1, 0.123, 0, float64(i)))
		}
	}
	amplitudes := solve(t, signals, nil, "dictionary", "fourier", "support", "shared").column("lines", "amplitude")
	amplitudes[0] /= sizes[0]
	near(t, "amplitudes", amplitudes, []float64{1, 1, 1, 1}, 0.03)
}
