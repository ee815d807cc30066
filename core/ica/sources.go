package ica

import (
	"math"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/parallel"
)

// unmixed is a block's sources.
type unmixed struct {
	Values []float64
	Shapes []shapeSums
}

// shapeSums holds, for one source, the sums of y³, y⁴, y exp(-y²/2) and exp(-y²/2) - 1.
type shapeSums [4]float64

var sourcesPass = parallel.NewPass("ica.sources", func(b *block, p *projection, out *unmixed) {
	k := p.Matrix.Rows
	if !b.borrowed { // a tile is read before it is written, and k is at most the channels, so the answer can replace a worker's copy
		out.Values = b.X.Data
	}
	sources := kernel.Wrap(b.X.Rows, k, parallel.Sized(&out.Values, b.X.Rows*k))
	out.Shapes = make([]shapeSums, k)
	b.project(p, func(tile kernel.Dense, from, count int) {
		kernel.Transpose(sources.Slice(from, from+count, 0, k), tile.Slice(0, k, 0, count))
		for i, sums := range out.Shapes {
			third, fourth, odd, even := kernel.ShapeSums(tile.Row(i))
			out.Shapes[i] = shapeSums{sums[0] + third, sums[1] + fourth, sums[2] + odd, sums[3] + even}
		}
	})
})

// sources unmixes the samples. No pass may follow it, since it overwrites the
// whitened tiles and the workers' copies of the samples.
func (s *samples) sources(m *Model) (kernel.Dense, []unmixed, error) {
	k := m.Unmixing.Rows
	sources := kernel.Wrap(s.x.Rows, k, s.output)
	parts := make([]unmixed, len(s.spans))
	for i, span := range s.spans {
		parts[i].Values = sources.Data[span.From*k : span.To*k]
	}
	_, err := sourcesPass.Run(s.blocks, m.projection(), parts)
	return sources, parts, err
}

// describe fills in the shape of each source, from its sums in every block.
func (r *Result) describe(parts []unmixed) {
	root3 := math.Sqrt(3)
	for i := range r.Components {
		var mean shapeSums
		for _, part := range parts {
			kernel.Axpy(1/float64(r.Sources.Rows), part.Shapes[i][:], mean[:])
		}
		odd, even := mean[2], mean[3]+1-math.Sqrt(0.5)
		c := &r.Components[i]
		c.Skewness, c.Kurtosis = mean[0], mean[1]-3
		c.Negentropy = 36/(8*root3-9)*odd*odd + 24/(16*root3-27)*even*even
	}
}
