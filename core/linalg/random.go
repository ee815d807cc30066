package linalg

import (
	"math/rand/v2"

	"github.com/basisbook/basisbook/core/kernel"
)

// NewRand returns the generator for a seed. Each stream is independent of the others.
func NewRand(seed, stream uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, stream)) }

// Gaussian returns a matrix of independent standard normal values.
func Gaussian(rng *rand.Rand, rows, cols int) kernel.Dense {
	m := kernel.New[float64](rows, cols)
	for i := range m.Data {
		m.Data[i] = rng.NormFloat64()
	}
	return m
}
