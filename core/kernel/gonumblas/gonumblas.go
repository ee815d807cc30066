// Package gonumblas makes the kernels gonum's BLAS, so that gonum's matrices and LAPACK run on
// them. Importing it is enough. It stands apart so that package kernel links no gonum.
package gonumblas

import (
	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/blas/gonum"

	"github.com/basisbook/basisbook/core/kernel"
)

func init() { blas64.Use(BLAS{}) }

// BLAS is gonum's own, with the routines that its LU factorisation spends its time in replaced.
type BLAS struct{ gonum.Implementation }

func opOf(t blas.Transpose) kernel.Op { return t != blas.NoTrans }

// operand views data as a matrix that is rows x cols once op is applied.
func operand(op kernel.Op, rows, cols int, data []float64, stride int) kernel.Dense {
	if op == kernel.T {
		rows, cols = cols, rows
	}
	return kernel.Dense{Rows: rows, Cols: cols, Stride: stride, Data: data}
}

// Dgemm is kernel.Gemm.
func (BLAS) Dgemm(tA, tB blas.Transpose, m, n, k int, alpha float64, a []float64, lda int, b []float64, ldb int, beta float64, c []float64, ldc int) {
	opA, opB := opOf(tA), opOf(tB)
	kernel.Gemm(alpha, operand(opA, m, k, a, lda), opA, operand(opB, k, n, b, ldb), opB, beta, operand(kernel.N, m, n, c, ldc))
}

// Dtrsm is kernel.Trsm.
func (BLAS) Dtrsm(s blas.Side, ul blas.Uplo, t blas.Transpose, diag blas.Diag, m, n int, alpha float64, a []float64, lda int, b []float64, ldb int) {
	x := operand(kernel.N, m, n, b, ldb)
	size, _ := x.Shape(s == blas.Right)
	factor := operand(kernel.N, size, size, a, lda)
	if diag == blas.Unit {
		factor = kernel.Clone(factor)
		for i := range size {
			factor.Set(i, i, 1)
		}
	}
	for i := 0; i < m && n > 0 && alpha != 1; i++ {
		kernel.Scale(alpha, x.Row(i))
	}
	kernel.Trsm(s == blas.Right, ul == blas.Upper, factor, opOf(t), x)
}

// Dger is a product of depth one, if y is contiguous.
func (g BLAS) Dger(m, n int, alpha float64, x []float64, incX int, y []float64, incY int, a []float64, lda int) {
	if incX < 1 || incY != 1 {
		g.Implementation.Dger(m, n, alpha, x, incX, y, incY, a, lda)
		return
	}
	g.Dgemm(blas.NoTrans, blas.NoTrans, m, n, 1, alpha, x, incX, y, n, 1, a, lda)
}
