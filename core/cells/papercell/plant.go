package papercell

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/sparsecell"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/view"
)

// PlantKind makes signals from a few atoms of the user's own dictionary.
var PlantKind = &cell.Kind{
	Kind: view.Kind{
		Name:      "plant",
		Title:     "Plant sources",
		Help:      "Makes signals from a few atoms of your dictionary or lead field, to show how well it lets them be found.",
		Generates: true,
		Inputs:    []view.Input{{Name: "data", Label: "Dictionary", Help: "One atom per column."}},
		Settings: []view.Setting{
			{Name: "nonzeros", Label: "Sources", Type: view.Integer, Default: "3", Min: 1, Max: 4096, Primary: true, Help: "The atoms in use, drawn at random and scaled to be equally strong in the signals."},
			signalsSetting("20").AsPrimary(),
			snrSetting("20"),
			amplitudesSetting("gaussian"),
			seedSetting.AsPrimary(),
		},
	},
	Run:  runPlant,
	Show: showProblem,
	Offer: func(table cell.Source, _ []cell.Source) *view.Step {
		if !sparsecell.IsDictionary(table.Data) || table.Data.Imag != nil {
			return nil
		}
		return table.Step("plant")
	},
}

func runPlant(_ context.Context, call *cell.Call) (*cell.Result, error) {
	atoms, err := sparsecell.Screen(call.Data())
	switch {
	case err != nil:
		return nil, err
	case atoms.All.Imag != nil:
		return nil, errors.New("sources can be planted only in a real dictionary")
	case (atoms.All.Rows+atoms.All.Columns)*call.Settings.Int("signals") > 1<<24:
		return nil, errors.New("the dictionary is too large for so many signals; lower `signals`")
	}
	usable := atoms.All.PickRows(atoms.Rows).PickColumns(atoms.Columns)
	planted, err := plant(call, sparse.Recipe{Dictionary: kernel.Wrap(usable.Rows, usable.Columns, usable.Values)})
	if err != nil {
		return nil, err
	}
	planted.Signals = amongRows(planted.Signals, atoms.Rows, atoms.All.Rows, math.NaN())
	planted.Weights = amongRows(planted.Weights, atoms.Columns, atoms.All.Columns, 0)
	result := plantedResult(planted, atoms.All)
	var names []string
	for _, k := range planted.Support {
		names = append(names, atoms.Names[k])
	}
	result.Notef(view.Info, "planted", "Planted %s: %s. Sparse recovery will score itself against them.", view.Count(len(names), "source"), view.Names(names))
	result.Findings = append(result.Findings, atoms.Findings...)
	return result, nil
}

// amongRows puts a matrix's rows at their places among so many, and fills the others.
func amongRows(m kernel.Dense, places []int, rows int, fill float64) kernel.Dense {
	all := kernel.Wrap(rows, m.Cols, slices.Repeat([]float64{fill}, rows*m.Cols))
	for k, i := range places {
		copy(all.Row(i), m.Row(k))
	}
	return all
}
