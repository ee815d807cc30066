package sparse

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

var small = Recipe{Samples: 20, Atoms: 40, Nonzeros: 7}

func TestClassicalRecoveryRates(t *testing.T) {
	for method, want := range map[Method][2]float64{SBL: {95, 100}, FOCUSS: {35, 55}, OMP: {56, 76}, BP: {68, 88}} {
		o := trial{recipe: small, options: Options{Method: method}, count: 200}.run(t)
		if o.recovered < want[0] || o.recovered > want[1] || o.falseClaims > 0 {
			t.Errorf("%s recovers %g%%, want %v, with %d false claims", method, o.recovered, want, o.falseClaims)
		}
	}
}

// textbook returns the weights, the next γ and the cost, straight from equations 5 to 7.
func textbook(t *testing.T, p *Problem, gamma []float64, sigma float64) (weights, next []float64, cost float64) {
	phi := p.Dictionary
	precision := kernel.Product(phi, kernel.T, phi, kernel.N)
	kernel.Scale(1/square(sigma), precision.Data)
	scaled := kernel.Clone(phi)
	for j, g := range gamma {
		precision.Row(j)[j] += 1 / g
		scaleColumn(scaled, j, g)
	}
	c := kernel.Product(scaled, kernel.N, phi, kernel.T)
	for i := range c.Rows {
		c.Row(i)[i] += square(sigma)
	}
	covariance, ok := linalg.Inverse(precision)
	if !ok {
		t.Fatal("singular precision")
	}
	weights = kernel.Product(covariance, kernel.N, kernel.Product(phi, kernel.T, p.Signals, kernel.N), kernel.N).Data
	kernel.Scale(1/square(sigma), weights)
	for j, w := range weights {
		next = append(next, w*w+covariance.At(j, j))
	}
	return weights, next, linalg.LogDet(c) + kernel.Dot(p.Signals.Data, linalg.LeastSquares(c, p.Signals).Data)
}

func TestOneStepOfSBLIsThePapers(t *testing.T) {
	for _, shape := range [][2]int{{8, 15}, {15, 8}} {
		rng := linalg.NewRand(1, 0)
		p := Problem{Dictionary: linalg.Gaussian(rng, shape[0], shape[1]), Signals: linalg.Gaussian(rng, shape[0], 1)}
		gamma := make([]float64, shape[1])
		for j := range gamma {
			gamma[j] = 0.1 + rng.Float64()
		}
		weights, next, cost := textbook(t, &p, gamma, 0.3)
		r := solve(t, p, Options{Method: SBL, Noise: NoiseGiven, NoiseLevel: 0.3, Start: Start{Gamma: gamma}, Iterations: 1, RecordCost: true})
		exported, err := Cost(p, gamma, 0.3)
		if err != nil || r.Ending != job.IterationLimit {
			t.Fatal(err, r.Ending)
		}
		wantClose(t, "weights", r.Weights.Data, weights, 1e-10)
		wantClose(t, "gamma", r.Gamma, next, 1e-10)
		wantClose(t, "cost", []float64{r.Costs[0], exported}, []float64{cost, cost}, 1e-10)
	}
}

func TestFirstStepIsTheMinimumNormSolution(t *testing.T) {
	p := plant(t, small, 1)
	for _, method := range []Method{SBL, FOCUSS} {
		r := solve(t, p.Problem, Options{Method: method, Iterations: 1})
		wantClose(t, "weights", r.Weights.Data, linalg.LeastSquares(p.Dictionary, p.Signals).Data, 1e-10)
	}
}

func TestCostsFall(t *testing.T) {
	for _, noise := range []Noise{NoiseNone, NoiseGiven, NoiseLearned} {
		recipe := small
		recipe.Noisy, recipe.SNR = noise != NoiseNone, 20
		for _, options := range []Options{{Method: SBL}, {Method: FOCUSS}, {Method: FOCUSS, P: 0.5}, {Method: OMP}} {
			for seed := range uint64(3) {
				p := plant(t, recipe, seed)
				options.Noise, options.NoiseLevel, options.RecordCost = noise, p.NoiseLevel, true
				costs := solve(t, p.Problem, options).Costs
				for i := 1; i < len(costs); i++ {
					if !(costs[i] <= costs[i-1]+1e-4*(1+math.Abs(costs[i]))) {
						t.Fatalf("%s, noise %s, seed %d: the cost rises from %g to %g at step %d", options.Method, noise, seed, costs[i-1], costs[i], i)
					}
				}
			}
		}
	}
}

func TestCostFollowsEquation12(t *testing.T) {
	p := plant(t, small, 2)
	gamma := slices.Clone(p.Weights.Data)
	for j, w := range gamma {
		gamma[j] = w * w
	}
	high, _ := Cost(p.Problem, gamma, 1e-4)
	low, _ := Cost(p.Problem, gamma, 1e-6)
	wantClose(t, "slope", []float64{(high - low) / math.Log(1e4)}, []float64{20 - 7}, 1e-4)
}

