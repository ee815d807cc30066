// Package dictionary builds the usual dictionaries for sparse recovery, and
// reads weights on them as frequencies, times and directions.
//
// Inputs are never changed. A Dictionary keeps the slices of its Spec, and all else that is returned is new memory.
package dictionary

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/kernel"
)

// Family is a kind of atom.
type Family string

// The families.
const (
	DCT     Family = "dct"     // the cosines of the DCT-II, orthonormal unless oversampled
	Fourier Family = "fourier" // cosines and sines of amplitude 1, or complex exponentials; a real one has no constant
	Haar    Family = "haar"    // orthonormal Haar wavelets
	Wavelet Family = "wavelet" // orthonormal Daubechies wavelets with four vanishing moments
	Spikes  Family = "spikes"  // the identity
	Pulse   Family = "pulse"   // a given pulse, with its peak at each sample
	Array   Family = "array"   // steering vectors of a uniform linear array, one row per sensor
)

// Families lists every family.
var Families = []Family{DCT, Fourier, Haar, Wavelet, Spikes, Pulse, Array}

var synonyms = map[string]Family{
	"wavelets": Wavelet, "db4": Wavelet, "spike": Spikes, "identity": Spikes,
	"convolution": Pulse, "steering": Array, "dft": Fourier,
}

// Parse reads a name such as "fourier", or a union such as "dct+spikes".
func Parse(name string) ([]Family, error) {
	var union []Family
	for part := range strings.SplitSeq(strings.ToLower(name), "+") {
		part = strings.TrimSpace(part)
		family := cmp.Or(synonyms[part], Family(part))
		if !slices.Contains(Families, family) {
			return nil, fmt.Errorf("there is no built-in dictionary %q; there are %s, and unions such as dct+spikes",
				part, strings.ReplaceAll(strings.Trim(fmt.Sprint(Families), "[]"), " ", ", "))
		}
		if !slices.Contains(union, family) {
			union = append(union, family)
		}
	}
	if len(union) > 1 && slices.Contains(union, Array) {
		return nil, errors.New("the rows of `array` are sensors, not times, so it cannot be part of a union")
	}
	return union, nil
}

// Spec describes a dictionary. Only Families and Times are required.
type Spec struct {
	Families []Family
	// Times has one entry per row. Only Fourier allows for uneven steps; Array reads just its length.
	Times []float64
	// Complex makes Fourier atoms complex exponentials, of negative frequencies too.
	Complex bool
	// Oversample is the number of grid points per resolution cell. 0 is 4 for Fourier and Array, and 1 for DCT.
	Oversample int
	// Span is the duration whose reciprocal is the resolution cell. 0 takes it from
	// Times. Keep it and Highest from a built dictionary to get the same grid at other times.
	Span float64
	// Highest is the top frequency of Fourier. 0 is as high as the times allow.
	Highest float64
	// Pulse holds the samples of the pulse.
	Pulse []float64
	// Spacing is the distance between sensors in wavelengths. 0 is ½.
	Spacing float64
}

// Matrix is real, or complex if Im has data.
type Matrix struct{ Re, Im kernel.Dense }

// IsComplex reports whether the matrix has an imaginary part.
func (m Matrix) IsComplex() bool { return m.Im.Data != nil }

// At returns element (i, j).
func (m Matrix) At(i, j int) complex128 {
	if m.IsComplex() {
		return complex(m.Re.At(i, j), m.Im.At(i, j))
	}
	return complex(m.Re.At(i, j), 0)
}

// Dictionary holds one atom per column.
type Dictionary struct {
	Matrix
	Spec  Spec // with Span and Highest filled in
	Atoms []Atom
}

// Atom describes a column.
type Atom struct {
	Family Family
	// Index is its place on the family's grid. A cosine and its sine share one.
	Index int
	// Position is a frequency, a time, or degrees from broadside.
	Position float64
	Width    float64 // the duration of a wavelet's scale
	Peak     float64 // the amplitude that a weight of 1 stands for
	Shape    string  // "cos" or "sin" in a real Fourier dictionary, and "smooth" for a scaling function
}

