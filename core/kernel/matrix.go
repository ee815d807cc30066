package kernel

// Matrix is a row-major window on memory that it does not own: element (i, j) is Data[i*Stride+j].
type Matrix[T Float] struct {
	Rows, Cols, Stride int
	Data               []T
}

// Dense is a matrix in double precision.
type Dense = Matrix[float64]

// New allocates a matrix of zeros.
func New[T Float](rows, cols int) Matrix[T] { return Wrap(rows, cols, make([]T, rows*cols)) }

// Wrap views row-major values as a matrix.
func Wrap[T Float](rows, cols int, values []T) Matrix[T] {
	return Matrix[T]{Rows: rows, Cols: cols, Stride: cols, Data: values[:rows*cols]}
}

// At returns element (i, j).
func (m Matrix[T]) At(i, j int) T { return m.Data[i*m.Stride+j] }

// Set stores element (i, j).
func (m Matrix[T]) Set(i, j int, x T) { m.Data[i*m.Stride+j] = x }

// Row returns row i, without copying.
func (m Matrix[T]) Row(i int) []T { return m.Data[i*m.Stride : i*m.Stride+m.Cols] }

// Slice views the rows [r0, r1) and the columns [c0, c1).
func (m Matrix[T]) Slice(r0, r1, c0, c1 int) Matrix[T] {
	if r0 == r1 || c0 == c1 {
		return Matrix[T]{Rows: r1 - r0, Cols: c1 - c0}
	}
	return Matrix[T]{Rows: r1 - r0, Cols: c1 - c0, Stride: m.Stride, Data: m.Data[r0*m.Stride+c0 : (r1-1)*m.Stride+c1]}
}

// Op says whether an operand is read as it is (N) or transposed (T).
type Op bool

// The two ways to read an operand.
const (
	N Op = false
	T Op = true
)

// Shape returns the rows and columns of op(m).
func (m Matrix[T]) Shape(op Op) (rows, cols int) {
	if op == N {
		return m.Rows, m.Cols
	}
	return m.Cols, m.Rows
}

// steps returns how far apart in Data the rows and the columns of op(m) are.
func (m Matrix[T]) steps(op Op) (row, col int) {
	if op == N {
		return m.Stride, 1
	}
	return 1, m.Stride
}

// block is Slice on op(m): op applied to the result gives those rows and columns of op(m).
func (m Matrix[T]) block(op Op, r0, r1, c0, c1 int) Matrix[T] {
	if op == N {
		return m.Slice(r0, r1, c0, c1)
	}
	return m.Slice(c0, c1, r0, r1)
}

// whole reports whether Data holds every element. The loops rely on it, as they check no bounds.
func (m Matrix[T]) whole() bool {
	return m.Rows == 0 || m.Cols == 0 || m.Rows > 0 && m.Cols > 0 && m.Stride >= 0 && (m.Rows-1)*m.Stride+m.Cols <= len(m.Data)
}

// mustFit guards against a caller's mistake, never against a user's input.
func mustFit(ok bool) {
	if !ok {
		panic("kernel: the operands' shapes do not fit")
	}
}
