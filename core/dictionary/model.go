package dictionary

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

// model is the least-squares fit of some waves, at any frequencies, and some
// other atoms. It is all real: a complex vector is its real parts followed by
// its imaginary ones, and a complex weight is two weights.
type model struct {
	cycles []float64 // of each wave
	fixed  []int     // the other atoms' columns

	basis    kernel.Dense // one row per function: two per wave, then the fixed atoms', then the constant
	factor   kernel.Dense // Cholesky factor of basis·basisᵀ
	weights  kernel.Dense // functions x signals
	residual kernel.Dense // samples x signals
	rss      float64
	// cancelling is the waves' energy apart, over the signals'. A decaying
	// line would otherwise be fitted by a pair of huge, opposed waves.
	cancelling float64
}

// mostCancelling is the cancelling beyond which no step may raise it.
const mostCancelling = 30

// fewestCycles is the slowest wave beside a constant. That is straight to one part in 10⁴, so it can
// stand for a trend, which would otherwise drive it towards no cycles and an endless amplitude.
const fewestCycles = 0.02

// isTrend reports whether a wave is so slow that the constant cancels most of it.
func (s *search) isTrend(cycles float64) bool { return s.offsets > 0 && math.Abs(cycles) < 0.5 }

// functions evaluates a model's basis at some rows.
func (s *search) functions(cycles []float64, fixed, rows []int) kernel.Dense {
	n := len(rows)
	basis := kernel.New[float64](2*len(cycles)+s.parts*len(fixed)+s.offsets, s.parts*n)
	put := func(f, i int, re, im float64) { // the value v of a function, and iv beside it
		basis.Set(f, i, re)
		basis.Set(f+1, i, -im)
		if s.parts == 2 {
			basis.Set(f, n+i, im)
			basis.Set(f+1, n+i, re)
		}
	}
	for i, row := range rows {
		for k, c := range cycles {
			sin, cos := math.Sincos(2 * math.Pi * c * s.x[row])
			put(2*k, i, cos, sin)
		}
		for k, column := range fixed {
			if f := 2*len(cycles) + s.parts*k; s.parts == 2 {
				put(f, i, s.d.Re.At(row, column), 0)
			} else {
				basis.Set(f, i, s.d.Re.At(row, column))
			}
		}
		if s.offsets > 0 {
			basis.Set(basis.Rows-1, i, 1)
		}
	}
	return basis
}

// factorise is Cholesky with a ridge just large enough for a function that is zero or repeated.
func factorise(gram kernel.Dense) bool {
	var largest float64
	for i := range gram.Rows {
		largest = max(largest, gram.At(i, i))
	}
	for i := range gram.Rows {
		gram.Set(i, i, gram.At(i, i)+1e-12*max(gram.At(i, i), 1e-3*largest))
	}
	return linalg.Cholesky(gram)
}

// fit solves for the weights, with the waves where they are.
func (s *search) fit(cycles []float64, fixed []int) *model {
	m := &model{cycles: cycles, fixed: fixed, basis: s.functions(cycles, fixed, s.rows), residual: kernel.Clone(s.y)}
	m.weights = kernel.New[float64](m.basis.Rows, s.y.Cols)
	if m.basis.Rows > 0 {
		m.factor = kernel.Product(m.basis, kernel.N, m.basis, kernel.T)
		if !factorise(m.factor) {
			m.rss = math.Inf(1)
			return m
		}
		for range 2 { // the second pass takes out the ridge's bias
			step := kernel.Product(m.basis, kernel.N, m.residual, kernel.N)
			linalg.CholeskySolve(m.factor, step)
			kernel.Axpy(1, step.Data, m.weights.Data)
			kernel.Gemm(-1, m.basis, kernel.T, step, kernel.N, 1, m.residual)
		}
	}
	m.rss = kernel.Dot(m.residual.Data, m.residual.Data)
	for k := range cycles {
		m.cancelling += s.energyApart(m, k) / s.energy
	}
	return m
}

// energyApart returns the energy of one of a model's waves. That of a trend is taken about its mean.
func (s *search) energyApart(m *model, k int) (energy float64) {
	weights := m.weights.Slice(2*k, 2*k+2, 0, s.y.Cols)
	if !s.isTrend(m.cycles[k]) {
		return kernel.Dot(weights.Data, weights.Data) * float64(s.y.Rows) / 2
	}
	waves := kernel.Product(weights, kernel.T, m.basis.Slice(2*k, 2*k+2, 0, s.y.Rows), kernel.N)
	for l := range waves.Rows {
		energy += stat.PopVariance(waves.Row(l), nil) * float64(s.y.Rows)
	}
	return energy
}

