package sparsecell

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/dictionary"
	"github.com/basisbook/basisbook/core/view"
)

const (
	longestWhole = 1024 // samples; a longer signal is cut into frames
	autoFrame    = 256
	// mostEntries bounds a built-in dictionary, at 256 MB before the solver's own copy.
	mostEntries = 1 << 25
	mostAtoms   = 1 << 18
	mostFrames  = 20000
)

// impliedTimes returns the first column of a table that has no time axis, if it always rises.
func impliedTimes(d *data.Dataset) ([]float64, bool) {
	if d.HasTime() || d.Origin != data.Table || d.Columns < 2 || d.Rows < 8 || d.Column[0].Fixed && d.Column[0].Role == data.Variable {
		return nil, false
	}
	for i := 1; i < d.Rows; i++ {
		if step := d.At(i, 0) - d.At(i-1, 0); !(step > 0) || math.IsInf(step, 0) {
			return nil, false
		}
	}
	return d.ColumnValues(0), true
}

func (s *setup) poseBuiltIn() error {
	families, err := dictionary.Parse(s.builtIn())
	if err != nil {
		return err
	}
	d, skip, isArray := s.Data(), -1, families[0] == dictionary.Array
	if times, ok := impliedTimes(d); ok && !isArray && d.Find(s.Settings["target"]) != 0 {
		timed := *d
		timed.Times, timed.RowNames = times, nil
		d, skip = &timed, 0
		s.notef(view.Info, "time-column", "Column `%s` always rises, so it is taken as the time.", d.ColumnName(0))
	}
	if s.Signals, err = s.chooseSignals(d, skip); err != nil {
		return err
	}
	if all := len(slices.DeleteFunc(d.Variables(), func(j int) bool { return j == skip })); !s.Settings.IsAuto("target") && all > 1 {
		s.note(view.Findingf(view.Info, "one-column", "Only `%s` of the %d columns was analysed; `target` chooses another.", s.Signals.ColumnName(0), all).
			Offer("Analyse them all", "target", view.Auto))
	}
	rows, columns := s.Signals.Rows, s.Signals.Columns
	snapshotsInRows := isArray && columns > 2 && (d.HasTime() || rows > max(64, 2*columns))
	if layout := s.Settings["layout"]; layout == "row" || layout == view.Auto && (rows == 1 || snapshotsInRows) {
		s.Signals = turned(s.Signals)
	}
	s.Spec = dictionary.Spec{
		Families: families, Complex: s.Signals.Imag != nil, Oversample: s.Settings.Int("oversample"),
		Highest: s.Settings.Number("highest-frequency"), Spacing: s.Settings.Number("spacing"), Pulse: slices.Concat(s.Settings.Matrix("pulse")...),
	}
	if pulse := s.Inputs["pulse"]; pulse != nil {
		pulse = pulse.PickColumns(pulse.Variables())
		if min(pulse.Rows, pulse.Columns) != 1 || pulse.Imag != nil || slices.ContainsFunc(pulse.Values, notFinite) {
			return errors.New("the pulse must be one column or one row of real numbers, with none missing")
		}
		if own, wanted := pulse.SampleRate, d.SampleRate; own > 0 && wanted > 0 && math.Abs(own/wanted-1) > 0.01 {
			s.notef(view.Warning, "pulse-rate", "The pulse is sampled at %g Hz and the signal at %g Hz, but they are matched sample by sample. Resample the pulse.", own, wanted)
		}
		s.Spec.Pulse = pulse.Values
	}
	if isArray {
		return s.checkArray()
	}
	s.Intercept = s.Settings.On("intercept") || s.Settings.IsAuto("intercept") && slices.Contains(families, dictionary.Fourier) && !s.Spec.Complex
	s.keepFirstSamples()
	if s.frame = s.Settings.Int("frame"); s.Settings.IsAuto("frame") && s.Signals.Rows > longestWhole {
		s.frame = max(autoFrame, min(4*len(s.Spec.Pulse), longestWhole))
	}
	if s.frame >= s.Signals.Rows {
		s.frame = 0
	}
	return nil
}

func (s *setup) checkArray() error {
	if s.Signals.Imag == nil {
		return errors.New("`array` needs complex snapshots, one row per sensor: real ones cannot tell left from right")
	}
	other := "row"
	if s.Signals.Rows != s.Data().Rows {
		other = "column"
	}
	if s.Settings.IsAuto("layout") && s.Signals.Columns > 1 {
		s.note(view.Findingf(view.Info, "array-layout", "Read as %s of %s.", view.Count(s.Signals.Columns, "snapshot"), view.Count(s.Signals.Rows, "sensor")).
			Offer("The other way round", "layout", other))
	}
	if s.Spec.Spacing > 0.5 {
		s.notef(view.Warning, "grating-lobes", "Sensors more than half a wavelength apart confuse some directions, so all are reported within ±%.1f°. Check `spacing`; if it is right, a source may lie further out.",
			math.Asin(0.5/s.Spec.Spacing)*180/math.Pi)
	}
	return nil
}

// buildDictionary makes the built-in atoms: for the whole signal, or for one frame with times from 0.
func (s *setup) buildDictionary() error {
	rows := cmp.Or(s.frame, s.Signals.Rows)
	tooLarge := rows*rows > 4*mostEntries
	if !tooLarge {
		if s.Spec.Times = times(s.Signals, 0); s.frame > 0 {
			f := framing{Problem: s.problem, Size: s.frame}
			model := f.signals(f.typical())
			s.Spec.Times = times(model, model.TimeAt(0))
		}
		tooLarge = s.Spec.Size() > float64(min(mostAtoms, mostEntries/rows))
	}
	if tooLarge {
		return &view.Problem{
			Text:    fmt.Sprintf("this dictionary is too large for %s at a time; shorten `frame`, or lower `oversample` or `highest-frequency`", view.Count(rows, "sample")),
			Actions: []view.Action{{Label: "Use the usual sizes", Set: map[string]string{"frame": view.Auto, "oversample": view.Auto, "highest-frequency": view.Auto}}},
		}
	}
	built, err := s.Spec.Build()
	if err == nil {
		s.use(built)
	}
	return err
}
