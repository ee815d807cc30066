package dictionary

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

type line struct{ frequency, amplitude, phase float64 }

func sinusoids(times []float64, lines []line, offset, noise float64, seed uint64) Matrix {
	y := linalg.Gaussian(linalg.NewRand(seed, 0), len(times), 1)
	for i, t := range times {
		y.Data[i] = noise*y.Data[i] + offset
		for _, l := range lines {
			y.Data[i] += l.amplitude * math.Cos(2*math.Pi*l.frequency*(t-times[0])+l.phase)
		}
	}
	return Matrix{Re: y}
}

// readFrom reads signals from a poor start: a weight of 1 on the atom nearest to each position.
func readFrom(t *testing.T, d *Dictionary, signals Matrix, positions ...float64) Reading {
	t.Helper()
	weights := kernel.New[float64](len(d.Atoms), signals.Re.Cols)
	var grid []float64
	for _, atom := range d.Atoms {
		grid = append(grid, atom.Position)
	}
	for _, position := range positions {
		weights.Set(nearest(grid, position, -1), 0, 1)
	}
	reading, err := d.Read(t.Context(), signals, Matrix{Re: weights}, ReadOptions{Offset: true})
	if err != nil {
		t.Fatal(err)
	}
	return reading
}

func TestLinesOffTheGridComeOutExactly(t *testing.T) {
	lines := []line{{10.13, 1, 0.4}, {10.9, 0.7, -2}, {31.77, 0.01, 1}} // the first two are half a bin apart
	uneven := evenTimes(64, 100)
	rng := linalg.NewRand(1, 0)
	for i := range uneven {
		uneven[i] = 1000 + 0.64*rng.Float64()
	}
	slices.Sort(uneven)
	for name, times := range map[string][]float64{"even": evenTimes(64, 100), "uneven": uneven} {
		y := sinusoids(times, lines, 5, 0, 0)
		hidden := y.Re.Data[20]
		y.Re.Data[20] = math.NaN()
		reading := readFrom(t, build(t, "fourier", Spec{Times: times}), y, 10.5, 20, 44)
		if len(reading.Features) != len(lines) {
			t.Fatalf("%s: %+v", name, reading.Features)
		}
		for k, f := range reading.Features {
			if math.Abs(f.Position-lines[k].frequency) > 1e-8 || cmplx.Abs(f.Value[0]-cmplx.Rect(lines[k].amplitude, lines[k].phase)) > 1e-8 {
				t.Errorf("%s: %+v, want %+v", name, f, lines[k])
			}
		}
		if math.Abs(reading.Fit.Re.At(20, 0)-hidden) > 1e-8 || math.Abs(reading.Offset[0]-5) > 1e-8 {
			t.Errorf("%s: filled in %g for %g, offset %v", name, reading.Fit.Re.At(20, 0), hidden, reading.Offset)
		}
	}
}

func TestFrequencyErrorMeetsTheCramerRaoBound(t *testing.T) {
	const n, noise, trials = 64, 0.2, 100
	bound := math.Sqrt(24*noise*noise/(n*(n*n-1))) / (2 * math.Pi)
	times := evenTimes(n, 1)
	d := build(t, "fourier", Spec{Times: times})
	var squares, stated, extra float64
	for seed := range uint64(trials) {
		reading := readFrom(t, d, sinusoids(times, []line{{0.2031, 1, float64(seed)}}, 0, noise, seed), 0.2)
		f := slices.MaxFunc(reading.Features, func(a, b Feature) int { return byStrength(hit{Feature: a}, hit{Feature: b}) })
		miss := f.Position - 0.2031
		squares, stated, extra = squares+miss*miss, stated+f.Error, extra+float64(len(reading.Features)-1)
	}
	if actual := math.Sqrt(squares/trials) / bound; math.Abs(actual-1) > 0.2 || math.Abs(stated/trials/bound-1) > 0.1 || extra > 4 {
		t.Errorf("error is %.2f of the bound, stated as %.2f, with %g false lines", actual, stated/trials/bound, extra)
	}
}

func TestDirectionsInsideOneBeam(t *testing.T) {
	const sensors, snapshots = 12, 20
	degrees := []float64{-40.3, 10.2, 14.9} // the beam is about 10° wide
	rng := linalg.NewRand(2, 0)
	y := Matrix{linalg.Gaussian(rng, sensors, snapshots), linalg.Gaussian(rng, sensors, snapshots)}
	kernel.Scale(0.02, y.Re.Data)
	kernel.Scale(0.02, y.Im.Data)
	for l := range snapshots {
		for _, angle := range degrees {
			source := cmplx.Rect(1, 2*math.Pi*rng.Float64())
			for i := range sensors {
				v := source * cmplx.Rect(1, math.Pi*float64(i)*math.Sin(angle*math.Pi/180))
				y.Re.Row(i)[l] += real(v)
				y.Im.Row(i)[l] += imag(v)
			}
		}
	}
	reading := readFrom(t, build(t, "array", Spec{Times: evenTimes(sensors, 1)}), y, 12)
	if len(reading.Features) != len(degrees) {
		t.Fatalf("%d directions", len(reading.Features))
	}
	for k, f := range reading.Features {
		if math.Abs(f.Position-degrees[k]) > 4*f.Error || f.Error > 0.05 || math.Abs(f.Strength()-1) > 0.02 {
			t.Errorf("%g° ± %g of strength %g, want %g°", f.Position, f.Error, f.Strength(), degrees[k])
		}
	}
}

func TestNeighbouringPulsesMerge(t *testing.T) {
	d := build(t, "pulse", Spec{Times: evenTimes(16, 10), Pulse: []float64{1, 2, 1}})
	weights := kernel.Wrap(16, 1, []float64{0, 0, 3, 1, 0, 0, 2, -2, 0, 0, 4, 1, 4, 0, 0, 0})
	reading, _ := d.Read(t.Context(), Matrix{}, Matrix{Re: weights}, ReadOptions{})
	want := [][2]float64{{0.225, 4}, {0.6, 2}, {0.7, -2}, {1.02, 5}, {1.2, 4}}
	if !slices.EqualFunc(reading.Features, want, func(f Feature, w [2]float64) bool {
		return math.Abs(f.Position-w[0]) < 1e-12 && real(f.Value[0]) == w[1]
	}) {
		t.Errorf("%+v", reading.Features)
	}
}
