package ica

import (
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/parallel"
)

const (
	// finestStep is the rounding that float64 arithmetic leaves in any channel, relative to its size.
	finestStep = 1e-13
	// roundingMargin is how many times the variance of rounding a dimension
	// must hold. Dither, or rounding twice, gives up to three.
	roundingMargin = 4
	// Correlations whose eigenvalues span more than this have lost digits of the smallest.
	illConditioned = 1e-8
)

// whitening is the model whose sources are uncorrelated, with unit variance.
type whitening struct {
	Model
	spread     []float64 // each channel's standard deviation
	rank       int
	constant   []int
	duplicates []Duplicate
}

type products struct{ Sum, Outer []float64 }

var productsPass = parallel.NewPass("ica.products", func(b *block, p *projection, out *products) {
	k := p.Matrix.Rows
	if k == 0 {
		k = b.X.Cols
	}
	*out = products{make([]float64, k), make([]float64, k*k)}
	b.project(p, func(tile kernel.Dense, _, _ int) {
		kernel.GramTile(kernel.Wrap(k, k, out.Outer), tile)
		for j := range k {
			out.Sum[j] += kernel.Sum(tile.Row(j))
		}
	})
})

// covariance returns the mean and the covariance, over n, of the projected samples.
func (s *samples) covariance(p *projection) ([]float64, kernel.Dense, error) {
	parts, err := productsPass.Run(s.blocks, p, nil)
	if err != nil {
		return nil, kernel.Dense{}, err
	}
	k, weight := len(parts[0].Sum), 1/float64(s.x.Rows)
	mean, c := make([]float64, k), kernel.New[float64](k, k)
	for _, part := range parts {
		kernel.Axpy(weight, part.Sum, mean)
		kernel.Axpy(weight, part.Outer, c.Data)
	}
	for i := range k {
		for j := range i + 1 {
			x := c.At(i, j) - mean[i]*mean[j]
			if math.IsNaN(x) || math.IsInf(x, 0) {
				return nil, c, ErrNotFinite
			}
			c.Set(i, j, x)
			c.Set(j, i, x)
		}
	}
	return mean, c, nil
}

// roughly returns an origin near the mean, from a few rows, so that one pass
// gives the covariance without cancellation. Its gains keep squares in range.
func roughly(x kernel.Dense) *projection {
	const rows, safeExponent = 61, 100
	p := &projection{Origin: make([]float64, x.Cols), Gain: make([]float64, x.Cols)}
	values := make([]float64, min(rows, x.Rows))
	for j := range x.Cols {
		for i := range values {
			values[i] = x.At(i*x.Rows/len(values), j)
		}
		slices.Sort(values)
		size := max(-values[0], values[len(values)-1])
		for i := 0; size == 0 && i < x.Rows; i++ {
			size = math.Abs(x.At(i, j))
		}
		p.Origin[j], p.Gain[j] = values[len(values)/2], 1
		if _, exponent := math.Frexp(size); max(exponent, -exponent) > safeExponent {
			p.Gain[j] = math.Ldexp(1, min(-exponent, 1000))
		}
	}
	return p
}

// whiten finds the dimensions that hold more than rounding, and of those the
// first principal components.
func whiten(s *samples, o *Options) (*whitening, error) {
	p := roughly(s.x)
	shift, c, err := s.covariance(p)
	if err != nil {
		return nil, err
	}
	channels := s.x.Cols
	w := &whitening{Model: Model{Mean: p.Origin}, spread: make([]float64, channels)}
	noise := make([]float64, channels) // standard deviation of rounding, after the gain
	for j, gain := range p.Gain {
		w.Mean[j] += shift[j] / gain
		w.spread[j] = math.Sqrt(max(c.At(j, j), 0)) / gain
		step := finestStep * math.Hypot(w.Mean[j], w.spread[j])
		if o.Steps != nil {
			step = max(step, o.Steps[j])
		}
		noise[j] = step * gain / math.Sqrt(12)
	}
	used := w.chooseChannels(s.x, c)
	if len(used) == 0 {
		return nil, ErrConstant
	}
	b := &basis{forward: kernel.New[float64](len(used), channels), back: kernel.New[float64](len(used), channels)}
	for i, j := range used {
		b.forward.Set(i, j, 1)
		b.back.Set(i, j, 1)
	}
	if !b.whiten(sandwich(b.forward, c), noise) {
		p.Matrix = b.forward
		if _, c, err = s.covariance(p); err != nil {
			return nil, err
		}
		b.polish(c, noise)
	}
	if w.rank = b.dropRounding(noise); w.rank == 0 {
		return nil, ErrConstant
	}
	for i := range w.rank {
		for j, gain := range p.Gain {
			b.forward.Row(i)[j] *= gain
			b.back.Row(i)[j] /= gain
		}
	}
	if 0 < o.Components && o.Components < w.rank {
		b.keepPrincipal(o.Components, w.spread, o.Standardise)
	}
	w.Unmixing, w.Mixing = b.forward, kernel.Transposed(b.back)
	for _, twin := range w.duplicates {
		copy(w.Mixing.Row(twin.Channel), w.Mixing.Row(twin.Of))
	}
	return w, nil
}

// chooseChannels returns the channels that vary and repeat no earlier one, and notes the others.
func (w *whitening) chooseChannels(x, covariance kernel.Dense) (used []int) {
	same := func(a, b int) bool {
		if covariance.At(a, b) < (1-1e-9)*max(covariance.At(a, a), covariance.At(b, b)) {
			return false
		}
		for i := range x.Rows {
			if x.At(i, a) != x.At(i, b) {
				return false
			}
		}
		return true
	}
	for j := range x.Cols {
		if w.spread[j] <= finestStep*math.Abs(w.Mean[j]) {
			w.constant = append(w.constant, j)
		} else if i := slices.IndexFunc(used, func(earlier int) bool { return same(earlier, j) }); i >= 0 {
			w.duplicates = append(w.duplicates, Duplicate{j, used[i]})
		} else {
			used = append(used, j)
		}
	}
	return used
}

var whitenPass = parallel.NewPass("ica.whiten", func(b *block, p *projection, _ *struct{}) {
	size := p.Matrix.Rows * width
	store := parallel.Sized(&b.room, (b.X.Rows+width-1)/width*size)
	b.project(p, func(tile kernel.Dense, _, _ int) {
		narrow := kernel.Wrap(tile.Rows, tile.Cols, store[len(b.tiles)*size:])
		kernel.Convert(narrow, tile)
		b.tiles = append(b.tiles, narrow)
	})
})

// keepWhitened leaves whitened tiles with each block. Any rotation of white data is
// white, so it takes the one whose matrix is triangular, which halves the work.
// It returns q, for which the model's sources are q times those of the tiles.
func (s *samples) keepWhitened(white Model) (q kernel.Dense, err error) {
	p := white.projection()
	q, p.Matrix = linalg.QR(p.Matrix)
	s.dimensions, p.Upper = q.Rows, true
	_, err = whitenPass.Run(s.blocks, p, nil)
	return q, err
}
