package iva

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/cmplx"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/parallel"
	"github.com/basisbook/basisbook/core/signal"
)

const rate = 4000

// babble is noise whose loudness changes with each syllable.
func babble(samples int, seed uint64) []float64 {
	random, x, loudness := linalg.NewRand(seed, 0), make([]float64, samples), 0.0
	for i := range x {
		if i%(rate/5) == int(seed)*97%(rate/5) {
			loudness = math.Pow(random.Float64(), 4)
		}
		x[i] = loudness * random.NormFloat64()
	}
	return x
}

// record returns the channels of a small room, and each voice as the first one hears it.
func record(microphones, voices, samples int) (channels []signal.Channel, heard [][]float64) {
	room := signal.Room{Size: signal.Point{4, 3.5, 2.5}, Reverberation: 0.12, Sources: []signal.Point{{1, 2, 1.5}, {3, 1.9, 1.4}, {2.1, 2.6, 1.6}}[:voices]}
	for m := range microphones {
		room.Microphones = append(room.Microphones, signal.Point{1.8 + 0.15*float64(m), 1.2, 1.3})
	}
	filter, dry := room.Filter(rate), make([][]float64, voices)
	for k := range dry {
		dry[k] = babble(samples, uint64(k+1))
		alone, _ := signal.Filter{Outputs: 1, Inputs: 1, Taps: filter.Taps, Lead: filter.Lead, Values: filter.Path(0, k)}.Apply(context.Background(), signal.Channels(dry[k:k+1]))
		heard = append(heard, alone[0])
	}
	mixed, _ := filter.Apply(context.Background(), signal.Channels(dry))
	return signal.Channels(mixed), heard
}

// worstRatio is the signal to error of the worst voice, in dB. Level, sign and delay all count.
func worstRatio(heard, sources [][]float64) float64 {
	worst := math.Inf(1)
	for _, want := range heard {
		best := math.Inf(-1)
		for _, got := range sources {
			miss := slices.Clone(got)
			kernel.Axpy(-1, want, miss)
			best = max(best, 20*math.Log10(kernel.Norm(want)/kernel.Norm(miss)))
		}
		worst = min(worst, best)
	}
	return worst
}

func TestVoicesComeBackAsTheFirstMicrophoneHeardThem(t *testing.T) {
	for _, c := range []struct {
		microphones, voices int
		options             Options
	}{{2, 2, Options{}}, {2, 2, Options{Method: AuxIVA}}, {2, 2, Options{Window: 0.25}}, {3, 3, Options{}}, {4, 2, Options{}}} {
		channels, heard := record(c.microphones, c.voices, 12*rate)
		got, err := Separate(t.Context(), channels, rate, c.options)
		if err != nil {
			t.Fatal(err)
		}
		if ratio := worstRatio(heard, got.Sources); len(got.Sources) != c.voices || !(ratio > 14) {
			t.Errorf("%+v: %d sources, the worst at %.1f dB", c, len(got.Sources), ratio)
		}
		before, _ := Likeness(channels, rate)
		if after, _ := Likeness(signal.Channels(got.Sources), rate); before < 2*Alike || after > Alike/2 {
			t.Errorf("%+v: likeness went from %.2f to %.2f", c, before, after)
		}
	}
}

func TestResultIsTheSameForAnyWorkersAndScale(t *testing.T) {
	channels, _ := record(2, 2, 4*rate)
	want, _ := Separate(t.Context(), channels, rate, Options{})
	for _, workers := range []int{1, 3} {
		if got, _ := Separate(parallel.WithPool(t.Context(), parallel.Loopback(workers)), channels, rate, Options{}); !reflect.DeepEqual(got, want) {
			t.Errorf("%d workers change the result", workers)
		}
	}
	for _, x := range channels {
		kernel.Scale(0x1p-500, x.Values)
	}
	got, _ := Separate(t.Context(), channels, rate, Options{})
	if kernel.Scale(0x1p500, got.Sources[0]); !slices.Equal(got.Sources[0], want.Sources[0]) {
		t.Error("the scale changes the result")
	}
}

func TestALongSoundIsLearntFromItsLoudParts(t *testing.T) {
	short, heard := record(2, 2, 12*rate)
	pad := func(x []float64) []float64 {
		return slices.Concat(make([]float64, 150*rate), x, make([]float64, 30*rate))
	}
	got, err := Separate(t.Context(), signal.Channels([][]float64{pad(short[0].Values), pad(short[1].Values)}), rate, Options{})
	if err != nil {
		t.Fatal(err)
	}
	if ratio := worstRatio([][]float64{pad(heard[0]), pad(heard[1])}, got.Sources); !(ratio > 14) {
		t.Errorf("the worst voice is at %.1f dB", ratio)
	}
}

// Whatever the channels hold, the sources are finite and add up to the first.
func TestOddSoundsStayFiniteAndAddUp(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		samples := rapid.IntRange(MinSamples, 1400).Draw(r, "samples")
		pick := func(name string) []float64 {
			x := make([]float64, samples)
			switch kind := rapid.IntRange(0, 5).Draw(r, name); kind {
			case 1:
				x[samples/3] = 1
			case 2, 3:
				for i := range x {
					x[i] = math.Cos(float64((kind-2)*i) * 0.3)
				}
			case 4, 5:
				x = babble(samples, uint64(kind))
			}
			return x
		}
		x := [][]float64{pick("first"), pick("second"), pick("third")}[:rapid.IntRange(2, 3).Draw(r, "channels")]
		options := Options{Method: rapid.SampledFrom([]Method{ILRMA, AuxIVA}).Draw(r, "method"), Sources: len(x), Iterations: rapid.SampledFrom([]int{1, 0, 15}).Draw(r, "iterations")}
		got, err := Separate(t.Context(), signal.Channels(x), rapid.SampledFrom([]float64{1e-3, 100, 48000, 1e12}).Draw(r, "rate"), options)
		if err != nil {
			r.Fatal(err)
		}
		miss := slices.Clone(x[0])
		for _, source := range got.Sources {
			kernel.Axpy(-1, source, miss)
		}
		if e := kernel.Norm(miss); math.IsNaN(e) || math.IsInf(e, 0) || slices.Max(got.HeardAt) == 0 && e > 0.01*kernel.Norm(slices.Concat(x...)) {
			r.Fatalf("the sources miss the first channel by %g", e)
		}
	})
}

