package cell

import (
	"github.com/basisbook/basisbook/core/data"
)

// File is a file's name and contents.
type File struct {
	Name  string
	Bytes []byte
}

// Call is what one run of a cell is given.
type Call struct {
	Settings Settings
	Inputs   map[string]*data.Dataset
	Files    []File // for a kind that reads files; Show does not get them

	// Fitted is the Model of the cell's last result, if since then only
	// settings of later stages have changed. That result may be one that was
	// only published. Using it must not change the new result.
	Fitted any

	// Publish, which is set in the page only, shows a result while the run goes
	// on to refine it. Extras that follow the first answer, and that other
	// callers get on request, are computed when it is set.
	Publish func(*Result)
}

// MainInput names the input that a step reads first.
const MainInput = "data"

// Data returns the main input.
func (c *Call) Data() *data.Dataset { return c.Inputs[MainInput] }