// Name describes the atom, as in "cos 12.5", "spike at 0.3" or "-20.1°".
func (a Atom) Name() string {
	switch a.Family {
	case DCT:
		return fmt.Sprintf("dct %d", a.Index)
	case Fourier:
		return fmt.Sprintf("%s %.6g", cmp.Or(a.Shape, "exp"), a.Position)
	case Array:
		return fmt.Sprintf("%.2f°", a.Position)
	case Haar, Wavelet:
		return fmt.Sprintf("%s of width %.4g at %.10g", cmp.Or(a.Shape, string(a.Family)), a.Width, a.Position)
	}
	return fmt.Sprintf("%s at %.10g", strings.TrimSuffix(string(a.Family), "s"), a.Position)
}

// Size returns about how many atoms Build would make, without making them.
func (s Spec) Size() float64 {
	s = s.completed()
	var atoms float64
	for _, family := range s.Families {
		switch family {
		case Fourier, Array:
			atoms += 2 * s.topCycles() * float64(s.oversample(family))
		case DCT:
			atoms += float64(len(s.Times) * s.oversample(family))
		default:
			atoms += float64(len(s.Times))
		}
	}
	return atoms
}

// Build makes the dictionary, with a row for each of Times. It fails if the times span nothing, or no atom fits them.
func (s Spec) Build() (*Dictionary, error) {
	if len(s.Times) < 2 {
		return nil, errors.New("a built-in dictionary needs at least 2 samples")
	}
	if s = s.completed(); !(s.Span > 0) {
		return nil, errors.New("all samples have the same time")
	}
	if slices.Contains(s.Families, Pulse) && kernel.Norm(s.Pulse) == 0 {
		return nil, errors.New("the dictionary `pulse` needs the pulse's samples, in the setting `pulse`")
	}
	d := &Dictionary{Spec: s}
	var blocks []Matrix
	for _, family := range s.Families {
		atoms, block := s.build(family)
		d.Atoms, blocks = append(d.Atoms, atoms...), append(blocks, block)
	}
	if len(d.Atoms) == 0 {
		return nil, fmt.Errorf("the highest frequency is below the lowest that these samples resolve, %.3g", 1/s.Span)
	}
	d.Matrix = sideBySide(blocks, len(s.Times), len(d.Atoms))
	return d, nil
}

func (s Spec) build(family Family) ([]Atom, Matrix) {
	switch family {
	case DCT:
		return s.cosines()
	case Fourier, Array:
		return s.waves(family)
	case Haar:
		return s.wavelets(family, haarFilter)
	case Wavelet:
		return s.wavelets(family, daubechiesFilter)
	case Pulse:
		return s.shifts(family, s.Pulse)
	}
	return s.shifts(family, []float64{1})
}

func (s Spec) completed() Spec {
	s.Spacing = cmp.Or(s.Spacing, 0.5)
	n := float64(len(s.Times))
	if slices.Contains(s.Families, Array) {
		s.Complex, s.Span = true, n*s.Spacing
	} else if s.Span == 0 && n > 1 {
		s.Span = (slices.Max(s.Times) - slices.Min(s.Times)) * n / (n - 1)
		if s.Span > 0 && slices.Contains(s.Families, Fourier) {
			s.Highest = s.highest()
		}
	}
	return s
}

func (s Spec) oversample(family Family) int {
	if family == DCT {
		return cmp.Or(s.Oversample, 1)
	}
	return cmp.Or(s.Oversample, 4)
}

func sideBySide(blocks []Matrix, rows, columns int) Matrix {
	if len(blocks) == 1 {
		return blocks[0]
	}
	all := Matrix{Re: kernel.New[float64](rows, columns)}
	if slices.ContainsFunc(blocks, Matrix.IsComplex) {
		all.Im = kernel.New[float64](rows, columns)
	}
	from := 0
	for _, block := range blocks {
		for i := range rows {
			copy(all.Re.Row(i)[from:], block.Re.Row(i))
			if block.IsComplex() {
				copy(all.Im.Row(i)[from:], block.Im.Row(i))
			}
		}
		from += block.Re.Cols
	}
	return all
}
