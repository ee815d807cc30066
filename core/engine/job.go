package engine

import (
	"context"
	"io"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/format"
)

// Job is work that the store hands to a solver.
type Job struct {
	Kind     string
	Settings map[string]string
	Inputs   map[string]*data.Dataset
	Fitted   any
}

// Solve runs the job's cell. Publish may be nil.
func (j *Job) Solve(ctx context.Context, files []cell.File, publish func(*cell.Result)) (*cell.Result, error) {
	return cells.Find(j.Kind).Solve(ctx, &cell.Call{Settings: j.Settings, Inputs: j.Inputs, Fitted: j.Fitted, Files: files, Publish: publish})
}

// Save writes the job's table in the format that an extension names.
func (j *Job) Save(w io.Writer, extension string) error {
	return format.Write(w, j.Inputs[cell.MainInput], extension)
}
