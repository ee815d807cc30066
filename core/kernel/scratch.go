package kernel

import (
	"sync"
	"unsafe"
)

// Scratch is working memory that calls take turns with, so that they do not allocate and it stays in the cache.
type Scratch struct{ words []float64 }

var spare = sync.Pool{New: func() any { return new(Scratch) }}

const cacheLine = 64

// Borrow returns a contiguous matrix of no particular content, which starts on a cache line.
// It is the caller's until the scratch is released.
func Borrow[F Float](rows, cols int) (Matrix[F], *Scratch) {
	s, n := spare.Get().(*Scratch), rows*cols
	if need := (n*int(unsafe.Sizeof(F(0))) + 2*cacheLine) / 8; len(s.words) < need {
		s.words = make([]float64, max(need, 2*len(s.words)))
	}
	start := unsafe.Pointer(&s.words[0])
	return Wrap(rows, cols, unsafe.Slice((*F)(unsafe.Add(start, -uintptr(start)%cacheLine)), n)), s
}

// Release hands the memory on to the next borrower.
func (s *Scratch) Release() { spare.Put(s) }
