package present

import (
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// Measure fills in the sizes of the views whose numbers the page asks for later. It reads no values.
func Measure(outputs []view.Output, find func(name string) *data.Dataset) {
	for _, output := range outputs {
		if t := output.Table; t != nil {
			table := find(t.Name)
			t.Rows, t.Columns = table.Rows, table.Columns+len(table.Text)
		}
		if t := output.Traces; t != nil {
			t.Lanes = laneCount(len(find(t.Table).Variables()), 0)
		}
	}
}