func TestUpdatePairDecorrelatesUnderBothCovariances(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		random := linalg.NewRand(rapid.Uint64().Draw(r, "seed"), 0)
		draw := func() []complex128 {
			a := make([]complex128, 9)
			for i := range a {
				a[i] = complex(random.NormFloat64(), random.NormFloat64())
			}
			return a
		}
		covariance := func() []complex128 {
			a, v := draw(), identity(3)
			for i := range 27 {
				v[i/3] += a[i/9*3+i%3] * cmplx.Conj(a[i/3%3*3+i%3])
			}
			return v
		}
		w, vp, vq := draw(), covariance(), covariance()
		updatePair(w[:3], w[3:6], vp, vq)
		f, g := restrict(vp, w[:3], w[3:6]), restrict(vq, w[:3], w[3:6])
		if math.Abs(f.a-1)+math.Abs(g.d-1)+cmplx.Abs(f.b)+cmplx.Abs(g.b) > 1e-9 || f.d*g.a < 1 {
			r.Fatalf("got %+v and %+v", f, g)
		}
	})
}

func TestDirectionsMendASwappedBand(t *testing.T) {
	of, bins := shape{2, 2, 0}, make([]solution, 513)
	for k := range bins {
		turn := func(samples float64) complex128 { return cmplx.Rect(1, -math.Pi*samples*float64(k)/512) }
		bins[k] = solution{Unmixing: identity(2), Mixing: []complex128{1, 1, turn(0.7), turn(-0.5)}, Power: []float64{1, 2}}
		if k > 300 && k < 480 {
			bins[k].swapSources(0, 1, of)
		}
	}
	alignDirections(bins, slices.Repeat([]float32{1}, len(bins)), of, 16000.0/1024)
	if k := slices.IndexFunc(bins, func(s solution) bool { return s.Power[0] != 1 }); k >= 0 {
		t.Errorf("bin %d is swapped", k)
	}
}

func TestDelaysAreFoundInRoomsAndNotInLevelMixes(t *testing.T) {
	room, _ := record(2, 2, 5*rate)
	if d, _ := FindDelays(room, rate); !d.Found() {
		t.Errorf("a room gives %+v", d)
	}
	rapid.Check(t, func(r *rapid.T) {
		samples, seed := rapid.IntRange(MinSamples, 2*rate).Draw(r, "samples"), rapid.Uint64Range(0, 1000).Draw(r, "seed")
		voices, mixed := rapid.IntRange(1, 4).Draw(r, "voices"), [][]float64{make([]float64, samples), make([]float64, samples)}
		for k := range voices {
			for _, x := range mixed {
				kernel.Axpy(rapid.Float64Range(-1, 1).Draw(r, "gain"), babble(samples, seed+uint64(k)), x)
			}
		}
		if d, err := FindDelays(signal.Channels(mixed), rate); err != nil || d.Found() || math.IsNaN(d.Strength) {
			r.Fatalf("a mix by level gives %+v, %v", d, err)
		}
	})
}

func TestAnEchoIsNoOffset(t *testing.T) {
	voice := babble(9*rate, 1)
	heard := slices.Clone(voice)
	kernel.Axpy(0.8, voice[:len(voice)-rate/10], heard[rate/10:])
	kernel.Axpy(2, babble(9*rate, 2), heard)
	if got, _ := FindOffset(signal.Mono(voice), signal.Mono(heard), rate); got != 0 {
		t.Errorf("the channel was moved by %d samples", got)
	}
}

func TestFindOffset(t *testing.T) {
	room, _ := record(2, 2, 12*rate)
	for _, lag := range []int{0, 500, -4000} {
		got, _ := FindOffset(room[0].Slice(rate, 11*rate), room[1].Slice(rate-lag, 11*rate-lag), rate)
		if math.Abs(float64(got-lag)) > 0.005*rate {
			t.Errorf("got %d, want %d", got, lag)
		}
	}
	if got, _ := FindOffset(signal.Mono(babble(9*rate, 1)), signal.Mono(babble(9*rate, 2)), rate); got != 0 {
		t.Errorf("unrelated sounds are %d apart", got)
	}
}

func TestSeparateRefusesAndStops(t *testing.T) {
	room, _ := record(2, 2, rate)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Separate(stopped, room, rate, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped job gives %v", err)
	}
	if _, err := Separate(t.Context(), room, rate, Options{Sources: 3}); err == nil {
		t.Error("two channels gave three sources")
	}
	room[1].Values[7] = math.NaN()
	if _, err := Separate(t.Context(), room, rate, Options{}); err == nil {
		t.Error("a missing value passed")
	}
}

func ExampleSeparate() {
	channels, heard := record(2, 2, 10*rate)
	result, _ := Separate(context.Background(), channels, rate, Options{})
	for _, voice := range heard {
		fmt.Printf("%.1f\n", max(stat.Correlation(voice, result.Sources[0], nil), stat.Correlation(voice, result.Sources[1], nil)))
	}
	// Output:
	// 1.0
	// 1.0
}
