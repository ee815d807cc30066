package sparse

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
)

// noiseVariance returns σ² for the methods that cannot learn it themselves.
func (t *task) noiseVariance() (float64, error) {
	switch t.Noise {
	case NoiseGiven:
		return t.units.variance(t.NoiseLevel), nil
	case NoiseLearned:
		c := &contest{task: t}
		if err := c.selectAtoms(); err != nil || c.best.withinRounding() {
			return 0, err
		}
		return c.best.noiseVariance(), nil
	}
	return 0, nil
}

// omp adds the atom that correlates most with the residual, until only noise is left.
func (t *task) omp() (*answer, error) {
	noise, err := t.noiseVariance()
	if err != nil {
		return nil, err
	}
	f := newSubset(t.system).look()
	var costs []float64
	for !f.isExact() && f.rss > noise*float64((t.samples()-f.size())*t.Signals.Rows)*(1+1e-9) {
		if err := job.Report(t.ctx, "Matching pursuit", 1-f.rss/t.Energy); err != nil {
			return nil, err
		}
		if atom, _ := largest(t.atomEnergies(f.outlook.match)); atom < 0 || !f.add(atom) {
			break
		}
		costs = append(costs, math.Sqrt(f.rss/t.Energy))
		if f.withinRounding() {
			break
		}
	}
	if noise == 0 {
		f = f.trimmed()
	}
	a := &answer{ending: job.Converged, iterations: len(costs), variance: noise}
	a.weights, a.verdict = f.judged()
	if t.RecordCost {
		a.costs = costs
	}
	return a, nil
}

// bp minimises ‖w‖₁ subject to t = Φw, or under noise ½‖t − Φw‖² + λ‖w‖₁ with λ = σ√(2 ln M).
func (t *task) bp() (*answer, error) {
	noise, err := t.noiseVariance()
	if err != nil {
		return nil, err
	}
	threshold := math.Sqrt(2 * math.Log(float64(max(t.count(), 2))))
	group := float64(t.Width * t.Signals.Rows)
	var a *answer
	if t.scalar() {
		a, err = t.homotopy(math.Sqrt(noise) * threshold)
	} else {
		// Weights that share an atom are penalised by their length, and FOCUSS with p = 1 minimises that.
		penalty := math.Sqrt(noise) * (1 + (threshold-1)/math.Sqrt(group))
		a, err = t.minimiseDiversity("Basis pursuit", 1, newReweighting(t.system, filled(t.count(), 1), penalty))
	}
	if err != nil {
		return nil, err
	}
	a.variance, a.gamma = noise, nil
	return a, nil
}

// lassoPath follows the lasso's solution, which is piecewise linear in λ. On a
// support with signs z it is the least-squares fit less λ(ΦᵀΦ)⁻¹z.
type lassoPath struct {
	*subset
	lambda  float64
	signs   []float64 // per column
	barred  []bool    // columns that lie in the span
	changed int       // the column that came or went last
}

// homotopy lowers λ from where all weights are zero to the target.
func (t *task) homotopy(target float64) (*answer, error) {
	path := &lassoPath{newSubset(t.system).look(), math.Inf(1), make([]float64, t.count()), make([]bool, t.count()), -1}
	a := &answer{ending: job.IterationLimit, verdict: Noisy}
	for limit := 50*min(t.samples(), t.count()) + 100; a.iterations < limit && a.ending != job.Converged; a.iterations++ {
		if err := job.Report(t.ctx, "Basis pursuit", float64(path.size())/float64(t.samples())); err != nil {
			return nil, err
		}
		var arrived bool
		if a.weights, arrived = path.advance(max(target, 1e-11)); arrived {
			a.ending = job.Converged
		}
		if t.RecordCost {
			a.costs = append(a.costs, floats.Norm(a.weights.Data, 1))
		}
	}
	if target == 0 {
		a.weights, a.verdict = subsetOf(t.system, path.atoms()).trimmed().judged()
	}
	return a, nil
}

// advance moves to the next λ at which a column comes or goes, or to the target, and returns the weights there.
func (p *lassoPath) advance(target float64) (weights kernel.Dense, arrived bool) {
	shrink, slope := p.rates()
	weights = p.weights()
	next, leaving, entering, sign := target, -1, -1, 0.0
	ceiling := p.lambda * (1 + 1e-9)
	for i, j := range p.columns {
		if at := weights.Data[j] / shrink[i]; shrink[i]*p.signs[j] < 0 && at > next && at <= ceiling && j != p.changed {
			next, leaving = at, i
		}
	}
	for j, match := range p.outlook.match.Row(0) {
		if p.signs[j] != 0 || p.barred[j] || p.outlook.free[j] <= spanned {
			continue
		}
		// The correlation is match + λ·slope, and the column enters when that reaches ±λ.
		side := math.Copysign(1, match)
		if at := match / (side - slope[j]); at > next && at <= ceiling && (j != p.changed || at < p.lambda*(1-1e-9)) {
			next, leaving, entering, sign = at, -1, j, side
		}
	}
	p.lambda = next
	for i, j := range p.columns {
		weights.Data[j] -= next * shrink[i]
	}
	switch {
	case leaving >= 0:
		p.changed = p.columns[leaving]
		p.signs[p.changed] = 0
		p.dropColumn(leaving)
		clear(p.barred)
	case entering < 0:
		return weights, true
	case p.addColumn(entering):
		p.changed, p.signs[entering] = entering, sign
	default:
		p.barred[entering] = true
	}
	return weights, false
}

// rates returns how fast the weights in use shrink, and each column's correlation grows, with λ.
func (p *lassoPath) rates() (shrink, slope []float64) {
	k := p.size()
	shrink, slope = make([]float64, k), make([]float64, p.count())
	if k == 0 {
		return shrink, slope
	}
	direction := make([]float64, k)
	for i, j := range p.columns {
		kernel.Axpy(p.signs[j], p.dual.Row(i)[:k], direction)
	}
	kernel.Gemv(1, p.usedDual(), kernel.N, direction, 0, shrink)
	kernel.Gemv(1, p.used(p.shadows), kernel.T, direction, 0, slope)
	return shrink, slope
}
