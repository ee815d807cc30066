package pca

import (
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/parallel"
)

// holed is some standardised rows of a table that is being imputed.
type holed struct {
	Z kernel.Dense
	// Holes are the cells to estimate, as rising places in Z.Data. Known holds the
	// true value of each that was only hidden, and NaN for the others.
	Holes []int32
	Known []float64

	scores []float64
}

// cutHoles standardises x, with zeros in the missing cells and in a few hidden ones.
func cutHoles(x kernel.Dense, mean, deviation []float64) []holed {
	const mostHidden, atMostOneIn = 20000, 10
	hideOneIn := uint64(max(atMostOneIn, x.Rows*x.Cols/mostHidden))
	spans := parallel.Cut(x.Rows, max(blockValues/x.Cols, shortPanel))
	blocks := make([]holed, len(spans))
	for b, span := range spans {
		h := &blocks[b]
		h.Z = kernel.New[float64](span.To-span.From, x.Cols)
		for i := range h.Z.Rows {
			row := x.Row(span.From + i)
			key := rowKey(row)
			for j, value := range row {
				z := (value - mean[j]) / max(deviation[j], tiny)
				if math.IsNaN(z) || deviation[j] > 0 && scramble(key+uint64(j))%hideOneIn == 0 {
					h.Holes, h.Known = append(h.Holes, int32(i*x.Cols+j)), append(h.Known, z)
				} else {
					h.Z.Set(i, j, z)
				}
			}
		}
	}
	return blocks
}

// rowKey hashes a row's values, so that which cells are hidden does not depend on where the row stands.
func rowKey(row []float64) (key uint64) {
	for _, value := range row {
		if !math.IsNaN(value) {
			key = scramble(key + math.Float64bits(value))
		}
	}
	return key
}

// scramble spreads each bit of x over all the others.
func scramble(x uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio
	x = (x ^ x>>32) * odd
	x = (x ^ x>>29) * odd
	return x ^ x>>32
}

// refill is the model z ≈ Mean + (z - Mean) Vᵀ diag(Shrink) V.
type refill struct {
	Mean, Shrink []float64
	Vectors      kernel.Dense
	Reveal       bool // put the hidden cells back for good
}

// refilled sums up a block after its holes were refilled.
type refilled struct {
	Image         kernel.Dense // scoresᵀ (Z - Mean)
	Sums          []float64    // of the columns
	Squares       float64      // of all cells
	Moved, Miss   float64      // squared changes of the holes, and squared errors of the hidden ones
	Holes, Hidden int
}

var refillPass = parallel.NewPass("pca.refill", func(h *holed, model *refill, out *refilled) {
	if model.Reveal {
		h.reveal()
	}
	rank := model.Vectors.Rows
	scores := kernel.Wrap(h.Z.Rows, rank, parallel.Sized(&h.scores, h.Z.Rows*rank))
	centre := make([]float64, rank)
	kernel.Gemv(-1, model.Vectors, kernel.N, model.Mean, 0, centre)
	for i := range scores.Rows {
		copy(scores.Row(i), centre)
	}
	kernel.Gemm(1, h.Z, kernel.N, model.Vectors, kernel.T, 1, scores)

	*out = refilled{Image: out.Image, Sums: make([]float64, h.Z.Cols), Holes: len(h.Holes)}
	h.move(model, scores, out)
	ones := slices.Repeat([]float64{1}, h.Z.Rows)
	kernel.Gemv(1, h.Z, kernel.T, ones, 0, out.Sums)
	kernel.Gemv(1, scores, kernel.T, ones, 0, centre)
	out.Squares = kernel.Dot(h.Z.Data, h.Z.Data)
	zeros(&out.Image, rank, h.Z.Cols)
	kernel.Gemm(1, scores, kernel.T, h.Z, kernel.N, 0, out.Image)
	for k, sum := range centre {
		kernel.Axpy(-sum, model.Mean, out.Image.Row(k))
	}
})

// move sets each hole to what the model makes of its row, and keeps the scores in step.
func (h *holed) move(model *refill, scores kernel.Dense, out *refilled) {
	loadings := kernel.Transposed(model.Vectors)
	shrunk, gain := kernel.Clone(loadings), make([]float64, h.Z.Cols)
	linalg.ScaleColumns(shrunk, model.Shrink)
	for j := range gain {
		// A cell has a say in its own estimate. Allowing for that goes to the fixed point in one step.
		gain[j] = 1 / max(1-kernel.Dot(shrunk.Row(j), loadings.Row(j)), 0.25)
	}
	for n, at := range h.Holes {
		i, j := int(at)/h.Z.Cols, int(at)%h.Z.Cols
		row := scores.Row(i)
		change := (model.Mean[j] + kernel.Dot(shrunk.Row(j), row) - h.Z.Data[at]) * gain[j]
		h.Z.Data[at] += change
		kernel.Axpy(change, loadings.Row(j), row)
		out.Moved += change * change
		if miss := h.Z.Data[at] - h.Known[n]; !math.IsNaN(miss) {
			out.Miss += miss * miss
			out.Hidden++
		}
	}
}

func (h *holed) reveal() {
	kept := 0
	for n, at := range h.Holes {
		if known := h.Known[n]; math.IsNaN(known) {
			h.Holes[kept], h.Known[kept] = at, known
			kept++
		} else {
			h.Z.Data[at] = known
		}
	}
	h.Holes, h.Known = h.Holes[:kept], h.Known[:kept]
}

// holesPass gives Shift + Weight z for each hole.
var holesPass = parallel.NewPass("pca.holes", func(h *holed, c *centring, values *[]float64) {
	*values = make([]float64, len(h.Holes))
	for n, at := range h.Holes {
		j := int(at) % h.Z.Cols
		(*values)[n] = c.Shift[j] + c.Weight[j]*h.Z.Data[at]
	}
})
