package pca

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"

	"github.com/basisbook/basisbook/core/kernel"
)

// Distances says how far each row lies from the others, given some leading components.
type Distances struct {
	Components int
	T2         []float64 // Hotelling's T²: the squared distance within them, in their standard deviations
	Residual   []float64 // the distance from the space that they span, in scaled units
}

// Distances measures the rows of x, whose scores are given, against the first k components.
// With z a centred and scaled row and t its k scores, T² = Σ (t/Spectrum)² and the residual is |z - t Loadingsᵀ|.
func (m *Model) Distances(x, scores kernel.Dense, k int) *Distances {
	d := &Distances{k, make([]float64, x.Rows), make([]float64, x.Rows)}
	step := min(max(panelValues/x.Cols, 64), x.Rows)
	panel := kernel.New[float64](step, x.Cols)
	for from := 0; from < x.Rows; from += step {
		to := min(from+step, x.Rows)
		left, leading := panel.Slice(0, to-from, 0, x.Cols), scores.Slice(from, to, 0, k)
		m.standardise(left, x.Slice(from, to, 0, x.Cols))
		kernel.Gemm(-1, leading, kernel.N, m.Loadings.Slice(0, x.Cols, 0, k), kernel.T, 1, left)
		for i := range left.Rows {
			d.Residual[from+i] = kernel.Norm(left.Row(i))
			for c, score := range leading.Row(i) {
				d.T2[from+i] += (score / m.Spectrum[c]) * (score / m.Spectrum[c])
			}
		}
	}
	return d
}

// Limit bounds both distances.
type Limit struct{ T2, Residual float64 }

// Limits returns, for each chance, the distances that a row of normal data
// exceeds with that chance, which is below 1/2. It needs at least two more rows than components.
//
// For a row that took part in the fit, n T²/(n-1)² is Beta(k/2, (n-k-1)/2). The
// residual to the power 2/3 is taken as normal (Wilson and Hilferty), with a
// centre and spread from the quartiles, which outliers do not move. They
// are as precise as the variance of 37% of the rows, which Student's t allows for.
func (d *Distances) Limits(chances ...float64) (limits []Limit) {
	n, k := float64(len(d.T2)), float64(d.Components)
	sorted := slices.Sorted(slices.Values(d.Residual))
	root := func(share float64) float64 { return math.Pow(sorted[int(share*(n-1)+0.5)], 2.0/3) }
	spread := (root(0.75) - root(0.25)) / (2 * mathext.NormalQuantile(0.75))
	freedom := 0.37 * n
	for _, chance := range chances {
		student := math.Sqrt(freedom * (1/mathext.InvRegIncBeta(freedom/2, 0.5, 2*chance) - 1))
		limits = append(limits, Limit{
			T2:       (n - 1) * (n - 1) / n * mathext.InvRegIncBeta(k/2, (n-k-1)/2, 1-chance),
			Residual: math.Pow(root(0.5)+spread*student, 1.5),
		})
	}
	return limits
}
