package pca

import (
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/parallel"
	"github.com/basisbook/basisbook/core/wire"
)

// moments holds the sums of a block's shifted values and of their squares.
// Element i belongs to column First+i, counted round the table's columns.
type moments struct {
	First         int
	Sums, Squares []float64
}

var momentsPass = parallel.NewPass("pca.moments", func(b *block, c *centring, m *moments) {
	if b.Wide == nil {
		*m = moments{0, make([]float64, len(c.Shift)), make([]float64, len(c.Shift))}
		m.add(slices.Collect(slices.Chunk(b.Tall.Data, len(c.Shift))), c.Shift, c.Weight)
		return
	}
	*m = moments{b.From, make([]float64, b.To-b.From), make([]float64, b.To-b.From)}
	m.add(b.Wide, c.Shift[b.From:], c.Weight[b.From:])
})

// add takes rows of one length, but for the last, which may be shorter.
func (m *moments) add(rows [][]float64, shift, weight []float64) {
	last := len(rows) - 1
	for _, alike := range [][][]float64{rows[:last], rows[last:]} {
		for some := range slices.Chunk(alike, 4) {
			four := [4][]float64{shift, shift, shift, shift}
			copy(four[:], some)
			kernel.AddMoments(m.Sums, m.Squares, &four, shift, weight)
		}
	}
}

// operands are the arguments of the passes that multiply by B.
type operands struct {
	Centring centring
	Columns  kernel.Dense // Vᵀ, where the rows of V are directions along the short side
	Origin   []float64    // for rawPowerPass: the projections of the mean, negated
}

// zeros makes *m a matrix of zeros, in place if it has room.
func zeros(m *kernel.Dense, rows, cols int) {
	*m = kernel.Wrap(rows, cols, parallel.Sized(&m.Data, rows*cols))
	clear(m.Data)
}

// times calls visit with op(panel) Vᵀ, which lasts for that call.
func times(panel kernel.Dense, op kernel.Op, columns kernel.Dense, visit func(product kernel.Dense)) {
	count, _ := panel.Shape(op)
	product, scratch := kernel.Borrow[float64](count, columns.Cols)
	defer scratch.Release()
	kernel.Gemm(1, panel, op, columns, kernel.N, 0, product)
	visit(product)
}

// gramPass gives the block's part of BᵀB.
var gramPass = parallel.NewPass("pca.gram", func(b *block, a *operands, gram *kernel.Dense) {
	zeros(gram, b.short(), b.short())
	b.eachPanel(&a.Centring, longPanel, func(panel kernel.Dense, op kernel.Op, _ int) {
		kernel.Syrk(1, panel, !op, 1, *gram)
	})
})

// compressPass gives the block's part of (BVᵀ)ᵀ(BVᵀ).
var compressPass = parallel.NewPass("pca.compress", func(b *block, a *operands, gram *kernel.Dense) {
	zeros(gram, a.Columns.Cols, a.Columns.Cols)
	b.eachPanel(&a.Centring, longPanel, func(panel kernel.Dense, op kernel.Op, _ int) {
		times(panel, op, a.Columns, func(product kernel.Dense) { kernel.Syrk(1, product, kernel.T, 1, *gram) })
	})
})

// powerPass gives the block's part of BᵀBVᵀ, reading the block once.
var powerPass = parallel.NewPass("pca.power", func(b *block, a *operands, image *kernel.Dense) {
	zeros(image, b.short(), a.Columns.Cols)
	atLeast := shortPanel
	if b.Wide != nil {
		atLeast = longPanel
	}
	b.eachPanel(&a.Centring, atLeast, func(panel kernel.Dense, op kernel.Op, _ int) {
		times(panel, op, a.Columns, func(product kernel.Dense) { kernel.Gemm(1, panel, !op, product, kernel.N, 1, *image) })
	})
})

// rawPowerPass gives a tall block's part of Xᵀ(XVᵀ + Origin), straight from the table X.
var rawPowerPass = parallel.NewPass("pca.raw-power", func(b *block, a *operands, image *kernel.Dense) {
	zeros(image, b.short(), a.Columns.Cols)
	step := b.panelLength(shortPanel)
	for from := 0; from < b.Tall.Rows; from += step {
		panel := b.Tall.Slice(from, min(from+step, b.Tall.Rows), 0, b.Tall.Cols)
		times(panel, kernel.N, a.Columns, func(product kernel.Dense) {
			for i := range product.Rows {
				kernel.Axpy(1, a.Origin, product.Row(i))
			}
			kernel.Gemm(1, panel, kernel.T, product, kernel.N, 1, *image)
		})
	}
})

// projectPass gives the block's rows of BVᵀ.
var projectPass = parallel.NewPass("pca.project", func(b *block, a *operands, values *[]float64) {
	rows, k := b.To-b.From, a.Columns.Cols
	if len(*values) != rows*k {
		*values = wire.Unset[float64](rows * k)
	}
	product, atLeast := kernel.Wrap(rows, k, *values), min(max(64, 4*k), longPanel)
	if b.Wide != nil { // short pieces of many rows are slow to fetch
		atLeast = longPanel
	}
	b.eachPanel(&a.Centring, atLeast, func(panel kernel.Dense, op kernel.Op, from int) {
		count, _ := panel.Shape(op)
		kernel.Gemm(1, panel, op, a.Columns, kernel.N, 0, product.Slice(from, from+count, 0, k))
	})
})
