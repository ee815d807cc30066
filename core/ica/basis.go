package ica

import (
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

// basis holds coordinates y = forward x, from which x = backᵀ y.
type basis struct{ forward, back kernel.Dense }

// whiten changes the basis so that c, the data's covariance in it, plus that of
// the rounding becomes the identity. Adding the rounding keeps a dimension with
// no variance finite. It reports whether c had the digits for that.
func (b *basis) whiten(c kernel.Dense, noise []float64) (accurate bool) {
	kernel.Syrk(1, scaledColumns(b.forward, noise), kernel.N, 1, c)
	scales := make([]float64, c.Rows)
	for i := range scales {
		scales[i] = 1 / math.Sqrt(c.At(i, i))
	}
	b.scale(scales)
	values, vectors := linalg.SymEigen(scaledColumns(kernel.Transposed(scaledColumns(c, scales)), scales))
	b.rotate(vectors)
	for i, value := range values {
		scales[i] = 1 / math.Sqrt(max(value, 1e-14*values[0]))
	}
	b.scale(scales)
	return values[len(values)-1] > illConditioned*values[0]
}

// polish is whiten for a basis that is nearly white. A triangular factor keeps
// the faint last rows, whose weights are huge, out of the rows above them.
func (b *basis) polish(c kernel.Dense, noise []float64) {
	l := kernel.Clone(c)
	kernel.Syrk(1, scaledColumns(b.forward, noise), kernel.N, 1, l)
	if !linalg.Cholesky(l) {
		b.whiten(c, noise)
		return
	}
	kernel.Trsm(kernel.Left, kernel.Lower, l, kernel.N, b.forward)
	b.back = kernel.Product(l, kernel.T, b.back, kernel.N)
}

// dropRounding follows whiten. It keeps the directions in which the data
// outweighs its rounding, gives them unit variance, and returns their number.
func (b *basis) dropRounding(noise []float64) int {
	rounding := scaledColumns(b.forward, noise)
	if kernel.Norm(rounding.Data) < 1e-8 { // its variance is below the last digit of the data's
		return rounding.Rows
	}
	shares, vectors := linalg.SymEigen(kernel.Product(rounding, kernel.N, rounding, kernel.T))
	var scales []float64
	for _, share := range shares {
		if 1-share > roundingMargin*share {
			scales = append(scales, 1/math.Sqrt(1-share))
		}
	}
	if len(scales) > 0 {
		b.rotate(vectors.Slice(len(shares)-len(scales), len(shares), 0, vectors.Cols))
		b.scale(scales)
	}
	return len(scales)
}

// keepPrincipal reduces a white basis to its first principal components.
func (b *basis) keepPrincipal(count int, spread []float64, standardise bool) {
	weights, largest := make([]float64, len(spread)), slices.Max(spread)
	for j := range weights {
		weights[j] = 1 / largest
		if standardise && spread[j] > 0 {
			weights[j] = 1 / spread[j]
		}
	}
	patterns := scaledColumns(b.back, weights)
	_, vectors := linalg.SymEigenTop(kernel.Product(patterns, kernel.N, patterns, kernel.T), count)
	b.rotate(vectors)
}

// rotate takes the coordinates along some orthonormal rows.
func (b *basis) rotate(rows kernel.Dense) {
	b.forward, b.back = multiply(rows, b.forward), multiply(rows, b.back)
}

func (b *basis) scale(factors []float64) {
	for i, factor := range factors {
		kernel.Scale(factor, b.forward.Row(i))
		kernel.Scale(1/factor, b.back.Row(i))
	}
}
