package sparsecell

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/dictionary"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/view"
)

// model is what the figures need beside the tables.
type model struct {
	Regression, Shared bool
	Families           []dictionary.Family
	Words              vocabulary
	Positions          []float64 // of built-in atoms
	Frames             []float64 // each frame's first time
	Original           string    // the table that holds the signals that were cut into frames
	Scans              []dictionary.Scan
	Outcomes           []outcome // unless there are frames
	Low, High          *data.Dataset
	Spread             []float64     // the root mean square of each atom of a table, about its mean in a regression
	Places             *data.Dataset // the atoms' coordinates, or nil
}

const (
	mostScans = 64
	// worthMention is the probability from which an atom is named even if it is not kept.
	worthMention = 0.2
)

// report turns a solution into tables and findings. It leaves the solution as it is.
func (s *setup) report(found *solution, options sparse.Options) *cell.Result {
	m := &model{Regression: s.regression, Shared: found.Shared, Families: s.Spec.Families, Words: s.vocabulary(), Frames: found.Frames, Low: found.Low, High: found.High}
	result := &cell.Result{Summary: map[string]any{}, Model: m}
	add := func(table *data.Dataset) { result.Tables = append(result.Tables, table) }
	weights := s.byAtom(found.Weights, found.Frames)
	add(weights)
	if s.Built != nil {
		for _, atom := range s.Built.Atoms {
			m.Positions = append(m.Positions, atom.Position)
		}
		if table := s.featureTable(found); table.Rows > 0 {
			add(table)
		}
	}
	if s.Intercept && found.Intercept != nil {
		intercept := labelled("intercept", found.Intercept, &data.Dataset{Column: s.Signals.Column, RowNames: []string{"intercept"}, RowTitle: "term"})
		if add(intercept); intercept.Columns == 1 && intercept.Imag == nil {
			result.Summary["intercept"] = intercept.Values[0]
		}
	}
	if found.Frames == nil {
		s.reportWhole(result, m, found)
	} else {
		if found.Steady != nil {
			m.Outcomes, m.Scans = found.Outcomes, []dictionary.Scan{*found.Steady}
		}
		m.Original = view.InputPrefix + "data"
		if input := s.Data(); s.Signals.Rows != input.Rows || s.Signals.Columns != input.Columns || s.Signals.HasTime() != input.HasTime() {
			m.Original, result.Working = "original", []*data.Dataset{labelled("original", s.Signals, s.Signals)}
		}
	}
	rest, filled := residual(s.Signals, found.Fit)
	add(labelled("fit", found.Fit, s.Signals))
	add(labelled("residual", rest, s.Signals))
	if filled != nil {
		add(labelled("filled", filled, s.Signals))
	}
	s.describe(result, found, options)
	if truth := PlantedWeights(s.Call, weights); truth != nil {
		scoreWeights(result, truth, weights)
	}
	result.Findings = append(result.Findings, s.findings...)
	return result
}

func (s *setup) reportWhole(result *cell.Result, m *model, found *solution) {
	add := func(table *data.Dataset) { result.Tables = append(result.Tables, table) }
	m.Outcomes = found.Outcomes
	if s.Built == nil {
		m.Spread, m.Places = make([]float64, s.Atoms.Columns), s.positions
		atoms := usedRows(found.Weights)
		if truth := PlantedWeights(s.Call, found.Weights); truth != nil {
			atoms = append(atoms, usedRows(truth)...)
		}
		for _, j := range atoms {
			m.Spread[j] = spread(s.Atoms, j, s.regression)
		}
	}
	if s.hasWaves() {
		for _, o := range found.Outcomes[:min(len(found.Outcomes), mostScans)] {
			m.Scans = append(m.Scans, s.Built.Scan(matrix(s.Signals.PickColumns(o.Signals))))
		}
	}
	if terms := s.termTable(found, m); terms.Rows > 0 && m.Scans == nil {
		add(terms)
	}
	if found.Probability != nil {
		add(s.byAtom(found.Probability, nil))
	}
	if found.HeldOut != nil {
		add(labelled("held-out", found.HeldOut, s.Signals))
	}
	if len(found.Costs) > 0 {
		costs := data.New("cost", len(found.Costs), 1, found.Costs).Named("cost")
		costs.RowTitle = "iteration"
		add(costs)
	}
}

// spread returns the root mean square or the standard deviation of a column's known values, without overflow.
func spread(d *data.Dataset, j int, centred bool) float64 {
	column := d.PickColumns([]int{j})
	_, length := lengths(column, column, centred)
	known := len(slices.DeleteFunc(d.ColumnValues(j), math.IsNaN))
	if centred {
		known--
	}
	return length / math.Sqrt(float64(max(known, 1)))
}

// byAtom names the rows and the columns of a table like the weights.
func (s *setup) byAtom(d *data.Dataset, frames []float64) *data.Dataset {
	table := *d
	table.RowTitle, table.Column = "atom", make([]data.Column, d.Columns)
	if s.Built != nil || hasNames(s.Atoms) {
		table.RowNames = s.atomNames(linalg.UpTo(d.Rows))
	}
	for c := range table.Column {
		if frames == nil {
			table.Column[c].Name = s.Signals.ColumnName(c)
		} else {
			table.Column[c].Name = s.Signals.ColumnName(c/len(frames)) + " from " + strconv.FormatFloat(frames[c%len(frames)], 'g', 12, 64)
		}
	}
	return &table
}

// termTable lists the atoms in use, and those that are probable enough to mention.
func (s *setup) termTable(found *solution, m *model) *data.Dataset {
	var sheet Sheet
	for _, o := range found.Outcomes {
		weights, l := found.Weights.PickColumns(o.Signals), o.Signals[0]
		atoms := usedRows(weights)
		for j := 0; found.Probability != nil && j < weights.Rows; j++ {
			if found.Probability.At(j, l) >= worthMention && size(weights, j) == 0 {
				atoms = append(atoms, j)
			}
		}
		for k, name := range s.atomNames(atoms) {
			j := atoms[k]
			if sheet.Row(name); len(found.Outcomes) > 1 {
				sheet.Text("signal", s.Signals.ColumnName(l))
			}
			plain := weights.Columns == 1 && weights.Imag == nil
			switch {
			case plain:
				sheet.Number("weight", weights.At(j, 0))
			case weights.Columns == 1:
				sheet.Number("magnitude", size(weights, j))
				sheet.Number("phase (°)", degrees(at(weights, j, 0)))
			default:
				sheet.Number("rms weight", size(weights, j))
			}
			if s.regression && plain {
				sheet.Number("per SD", weights.At(j, 0)*m.Spread[j])
			} else if m.Spread != nil {
				sheet.Number(inSignal, size(weights, j)*m.Spread[j])
			}
			for c := 0; m.Places != nil && c < m.Places.Columns; c++ {
				sheet.Number(coordinate(m.Places, c), m.Places.At(j, c))
			}
			if found.Probability != nil {
				if sheet.Number("probability", found.Probability.At(j, l)); plain {
					sheet.Number("95% from", found.Low.At(j, l))
					sheet.Number("95% to", found.High.At(j, l))
				}
			}
			if found.Chosen != nil {
				sheet.Number("share of folds", found.Chosen[j])
			}
		}
	}
	return sheet.Table("terms", "atom")
}

// inSignal names a weight times its atom's root mean square, which does not depend on the atom's units.
const inSignal = "rms in the signal"

func coordinate(places *data.Dataset, c int) string {
	return cmp.Or(places.Column[c].Name, "xyz"[c:c+1])
}
