package icacell

import (
	"context"
	"maps"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/ica"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/view"
)

// humByBlock correlates sources of unit variance with cosines and sines of 50 and 60 Hz, in blocks
// of a second, since the mains wander. The squared length of a source's row is the share of it that is hum.
func humByBlock(sources kernel.Dense, rate float64) kernel.Dense {
	const mostBlocks = 64
	size := int(rate)
	blocks, waves := min(sources.Rows/size, mostBlocks), kernel.New[float64](4, size)
	for w, hertz := range []float64{50, 60} {
		for i := 0; i < size && 2*hertz < rate; i++ {
			waves.Row(2 * w)[i], waves.Row(2*w + 1)[i] = math.Sincos(2 * math.Pi * hertz * float64(i) / rate)
		}
	}
	parts := kernel.New[float64](4*blocks, sources.Cols)
	for b := range blocks {
		from := b * (sources.Rows / blocks)
		kernel.Gemm(math.Sqrt(2/float64(blocks))/float64(size), waves, kernel.N, sources.Slice(from, from+size, 0, sources.Cols), kernel.N, 0, parts.Slice(4*b, 4*b+4, 0, parts.Cols))
	}
	return kernel.Transposed(parts)
}

// findHum lists the sources that are mostly mains hum, and reports whether some combination of the others is nearly all hum.
func findHum(sources kernel.Dense, rate float64) (gathered []int, scattered bool) {
	const mostly, nearlyAll = 0.5, 0.8
	parts := humByBlock(sources, rate)
	for i := range parts.Rows {
		if row := parts.Row(i); kernel.Dot(row, row) > mostly {
			gathered = append(gathered, i)
			clear(row)
		}
	}
	return gathered, slices.Max(linalg.SymEigenvalues(kernel.Product(parts, kernel.N, parts, kernel.T))) > nearlyAll
}

// gatherHum replaces the automatic Infomax fit by FastICA's if only that sets mains hum apart. Among
// many peaked sources, Infomax has an optimum in which each holds a little of the hum, and none can be removed.
func (m *model) gatherHum(ctx context.Context, p *part, settings cell.Settings, infomax *ica.Result) (*ica.Result, error) {
	const slowestRate, fewestSeconds = 100, 10
	if !settings.IsAuto("method") || m.Options.Method != ica.Picard || p.SampleRate <= slowestRate || float64(m.Samples) < fewestSeconds*p.SampleRate {
		return infomax, nil
	}
	before, scattered := findHum(infomax.Sources, p.SampleRate)
	if !scattered {
		return infomax, nil
	}
	other, settings := *m, maps.Clone(settings)
	settings["method"] = string(ica.FastICA)
	result, err := other.solve(ctx, p, settings)
	if err != nil {
		return nil, err
	}
	gathered, _ := findHum(result.Sources, p.SampleRate)
	if len(gathered) <= len(before) {
		return infomax, nil
	}
	m.Options, m.Hum = other.Options, gathered
	return result, nil
}

func (m *model) aboutHum() []view.Finding {
	if m.Hum == nil {
		return nil
	}
	return []view.Finding{view.Findingf(view.Info, "hum", "Infomax spread mains hum over many components, so FastICA was used, which gathers it in %s.", listed(m.Hum))}
}
