package dictionary

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

// hits describes a model's terms.
func (s *search) hits(m *model) (waves, others []hit) {
	values := func(f, size int, peak float64) []complex128 {
		v := make([]complex128, s.y.Cols)
		for l := range v {
			if v[l] = complex(m.weights.At(f, l), 0); size == 2 {
				v[l] += complex(0, m.weights.At(f+1, l))
			}
			v[l] *= complex(peak*s.scale*s.units[l], 0)
		}
		return v
	}
	spreads := s.standardErrors(m)
	for k, cycles := range m.cycles {
		waves = append(waves, hit{Feature: s.wave(cycles, spreads[k], values(2*k, 2, 1))})
	}
	for k, column := range m.fixed {
		atom := s.d.Atoms[column]
		feature := Feature{Atom: atom, Value: values(2*len(m.cycles)+s.parts*k, s.parts, atom.Peak)}
		others = append(others, hit{feature, column, float64(atom.Index)})
	}
	return waves, others
}

// wave describes a wave by the lowest of the frequencies that give the same samples.
func (s *search) wave(cycles, spread float64, value []complex128) Feature {
	spec, family := s.d.Spec, Fourier
	if spec.Families[0] == Array {
		family = Array
	}
	if evenPlaces(s.x) {
		cycles = math.Remainder(cycles, float64(len(s.x)))
	}
	if cycles < 0 && !spec.Complex {
		cycles = -cycles
		for l, v := range value {
			value[l] = cmplx.Conj(v)
		}
	}
	spread = (spec.position(cycles+spread) - spec.position(cycles-spread)) / 2
	return Feature{Atom{Family: family, Position: spec.position(cycles), Peak: 1}, spread, value}
}

// standardErrors returns those of the waves' cycles.
func (s *search) standardErrors(m *model) []float64 {
	spreads := make([]float64, len(m.cycles))
	if len(spreads) == 0 {
		return nil
	}
	if curvature, _ := s.normalEquations(m); factorise(curvature) {
		inverse := linalg.CholeskyInverse(curvature)
		for k := range spreads {
			spreads[k] = math.Sqrt(s.variance(m) * inverse.At(k, k))
		}
	}
	return spreads
}

// reading evaluates a model at every row.
func (s *search) reading(m *model) Reading {
	n, signals := len(s.x), s.y.Cols
	fit := kernel.New[float64](s.parts*n, signals)
	kernel.Gemm(s.scale, s.functions(m.cycles, m.fixed, linalg.UpTo(n)), kernel.T, m.weights, kernel.N, 0, fit)
	linalg.ScaleColumns(fit, s.units)
	r := Reading{Refined: true, Fit: Matrix{Re: fit.Slice(0, n, 0, signals)}, Noise: s.noise(m)}
	if s.parts == 2 {
		r.Fit.Im = fit.Slice(n, 2*n, 0, signals)
	}
	if s.offsets > 0 {
		r.Offset = slices.Clone(m.weights.Row(m.weights.Rows - 1))
		for l, unit := range s.units {
			r.Offset[l] *= s.scale * unit
		}
	}
	return r
}
