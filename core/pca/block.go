package pca

import (
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/parallel"
)

// The passes see a table as B, the centred and scaled data turned so that its
// rows run along the long side. B itself is never stored: a block standardises
// one cache-sized panel at a time.

const (
	blockValues = 1 << 17 // fewer are not worth sending to another worker
	panelValues = 1 << 15
	longPanel   = 496 // rows of B, over which the cost of reading and writing a product is small
	shortPanel  = 32  // rows of B that stay in the cache from one thin product to the next
	// runValues is the least that one call of a vector loop should handle. The
	// rows of a narrow table are therefore taken several at a time.
	runValues = 256
)

// block is a stretch of the table's long side.
type block struct {
	parallel.Span
	Tall kernel.Dense // the table's rows From..To-1, contiguous; or
	Wide [][]float64  // the columns From..To-1 of each of its rows
}

// cut divides the table into blocks. None is much shorter than it is wide,
// which keeps the blocks' Gram matrices smaller than the table.
func cut(x kernel.Dense, wide bool) []block {
	long, short := x.Shape(kernel.Op(wide))
	spans := parallel.Cut(long, max(min(short, long/2), blockValues/short))
	blocks := make([]block, len(spans))
	for b, span := range spans {
		blocks[b].Span = span
		if !wide {
			blocks[b].Tall = x.Slice(span.From, span.To, 0, x.Cols)
			continue
		}
		blocks[b].Wide = make([][]float64, x.Rows)
		for i := range x.Rows {
			blocks[b].Wide[i] = x.Row(i)[span.From:span.To]
		}
	}
	return blocks
}

func (b *block) short() int { return max(b.Tall.Cols, len(b.Wide)) }

// panelLength returns the rows of B in a panel, a multiple of 16.
func (b *block) panelLength(atLeast int) int { return (max(panelValues/b.short(), atLeast) + 15) &^ 15 }

// centring maps a value of column j to (x - Shift[j]) Weight[j] - Offset[j].
// Shift + Offset/Weight is the mean, to more digits than one float64 holds.
type centring struct{ Shift, Weight, Offset []float64 }

// repeated returns the centring of as many whole rows as make up a run.
func (c centring) repeated() centring {
	times := (runValues + len(c.Shift) - 1) / len(c.Shift)
	if times == 1 {
		return c
	}
	return centring{slices.Repeat(c.Shift, times), slices.Repeat(c.Weight, times), slices.Repeat(c.Offset, times)}
}

// eachPanel calls visit with consecutive rows of B, which are op(panel), and
// with the first one's place in the block.
func (b *block) eachPanel(c *centring, atLeast int, visit func(panel kernel.Dense, op kernel.Op, from int)) {
	short, length := b.short(), b.To-b.From
	step := b.panelLength(atLeast)
	whole, scratch := kernel.Borrow[float64](min(step, length), short)
	defer scratch.Release()
	for from := 0; from < length; from += step {
		count := min(step, length-from)
		values := whole.Data[:count*short]
		if b.Wide == nil {
			source, run := b.Tall.Data[from*short:][:len(values)], len(c.Shift)
			for at := 0; at < len(source); at += run {
				kernel.Centre(values[at:], source[at:min(at+run, len(source))], c.Shift, c.Weight, c.Offset)
			}
			visit(kernel.Wrap(count, short, values), kernel.N, from)
			continue
		}
		j := b.From + from
		for i, row := range b.Wide {
			kernel.Centre(values[i*count:], row[from:from+count], c.Shift[j:], c.Weight[j:], c.Offset[j:])
		}
		visit(kernel.Wrap(short, count, values), kernel.T, from)
	}
}
