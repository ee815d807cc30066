package kernel

import "unsafe"

// Block sizes, in elements. A strip of b stays in the first cache while a block of a, in the second, goes by.
const (
	blockDepth = 256
	blockRows  = 128
	blockCols  = 256
	firstCache = 32 << 10 // bytes
	fewRows    = 4        // up to this many, a packed operand would hardly be used again
	fewLines   = 32       // this many cache lines stay in the first cache, however far apart they lie
)

// Gemm sets c = alpha op(a) op(b) + beta c, for op(a) m x k, op(b) k x n and c m x n.
// With beta 0, c is not read. c must not overlap a or b.
func Gemm[F Float](alpha F, a Matrix[F], opA Op, b Matrix[F], opB Op, beta F, c Matrix[F]) {
	p := product[F]{alpha: alpha, beta: beta, a: a, b: b, c: c, opA: opA, opB: opB}
	p.run()
}

// Product returns op(a) op(b) in new memory.
func Product[F Float](a Matrix[F], opA Op, b Matrix[F], opB Op) Matrix[F] {
	m, _ := a.Shape(opA)
	_, n := b.Shape(opB)
	c := New[F](m, n)
	Gemm(1, a, opA, b, opB, 0, c)
	return c
}

// Syrk sets both triangles of the symmetric c to alpha op(a) op(a)ᵀ + beta c: N gives a aᵀ, and T gives aᵀ a.
func Syrk[F Float](alpha F, a Matrix[F], op Op, beta F, c Matrix[F]) {
	p := product[F]{alpha: alpha, beta: beta, a: a, b: a, c: c, opA: op, opB: !op, lower: true}
	p.run()
	Mirror(c)
}

// product is one call of Gemm or Syrk.
type product[F Float] struct {
	alpha, beta F
	a, b, c     Matrix[F]
	opA, opB    Op
	lower       bool // b is a, and what lies above the diagonal of c may be skipped
}

func (p *product[F]) run() {
	m, k := p.a.Shape(p.opA)
	depth, n := p.b.Shape(p.opB)
	mustFit(k == depth && p.c.Rows == m && p.c.Cols == n && p.a.whole() && p.b.whole() && p.c.whole())
	switch {
	case m == 0 || n == 0:
	case k == 0:
		for i := range m {
			rescale(p.beta, p.c.Row(i))
		}
	case !p.byVectors(m, n, k):
		p.byBlocks(m, n, k)
	}
}

// byVectors takes the products that are one or two matrix-vector products on contiguous vectors.
func (p *product[F]) byVectors(m, n, k int) bool {
	aRow, aStep := p.a.steps(p.opA)
	bStep, bCol := p.b.steps(p.opB)
	switch {
	case n <= 2 && k >= 8*n && p.opA == N && bStep == 1:
		for j := range n {
			dotRows(p.alpha, &p.a, p.b.Data[j*bCol:][:k], p.beta, p.c.Data[j:], p.c.Stride)
		}
	case m <= 2 && k >= 8*m && p.opB == T && aStep == 1:
		for i := range m {
			dotRows(p.alpha, &p.b, p.a.Data[i*aRow:][:k], p.beta, p.c.Row(i), 1)
		}
	case m == 1 && p.opB == N:
		rescale(p.beta, p.c.Row(0))
		addRows(p.alpha, &p.b, p.a.Data, aStep, p.c.Row(0))
	case n == 1 && p.opA == T && p.c.Stride == 1:
		rescale(p.beta, p.c.Data[:m])
		addRows(p.alpha, &p.a, p.b.Data, bStep, p.c.Data[:m])
	default:
		return false
	}
	return true
}

// panel is a block of an operand, depth by some number of lines: rows of op(a), or columns of op(b).
// Packed, it lies in strips, each of which holds the same few lines at every depth.
type panel[F Float] struct {
	data        []F
	line, step  int // the distance between lines, and between depths
	lines, jump int // the strip that starts at line j starts at data[j*jump]
}

// view takes lines from..to of op(m), whose rows are the depths, at depths k0..k1.
// If room is given, they are packed into it.
func view[F Float](m *Matrix[F], op Op, k0, k1, from, to int, room []F) panel[F] {
	step, line := m.steps(op)
	if room == nil {
		return panel[F]{data: m.Data[k0*step+from*line:], line: line, step: step, lines: to - from, jump: line}
	}
	width, depth, lines := 4*lanes[F](), k1-k0, to-from
	block, done := m.block(op, k0, k1, from, to), 0
	if op == N {
		packStrips(room, &block)
		done = lines - lines%width
	}
	for j := done; j < lines; j += width {
		part := block.block(op, 0, depth, j, min(j+width, lines))
		dst := Matrix[F]{Rows: depth, Cols: min(width, lines-j), Stride: width, Data: room[j*depth:]}
		if dst.Cols < lanes[F]() {
			clear(dst.Data[:depth*width]) // stale values in the idle lanes could be subnormal, and slow
		}
		if op == N {
			Copy(dst, part)
		} else {
			Transpose(dst, part)
		}
	}
	return panel[F]{data: room, line: 1, step: width, lines: lines, jump: depth}
}

