package icacell

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/eeg"
	"github.com/basisbook/basisbook/core/ica"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
)

// analyse returns the model, the data that it applies to, and that data's sources.
func analyse(ctx context.Context, call *cell.Call) (*model, *part, kernel.Dense, error) {
	var sources kernel.Dense
	p, err := chooseChannels(call.Data(), call.Settings.List("bad-channels"))
	if err != nil {
		return nil, nil, sources, err
	}
	m := &model{}
	p, m.Empty = p.without(p.isEmpty)
	p, m.Codes = p.withoutCodes()
	if earlier, ok := call.Fitted.(*model); ok {
		if *m = *earlier; m.Incomplete > 0 {
			err = p.dropIncompleteRows()
		}
	} else {
		sources, err = m.fit(ctx, p, call.Settings)
	}
	if err == nil && sources.Rows == 0 {
		sources, err = m.Fit.Unmix(ctx, matrixOf(p.Dataset))
	}
	return m, p, sources, err
}

// fit fills in the model. It returns the sources if they are those of the data itself.
func (m *model) fit(ctx context.Context, p *part, settings cell.Settings) (sources kernel.Dense, err error) {
	if m.Training, err = planTraining(p.Dataset, settings); err != nil {
		return sources, err
	}
	if err := checkSize(p.Rows, p.Columns, settings.Int("components")); err != nil {
		return sources, err
	}
	result, err := m.solveCompleteRows(ctx, p, settings)
	if err == nil {
		result, err = m.gatherHum(ctx, p, settings, result)
	}
	if err != nil {
		return sources, err
	}
	m.Fit, m.Channels, m.Incomplete = *result, p.ColumnNames(), p.whole.Rows-p.Rows
	m.Fit.Sources, m.Wild = kernel.Dense{}, m.findWild(p.Dataset)
	m.Blinks, m.Spikes, m.Room = m.findBlinks(result.Sources, p.SampleRate), m.findSpikes(result.Sources, p), isRoom(p.Dataset)
	if m.Training.isPlain() {
		return result.Sources, nil
	}
	m.Portraits = portraits(result.Sources, p.SampleRate, 0, result.Sources.Cols)
	m.Fit.Mean = m.Training.mean(p, m.Samples)
	return sources, nil
}

// solveCompleteRows fits the rows that have no missing value. Looking for them
// reads every value, so data that needs no copy is first tried as it is.
func (m *model) solveCompleteRows(ctx context.Context, p *part, settings cell.Settings) (*ica.Result, error) {
	if m.Training.isPlain() {
		if result, err := m.solve(ctx, p, settings); !errors.Is(err, ica.ErrNotFinite) {
			return result, err
		}
	}
	if err := p.dropIncompleteRows(); err != nil {
		return nil, err
	}
	result, err := m.solve(ctx, p, settings)
	if errors.Is(err, ica.ErrNotFinite) {
		err = errors.New("some values are too large beside the others to be squared; look for a code such as 1e300 that stands for missing")
	}
	return result, err
}

func (m *model) solve(ctx context.Context, p *part, settings cell.Settings) (*ica.Result, error) {
	d := p.Dataset
	x := m.Training.samplesOf(matrixOf(d), p)
	if m.Samples = x.Rows; x.Rows < d.Rows && x.Rows <= d.Columns {
		return nil, fmt.Errorf("the crop and the bad spans leave %s, too few to fit; the data runs from %g to %g", view.Count(x.Rows, "sample"), d.TimeAt(0), d.TimeAt(d.Rows-1))
	}
	if err := checkSize(x.Rows, x.Cols, settings.Int("components")); err != nil {
		return nil, err
	}
	m.Options = ica.Options{
		Method: chooseMethod(d, settings), Contrast: ica.Contrast(settings["contrast"]), Alpha: settings.Number("alpha"),
		Components: settings.Int("components"), Steps: roundingSteps(d), Seed: settings.Seed(),
		Standardise: hasMixedUnits(d), MaxIterations: settings.Int("max-iterations"), Tolerance: settings.Number("tolerance"),
	}
	return ica.Fit(ctx, x, m.Options)
}

// chooseMethod lets brain and eye sources be slightly correlated, as they are,
// unless the user has asked for one of FastICA's contrasts.
func chooseMethod(d *data.Dataset, settings cell.Settings) ica.Method {
	switch {
	case !settings.IsAuto("method"):
		return ica.Method(settings["method"])
	case isEEG(d) && ica.Contrast(settings["contrast"]) == ica.LogCosh && settings.Number("alpha") == 1:
		return ica.Picard
	}
	return ica.FastICA
}

func checkSize(samples, channels, components int) error {
	asked := components
	if components == 0 || components > channels {
		components = channels
	}
	most := min(mostComponents, int(math.Sqrt(mostWork/float64(max(samples, 1)))))
	switch {
	case channels < 2:
		return fmt.Errorf("ICA needs at least two channels with values, and the data has %d; drop several recordings at once to join them", channels)
	case samples < 3 || samples <= components:
		return fmt.Errorf("ICA needs many more samples than components, and the data has %s of %s; if each row is a channel, set the data's orientation to columns",
			view.Count(samples, "row"), view.Count(channels, "channel"))
	case channels > mostChannels:
		return fmt.Errorf("ICA takes at most %d channels, and the data has %d; run PCA first, and ICA on its scores", mostChannels, channels)
	case asked > channels:
		return fewerComponents(channels, fmt.Sprintf("%d components were asked for, but there are only %d channels", asked, channels))
	case components > most:
		return fewerComponents(min(most, 64), fmt.Sprintf("%d components of %d samples would take too long; ask for at most %d", components, samples, most))
	}
	return nil
}

func fewerComponents(count int, text string) error {
	return &view.Problem{Text: text, Actions: []view.Action{view.SetAction("Find "+view.Count(count, "component"), "components", strconv.Itoa(count))}}
}

// findWild lists the electrodes of which the part that no other channel shares is many times a usual electrode's whole.
func (m *model) findWild(d *data.Dataset) (wild []int) {
	const times = 5
	montage := eeg.Locate(m.Channels)
	if montage == nil {
		return nil
	}
	spread := func(e eeg.Electrode) float64 { return kernel.Norm(m.Fit.Mixing.Row(e.Channel)) }
	usual := slices.SortedFunc(slices.Values(montage), func(a, b eeg.Electrode) int { return cmp.Compare(spread(a), spread(b)) })[len(montage)/2]
	weights := kernel.Transposed(m.Fit.Unmixing)
	for _, e := range montage {
		own := min(spread(e), 1/kernel.Norm(weights.Row(e.Channel)))
		if own > times*spread(usual) && d.Column[e.Channel].Unit == d.Column[usual.Channel].Unit {
			wild = append(wild, e.Channel)
		}
	}
	return wild
}

// findBlinks says for each source why it looks like blinking, or gives "".
func (m *model) findBlinks(sources kernel.Dense, rate float64) []string {
	reasons := make([]string, sources.Cols)
	if rate == 0 {
		return reasons
	}
	// A wild electrode's chance likeness to a source would outweigh the rest of its map.
	montage := slices.DeleteFunc(eeg.Locate(m.Channels), func(e eeg.Electrode) bool { return slices.Contains(m.Wild, e.Channel) })
	for i, source := range signal.Interleaved(sources.Data, sources.Cols) {
		c := m.Fit.Components[i]
		reasons[i] = eeg.Blink(eeg.Component{Pattern: m.pattern(i), Skewness: c.Skewness, Kurtosis: c.Kurtosis, Source: source, Rate: rate}, m.Channels, montage)
	}
	return reasons
}
