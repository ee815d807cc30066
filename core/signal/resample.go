package signal

import (
	"math"
	"slices"
	"sync"
)

// The interpolation kernel is a Kaiser-windowed sinc. It is flat to 0.9 of the
// lower Nyquist frequency and about 90 dB down from 1.1 of it.
const (
	sincZeros  = 32  // zero crossings on each side
	sincSteps  = 512 // table entries between two of them
	kaiserBeta = 9
)

var sincTable = sync.OnceValue(func() []float64 {
	table := make([]float64, sincZeros*sincSteps+2)
	table[0] = 1
	for i := 1; i < sincZeros*sincSteps; i++ {
		x := float64(i) / sincSteps
		window := besselI0(kaiserBeta*math.Sqrt(1-x*x/(sincZeros*sincZeros))) / besselI0(kaiserBeta)
		table[i] = window * math.Sin(math.Pi*x) / (math.Pi * x)
	}
	return table
})

func besselI0(x float64) float64 {
	sum, term := 1.0, 1.0
	for k := 1.0; term > 1e-17*sum; k++ {
		term *= x * x / (4 * k * k)
		sum += term
	}
	return sum
}

// sincWeights fills weights with the kernel at start, start+step, ..., scaled to sum to one.
func sincWeights(weights []float64, start, step float64) []float64 {
	table, sum := sincTable(), 0.0
	for k := range weights {
		at := min(math.Abs(start+float64(k)*step), sincZeros) * sincSteps
		i := int(at)
		weights[k] = table[i] + (at-float64(i))*(table[i+1]-table[i])
		sum += weights[k]
	}
	for k := range weights {
		weights[k] /= sum
	}
	return weights
}

// maxPhases bounds the sets of weights that Resample keeps for reuse.
const maxPhases = 1024

// Resample converts from one positive sample rate to another, band-limited to
// the lower of the two. The first sample keeps its time, and n rows become
// round(n·to/from). Beyond its ends the signal is taken to be mirrored.
func Resample(values []float64, channels int, from, to float64) []float64 {
	if from == to || len(values) == 0 {
		return slices.Clone(values)
	}
	rows := len(values) / channels
	out := make([]float64, int(math.Round(float64(rows)*to/from))*channels)
	step := min(1, to/from)
	reach := min(int(math.Ceil(sincZeros/step)), max(rows, sincZeros))
	scratch, edge := make([]float64, 2*reach), make([]float64, 2*reach*channels)
	phases := map[float64][]float64{} // whole-number rates repeat a few phases
	for i := range len(out) / channels {
		centre := math.Floor(float64(i) * from / to)
		phase := (float64(i)*from - centre*to) / to
		weights, known := phases[phase]
		if !known {
			weights = sincWeights(scratch, (float64(1-reach)-phase)*step, step)
			if len(phases) < maxPhases {
				phases[phase] = slices.Clone(weights)
			}
		}
		span := edge
		if first := int(centre) + 1 - reach; first >= 0 && first+len(weights) <= rows {
			span = values[first*channels:]
		} else {
			for k := range weights {
				copy(edge[k*channels:][:channels], values[mirror(first+k, rows)*channels:])
			}
		}
		for c := range channels {
			out[i*channels+c] = stridedDot(weights, span[c:], channels)
		}
	}
	return out
}

// stridedDot takes an even number of weights.
func stridedDot(weights, x []float64, stride int) float64 {
	var even, odd float64
	for k, at := 1, 0; k < len(weights); k, at = k+2, at+2*stride {
		even += weights[k-1] * x[at]
		odd += weights[k] * x[at+stride]
	}
	return even + odd
}

// mirror folds any index into 0..n-1.
func mirror(i, n int) int {
	if n == 1 {
		return 0
	}
	period := 2 * (n - 1)
	i = (i%period + period) % period
	return min(i, period-i)
}
