package ica

import (
	"math"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

func multiply(a, b kernel.Dense) kernel.Dense { return kernel.Product(a, kernel.N, b, kernel.N) }

// sandwich returns a c aᵀ.
func sandwich(a, c kernel.Dense) kernel.Dense {
	return kernel.Product(multiply(a, c), kernel.N, a, kernel.T)
}

// scaledColumns returns m diag(factors).
func scaledColumns(m kernel.Dense, factors []float64) kernel.Dense {
	scaled := kernel.Clone(m)
	linalg.ScaleColumns(scaled, factors)
	return scaled
}

// plusIdentity returns I + alpha m.
func plusIdentity(alpha float64, m kernel.Dense) kernel.Dense {
	sum := kernel.Identity[float64](m.Rows)
	kernel.Axpy(alpha, m.Data, sum.Data)
	return sum
}

// peak returns the value of greatest magnitude.
func peak(values []float64) (found float64) {
	size := 0.0
	for _, x := range values {
		if x > size || -x > size {
			found, size = x, math.Abs(x)
		}
	}
	return found
}

func narrowed(m kernel.Dense) kernel.Matrix[float32] {
	narrow := kernel.New[float32](m.Rows, m.Cols)
	kernel.Convert(narrow, m)
	return narrow
}
