package signal

import (
	"math"
	"math/cmplx"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"
)

func TestAnalyseAgreesWithThePlainTransform(t *testing.T) {
	x := noise(6000, 3)
	channels := []Channel{{x, 0, 2}, {x, 1, 2}}
	for size := 2; size <= 2048; size *= 2 {
		plain := newPeriodogram(size)
		starts := make([]int, 19)
		for frame := range starts {
			starts[frame] = (frame - 2) * size / 2
		}
		got := Analyse(channels, size, starts, 1)
		for i := range 2 * len(starts) {
			c, frame := i%2, i/2
			channels[c].CopyTo(plain.frame, starts[frame])
			plain.addTo(nil)
			for k, want := range plain.bins {
				z := complex(got.Bin(k).At(2*c, frame), got.Bin(k).At(2*c+1, frame))
				if cmplx.Abs(complex128(z)-want) > 1e-4 {
					t.Fatalf("size %d, frame %d, bin %d: got %v, want %v", size, frame, k, z, want)
				}
			}
		}
	}
}

func TestApplyIsConvolution(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		taps, rows := rapid.IntRange(1, 12).Draw(r, "taps"), rapid.IntRange(1, 20000).Draw(r, "rows")
		f := NewFilter(3, 2, taps, rapid.IntRange(0, taps-1).Draw(r, "lead"))
		copy(f.Values, noise(len(f.Values), 4))
		x := noise(2*rows, 5)
		scale := rapid.SampledFrom([]float64{1, 1e150, 1e-150}).Draw(r, "scale")
		floats.Scale(scale, x)
		got, err := f.Apply(t.Context(), []Channel{{x, 0, 2}, {x, 1, 2}})
		if err != nil {
			r.Fatal(err)
		}
		for i := 0; i < 3*rows; i += 7 {
			o, at, want := i%3, i/3, 0.0
			for k := max(0, at+f.Lead-rows+1); k < min(taps, at+f.Lead+1); k++ {
				want += f.Path(o, 0)[k]*x[2*(at+f.Lead-k)] + f.Path(o, 1)[k]*x[2*(at+f.Lead-k)+1]
			}
			if !(math.Abs(got[o][at]-want) < 1e-4*scale) {
				r.Fatalf("output %d, sample %d: got %g, want %g", o, at, got[o][at], want)
			}
		}
	})
}

func TestAnEchoDelaysByAFractionAndSurvivesItsResponse(t *testing.T) {
	const hertz, delay = 100, 2.3
	f := NewFilter(1, 1, 128, 64)
	f.AddEcho(0, 0, delay, 0.5)
	want := make([]float64, 2000)
	for i := range want {
		want[i] = 0.5 * math.Sin(2*math.Pi*hertz*(float64(i)-delay)/1000+1)
	}
	for _, filter := range []Filter{f, FilterWithResponse(1, 1, f.Response(4096))} {
		got, err := filter.Apply(t.Context(), []Channel{Mono(tone(2000, hertz, 1000))})
		if err != nil {
			t.Fatal(err)
		}
		if e := middleError(got[0], want); e > 1e-4 {
			t.Errorf("%d taps: off by %g", filter.Taps, e)
		}
	}
}
