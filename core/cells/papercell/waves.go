package papercell

import (
	"context"
	"fmt"
	"math"
	"math/cmplx"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/sparsecell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/dictionary"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/view"
)

const mostWaves = 64

// LinesKind generates a short record of a few sinusoids.
var LinesKind = &cell.Kind{
	Kind: view.Kind{
		Name:      "sinusoids",
		Title:     "Sinusoids",
		Help:      "Generates a record of a few sinusoids in noise, with known frequencies.",
		Generates: true,
		Settings: []view.Setting{
			{Name: "frequencies", Label: "Frequencies (Hz)", Type: view.Matrix, Default: "20.3, 21.2, 37.7", Primary: true, Help: "One for each sinusoid. Their phases are random."},
			{Name: "amplitudes", Label: "Amplitudes", Type: view.Matrix, Default: "1, 1, 0.3", Primary: true, Help: "In the same order; any not given are 1."},
			snrSetting("30"),
			{Name: "samples", Label: "Samples", Type: view.Integer, Default: "64", Min: 4, Max: 1 << 16, Help: "The length of the record."},
			{Name: "rate", Label: "Samples per second", Type: view.Number, Default: "100", Min: 1e-6, Max: 1e9, Help: "The sample rate, or its mean if the times are uneven."},
			{Name: "uneven", Label: "Uneven times", Type: view.Switch, Default: "false", Help: "Samples at random times."},
			{Name: "missing", Label: "Share missing", Type: view.Number, Default: "0", Max: 0.9, Primary: true, Help: "Empties this share of the samples, at random."},
			seedSetting,
		},
	},
	Run: runLines,
	Show: func(call *cell.Call, result *cell.Result) []view.Output {
		signal := result.Tables[0]
		return showWaves(signal, "Time (s)", fmt.Sprintf("%s at %s per second. The bins of an FFT would be %.3g Hz apart.",
			view.Count(signal.Rows, "sample"), call.Settings["rate"], call.Settings.Number("rate")/float64(signal.Rows)))
	},
}

// SnapshotsKind generates what a linear array receives from a few distant sources.
var SnapshotsKind = &cell.Kind{
	Kind: view.Kind{
		Name:      "snapshots",
		Title:     "Array snapshots",
		Help:      "Generates what a row of sensors receives from a few distant sources, with known directions.",
		Generates: true,
		Settings: []view.Setting{
			{Name: "directions", Label: "Directions (°)", Type: view.Matrix, Default: "-32.4, 11.3, 17.1", Primary: true, Help: "Between −90 and 90; 0 is broadside, at right angles to the row of sensors."},
			{Name: "sensors", Label: "Sensors", Type: view.Integer, Default: "12", Min: 2, Max: 256, Help: "Evenly spaced along a line."},
			{Name: "snapshots", Label: "Snapshots", Type: view.Integer, Default: "20", Min: 1, Max: 1000, Primary: true, Help: "The moments at which all sensors are read."},
			snrSetting("15"),
			{Name: "amplitudes", Label: "Amplitudes", Type: view.Matrix, Help: "In the order of the directions; any not given are 1."},
			{Name: "coherent", Label: "Coherent sources", Type: view.Switch, Default: "false", Primary: true, Help: "Makes all sources echoes of one signal."},
			borrowed("spacing"),
			seedSetting,
		},
	},
	Run: runSnapshots,
	Show: func(_ *cell.Call, result *cell.Result) []view.Output {
		signal := result.Tables[0]
		return showWaves(signal, "Sensor, from 0", fmt.Sprintf("The real part of the first of %s.", view.Count(signal.Columns, "complex snapshot")))
	},
}

func showWaves(signal *data.Dataset, axis, caption string) []view.Output {
	figure := signalFigure(signal, axis, 0, caption)
	figure.Aspect = strip
	return []view.Output{{Figure: figure}}
}

