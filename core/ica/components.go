package ica

import (
	"errors"
	"math"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

// Component describes one source.
type Component struct {
	// Share is the variance that it adds to the channels, as a part of their
	// total. Shares of correlated sources need not sum to one.
	Share    float64
	Skewness float64
	Kurtosis float64 // excess: 0 for a Gaussian
	// Negentropy, in nats, is Hyvärinen's approximation from the bounded
	// functions y exp(-y²/2) and exp(-y²/2), which outliers do not upset.
	Negentropy float64
	// Gaussian is set if chance could explain its shape. Any rotation among two
	// or more such components fits as well, so they are arbitrary.
	Gaussian bool
}

// arrange fixes the scale, order and sign of the rows of w by the package's
// rule, and fills in the model and the shares.
func (r *Result) arrange(w kernel.Dense, white *whitening) error {
	k := w.Rows
	for i := range k {
		kernel.Scale(1/kernel.Norm(w.Row(i)), w.Row(i))
	}
	inverse, ok := linalg.Inverse(w)
	if !ok {
		return errors.New("two components fell together; try another seed, or fewer components")
	}
	patterns := kernel.Product(inverse, kernel.T, white.Mixing, kernel.T)
	sizes := make([]float64, k)
	for i := range k {
		sizes[i] = kernel.Norm(patterns.Row(i)) / kernel.Norm(white.spread)
	}
	order := linalg.Descending(sizes)
	permutation := kernel.New[float64](k, k)
	r.Components = make([]Component, k)
	for to, from := range order {
		permutation.Set(to, from, math.Copysign(1, peak(patterns.Row(from))))
		r.Components[to].Share = sizes[from] * sizes[from]
	}
	w = multiply(permutation, w)
	r.Model = Model{Mean: white.Mean, Unmixing: multiply(w, white.Unmixing), Mixing: kernel.Product(patterns, kernel.T, permutation, kernel.T)}
	return nil
}
