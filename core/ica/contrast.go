package ica

import (
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/parallel"
)

// The nonlinearities that a pass knows besides those of the contrasts.
const (
	linear Contrast = "linear" // g(y) = y
	square Contrast = "square" // g(y) = y²
)

// contrastRequest asks for sums over y = W z, for the whitened samples z.
type contrastRequest struct {
	W         kernel.Matrix[float32]
	Shape     Contrast
	Every     int  // only one tile in so many is visited
	Curvature bool // of LogCosh
}

// contrastSums holds sums over samples. Each is zero where y is, so padding adds nothing.
type contrastSums struct {
	Count     int
	Cross     []float32 // g(y) zᵀ
	Slope     []float64 // g′(y) - g′(0)
	Curvature []float32 // tanh²(y) (y²)ᵀ
}

// contrastPass is where the time goes: a product, the nonlinearity and a
// second product, fused over tiles that stay in the cache.
var contrastPass = parallel.NewPass("ica.contrast", func(b *block, r *contrastRequest, out *contrastSums) {
	k := r.W.Rows
	y, scratch := kernel.Borrow[float32](k, width)
	defer scratch.Release()
	g, scratch := kernel.Borrow[float32](k, width)
	defer scratch.Release()
	cross := kernel.Wrap(k, r.W.Cols, parallel.Sized(&out.Cross, k*r.W.Cols))
	clear(cross.Data)
	clear(parallel.Sized(&out.Slope, k))
	out.Count, out.Curvature = 0, out.Curvature[:0]
	if r.Curvature {
		clear(parallel.Sized(&out.Curvature, k*k))
	} else if r.Shape == LogCosh {
		g = y
	}
	for t := 0; t < len(b.tiles); t += r.Every {
		out.Count += min(width, b.X.Rows-t*width)
		kernel.MixTile(y, r.W, b.tiles[t])
		for i := range k {
			out.Slope[i] += bend(r.Shape, g.Row(i), y.Row(i))
		}
		kernel.CrossTiles(cross, g, b.tiles[t])
		if r.Curvature {
			kernel.Multiply(g.Data, g.Data, g.Data)
			kernel.Multiply(y.Data, y.Data, y.Data)
			kernel.CrossTiles(kernel.Wrap(k, k, out.Curvature), g, y)
		}
	}
})

// bend sets g to the nonlinearity of y, and returns the sum of g′(y) - g′(0).
func bend(shape Contrast, g, y []float32) float64 {
	switch shape {
	case LogCosh:
		return -float64(kernel.TanhEnergy(g, y))
	case Gaussian:
		kernel.Multiply(g, y, y)
		kernel.Scale(-0.5, g)
		kernel.Exp(g, g)
		sum := kernel.Sum(g) - float32(len(g))
		kernel.Multiply(g, g, y)
		return float64(sum - kernel.Dot(g, y))
	case Kurtosis:
		kernel.Multiply(g, y, y)
		kernel.Multiply(g, g, y)
		return 3 * float64(kernel.Dot(y, y))
	case square:
		kernel.Multiply(g, y, y)
		return 2 * float64(kernel.Sum(y))
	}
	copy(g, y)
	return 0
}

// expectations holds means over samples of y = w z, with a row for each row of w.
type expectations struct {
	count     int
	cross     kernel.Dense // E[g(y) zᵀ]
	slope     []float64    // E[g′(y)]
	curvature kernel.Dense // E[tanh²(y) (y²)ᵀ], if it was asked for
}

func (s *samples) expect(request contrastRequest) (e expectations, err error) {
	if s.partial, err = contrastPass.Run(s.blocks, &request, s.partial); err != nil {
		return e, err
	}
	k := request.W.Rows
	e = expectations{cross: kernel.New[float64](k, s.dimensions), slope: make([]float64, k)}
	if request.Curvature {
		e.curvature = kernel.New[float64](k, k)
	}
	for _, part := range s.partial {
		e.count += part.Count
	}
	weight := 1 / float64(e.count)
	for _, part := range s.partial {
		addWidened(e.cross.Data, weight, part.Cross)
		addWidened(e.curvature.Data, weight, part.Curvature)
		kernel.Axpy(weight, part.Slope, e.slope)
	}
	if request.Shape == LogCosh || request.Shape == Gaussian {
		for i := range e.slope {
			e.slope[i]++
		}
	}
	return e, nil
}

// subsample returns the covariance and the number of the whitened samples in one tile in every so many.
func (s *samples) subsample(every int) (covariance kernel.Dense, count int, err error) {
	e, err := s.expect(contrastRequest{W: kernel.Identity[float32](s.dimensions), Shape: linear, Every: every})
	return e.cross, e.count, err
}

func addWidened(sum []float64, weight float64, part []float32) {
	for i, x := range part[:len(sum)] {
		sum[i] += weight * float64(x)
	}
}

// contrast returns the expectations of the chosen contrast at w, on one tile in every so many.
func (s *solver) contrast(w kernel.Dense, every int) (expectations, error) {
	request := contrastRequest{W: narrowed(w), Shape: s.Contrast, Every: every}
	switch s.Contrast {
	case Moments:
		return s.moments(w, request)
	case LogCosh:
		kernel.Scale(float32(s.Alpha), request.W.Data)
		e, err := s.samples.expect(request)
		kernel.Scale(s.Alpha, e.slope)
		return e, err
	}
	return s.samples.expect(request)
}

// moments differentiates E[y³]²/12 + kurtosis²/48, which gives g(y) = E[y³] y²/2 + kurtosis y³/6.
func (s *solver) moments(w kernel.Dense, request contrastRequest) (expectations, error) {
	request.Shape = square
	second, err := s.samples.expect(request)
	if err != nil {
		return second, err
	}
	request.Shape = Kurtosis
	e, err := s.samples.expect(request)
	for i := range e.slope {
		skewness, kurtosis := kernel.Dot(second.cross.Row(i), w.Row(i)), kernel.Dot(e.cross.Row(i), w.Row(i))-3
		kernel.Scale(kurtosis/6, e.cross.Row(i))
		kernel.Axpy(skewness/2, second.cross.Row(i), e.cross.Row(i))
		e.slope[i] = kurtosis/6*e.slope[i] + skewness/2*second.slope[i]
	}
	return e, err
}

// peakedness returns E[g′(y)] - E[g(y) y] for each row of an orthonormal w. It
// is zero for a Gaussian, and is the curvature of E[G(y)] at a source.
func (e *expectations) peakedness(w kernel.Dense) []float64 {
	values := make([]float64, w.Rows)
	for i := range values {
		values[i] = e.slope[i] - kernel.Dot(e.cross.Row(i), w.Row(i))
	}
	return values
}
