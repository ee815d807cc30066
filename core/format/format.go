// Package format turns files into datasets and back. Each format has a package below this one.
//
// Reading never changes the file's bytes, and its datasets share no memory with them.
package format

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/format/csv"
	"github.com/basisbook/basisbook/core/format/edf"
	"github.com/basisbook/basisbook/core/format/internal/load"
	"github.com/basisbook/basisbook/core/format/mat"
	"github.com/basisbook/basisbook/core/format/npy"
	"github.com/basisbook/basisbook/core/format/wav"
	"github.com/basisbook/basisbook/core/view"
)

// Options override what a reader would work out for itself. The zero value overrides nothing.
type Options = load.Options

// NoHeader is the Options.Header of a table with no row of names.
const NoHeader = load.NoHeader

// Read recognises a file by its content, and returns a dataset for each of its
// variables or sheets, with the one most likely wanted first. A table with no
// name of its own is named after the file. The columns of a text table or a
// sheet are given roles. An error that has a remedy is a *view.Problem.
func Read(ctx context.Context, name string, content []byte, options Options) ([]*data.Dataset, []view.Finding, error) {
	result, err := decode(ctx, content, options)
	if err == nil {
		err = interpret(result, name, options)
	}
	if err != nil {
		return nil, nil, explain(ctx, name, err)
	}
	return result.Tables, result.Findings, nil
}

// explain puts the file's name before an error.
func explain(ctx context.Context, name string, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	prefix := "cannot read `" + name + "`: "
	if problem, ok := errors.AsType[*view.Problem](err); ok {
		named := *problem
		named.Text, named.File = prefix+err.Error(), name
		return &named
	}
	return fmt.Errorf("%s%w", prefix, err)
}

// Write saves a dataset in the format that an extension names: csv, npy, mat, wav or edf.
func Write(w io.Writer, d *data.Dataset, extension string) error {
	switch strings.ToLower(strings.TrimPrefix(extension, ".")) {
	case "csv":
		return csv.Write(w, d)
	case "npy":
		return npy.Write(w, d)
	case "mat":
		return mat.Write(w, d)
	case "wav":
		return wav.Write(w, d)
	case "edf":
		return edf.Write(w, d)
	}
	return fmt.Errorf("cannot save as %q; the formats are csv, npy, mat, wav and edf", extension)
}
