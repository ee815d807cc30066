package kernel

// Side says on which side of the unknown a triangular matrix stands.
type Side bool

// Triangle names the half of a square matrix that is read, with the diagonal.
type Triangle bool

// The sides and the triangles.
const (
	Left  Side     = false
	Right Side     = true
	Lower Triangle = false
	Upper Triangle = true
)

// Trsm overwrites b with the x that solves op(a) x = b (Left) or x op(a) = b (Right), for a triangular a.
// A zero on its diagonal gives infinities. Left is the faster, as it works along the rows of b.
func Trsm[F Float](side Side, half Triangle, a Matrix[F], op Op, b Matrix[F]) {
	n, count := b.Shape(Op(side))
	mustFit(a.Rows == n && a.Cols == n && a.whole() && b.whole())
	if n == 0 || count == 0 {
		return
	}
	if side == Right {
		op = !op // x op(a) = b is op(a)ᵀ xᵀ = bᵀ
	}
	t := triangular[F]{a: a, op: op, forward: (half == Lower) == (op == N)}
	switch {
	case count == 1 && (side == Right || b.Stride == 1):
		t.solveVector(b.Data[:n])
	case side == Left:
		t.solve(&b, 0, n)
	default:
		const chunk = 128
		room, scratch := Borrow[F](n, min(count, chunk))
		defer scratch.Release()
		for i := 0; i < count; i += chunk {
			rows := b.Slice(i, min(i+chunk, count), 0, n)
			turned := Wrap(n, rows.Rows, room.Data)
			Transpose(turned, rows)
			t.solve(&turned, 0, n)
			Transpose(rows, turned)
		}
	}
}

// triangular is op(a), with its unknowns numbered in the order in which substitution finds them.
type triangular[F Float] struct {
	a       Matrix[F]
	op      Op
	forward bool // op(a) is lower triangular
}

// span returns the rows of the unknowns from..to.
func (t *triangular[F]) span(from, to int) (int, int) {
	if t.forward {
		return from, to
	}
	return t.a.Rows - to, t.a.Rows - from
}

func (t *triangular[F]) row(unknown int) int {
	i, _ := t.span(unknown, unknown+1)
	return i
}

// solve finds the unknowns from..to, given that the earlier ones have been eliminated from them.
func (t *triangular[F]) solve(b *Matrix[F], from, to int) {
	if to-from > 32 {
		middle := from + (to-from)/2&^3
		t.solve(b, from, middle)
		t.eliminate(b, from, middle, to)
		t.solve(b, middle, to)
		return
	}
	next := from
	for ; next+4 <= to; next += 4 {
		t.eliminate(b, from, next, next+4)
		rowStep, colStep := t.a.steps(t.op)
		rows := [4]int{t.row(next), t.row(next + 1), t.row(next + 2), t.row(next + 3)}
		var l [4][4]F
		for i := range 4 {
			for j := range i + 1 {
				l[i][j] = t.a.Data[rows[i]*rowStep+rows[j]*colStep]
			}
		}
		substitute(&l, b.Row(rows[0]), b.Row(rows[1]), b.Row(rows[2]), b.Row(rows[3]))
	}
	for ; next < to; next++ {
		t.eliminate(b, from, next, next+1)
		i := t.row(next)
		Scale(1/t.a.At(i, i), b.Row(i))
	}
}

// eliminate takes the known from..middle out of the equations middle..to.
func (t *triangular[F]) eliminate(b *Matrix[F], from, middle, to int) {
	if from == middle {
		return
	}
	k0, k1 := t.span(from, middle)
	i0, i1 := t.span(middle, to)
	Gemm(-1, t.a.block(t.op, i0, i1, k0, k1), t.op, b.Slice(k0, k1, 0, b.Cols), N, 1, b.Slice(i0, i1, 0, b.Cols))
}

// solveVector substitutes along the rows of a, which are contiguous.
func (t *triangular[F]) solveVector(x []F) {
	for unknown := range x {
		i := t.row(unknown)
		row := t.a.Row(i)
		if t.op == N {
			from, to := t.span(0, unknown)
			x[i] = (x[i] - Dot(row[from:to], x[from:to])) / row[i]
		} else {
			from, to := t.span(unknown+1, len(x))
			x[i] /= row[i]
			Axpy(-x[i], row[from:to], x[from:to])
		}
	}
}
