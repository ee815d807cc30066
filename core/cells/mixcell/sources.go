package mixcell

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/view"
)

const generatedRate = 1000

// shape is a generated signal. A wave reads its phase, from 0 to 1, and a noise the generator.
type shape struct {
	name  string
	value func(phase float64, random *rand.Rand) float64
}

var shapes = []shape{
	{"sine", func(phase float64, _ *rand.Rand) float64 { return math.Sin(2 * math.Pi * phase) }},
	{"square", func(phase float64, _ *rand.Rand) float64 { return math.Copysign(1, 0.5-phase) }},
	{"sawtooth", func(phase float64, _ *rand.Rand) float64 { return phase }},
	{"uniform", func(_ float64, r *rand.Rand) float64 { return r.Float64() }},
	{"laplace", func(_ float64, r *rand.Rand) float64 { return r.ExpFloat64() - r.ExpFloat64() }},
	{"exponential", func(_ float64, r *rand.Rand) float64 { return r.ExpFloat64() }},
	{"gaussian", func(_ float64, r *rand.Rand) float64 { return r.NormFloat64() }},
}

func shapeNames() string {
	names := make([]string, len(shapes))
	for i, s := range shapes {
		names[i] = s.name
	}
	return strings.Join(names, ", ")
}

// sourcesOf returns the clips and then the generated signals, each with zero mean and unit variance.
func sourcesOf(call *cell.Call) (*data.Dataset, error) {
	clips, names := call.Data(), call.Settings.List("signals")
	if call.Settings.IsAuto("signals") {
		if names = nil; clips == nil {
			names = view.SplitList(defaultSignals)
		}
	}
	if clips == nil {
		clips = &data.Dataset{Rows: call.Settings.Int("samples"), SampleRate: generatedRate}
	}
	sources, err := copyClips(clips, len(names))
	if err != nil {
		return nil, err
	}
	for k, name := range names {
		if err := generate(sources, sources.Columns-len(names)+k, name, call.Settings.Seed()); err != nil {
			return nil, err
		}
	}
	for j := range sources.Columns {
		column := sources.ColumnValues(j)
		mean, deviation := standardise(column)
		switch {
		case math.IsNaN(mean) || math.IsInf(mean, 0):
			return nil, fmt.Errorf("`%s` has missing or infinite values, so it cannot be mixed", sources.ColumnName(j))
		case deviation <= 1e-13*math.Abs(mean):
			return nil, fmt.Errorf("`%s` never changes, so there is nothing in it to mix", sources.ColumnName(j))
		}
		setColumn(sources, j, column)
	}
	return sources, nil
}

// standardise gives x zero mean and unit variance, and returns the mean and the standard deviation that it had.
func standardise(x []float64) (mean, deviation float64) {
	mean = kernel.Sum(x) / float64(len(x))
	kernel.Shift(x, mean, 1)
	if deviation = kernel.Norm(x) / math.Sqrt(float64(len(x))); deviation > 0 {
		kernel.Scale(1/deviation, x)
	}
	return mean, deviation
}

func setColumn(d *data.Dataset, j int, values []float64) {
	for i, x := range values {
		d.Values[i*d.Columns+j] = x
	}
}

// copyClips returns a table that begins with the clips, and has spare columns after them.
func copyClips(clips *data.Dataset, spare int) (*data.Dataset, error) {
	columns := clips.Variables()
	count := len(columns) + spare
	switch {
	case count < 2 || count > mostChannels:
		return nil, fmt.Errorf("a mix takes from 2 to %d sources, and has %d; list signals to generate, or open several sound files together", mostChannels, count)
	case clips.Imag != nil:
		return nil, errors.New("the clips are complex, and only real signals can be mixed")
	case clips.Rows < 2:
		return nil, errors.New("the clips need at least 2 samples")
	case clips.Rows > mostValues/count:
		return nil, errTooLong
	}
	sources := data.New(sourcesTable, clips.Rows, count, nil).Timed(clips)
	for k, j := range columns {
		sources.Column[k].Name = clips.ColumnName(j)
		setColumn(sources, k, clips.ColumnValues(j))
	}
	if clips.Origin == data.Audio {
		sources.Origin = data.Audio
	}
	return sources, nil
}

// generate fills a column with the signal that has that name.
func generate(sources *data.Dataset, j int, name string, seed uint64) error {
	at := slices.IndexFunc(shapes, func(s shape) bool { return strings.EqualFold(s.name, name) })
	if at < 0 {
		return fmt.Errorf("there is no signal `%s`; choose from %s", name, shapeNames())
	}
	sources.Column[j].Name = fmt.Sprintf("%s %d", shapes[at].name, j+1)
	// Waves whose frequencies are in a simple ratio would not be independent.
	hertz, random := 3.1+math.Sqrt(7)*float64(j)*math.Cbrt(float64(j+1)), linalg.NewRand(seed, uint64(j+1))
	for i := range sources.Rows {
		_, phase := math.Modf(hertz * float64(i) / generatedRate)
		sources.Row(i)[j] = shapes[at].value(phase, random)
	}
	return nil
}
