package ica

import (
	"context"
	"slices"
	"unsafe"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/parallel"
	"github.com/basisbook/basisbook/core/wire"
)

// samples is the data, handed out once for all passes.
type samples struct {
	x          kernel.Dense
	spans      []parallel.Span
	blocks     *parallel.Blocks[block]
	dimensions int // of the whitened copy
	partial    []contrastSums
	output     []float64 // unset, until the last pass writes the sources
}

// block is a run of samples. Passes work on one tile of it at a time: a few
// hundred samples, transposed so that vectors run along time and are full
// however few the channels are. A short last tile is padded with zeros.
type block struct {
	X kernel.Dense

	borrowed bool      // X is the caller's memory, not a worker's own copy
	room     []float32 // for the tiles; see asSingles. Where it is too small, as in a worker, they get their own.
	tiles    []kernel.Matrix[float32]
}

// width is the number of samples in a tile. Being an odd multiple, it puts the rows in different sets of the cache.
const width = 7 * kernel.TileStep

// spread hands out x, of which there will be at most so many sources.
func spread(ctx context.Context, x kernel.Dense, sources int) *samples {
	const blockWork = 1 << 21 // multiply-adds that are worth a message
	tiles := (x.Rows + width - 1) / width
	s := &samples{x: x, output: wire.Unset[float64](x.Rows * sources)}
	s.spans = parallel.Cut(tiles, max(4, blockWork/(width*x.Cols*(x.Cols+16))))
	blocks := make([]block, len(s.spans))
	for i, span := range s.spans {
		from, to := span.From*width, min(span.To*width, x.Rows)
		s.spans[i] = parallel.Span{From: from, To: to}
		blocks[i] = block{X: x.Slice(from, to, 0, x.Cols), borrowed: true, room: asSingles(s.output[from*sources : to*sources])}
	}
	if x.Cols <= 3 { // a sample's trip to another worker and back costs as much as the work on it
		ctx = parallel.WithPool(ctx, nil)
	}
	s.blocks = parallel.Spread(ctx, blocks)
	return s
}

// asSingles views the memory of some float64s as twice as many float32s. The
// whitened tiles lie in the array that the sources will later fill, which saves
// half its size again. That is sound: neither type holds pointers, the wider is
// aligned for the narrower, and each is written before it is read.
func asSingles(values []float64) []float32 {
	return unsafe.Slice((*float32)(unsafe.Pointer(unsafe.SliceData(values))), 2*len(values))
}

// projection is the map Matrix ((x - Origin) * Gain). Without a matrix it stops at the gain.
type projection struct {
	Origin, Gain []float64
	Matrix       kernel.Dense
	Upper        bool // Matrix is zero below its diagonal
}

// mix sets dst to Matrix src.
func (p *projection) mix(dst, src kernel.Dense) {
	band := dst.Rows
	if p.Upper {
		band = 8
	}
	for from := 0; from < dst.Rows; from += band {
		to := min(from+band, dst.Rows)
		kernel.MixTile(dst.Slice(from, to, 0, dst.Cols), p.Matrix.Slice(from, to, from, src.Rows), src.Slice(from, src.Rows, 0, src.Cols))
	}
}

func (m *Model) projection() *projection {
	return &projection{Origin: m.Mean, Gain: slices.Repeat([]float64{1}, len(m.Mean)), Matrix: m.Unmixing}
}

// project visits each projected tile, with its first row and its number of samples.
func (b *block) project(p *projection, visit func(tile kernel.Dense, from, count int)) {
	centred, scratch := kernel.Borrow[float64](b.X.Cols, width)
	defer scratch.Release()
	projected, scratch := kernel.Borrow[float64](p.Matrix.Rows, width)
	defer scratch.Release()
	for from := 0; from < b.X.Rows; from += width {
		count := min(width, b.X.Rows-from)
		kernel.Transpose(centred.Slice(0, b.X.Cols, 0, count), b.X.Slice(from, from+count, 0, b.X.Cols))
		for j, origin := range p.Origin {
			kernel.Shift(centred.Row(j)[:count], origin, p.Gain[j])
			clear(centred.Row(j)[count:])
		}
		if p.Matrix.Rows == 0 {
			visit(centred, from, count)
			continue
		}
		p.mix(projected, centred)
		visit(projected, from, count)
	}
}
