package sparsecell

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/view"
)

// unequalAtoms reports whether the atoms in use differ so much in size that their weights cannot be compared.
func (s *scene) unequalAtoms() bool {
	sizes := slices.DeleteFunc(slices.Clone(s.Spread), func(x float64) bool { return x == 0 })
	return len(sizes) > 0 && slices.Max(sizes) > 3*slices.Min(sizes)
}

// heights returns those of the stems of a table like the weights.
func (s *scene) heights(weights *data.Dataset) ([]float64, string) {
	heights, label := Heights(s.shown(weights))
	if s.unequalAtoms() {
		return floats.MulTo(make([]float64, len(heights)), heights, s.Spread), "Size in the signal"
	}
	return heights, label
}

// placed names a layer's atoms and, if they lie along one axis, moves them there.
func (s *scene) placed(layer view.Layer) (view.Layer, view.Axis) {
	axis := AtomAxis(s.weights.Rows)
	alongAxis := len(s.Families) == 1
	if alongAxis {
		axis = view.Axis{Label: capital(s.Words.Position), Min: min(0, s.Positions[0]), Max: slices.Max(s.Positions)}
		if isTimed(s.Families[0]) {
			axis.Label, axis.Min = s.timeAxis().Label, slices.Min(s.Positions)
		}
	}
	for k, x := range layer.X {
		if layer.Labels = append(layer.Labels, s.weights.RowName(int(x)-1)); alongAxis {
			layer.X[k] = s.Positions[int(x)-1]
		}
	}
	return layer, axis
}

func (s *scene) weightsFigure() *view.Figure {
	heights, label := s.heights(s.weights)
	stems := Stems(heights, "", foundColour)
	figure := &view.Figure{Name: "weights", Title: "Weights", Y: view.Axis{Label: label}, Aspect: 0.35}
	figure.Caption = fmt.Sprintf("The %d of %d weights that are not zero%s.", len(stems.X), len(heights), s.subject(s.pooled))
	if s.unequalAtoms() {
		figure.Caption += " The atoms differ in size, so each weight is multiplied by its atom's root mean square."
	}
	if s.Low != nil && label == "Weight" && s.verdict() == sparse.Noisy {
		for _, x := range stems.X {
			stems.Low, stems.High = append(stems.Low, s.Low.At(int(x)-1, s.signal)), append(stems.High, s.High.At(int(x)-1, s.signal))
		}
		figure.Caption += " Bars are 95% intervals."
	}
	stems, figure.X = s.placed(stems)
	stems.ShowLabels = figure.X.Integer && len(stems.X) <= mostLabels
	figure.Layers = []view.Layer{stems}
	if truth := PlantedWeights(s.call, s.weights); truth != nil {
		planted, _ := s.heights(truth)
		figure.Layers[0].Name, figure.Layers = "found", append(figure.Layers, TrueRings(planted))
		figure.Caption += " Rings mark the true ones."
	}
	return figure
}

func (s *scene) probabilityFigure(probability *data.Dataset) *view.Figure {
	values := probability.ColumnValues(s.signal)
	for j, p := range values {
		if p < 0.005 {
			values[j] = 0
		}
	}
	stems, axis := s.placed(Stems(values, "", foundColour))
	for k, p := range stems.Y {
		if stems.ShowLabels = s.Families == nil; stems.ShowLabels && p < worthMention {
			stems.Labels[k] = ""
		}
	}
	return &view.Figure{
		Name: "probabilities", Title: "Probabilities", X: axis, Y: view.Axis{Label: "Probability", Max: 1.05}, Aspect: 0.35, Layers: []view.Layer{stems},
		Caption: "The posterior probability that each atom is in use" + s.subject(s.Shared) + ". Atoms that are alike share their probability.",
	}
}
