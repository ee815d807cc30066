package dictionary

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/basisbook/basisbook/core/kernel"
)

func evenTimes(n int, rate float64) []float64 {
	times := make([]float64, n)
	for i := range times {
		times[i] = float64(i) / rate
	}
	return times
}

func build(t rapid.TB, name string, spec Spec) *Dictionary {
	t.Helper()
	var err error
	if spec.Families, err = Parse(name); err != nil {
		t.Fatal(err)
	}
	d, err := spec.Build()
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestBasesAreOrthonormalAtAnyLength(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(2, 70).Draw(t, "n")
		name := rapid.SampledFrom([]string{"dct", "haar", "wavelet", "spikes"}).Draw(t, "name")
		d := build(t, name, Spec{Times: evenTimes(n, 1)})
		gram, identity := kernel.Product(d.Re, kernel.T, d.Re, kernel.N), kernel.Identity[float64](n)
		if kernel.Axpy(-1, identity.Data, gram.Data); kernel.Norm(gram.Data) > 1e-12 {
			t.Fatalf("ΦᵀΦ is %g from the identity", kernel.Norm(gram.Data))
		}
	})
}

func TestWaveletsIgnoreCubics(t *testing.T) {
	const n = 64
	d := build(t, "wavelet", Spec{Times: evenTimes(n, 1)})
	for j := n / 2; j < n-3; j++ { // the finest level, short of those that wrap round
		var sum float64
		for i := range n {
			sum += d.Re.At(i, j) * math.Pow(float64(i)/n-0.3, 3)
		}
		if math.Abs(sum) > 1e-13 {
			t.Errorf("%s has the coefficient %g", d.Atoms[j].Name(), sum)
		}
	}
}

func TestAtomsMatchTheirNames(t *testing.T) {
	times := []float64{10, 10.3, 11.1, 11.2, 12.9, 13.5}
	for _, c := range []struct {
		dictionary, atom string
		spec             Spec
		value            func(i int) complex128
	}{
		{"fourier", "sin 0.25", Spec{Span: 4, Highest: 1}, func(i int) complex128 { return complex(math.Sin(math.Pi/2*(times[i]-10)), 0) }},
		{"spikes+dct", "dct 2", Spec{}, func(i int) complex128 { return complex(math.Cos(math.Pi*(float64(i)+0.5)/3)/math.Sqrt(3), 0) }},
		{"pulse", "pulse at 10.3", Spec{Pulse: []float64{1, 2, -3, 1}}, func(i int) complex128 { return []complex128{2, -3, 1, 0, 0, 0}[i] }},
		{"array", "30.00°", Spec{}, func(i int) complex128 { return []complex128{1, 1i, -1, -1i}[i%4] }},
	} {
		c.spec.Times = times
		d := build(t, c.dictionary, c.spec)
		j := slices.IndexFunc(d.Atoms, func(a Atom) bool { return a.Name() == c.atom })
		if j < 0 {
			t.Fatalf("%s has no atom %q", c.dictionary, c.atom)
		}
		for i := range times {
			if miss := d.At(i, j) - c.value(i); math.Hypot(real(miss), imag(miss)) > 1e-12 {
				t.Errorf("%s, row %d: %v, want %v", c.atom, i, d.At(i, j), c.value(i))
			}
		}
		if math.Abs(d.Spec.Size()-float64(len(d.Atoms))) > 2 {
			t.Errorf("%s: size %g, but %d atoms", c.dictionary, d.Spec.Size(), len(d.Atoms))
		}
	}
}

func TestBadNamesAreExplained(t *testing.T) {
	for name, want := range map[string]string{"dct+gabor": `"gabor"; there are dct, fourier`, "array+spikes": "sensors"} {
		if _, err := Parse(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
