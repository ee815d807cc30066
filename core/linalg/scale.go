package linalg

import "github.com/basisbook/basisbook/core/kernel"

// ScaleColumns sets m to m diag(factors).
func ScaleColumns(m kernel.Dense, factors []float64) {
	for i := range m.Rows {
		kernel.Multiply(m.Row(i), m.Row(i), factors)
	}
}
