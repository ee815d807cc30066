package papercell

import (
	"fmt"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/sparsecell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// The aspects of a figure that need not be tall: beside another, and across the page.
const low, strip = 0.5, 0.28

// signalFigure draws the first signal against its time, or its rows counted from first.
func signalFigure(signal *data.Dataset, axis string, first float64, caption string) *view.Figure {
	line := view.Layer{Mark: view.Line, Y: signal.ColumnValues(0)}
	for i := range signal.Rows {
		line.X = append(line.X, first+signal.TimeAt(i))
	}
	layers := []view.Layer{line}
	if line.Mark = view.Points; signal.Rows <= 512 {
		layers = append(layers, line)
	}
	return &view.Figure{
		Name: "signal", Title: "Signal", Caption: caption, X: view.Axis{Label: axis, Integer: !signal.HasTime()}, Y: view.Axis{Label: "Value"},
		Aspect: low, Layers: layers,
	}
}

// weightsFigure plots weights as stems, with rings for the true ones if they are known.
func weightsFigure(call *cell.Call, name, title string, weights *data.Dataset) *view.Figure {
	heights, label := sparsecell.Heights(weights)
	stems := sparsecell.Stems(heights, "", 0)
	figure := &view.Figure{
		Name: name, Title: title, X: sparsecell.AtomAxis(len(heights)), Y: view.Axis{Label: label}, Aspect: low, Layers: []view.Layer{stems},
		Caption: fmt.Sprintf("%s: %d of %s.", title, len(stems.X), view.Count(len(heights), "atom")),
	}
	if truth := sparsecell.PlantedWeights(call, weights); truth != nil {
		planted, _ := sparsecell.Heights(truth)
		figure.Layers[0].Name, figure.Layers = "found", append(figure.Layers, sparsecell.TrueRings(planted))
		figure.Caption += " Rings mark the true weights."
	}
	return figure
}
