package pcacell

import (
	"fmt"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/pca"
	"github.com/basisbook/basisbook/core/view"
)

// rebuild adds the data as its first components have it.
func (a *analysis) rebuild() error {
	m, k := a.model.PCA, a.Settings.Int("rebuild")
	if k == 0 {
		return nil
	}
	if k > m.Components() {
		return fmt.Errorf("setting `rebuild` asks for %d components, but only %d %s kept", k, m.Components(), view.Agree(m.Components(), "is", "are"))
	}
	values := m.Rebuild(a.scores, k)
	residuals := m.Distances(matrix(a.x), a.scores, k).Residual
	relative := kernel.Norm(residuals) / math.Sqrt(float64(a.x.Rows-1)) / m.TotalDeviation()
	original := a.x.Values
	if log := logarithms[a.Settings["transform"]]; log != nil {
		original = slices.Clone(original)
		log.undo(original)
		log.undo(values.Data)
	}
	rebuilt := data.New("rebuilt", values.Rows, values.Cols, values.Data)
	misses := a.byVariable("rebuild-error", kernel.New[float64](values.Cols, 1)).Named("rms_error")
	differences := make([]float64, values.Rows)
	for j, column := range a.x.Column {
		for i := range differences {
			differences[i] = values.At(i, j) - original[i*values.Cols+j]
		}
		rebuilt.Column[j], misses.Values[j] = data.Column{Name: column.Name, Unit: column.Unit}, kernel.Norm(differences)/math.Sqrt(float64(values.Rows))
	}
	rebuilt.Origin = a.x.Origin
	a.Tables = append(a.Tables, beside(rebuilt, a.about), misses)
	rms := kernel.Norm(misses.Values) / math.Sqrt(float64(values.Cols))
	a.Summary["rebuild_relative_error"], a.Summary["rebuild_rms_error"] = relative, rms
	finding := view.Findingf(view.Info, "rebuilt", "Rebuilt from %s, the data loses %s of its variance.", view.Count(k, "component"), percent(relative*relative))
	if a.model.Scaling == pca.Unscaled {
		finding.Text += fmt.Sprintf(" The root mean square error of a cell is %.3g, in the data's own units.", rms)
	} else { // whose units may differ
		finding.Text += " A table gives each variable's error in its own units."
	}
	a.note(finding)
	return nil
}
