package sparse

import (
	"math"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/parallel"
)

// posterior is the Gaussian posterior of the weights under the prior variances γ.
// With C = σ²I + ΦΓΦᵀ, sⱼ = φⱼᵀC⁻¹φⱼ and qⱼ = φⱼᵀC⁻¹t, the mean is γⱼqⱼ and the variance γⱼ(1 − γⱼsⱼ).
type posterior struct {
	*system
	weights  kernel.Dense // signals x columns
	share    []float64    // γⱼsⱼ per column: how far the data determine its weight, from 0 to 1
	variance float64      // σ² as used
	active   []int        // the columns whose γ is not zero
	roots    []float64    // their √γ
	factor   kernel.Dense // Cholesky factor of C, or of its counterpart among the active columns
	stack    kernel.Dense // if crowded: the scaled columns and then the signals, as rows, with L⁻¹ applied
	gram     kernel.Dense // of the columns that have a slot
	slot     map[int]int  // each column's place in gram
	memory   [3][]float64 // reused from update to update
}

// jitter stands in for zero noise, and turns each inverse into the pseudo-inverse.
const jitter = 1e-14

func newPosterior(s *system) *posterior {
	return &posterior{system: s, weights: kernel.New[float64](s.Signals.Rows, s.Atoms.Rows), share: make([]float64, s.Atoms.Rows)}
}

// The parts of a posterior's memory.
const (
	forColumns = iota
	forFactor
	forWeights
)

func (p *posterior) matrix(part, rows, cols int) kernel.Dense {
	return kernel.Wrap(rows, cols, parallel.Sized(&p.memory[part], rows*cols))
}

// update computes the posterior for one γ per atom, working on the shorter side of the active dictionary.
func (p *posterior) update(gamma []float64, variance float64, signals kernel.Dense) {
	p.active, p.roots = p.active[:0], p.roots[:0]
	for j := range p.Atoms.Rows {
		if g := gamma[j/p.Width]; g > 0 {
			p.active, p.roots = append(p.active, j), append(p.roots, math.Sqrt(g))
		}
	}
	clear(p.weights.Data)
	clear(p.share)
	solve := p.amongColumns
	if p.crowded() {
		solve = p.amongSamples
	}
	p.variance = max(variance, jitter)
	for len(p.active) > 0 && !solve(signals) && usable(p.variance) {
		p.variance *= 100
	}
}

func (p *posterior) crowded() bool { return len(p.active) > p.samples() }

func (p *posterior) factorise() bool {
	for i := range p.factor.Rows {
		p.factor.Row(i)[i] += p.variance
	}
	return linalg.Cholesky(p.factor)
}

// amongSamples factorises C = LLᵀ and applies L⁻¹ to the scaled columns and the signals together.
func (p *posterior) amongSamples(signals kernel.Dense) bool {
	n, count := p.samples(), len(p.active)
	p.stack = p.matrix(forColumns, count+signals.Rows, n)
	columns, whitened := p.stack.Slice(0, count, 0, n), p.stack.Slice(count, p.stack.Rows, 0, n)
	clear(columns.Data)
	for i, j := range p.active {
		kernel.Axpy(p.roots[i], p.Atoms.Row(j), columns.Row(i))
	}
	kernel.Copy(whitened, signals)
	p.factor = p.matrix(forFactor, n, n)
	kernel.Syrk(1, columns, kernel.T, 0, p.factor)
	if !p.factorise() {
		return false
	}
	kernel.Trsm(kernel.Right, kernel.Lower, p.factor, kernel.T, p.stack)
	for i, j := range p.active {
		column := columns.Row(i)
		p.share[j] = min(kernel.Dot(column, column), 1)
		for l := range signals.Rows {
			p.weights.Set(l, j, p.roots[i]*kernel.Dot(column, whitened.Row(l)))
		}
	}
	return true
}

// amongColumns factorises A = σ²I + Γ^½ΦᵀΦΓ^½, for which γⱼsⱼ = 1 − σ²(A⁻¹)ⱼⱼ.
func (p *posterior) amongColumns(signals kernel.Dense) bool {
	count := len(p.active)
	slots := p.slots()
	p.factor = p.matrix(forFactor, count, count)
	for a, slot := range slots {
		row, products := p.factor.Row(a), p.gram.Row(slot)
		for b, other := range slots[:a+1] {
			row[b] = p.roots[a] * p.roots[b] * products[other]
		}
	}
	if !p.factorise() {
		return false
	}
	scaled := p.matrix(forWeights, count, signals.Rows)
	for a, j := range p.active {
		kernel.Gemv(p.roots[a], signals, kernel.N, p.Atoms.Row(j), 0, scaled.Row(a))
	}
	linalg.CholeskySolve(p.factor, scaled)
	inverse := linalg.CholeskyInverse(p.factor)
	for a, j := range p.active {
		p.share[j] = max(1-p.variance*inverse.At(a, a), 0)
		for l, x := range scaled.Row(a) {
			p.weights.Set(l, j, p.roots[a]*x)
		}
	}
	return true
}

// slots returns each active column's place in the Gram matrix, which is renewed only when one is missing.
func (p *posterior) slots() []int {
	slots := make([]int, len(p.active))
	complete := true
	for a, j := range p.active {
		slot, found := p.slot[j]
		slots[a], complete = slot, complete && found
	}
	if complete {
		return slots
	}
	columns := p.matrix(forColumns, len(slots), p.samples())
	p.slot = make(map[int]int, len(slots))
	for a, j := range p.active {
		copy(columns.Row(a), p.Atoms.Row(j))
		p.slot[j], slots[a] = a, a
	}
	p.gram = kernel.New[float64](len(slots), len(slots))
	kernel.Syrk(1, columns, kernel.N, 0, p.gram)
	return slots
}

// moments sets each atom's mean squared weight and mean share.
func (p *posterior) moments(power, share []float64) {
	clear(power)
	clear(share)
	perColumn := 1 / float64(p.Width)
	perWeight := perColumn / float64(p.weights.Rows)
	for _, j := range p.active {
		atom := j / p.Width
		share[atom] += p.share[j] * perColumn
		for l := range p.weights.Rows {
			power[atom] += square(p.weights.At(l, j)) * perWeight
		}
	}
}

// cost returns log det C + tᵀC⁻¹t, summed over the system's signals.
func (p *posterior) cost() float64 {
	count, signals := len(p.active), float64(p.Signals.Rows)
	if p.crowded() {
		return signals*linalg.CholeskyLogDet(p.factor) + energy(p.stack.Slice(count, p.stack.Rows, 0, p.samples()))
	}
	cost := signals*float64(p.samples()-count)*math.Log(p.variance) + p.misfit(p.weights)/p.variance
	if count > 0 {
		cost += signals * linalg.CholeskyLogDet(p.factor)
	}
	for a, j := range p.active {
		for l := range p.weights.Rows {
			cost += square(p.weights.At(l, j) / p.roots[a])
		}
	}
	return cost
}

// work estimates the operations in an update with so many active columns.
func (s *system) work(active int) float64 {
	short, long := float64(min(active, s.samples())), float64(max(active, s.samples()))
	if active <= s.samples() {
		return short*short*short + 2*short*long*float64(s.Signals.Rows) + overhead*short
	}
	return short*short*(2*long+short/3) + 4*short*long*float64(s.Signals.Rows) + overhead*long
}

// overhead is the operations that the bookkeeping for one column is worth.
const overhead = 3000
