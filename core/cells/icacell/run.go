package icacell

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/mixcell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/ica"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/view"
)

// The tables that views name.
const (
	sourcesTable, cleanedTable = "sources", "cleaned"
	componentsTable            = "components"
	appliedPrefix              = "applied-"
)

// mostSounds bounds the sources that also become sound files.
const mostSounds = 16

func run(ctx context.Context, call *cell.Call) (*cell.Result, error) {
	m, p, sources, err := analyse(ctx, call)
	if err != nil {
		return nil, err
	}
	if m.Removal, err = m.resolve(call.Settings.List("remove")); err != nil {
		return nil, err
	}
	signals := m.signals("", p, sources)
	if p.Origin == data.Audio && p.SampleRate > 0 {
		signals = append(signals, sounds(signals[0])...)
	}
	if other := call.Inputs[otherInput]; other != nil {
		applied, err := m.applyTo(ctx, other, p.Dataset)
		if err != nil {
			return nil, err
		}
		signals = append(signals, applied...)
	}
	if when := call.Settings["stability"]; when == "off" || when == view.Auto && call.Publish == nil || sources.Cols < 2 {
		m.Stability = nil
	} else if m.Stability == nil {
		if call.Publish != nil {
			first := m.result(p, signals)
			// This holds the place of the finding to come, so that the cards do not move under the pointer.
			first.Notef(view.Info, "stability-pending", "Refits on resampled data have yet to show whether the components are stable.")
			call.Publish(first)
		}
		fitted := m.Training.samplesOf(sources, p) // filtering and unmixing commute
		if m.Stability, err = ica.Stability(ctx, fitted, m.Options); err != nil {
			return nil, err
		}
	}
	return m.result(p, signals), nil
}

// result gathers the tables and findings. The first of the signals is the sources.
// It keeps a copy of the model, so that a published result does not change later.
func (m model) result(p *part, signals []*data.Dataset) *cell.Result {
	unmixing := data.New("unmixing", m.Fit.Unmixing.Rows, len(m.Channels), m.Fit.Unmixing.Data).Named(m.Channels...)
	unmixing.RowTitle, unmixing.RowNames = "component", signals[0].ColumnNames()
	mixing := data.New("mixing", len(m.Channels), unmixing.Rows, m.Fit.Mixing.Data).Numbered(componentPrefix)
	mixing.RowTitle, mixing.RowNames = "channel", m.Channels
	result := &cell.Result{
		Model:    &m,
		Tables:   slices.Concat([]*data.Dataset{signals[0], unmixing, mixing, m.components(unmixing.RowNames)}, signals[1:]),
		Findings: m.findings(p, signals),
		Summary: map[string]any{
			"method": string(m.Options.Method), "components": unmixing.Rows, "rank": m.Fit.Rank, "samples": m.Samples,
			"converged": m.converged(), "ending": string(m.Fit.Ending), "iterations": m.Fit.Iterations, "high_pass": m.Training.Cutoff,
			"blinks": view.JoinList(componentNames(m.blinks())), "removed": view.JoinList(componentNames(m.Removal.components())),
		},
	}
	mixcell.Score(result, p.whole, signals[0])
	return result
}

func (m *model) components(names []string) *data.Dataset {
	columns := []string{"share", "kurtosis", "skewness", "negentropy", "gaussian"}
	if m.Stability != nil {
		columns = append(columns, "stability")
	}
	table := data.New(componentsTable, len(names), len(columns), nil).Named(columns...)
	table.RowTitle, table.RowNames = "component", names
	for i, c := range m.Fit.Components {
		row := table.Row(i)
		copy(row, []float64{c.Share, c.Kurtosis, c.Skewness, c.Negentropy})
		if c.Gaussian {
			row[4] = 1
		}
		if m.Stability != nil {
			row[5] = m.Stability[i]
		}
	}
	return table
}

// signals returns a table of the sources and, if it was asked for, the cleaned data.
func (m *model) signals(prefix string, p *part, sources kernel.Dense) []*data.Dataset {
	table := data.New(prefix+sourcesTable, sources.Rows, sources.Cols, sources.Data).Numbered(componentPrefix).Timed(p.Dataset)
	table.RowTitle, table.RowNames = p.RowTitle, p.RowNames
	for _, text := range p.Text {
		text.Before = 0
		table.Text = append(table.Text, text)
	}
	if !m.Removal.Asked {
		return []*data.Dataset{table}
	}
	cleaned := *p.whole
	cleaned.Name, cleaned.Truth = prefix+cleanedTable, nil
	if removed := m.Removal.components(); removed != nil {
		x := kernel.Clone(matrixOf(p.Dataset))
		m.Fit.Remove(x, sources, removed)
		cleaned.Values = p.within(x)
	}
	return []*data.Dataset{table, &cleaned}
}

// within returns the whole table's values, with x in place of the part's.
func (p *part) within(x kernel.Dense) []float64 {
	if len(x.Data) == len(p.whole.Values) && slices.IsSorted(p.columns) {
		return x.Data
	}
	values := slices.Clone(p.whole.Values)
	for i := range x.Rows {
		row := p.wholeRow(i)
		for k, value := range x.Row(i) {
			values[row*p.whole.Columns+p.columns[k]] = value
		}
	}
	return values
}

func soundName(i int) string { return "source-" + strconv.Itoa(i+1) }

// sounds returns each source as audio that peaks just under full scale.
func sounds(sources *data.Dataset) (tables []*data.Dataset) {
	for i := range min(sources.Columns, mostSounds) {
		values := sources.ColumnValues(i)
		kernel.Scale(0.9/kernel.MaxAbs(values), values)
		sound := data.New(soundName(i), sources.Rows, 1, values).Named(componentName(i)).Timed(sources)
		sound.Origin = data.Audio
		tables = append(tables, sound)
	}
	return tables
}

// applyTo unmixes and cleans another recording, about its own mean.
func (m *model) applyTo(ctx context.Context, other, fitted *data.Dataset) ([]*data.Dataset, error) {
	if other.Imag != nil {
		return nil, fmt.Errorf("`%s` is complex, and the unmixing is of real numbers", other.Name)
	}
	columns := findChannels(other.ColumnNames(), m.Channels)
	for k, j := range columns {
		if j < 0 {
			return nil, fmt.Errorf("`%s` has no channel `%s`; add that to the bad channels to fit without it", other.Name, m.Channels[k])
		}
		if have, want := other.Column[j].Unit, fitted.Column[k].Unit; have != want && have != "" && want != "" {
			return nil, fmt.Errorf("`%s` has `%s` in %s, but the unmixing is for %s", other.Name, m.Channels[k], have, want)
		}
	}
	p := newPart(other, columns)
	if err := p.dropIncompleteRows(); err != nil {
		return nil, fmt.Errorf("in `%s`, %w", other.Name, err)
	}
	centred := m.Fit.Model
	centred.Mean = new(training).mean(p, p.Rows)
	sources, err := centred.Unmix(ctx, matrixOf(p.Dataset))
	if err != nil {
		return nil, err
	}
	return m.signals(appliedPrefix, p, sources), nil
}