// byBlocks packs an operand only if the loops cannot read it where it lies, or if it would not stay in the cache.
func (p *product[F]) byBlocks(m, n, k int) {
	width, depth := 4*lanes[F](), evenly(k, blockDepth)
	if m <= fewRows && p.opB == N && n > blockCols {
		depth = evenly(k, 16) // few enough rows of b for the processor to fetch ahead in each
	}
	if n <= width && p.b.Stride == n && p.opA == N && p.opB == N {
		depth = evenly(k, 8*blockDepth) // a is read only once, and long runs of it are fetched ahead
	}
	scattered := func(stride int) bool {
		return stride > width && depth*stride*int(unsafe.Sizeof(p.beta)) > firstCache
	}
	packA := p.opA == T && m > fewRows && (n > width || depth > fewLines) && scattered(p.a.Stride)
	packB := p.opB == T || narrow[F](n) || m > fewRows && scattered(p.b.Stride)
	var roomA, roomB, roomC []F
	if packA || packB {
		sizeA, sizeB := depth*(min(m, blockRows)+width), depth*(min(n, blockCols)+width)
		room, scratch := Borrow[F](1, sizeA+sizeB+blockRows*width)
		defer scratch.Release()
		if roomC = room.Data[sizeA+sizeB:]; packA {
			roomA = room.Data[sizeB:]
		}
		if packB {
			roomB = room.Data
		}
	}
	for j := 0; j < n; j += blockCols {
		s := strip[F]{alpha: p.alpha, beta: p.beta, cRow: p.c.Stride}
		for k0 := 0; k0 < k; k0 += depth {
			s.depth = min(depth, k-k0)
			b := view(&p.b, p.opB, k0, k0+s.depth, j, min(j+blockCols, n), roomB)
			first := 0
			if p.lower {
				first = j
			}
			for i := first; i < m; i += blockRows {
				end, a := min(i+blockRows, m), b
				if p.lower && packA && packB && end <= j+b.lines {
					a.data, a.lines = b.data[(i-j)*b.jump:], end-i
				} else {
					a = view(&p.a, !p.opA, k0, k0+s.depth, i, end, roomA)
				}
				p.multiplyPanels(s, &a, &b, i, j, roomC)
			}
			s.beta = 1
		}
	}
}

// evenly returns the size of near-equal parts of n that are at most limit, a multiple of 8, long.
func evenly(n, limit int) int {
	if n <= limit {
		return n
	}
	parts := (n + limit - 1) / limit
	return ((n+parts-1)/parts + 7) &^ 7
}

// narrow reports whether the last strip of n columns is less than a vector wide.
func narrow[F Float](n int) bool {
	rest := n & (4*lanes[F]() - 1)
	return rest > 0 && rest < lanes[F]()
}

// multiplyPanels updates the block of c that starts at (i0, j0). It has its own s, because
// storing a slice through a pointer goes by the garbage collector.
func (p *product[F]) multiplyPanels(s strip[F], a, b *panel[F], i0, j0 int, room []F) {
	width, run := 4*lanes[F](), a.lines
	if a.jump != a.line {
		run = width
	}
	s.aRow, s.aStep, s.bStep = a.line, a.step, b.step
	for j := 0; j < b.lines; j += width {
		s.b, s.width = b.data[j*b.jump:], min(width, b.lines-j)
		first := 0
		if p.lower {
			first = max(0, j0+j-i0)
		}
		for i := first; i < a.lines; i += run {
			s.a, s.c, s.rows = a.data[i*a.jump:], p.c.Data[(i0+i)*s.cRow+j0+j:], min(run, a.lines-i)
			s.multiply(room)
		}
	}
}

// strip is the product c = alpha a b + beta c for up to four vectors of columns.
type strip[F Float] struct {
	a, b, c                  []F
	rows, width, depth       int
	aRow, aStep, bStep, cRow int
	alpha, beta              F
}

func (s *strip[F]) multiply(room []F) {
	switch n := lanes[F](); {
	case s.width > 3*n:
		multiply4(s)
	case s.width > 2*n:
		multiply3(s)
	case s.width > n:
		multiply2(s)
	case s.width == n:
		multiply1(s)
	default:
		s.multiplyNarrow(room)
	}
}

// multiplyNarrow computes a whole vector of columns in room, and keeps those that c has.
func (s *strip[F]) multiplyNarrow(room []F) {
	n, padded := lanes[F](), *s
	padded.c, padded.cRow, padded.width, padded.beta = room, n, n, 0
	multiply1(&padded)
	for j := range s.width {
		for i := range s.rows {
			if to := &s.c[i*s.cRow+j]; s.beta == 0 {
				*to = room[i*n+j]
			} else {
				*to = room[i*n+j] + s.beta**to
			}
		}
	}
}