func TestSBLEscapesFromFOCUSSButNotTheReverse(t *testing.T) {
	failures, escapes := 0, 0
	for seed := range uint64(60) {
		p := plant(t, small, seed)
		stuck := solve(t, p.Problem, Options{Method: FOCUSS})
		if p.Recovered(stuck) {
			continue
		}
		failures++
		if len(stuck.Support) != 20 || stuck.Verdict != Exact {
			t.Fatalf("FOCUSS ends %s on %d atoms, not on a basis", stuck.Verdict, len(stuck.Support))
		}
		if held := solve(t, p.Problem, Options{Method: SBL, Start: Start{Weights: stuck.Weights}}); !slices.Equal(held.Support, stuck.Support) {
			t.Fatal("SBL moved although no zero was revived")
		}
		freed := solve(t, p.Problem, Options{Method: SBL, Start: Start{Weights: stuck.Weights, Revival: UsualRevival}})
		if p.Recovered(freed) {
			escapes++
		}
		back := solve(t, p.Problem, Options{Method: FOCUSS, Start: Start{Weights: freed.Weights}})
		wantClose(t, "FOCUSS from SBL's answer", back.Weights.Data, freed.Weights.Data, 1e-8)
	}
	if failures < 20 || 2*escapes < failures {
		t.Errorf("SBL escapes from %d of %d failures", escapes, failures)
	}
}

func TestLassoMeetsItsOptimalityConditions(t *testing.T) {
	for _, recipe := range []Recipe{{Samples: 30, Atoms: 80}, {Samples: 60, Atoms: 20}, {Samples: 32, Atoms: 128, Ensemble: CosineAtoms}} {
		recipe.Nonzeros, recipe.Noisy, recipe.SNR = 9, true, 30
		for seed := range uint64(10) {
			p := plant(t, recipe, seed)
			r := solve(t, p.Problem, Options{Method: BP, Noise: NoiseGiven, NoiseLevel: p.NoiseLevel})
			lambda := p.NoiseLevel * math.Sqrt(2*math.Log(float64(recipe.Atoms)))
			kernel.Axpy(-1, r.Fit.Data, p.Signals.Data)
			for j, c := range kernel.Product(p.Dictionary, kernel.T, p.Signals, kernel.N).Data {
				w := r.Weights.Data[j]
				if math.Abs(c) > lambda*(1+1e-6) || w != 0 && math.Abs(c-math.Copysign(lambda, w)) > 1e-6*lambda {
					t.Fatalf("%d atoms, seed %d: weight %g has correlation %g against λ = %g", recipe.Atoms, seed, w, c, lambda)
				}
			}
		}
	}
}

func TestBasisPursuitIsNoLongerThanTheTruth(t *testing.T) {
	length := func(w kernel.Dense) float64 { return floats.Norm(w.Data, 1) }
	for _, ensemble := range []Ensemble{GaussianAtoms, SignAtoms, CosineAtoms} {
		for seed := range uint64(40) {
			p := plant(t, Recipe{Samples: 20, Atoms: 50, Nonzeros: 8, Ensemble: ensemble, Amplitudes: SignAmplitudes}, seed)
			r := solve(t, p.Problem, Options{Method: BP})
			if r.Residual > 1e-9 || length(r.Weights) > length(p.Weights)+1e-7 {
				t.Errorf("%s, seed %d: residual %g, ‖w‖₁ %g against %g", ensemble, seed, r.Residual, length(r.Weights), length(p.Weights))
			}
		}
	}
}

func TestEveryMethodCopesWithNoise(t *testing.T) {
	p := plant(t, Recipe{Samples: 60, Atoms: 90, Nonzeros: 5, Amplitudes: SignAmplitudes, Noisy: true, SNR: 30}, 3)
	for _, method := range methods {
		for _, noise := range []Noise{NoiseGiven, NoiseLearned} {
			r := solve(t, p.Problem, Options{Method: method, Noise: noise, NoiseLevel: p.NoiseLevel})
			if common(r.Support, p.Support) != 5 || p.Error(r.Weights) > 0.1 || r.Verdict != Noisy {
				t.Errorf("%s, noise %s: %s with error %g on %v", method, noise, r.Verdict, p.Error(r.Weights), r.Support)
			}
			// SBL is known to take much of the noise for signal.
			if ratio := r.NoiseLevel / p.NoiseLevel; ratio > 1.3 || ratio < 0.7 && method != SBL {
				t.Errorf("%s, noise %s: the level is %g times the truth", method, noise, ratio)
			}
		}
	}
}

func TestRandomStartFollowsTheSeed(t *testing.T) {
	p := plant(t, hard, 1)
	support := func(seed uint64) []int {
		return solve(t, p.Problem, Options{Method: FOCUSS, Start: Start{Random: true}, Seed: seed}).Support
	}
	if first := support(1); !slices.Equal(first, support(1)) || slices.Equal(first, support(2)) {
		t.Error("one seed must give one minimum, and another seed another")
	}
}