// normalEquations returns the Gauss-Newton system for the waves' cycles, with
// the weights projected out (Kaufman's form of variable projection).
func (s *search) normalEquations(m *model) (curvature kernel.Dense, slope []float64) {
	waves, n := len(m.cycles), len(s.rows)
	derivative := kernel.New[float64](2*waves, m.basis.Cols)
	for f := 0; f < derivative.Rows; f += 2 {
		for i := range derivative.Cols {
			rate := 2 * math.Pi * s.x[s.rows[i%n]]
			derivative.Set(f, i, rate*m.basis.At(f+1, i))
			derivative.Set(f+1, i, -rate*m.basis.At(f, i))
		}
	}
	pull := kernel.Product(derivative, kernel.N, m.residual, kernel.N)
	within := kernel.Product(m.basis, kernel.N, derivative, kernel.T)
	linalg.CholeskySolve(m.factor, within)
	kernel.Gemm(-1, within, kernel.T, m.basis, kernel.N, 1, derivative)
	gram := kernel.Product(derivative, kernel.N, derivative, kernel.T)
	curvature, slope = kernel.New[float64](waves, waves), make([]float64, waves)
	for f := range gram.Rows {
		slope[f/2] += kernel.Dot(pull.Row(f), m.weights.Row(f))
		for g := range gram.Cols {
			curvature.Row(f / 2)[g/2] += gram.At(f, g) * kernel.Dot(m.weights.Row(f), m.weights.Row(g))
		}
	}
	return curvature, slope
}

// settle moves the waves downhill by Levenberg-Marquardt steps.
func (s *search) settle(cycles []float64, fixed []int) *model {
	const steps, longestStep = 40, 0.5
	m, damping := s.fit(cycles, fixed), 1e-3
	if len(cycles) == 0 || math.IsInf(m.rss, 1) {
		return m
	}
	curvature, slope := s.normalEquations(m)
	for range steps {
		damped, moved := kernel.Clone(curvature), slices.Clone(slope)
		for k := range moved {
			damped.Set(k, k, damped.At(k, k)*(1+damping))
			if c := m.cycles[k]; s.isTrend(c) && math.Abs(c) <= fewestCycles && c*slope[k] < 0 { // held, so that the others can move
				for j := range moved {
					damped.Set(k, j, 0)
					damped.Set(j, k, 0)
				}
				moved[k] = 0
			}
		}
		if !factorise(damped) {
			break
		}
		linalg.CholeskySolve(damped, kernel.Wrap(len(moved), 1, moved))
		if promised := kernel.Dot(moved, slope); !(promised > 1e-4*m.rss/float64(len(s.y.Data))+1e-28*s.energy) {
			break
		}
		for k, step := range moved {
			moved[k] = m.cycles[k] + max(-longestStep, min(step, longestStep))
			if side := math.Copysign(1, m.cycles[k]); s.isTrend(moved[k]) {
				moved[k] = side * max(side*moved[k], fewestCycles)
			}
		}
		next := s.fit(moved, fixed)
		if next.rss >= m.rss || next.cancelling > max(m.cancelling, mostCancelling) {
			damping = max(10*damping, 1e-2)
			continue
		}
		m, damping = next, damping/10
		curvature, slope = s.normalEquations(m)
	}
	return m
}

// losses returns, for each wave and then each fixed atom, the rise in rss if it were dropped and nothing moved.
func (s *search) losses(m *model) []float64 {
	inverse := linalg.CholeskyInverse(m.factor)
	losses := make([]float64, len(m.cycles)+len(m.fixed))
	f := 0
	for k := range losses {
		size := s.parts
		if k < len(m.cycles) {
			size = 2
		}
		own, weights := kernel.Clone(inverse.Slice(f, f+size, f, f+size)), m.weights.Slice(f, f+size, 0, m.weights.Cols)
		if solved := kernel.Clone(weights); linalg.Cholesky(own) {
			linalg.CholeskySolve(own, solved)
			losses[k] = kernel.Dot(weights.Data, solved.Data)
		}
		f += size
	}
	return losses
}
