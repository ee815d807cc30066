package pca

import (
	"math"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

const (
	krylovBlock = 8    // vectors added by each pass
	krylovMost  = 1600 // vectors in all
	// krylovTolerance bounds |BᵀBv - θv| / θ. The error of θ is about its square.
	krylovTolerance = 1e-7
	// krylovCrowded is the relative gap below which eigenvalues may be a tie of
	// more vectors than a block can find.
	krylovCrowded = 1e-6
)

// krylovBudget returns the number of Krylov vectors, at 5 l s operations each, that cost as much
// as the Gram route: l s² to form the matrix and 3 s³ to solve it.
func krylovBudget(long, short int) int {
	l, s := float64(long), float64(short)
	return min(int((l*s*s+3*s*s*s)/(5*l*s)), short-krylovBlock, krylovMost)
}

// krylovLeast returns the number of vectors that an easy spectrum takes.
func krylovLeast(wanted int) int { return 2*wanted + 5*krylovBlock }

// lanczos is an orthonormal basis Q of a Krylov space of BᵀB, with vectors as rows.
type lanczos struct {
	basis, images kernel.Dense // Q and QBᵀB
	reduced       [][]float64  // the lower triangle of QBᵀBQᵀ
}

// krylov solves by block Lanczos with full reorthogonalisation. If it may give
// up, it does so as soon as it expects to overrun the budget.
func (o *operator) krylov(wanted, budget int, mayGiveUp bool) (*eigen, error) {
	_, short := o.shape()
	var space lanczos
	next := linalg.Gaussian(linalg.NewRand(1, 0), krylovBlock, short)
	lastSize, lastError := 0, math.Inf(1)
	for {
		if err := job.Report(o.ctx, "Finding components", 0.1+0.7*float64(space.basis.Rows)/float64(budget)); err != nil {
			return nil, err
		}
		space.orthogonalise(next)
		image, err := o.power(next)
		if err != nil {
			return nil, err
		}
		space.extend(next, image)
		kernel.Copy(next, image)
		size := space.basis.Rows
		spent := size+krylovBlock > budget
		if !spent && (size < wanted+2*krylovBlock || size < lastSize+lastSize/8) {
			continue
		}
		found, residual := space.ritz(wanted)
		// Convergence speeds up as the space grows, so this overstates what is to come.
		toCome := float64(size-lastSize) * math.Log(residual/krylovTolerance) / math.Max(math.Log(lastError/residual), 1e-3)
		switch {
		case residual <= krylovTolerance && found.isSafe(wanted):
			found.ending = job.Converged
		case residual <= krylovTolerance:
			found.ending = job.Stalled
		case spent, mayGiveUp && size >= 2*(wanted+krylovBlock) && toCome > float64(budget):
			found.ending = job.IterationLimit
		default:
			lastSize, lastError = size, residual
			continue
		}
		found.values = found.values[:wanted]
		linalg.OrthonormaliseRows(found.vectors)
		return found, nil
	}
}

// orthogonalise makes the rows of block orthonormal, and orthogonal to the
// basis. The second round repairs what cancellation did in the first.
func (l *lanczos) orthogonalise(block kernel.Dense) {
	for range 2 {
		if l.basis.Rows > 0 {
			kernel.Gemm(-1, kernel.Product(block, kernel.N, l.basis, kernel.T), kernel.N, l.basis, kernel.N, 1, block)
		}
		linalg.OrthonormaliseRows(block)
	}
}

func (l *lanczos) extend(block, image kernel.Dense) {
	size := l.basis.Rows + block.Rows
	l.basis = kernel.Wrap(size, block.Cols, append(l.basis.Data, block.Data...))
	l.images = kernel.Wrap(size, block.Cols, append(l.images.Data, image.Data...))
	rows := kernel.Product(image, kernel.N, l.basis, kernel.T)
	for i := range rows.Rows {
		l.reduced = append(l.reduced, rows.Row(i)[:len(l.reduced)+1])
	}
}

// ritz returns the best eigenvalues in the space and the largest relative
// residual. The vectors are v BᵀB, not normalised: a power step that is already paid for.
func (l *lanczos) ritz(wanted int) (*eigen, float64) {
	reduced := kernel.New[float64](l.basis.Rows, l.basis.Rows)
	for i, row := range l.reduced {
		for j, x := range row {
			reduced.Set(i, j, x)
			reduced.Set(j, i, x)
		}
	}
	values, mix := linalg.SymEigenTop(reduced, wanted)
	vectors, images := kernel.Product(mix, kernel.N, l.basis, kernel.N), kernel.Product(mix, kernel.N, l.images, kernel.N)
	worst := 0.0
	for k, value := range values[:wanted] {
		kernel.Axpy(-1/max(value, trusted*values[0]), images.Row(k), vectors.Row(k))
		if value >= trusted*values[0] {
			worst = max(worst, kernel.Norm(vectors.Row(k)))
		}
	}
	return &eigen{values: values, vectors: images, route: Krylov}, worst
}

// isSafe reports whether the wanted eigenvalues are large enough to be trusted, and distinct.
func (e *eigen) isSafe(wanted int) bool {
	for k, value := range e.values[:wanted] {
		if value < trusted*e.values[0] || e.values[k+1] > value*(1-krylovCrowded) {
			return false
		}
	}
	return true
}
