package load

import (
	"errors"
	"fmt"
	"strings"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// MaxTables bounds the variables or sheets that are read from one file.
const MaxTables = 1000

// Collection gathers a file's variables or sheets, whose values all count towards one limit.
type Collection struct {
	Result
	options Options
	held    int
	skipped []string // each a name and its reason
}

// Collect returns an empty collection.
func (o Options) Collect() *Collection { return &Collection{options: o} }

// Skip records why a variable is left out. The reason continues "`name` ...".
func (c *Collection) Skip(name, reason string) {
	subject := "the array"
	if name != "" {
		subject = "`" + name + "`"
	}
	c.skipped = append(c.skipped, subject+" "+reason)
}

// Left returns options whose limit is what the tables so far have left.
func (c *Collection) Left() Options {
	options := c.options
	options.MaxValues = max(options.Limit()-c.held, 1)
	return options
}

// Add appends a table.
func (c *Collection) Add(d *data.Dataset) {
	c.Tables, c.held = append(c.Tables, d), c.held+len(d.Values)+len(d.Imag)
}

// New adds a table of zeros, with as many of the rows as are to be read.
func (c *Collection) New(name string, rows, columns int, isComplex bool) (*data.Dataset, error) {
	if len(c.Tables) == MaxTables {
		return nil, fmt.Errorf("it holds more than %d arrays; save the ones you need in a file of their own", MaxTables)
	}
	rows = c.options.Keep(rows)
	left := c.Left()
	if isComplex {
		left.MaxValues = max(left.MaxValues/2, 1)
	}
	if err := left.Fit(rows, columns, "read the first rows with `read-rows`, or save less of it"); err != nil {
		return nil, err
	}
	d := data.New(name, rows, columns, nil)
	if isComplex {
		d.Imag = make([]float64, len(d.Values))
	}
	c.Add(d)
	c.held += 8 * max(columns-rows, 0) // a wide table's column descriptions outweigh its values
	return d, nil
}

// Finish returns the tables, with a finding on what was left out; or, if there are none, the reasons.
func (c *Collection) Finish() (*Result, error) {
	const most = 5
	reasons := strings.Join(c.skipped[:min(len(c.skipped), most)], "; ")
	if len(c.skipped) > most {
		reasons += fmt.Sprintf("; and %d more", len(c.skipped)-most)
	}
	switch {
	case len(c.Tables) == 0 && reasons == "":
		return nil, ErrNoTable
	case len(c.Tables) == 0:
		return nil, errors.New(reasons)
	case reasons != "":
		c.Notef(view.Info, "left-out", "Not read: %s.", reasons)
	}
	return &c.Result, nil
}
