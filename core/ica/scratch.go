package ica

import (
	"sync"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/parallel"
)

var singles, doubles sync.Pool

// borrowTile lends scratch space, so that all blocks and passes work in the same few cached tiles.
func borrowTile[F kernel.Float](rows int) (tile kernel.Matrix[F], done func()) {
	pool := &doubles
	if _, single := any(F(0)).(float32); single {
		pool = &singles
	}
	space, ok := pool.Get().(*[]F)
	if !ok {
		space = new([]F)
	}
	return kernel.Wrap(rows, width, parallel.Sized(space, rows*width)), func() { pool.Put(space) }
}