// trueWaves reads a list of positions, none beyond a limit, and their amplitudes.
func trueWaves(call *cell.Call, setting string, limit float64) (*data.Dataset, error) {
	const largest = 1e100
	positions, amplitudes := slices.Concat(call.Settings.Matrix(setting)...), slices.Concat(call.Settings.Matrix("amplitudes")...)
	if len(positions) == 0 || len(positions) > mostWaves || floats.Norm(positions, math.Inf(1)) > limit {
		return nil, fmt.Errorf("`%s` must hold 1 to %d numbers between %g and %g", setting, mostWaves, -limit, limit)
	}
	if floats.Norm(amplitudes, math.Inf(1)) > largest {
		return nil, fmt.Errorf("`amplitudes` cannot exceed %g", largest)
	}
	truth := data.New(sparsecell.TrueWaves, len(positions), 2, nil).Named(setting, "amplitudes")
	for k, position := range positions {
		if truth.Row(k)[0], truth.Row(k)[1] = position, 1; k < len(amplitudes) {
			truth.Row(k)[1] = amplitudes[k]
		}
	}
	return truth, nil
}

// noisyResult adds the noise and the truth to a clean signal.
func noisyResult(call *cell.Call, signal, truth *data.Dataset, family dictionary.Family) *cell.Result {
	const noiseStream = 1
	if call.Settings["snr"] != "none" {
		rng := linalg.NewRand(call.Settings.Seed(), noiseStream)
		power := (kernel.Dot(signal.Values, signal.Values) + kernel.Dot(signal.Imag, signal.Imag)) / float64(len(signal.Values)+len(signal.Imag))
		for _, part := range [][]float64{signal.Values, signal.Imag} {
			kernel.Axpy(math.Sqrt(power)*math.Pow(10, -call.Settings.Number("snr")/20), linalg.Gaussian(rng, 1, len(part)).Data, part)
		}
	}
	signal.Truth = []*data.Dataset{truth}
	signal.Meta = map[string]string{sparsecell.BuiltInKey: string(family), sparsecell.SpacingKey: call.Settings["spacing"]}
	return &cell.Result{Tables: []*data.Dataset{signal, truth}}
}

func runLines(_ context.Context, call *cell.Call) (*cell.Result, error) {
	truth, err := trueWaves(call, "frequencies", 1e12)
	if err != nil {
		return nil, err
	}
	rng, n, rate := linalg.NewRand(call.Settings.Seed(), 0), call.Settings.Int("samples"), call.Settings.Number("rate")
	phases := make([]float64, truth.Rows)
	for k := range phases {
		phases[k] = 2 * math.Pi * rng.Float64()
	}
	signal := data.New(sparsecell.SignalTable, n, 1, nil).Named("signal")
	if signal.SampleRate = rate; call.Settings.On("uneven") {
		for range n {
			signal.Times = append(signal.Times, rng.Float64()*float64(n)/rate)
		}
		slices.Sort(signal.Times)
	}
	for i := range n {
		for k, phase := range phases {
			signal.Values[i] += truth.At(k, 1) * math.Cos(2*math.Pi*truth.At(k, 0)*signal.TimeAt(i)+phase)
		}
	}
	result := noisyResult(call, signal, truth, dictionary.Fourier)
	for _, i := range rng.Perm(n)[:int(call.Settings.Number("missing")*float64(n))] {
		signal.Values[i] = math.NaN()
	}
	return result, nil
}

func runSnapshots(_ context.Context, call *cell.Call) (*cell.Result, error) {
	truth, err := trueWaves(call, "directions", 90)
	if err != nil {
		return nil, err
	}
	rng := linalg.NewRand(call.Settings.Seed(), 0)
	signal := data.New(sparsecell.SignalTable, call.Settings.Int("sensors"), call.Settings.Int("snapshots"), nil)
	signal.Imag, signal.RowTitle = make([]float64, len(signal.Values)), "sensor"
	phases := make([]float64, truth.Rows)
	for l := range signal.Columns {
		common := 2 * math.Pi * rng.Float64()
		for k := range phases {
			if l == 0 || !call.Settings.On("coherent") {
				phases[k] = 2 * math.Pi * rng.Float64()
			}
			perSensor := 2 * math.Pi * call.Settings.Number("spacing") * math.Sin(truth.At(k, 0)*math.Pi/180)
			for i := range signal.Rows {
				v := cmplx.Rect(truth.At(k, 1), common+phases[k]+perSensor*float64(i))
				signal.Values[i*signal.Columns+l] += real(v)
				signal.Imag[i*signal.Columns+l] += imag(v)
			}
		}
	}
	return noisyResult(call, signal, truth, dictionary.Array), nil
}
