package pca

import (
	"math"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/parallel"
	"github.com/basisbook/basisbook/core/wire"
)

// operator is B, for one choice of the columns' weights.
type operator struct {
	*Table
	centring   centring
	nearOrigin bool // the table is tall, and of moderate size and offset
	partial    []kernel.Dense
}

func (t *Table) weighted(weight []float64) *operator {
	const farOffset, huge = 8, 1e100 // standard deviations from zero; a deviation too large to square unweighted
	offset, near := make([]float64, len(weight)), !t.wide
	for j, w := range weight {
		offset[j] = t.rest[j] * w
		near = near && math.Abs(t.Mean[j]) <= farOffset*t.Deviation[j] && t.Deviation[j] < huge
	}
	return &operator{Table: t, centring: centring{t.shift, weight, offset}.repeated(), nearOrigin: near}
}

// sum adds up a pass over the blocks. The next call overwrites the result.
func (o *operator) sum(pass *parallel.Pass[block, operands, kernel.Dense], args operands) (total kernel.Dense, err error) {
	if o.partial, err = pass.Run(o.blocks, &args, o.partial); err != nil {
		return total, err
	}
	total = o.partial[0]
	for _, part := range o.partial[1:] {
		kernel.Axpy(1, part.Data, total.Data)
	}
	return total, nil
}

// gramMatrix returns BᵀB.
func (o *operator) gramMatrix() (kernel.Dense, error) {
	return o.sum(gramPass, operands{Centring: o.centring})
}

// power returns VBᵀB. With so few vectors, centring takes a quarter of the time.
// Where the means are too small to cost digits, it is done to the vectors instead:
// once the projections are centred, the other factor need not be.
func (o *operator) power(vectors kernel.Dense) (kernel.Dense, error) {
	if !o.nearOrigin {
		image, err := o.sum(powerPass, operands{Centring: o.centring, Columns: kernel.Transposed(vectors)})
		return kernel.Transposed(image), err
	}
	weight := o.centring.Weight[:vectors.Cols]
	weighted, origin := kernel.Clone(vectors), make([]float64, vectors.Rows)
	linalg.ScaleColumns(weighted, weight)
	kernel.Gemv(-1, weighted, kernel.N, o.Mean, 0, origin)
	image, err := o.sum(rawPowerPass, operands{Columns: kernel.Transposed(weighted), Origin: origin})
	image = kernel.Transposed(image)
	linalg.ScaleColumns(image, weight)
	return image, err
}

// project returns BVᵀ. The blocks write straight into it.
func (o *operator) project(vectors kernel.Dense) (kernel.Dense, error) {
	long, _ := o.shape()
	product := kernel.Wrap(long, vectors.Rows, wire.Unset[float64](long*vectors.Rows))
	windows := make([][]float64, len(o.spans))
	for b, span := range o.spans {
		windows[b] = product.Data[span.From*vectors.Rows : span.To*vectors.Rows]
	}
	_, err := projectPass.Run(o.blocks, &operands{Centring: o.centring, Columns: kernel.Transposed(vectors)}, windows)
	return product, err
}
