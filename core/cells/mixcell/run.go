package mixcell

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/view"
)

const mixtureTable, sourcesTable, mixingTable = "mixture", "sources", "mixing"

var errTooLong = fmt.Errorf("the mixture would hold over %d million values; use shorter clips or fewer channels", mostValues>>20)

func run(ctx context.Context, call *cell.Call) (*cell.Result, error) {
	sources, err := sourcesOf(call)
	if err != nil {
		return nil, err
	}
	m := &mix{Result: &cell.Result{}, settings: call.Settings, sources: sources}
	if call.Settings["room"] == none {
		err = m.byMatrix(ctx)
	} else {
		err = m.inRoom(ctx)
	}
	if err != nil {
		return nil, err
	}
	if sources.Origin == data.Audio {
		m.keepWithinFullScale()
	}
	if err := m.addOutliers(); err != nil {
		return nil, err
	}
	m.Tables = slices.Insert(m.Tables, 0, m.mixture, sources)
	return m.Result, nil
}

// mix is a run in progress.
type mix struct {
	*cell.Result
	settings         cell.Settings
	sources, mixture *data.Dataset
}

func (m *mix) allocate(channels int) error {
	if m.sources.Rows > mostValues/channels {
		return errTooLong
	}
	m.mixture = data.New(mixtureTable, m.sources.Rows, channels, nil).Numbered("channel ").Timed(m.sources)
	m.mixture.Origin = m.sources.Origin
	return nil
}

func (m *mix) addTruth(name string, table data.Dataset) {
	table.Name = name
	m.mixture.Truth = append(m.mixture.Truth, &table)
}

func (m *mix) byMatrix(ctx context.Context) error {
	a, err := m.matrix()
	if err != nil {
		return err
	}
	if err := m.allocate(a.Rows); err != nil {
		return err
	}
	mixing := data.New(mixingTable, a.Rows, a.Cols, a.Data).Named(m.sources.ColumnNames()...)
	mixing.RowTitle, mixing.RowNames = "channel", m.mixture.ColumnNames()
	m.Tables = append(m.Tables, mixing)
	if delays := m.settings.Matrix("delays"); slices.ContainsFunc(slices.Concat(delays...), func(d float64) bool { return d != 0 }) {
		return m.withDelays(ctx, a, delays)
	}
	rows := m.sources.Rows
	kernel.Gemm(1, kernel.Wrap(rows, a.Cols, m.sources.Values), kernel.N, a, kernel.T, 0, kernel.Wrap(rows, a.Rows, m.mixture.Values))
	m.addTruth(trueSources, *m.sources)
	m.addTruth(trueMixing, *mixing)
	if _, s, _ := linalg.SVD(a); len(s) < a.Cols || s[a.Cols-1] <= 1e-9*s[0] {
		m.Notef(view.Warning, "not-invertible", "This matrix has no inverse, so no unmixing can bring all %d sources back. That takes as many different rows as sources.", a.Cols)
	} else {
		m.Notef(view.Info, "mixed", "%s were made equally loud and mixed by level alone, which ICA can undo if at most one is Gaussian. Later cells will score themselves against them.", view.Names(m.sources.ColumnNames()))
	}
	return nil
}

// matrix reads the mixing matrix. The default grows to fit the sources.
func (m *mix) matrix() (kernel.Dense, error) {
	text, k := m.settings["matrix"], m.sources.Columns
	if text == defaultMatrix && k != 2 {
		text = matrixFor(k)
		m.Findings = append(m.Findings, view.Findingf(view.Info, "matrix-grown", "There are %d sources, so the matrix was made %[1]d × %[1]d.", k).Offer("Edit that matrix", "matrix", text))
	}
	rows, _ := view.ParseMatrix(text) // the settings have been checked
	if len(rows) == 0 || len(rows) > mostChannels || len(rows[0]) != k {
		return kernel.Dense{}, &view.Problem{
			Text:    fmt.Sprintf("`matrix` needs a column for each of the %d sources, and from 1 to %d rows", k, mostChannels),
			Actions: []view.Action{view.SetAction("Use one that fits", "matrix", matrixFor(k))},
		}
	}
	a := kernel.Wrap(len(rows), k, slices.Concat(rows...))
	if largest := kernel.MaxAbs(a.Data); largest < 1e-9 || largest > 1e9 {
		return a, errors.New("the largest entry of `matrix` must be from 1e-9 to 1e9 in size")
	}
	return a, nil
}

// matrixFor writes a well-conditioned k x k matrix in which every channel hears every source.
func matrixFor(k int) string {
	rows := make([]string, k)
	for i := range rows {
		entries := make([]string, k)
		for j := range entries {
			entries[j] = fmt.Sprintf("%.2f", 0.3+0.7*math.Pow(0.45, float64((j-i+k)%k)))
		}
		rows[i] = strings.Join(entries, ", ")
	}
	return strings.Join(rows, "; ")
}

// keepWithinFullScale turns everything down by one factor, so that the mixing stays true.
func (m *mix) keepWithinFullScale() {
	gain := 0.9 / max(kernel.MaxAbs(m.mixture.Values), kernel.MaxAbs(m.sources.Values))
	if heard := truth(m.mixture, trueSources).Values; &heard[0] != &m.sources.Values[0] {
		kernel.Scale(gain, heard)
	}
	kernel.Scale(gain, m.mixture.Values)
	kernel.Scale(gain, m.sources.Values)
}

// addOutliers replaces a row in each of some equal stretches by a point in a random direction.
func (m *mix) addOutliers() error {
	count, x := m.settings.Int("outliers"), m.mixture
	if count == 0 {
		return nil
	}
	if count > x.Rows/2 {
		return fmt.Errorf("`outliers` can be at most half of the %d samples", x.Rows)
	}
	deviations, random := make([]float64, x.Columns), linalg.NewRand(m.settings.Seed(), 0)
	for c := range deviations {
		_, deviations[c] = standardise(x.ColumnValues(c))
	}
	rows, stretch := data.New("", count, 1, nil), x.Rows/count
	for i := range count {
		row := i*stretch + random.IntN(stretch)
		direction := linalg.Gaussian(random, 1, x.Columns).Data
		kernel.Scale(m.settings.Number("outlier-size")/kernel.Norm(direction), direction)
		kernel.Multiply(x.Row(row), direction, deviations)
		rows.Values[i] = float64(row)
	}
	m.addTruth(trueOutliers, *rows)
	m.Notef(view.Info, "outliers", "%s of the %d became wild, %s standard deviations out. Scores leave them out.", view.Count(count, "sample"), x.Rows, m.settings["outlier-size"])
	return nil
}
