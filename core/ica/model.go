package ica

import (
	"context"

	"github.com/basisbook/basisbook/core/kernel"
)

// Model is a fitted unmixing: s = Unmixing (x - Mean), and x = Mean + Mixing s
// but for the dimensions that were dropped.
type Model struct {
	Mean     []float64
	Unmixing kernel.Dense // components x channels
	Mixing   kernel.Dense // channels x components
}

// Unmix returns the sources of any samples of the same channels. For those that
// were fitted, they are Result.Sources to the last bit.
func (m *Model) Unmix(ctx context.Context, x kernel.Dense) (kernel.Dense, error) {
	samples := spread(ctx, x, m.Unmixing.Rows)
	defer samples.blocks.Release()
	sources, _, err := samples.sources(m)
	return sources, err
}

// Remove subtracts from each row of x, in place, Σ aᵢ sᵢ over the given components,
// where aᵢ is a mixing column and s the same row of sources. Whatever the model
// does not describe, such as the dimensions beyond its components, stays.
func (m *Model) Remove(x, sources kernel.Dense, components []int) {
	chosen := make([]float64, m.Mixing.Cols)
	for _, i := range components {
		chosen[i] = 1
	}
	kernel.Gemm(-1, sources, kernel.N, scaledColumns(m.Mixing, chosen), kernel.T, 1, x)
}
