// Package parallel is the one executor that heavy passes go through: goroutines
// natively, and a pool of workers in the page, where memory is not shared.
//
// A solver cuts its data into blocks whose number depends on the problem
// alone, hands them out once with Spread, and then runs named passes over
// them. Results come back in block order, so sums are the same to the last bit
// for any number of workers. Blocks, arguments and results are plain data in
// the sense of package wire; a block's unexported fields are its own scratch
// space, and last from pass to pass.
package parallel

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/basisbook/basisbook/core/wire"
)

// Blocks is data that has been handed out. Only passes may touch it from then on.
type Blocks[B any] struct {
	ctx   context.Context
	all   []B
	pool  []Worker // those that hold a share
	id    int
	moved bool
}

var lastID atomic.Int64

// Spread hands out blocks. The caller must Release them.
func Spread[B any](ctx context.Context, blocks []B) *Blocks[B] {
	pool := poolOf(ctx)
	return &Blocks[B]{ctx: ctx, all: blocks, pool: pool[:min(len(pool), max(len(blocks)-1, 0))], id: int(lastID.Add(1))}
}

// share returns the blocks of one worker. Worker 0 is the caller.
func (b *Blocks[B]) share(worker int) (from, to int) {
	n, workers := len(b.all), len(b.pool)+1
	return (worker*n + workers - 1) / workers, ((worker+1)*n + workers - 1) / workers
}

// Release frees the workers' copies.
func (b *Blocks[B]) Release() {
	if b.moved {
		for _, worker := range b.pool {
			worker.Release(b.id)
		}
	}
	b.all, b.moved = nil, false
}

// Pass is a function of one block, which may change the block but not its
// arguments. It must set all of its result, which may hold earlier values.
type Pass[B, A, R any] struct {
	name string
	each func(block *B, args *A, result *R)
}

// NewPass declares a pass, as a package-level variable, so that every worker knows its name.
func NewPass[B, A, R any](name string, each func(block *B, args *A, result *R)) *Pass[B, A, R] {
	p := &Pass[B, A, R]{name, each}
	if passes[name] != nil {
		panic("parallel: two passes are named " + name)
	}
	passes[name] = p
	return p
}

// Run applies the pass to every block, and returns the results in block order.
// Give it nil, or results to fill in place: those of an earlier run, to spare
// the allocations, or ones whose slices are windows on a larger array.
// It fails only if the job was stopped.
func (p *Pass[B, A, R]) Run(blocks *Blocks[B], args *A, results []R) ([]R, error) {
	if len(results) != len(blocks.all) {
		results = make([]R, len(blocks.all))
	}
	if err := blocks.ctx.Err(); err != nil {
		return nil, err
	}
	for w, worker := range blocks.pool {
		from, to := blocks.share(w + 1)
		request := work[B, A]{Args: args}
		if !blocks.moved {
			request.Blocks = blocks.all[from:to]
		}
		worker.Send(append(wire.Encode(&order{blocks.id, p.name}), wire.Encode(&request)...))
	}
	blocks.moved = true
	defer collect(blocks, results)
	_, own := blocks.share(0)
	onAllCores(own, func(i int) {
		if blocks.ctx.Err() == nil {
			p.each(&blocks.all[i], args, &results[i])
		}
	})
	return results, blocks.ctx.Err()
}

// collect fills in the pool's results. It takes every reply even after a panic,
// since the pool outlives the job, and the next would get this one's answers.
func collect[B, R any](blocks *Blocks[B], results []R) {
	failure := ""
	for w, worker := range blocks.pool {
		from, to := blocks.share(w + 1)
		reply := outcome[R]{Results: results[from:to:to]}
		wire.Decode(worker.Receive(), &reply)
		failure = cmp.Or(failure, reply.Panic)
	}
	if failure != "" {
		panic(failure)
	}
}

// onAllCores calls do for 0..n-1, and hands a panic on to the caller.
func onAllCores(n int, do func(i int)) {
	var next atomic.Int64
	drain := func() {
		for i := next.Add(1) - 1; i < int64(n); i = next.Add(1) - 1 {
			do(int(i))
		}
	}
	cores := min(n, runtime.GOMAXPROCS(0))
	if cores <= 1 {
		drain()
		return
	}
	var group sync.WaitGroup
	var failure atomic.Pointer[any]
	for range cores {
		group.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					failure.Store(&cause)
				}
			}()
			drain()
		})
	}
	group.Wait()
	if cause := failure.Load(); cause != nil {
		panic(*cause)
	}
}

// Span is the items From..To-1.
type Span struct{ From, To int }

// maxBlocks bounds the partial results that cross between workers on each pass.
const maxBlocks = 16

// Cut divides n items into near-equal blocks of at least the given size, which
// should be worth a message: about 0.2 ms of work. Their number is a power of
// two, so that it shares out evenly.
func Cut(n, atLeast int) []Span {
	count := 1
	for count < maxBlocks && n/(2*count) >= max(atLeast, 1) {
		count *= 2
	}
	spans := make([]Span, count)
	for i := range spans {
		spans[i] = Span{i * n / count, (i + 1) * n / count}
	}
	return spans
}

// Sized makes *slice n long, in place if it has room, and returns it. Old values stay.
func Sized[T any](slice *[]T, n int) []T {
	if cap(*slice) < n {
		*slice = make([]T, n)
	}
	*slice = (*slice)[:n]
	return *slice
}
