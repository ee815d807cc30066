package linalg

import (
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
)

// merger solves a tridiagonal eigenproblem by Cuppen's divide and conquer: the matrix is two
// halves plus a rank-one term, so that in the halves' eigenvectors it is diag(d) + ρ u uᵀ.
type merger struct {
	rows, mixing []float64 // room for two matrices of the whole size
}

// support says in which halves an eigenvector has nonzeros. Products skip the rest.
type support int8

const (
	firstHalf support = iota
	bothHalves
	secondHalf
)

// divide overwrites d with the eigenvalues, in no order, and the identity z with the eigenvectors
// in its rows. Only those of the wanted number of largest values need be right.
func (m *merger) divide(d, e []float64, z kernel.Dense, wanted int) {
	n, half := len(d), len(d)/2
	if n <= 20 {
		iterateQR(d, e, z)
		return
	}
	if m.rows == nil {
		m.rows, m.mixing = make([]float64, n*n), make([]float64, max(wanted*n, (n-half)*(n-half)))
	}
	link := e[half-1]
	d[half-1] -= math.Abs(link)
	d[half] -= math.Abs(link)
	m.divide(d[:half], e[:half-1], z.Slice(0, half, 0, half), n)
	m.divide(d[half:], e[half:], z.Slice(half, n, half, n), n)

	u, supports := make([]float64, n), make([]support, n)
	for i := range n {
		if i < half {
			u[i] = z.At(i, half-1) / math.Sqrt2
		} else {
			u[i], supports[i] = z.At(i, half)/math.Copysign(math.Sqrt2, link), secondHalf
		}
	}
	rho := 2 * math.Abs(link)
	live, settled := deflate(d, u, rho, z, supports)
	m.merge(d, z, newSecular(gather(d, live), gather(u, live), rho), live, settled, supports, wanted)
}

// deflate sets aside the eigenpairs that the rank-one term leaves as they are, after rotating
// those with equal values so that it touches only one. The live ones ascend strictly in d.
func deflate(d, u []float64, rho float64, z kernel.Dense, supports []support) (live, settled []int) {
	tolerance := 4*epsilon*max(kernel.MaxAbs(d), rho) + negligible
	live = make([]int, 0, len(d))
	for _, i := range slices.Backward(Descending(d)) {
		if rho*math.Abs(u[i]) <= tolerance {
			settled = append(settled, i)
			continue
		}
		if len(live) > 0 {
			p := live[len(live)-1]
			r := hypot(u[p], u[i])
			if cos, sin, gap := u[i]/r, -u[p]/r, d[i]-d[p]; math.Abs(gap*cos*sin) <= tolerance {
				kernel.Rotate(z.Row(p), z.Row(i), cos, sin)
				d[p], d[i], u[i] = d[p]+gap*sin*sin, d[i]-gap*sin*sin, r
				if supports[p] != supports[i] {
					supports[i] = bothHalves
				}
				live, settled = live[:len(live)-1], append(settled, p)
			}
		}
		live = append(live, i)
	}
	return live, settled
}

// merge replaces the live eigenpairs by those of the secular problem, largest first, and moves the settled ones behind them.
func (m *merger) merge(d []float64, z kernel.Dense, s *secular, live, settled []int, supports []support, wanted int) {
	n, half, k := len(d), len(d)/2, len(live)
	order, ends := make([]int, 0, k), [3]int{}
	for kind := range ends {
		for j, i := range live {
			if supports[i] == support(kind) {
				order = append(order, j)
			}
		}
		ends[kind] = len(order)
	}
	old := kernel.Wrap(n, n, m.rows)
	for to, from := range append(gather(live, order), settled...) {
		copy(old.Row(to), z.Row(from))
	}
	kernel.Copy(z.Slice(k, n, 0, n), old.Slice(k, n, 0, n))
	copy(d[k:], gather(d, settled))

	count := min(k, wanted)
	mixing := kernel.Wrap(count, k, m.mixing)
	poles, weights := gather(s.poles, order), gather(s.exactWeights(), order)
	for j, root := range slices.Backward(s.roots) {
		row := k - 1 - j
		if d[row] = root.origin + root.offset; row < count {
			vector := mixing.Row(row)
			kernel.PoleQuotients(vector, poles, weights, root.origin, root.offset)
			kernel.Scale(1/kernel.Norm(vector), vector)
		}
	}
	from, to := ends[firstHalf], ends[bothHalves]
	kernel.Gemm(1, mixing.Slice(0, count, 0, to), kernel.N, old.Slice(0, to, 0, half), kernel.N, 0, z.Slice(0, count, 0, half))
	kernel.Gemm(1, mixing.Slice(0, count, from, k), kernel.N, old.Slice(from, k, half, n), kernel.N, 0, z.Slice(0, count, half, n))
}
