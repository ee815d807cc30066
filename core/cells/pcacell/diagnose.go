package pcacell

import (
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/pca"
	"github.com/basisbook/basisbook/core/view"
)

// mostCovaried is the side of the largest heat map of covariances.
const mostCovaried = 100

func (a *analysis) diagnose() error {
	switch a.Settings["diagnostics"] {
	case "off":
		return nil
	case view.Auto:
		if a.x.Origin == data.Array && a.Publish == nil {
			return nil
		}
	}
	m := a.model.PCA
	contributions, cos2 := kernel.Clone(m.Loadings), kernel.Clone(m.Loadings)
	for j := range cos2.Rows {
		for k, loading := range m.Loadings.Row(j) {
			correlation := m.Correlation(j, k)
			contributions.Set(j, k, loading*loading)
			cos2.Set(j, k, correlation*correlation)
		}
	}
	a.Tables = append(a.Tables, a.byVariable("contributions", contributions), a.byVariable("cos2", cos2))
	a.findOutliers()
	return a.covary()
}

// covary computes the covariances of the scaled variables. Of too many it takes
// an even sample along a spectrum, or else those that vary most with PC1 and PC2.
func (a *analysis) covary() error {
	m, count := a.model.PCA, min(a.x.Columns, mostCovaried)
	picked := series(count, func(c int) int { return c * a.x.Columns / count })
	if a.model.Axis == nil && count < a.x.Columns {
		picked = largest(a.x.Columns, mostBars, func(j int) float64 { return contribution(m, j, linalg.UpTo(min(m.Components(), 2))) })
		slices.Sort(picked)
	}
	x, total := matrix(a.x.PickColumns(picked)), m.TotalDeviation()
	factors := each(picked, func(j int) float64 { return 1 / m.Divisors[j] / total })
	_, covariance, err := pca.Covariance(a.ctx, x, factors)
	a.model.Covariance, a.model.Covaried = covariance, picked
	return err
}

// contribution returns a variable's share of the variance in some components.
func contribution(m *pca.Model, j int, components []int) float64 {
	var own, all float64
	for _, k := range components {
		weight := square(m.Spectrum[k] / m.Spectrum[0])
		own, all = own+weight*m.Loadings.At(j, k)*m.Loadings.At(j, k), all+weight
	}
	return own / max(all, math.SmallestNonzeroFloat64)
}
