package engine

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/datacell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
)

// Source is an input as a caller gives it: files, or a table.
type Source struct {
	Files []cell.File
	Table *data.Dataset
}

// loaded is what a source held. The chosen table is first.
type loaded struct {
	tables   []*data.Dataset
	byFile   map[string][]*data.Dataset
	findings []view.Finding
}

func load(ctx context.Context, source Source, settings map[string]string) (*loaded, error) {
	if source.Table != nil {
		for name := range settings {
			return nil, fmt.Errorf("setting `%s` is for reading a file, but this input is a matrix", name)
		}
		return &loaded{tables: []*data.Dataset{source.Table}}, nil
	}
	names := make([]string, len(source.Files))
	for i, file := range source.Files {
		names[i] = file.Name
	}
	l := &loaded{byFile: map[string][]*data.Dataset{}}
	for _, group := range notebook.Group(names) {
		var files []cell.File
		for _, i := range group {
			files = append(files, source.Files[i])
		}
		read, err := readFiles(ctx, files, settings)
		if err != nil {
			return nil, err
		}
		result, chosen := read.Result, read.Result.Table(read.Call.Settings[notebook.TableSetting])
		l.tables = append(append(l.tables, chosen), slices.DeleteFunc(slices.Clone(result.Tables), func(d *data.Dataset) bool { return d == chosen })...)
		l.byFile[files[0].Name] = result.Tables
		l.findings = append(l.findings, result.Findings...)
	}
	if len(l.tables) == 0 {
		return nil, errors.New("no file is given")
	}
	return l, nil
}

// readFiles runs a data cell, and checks that the sheet or variable that it picks is there.
func readFiles(ctx context.Context, files []cell.File, settings map[string]string) (*Outcome, error) {
	call := &cell.Call{Settings: settings, Files: files}
	result, err := datacell.Kind.Solve(ctx, call)
	if err != nil {
		return nil, err
	}
	if name := call.Settings[notebook.TableSetting]; result.Table(name) == nil {
		names := make([]string, len(result.Tables))
		for i, table := range result.Tables {
			names[i] = table.Name
		}
		return nil, fmt.Errorf("the file has no table named `%s`; it has %s", name, view.Names(names))
	}
	return &Outcome{Kind: datacell.Kind, Call: call, Result: result}, nil
}

// checkAllUsed keeps a file that was named from being passed over in silence.
func (l *loaded) checkAllUsed(kind *cell.Kind, call *cell.Call) error {
	inputs := slices.Collect(maps.Values(call.Inputs))
	for _, name := range slices.Sorted(maps.Keys(l.byFile)) {
		if !slices.ContainsFunc(l.byFile[name], func(d *data.Dataset) bool { return slices.Contains(inputs, d) }) {
			return fmt.Errorf("%s has no use for `%s` beside the other files; only sounds are joined as channels", kind.Name, name)
		}
	}
	return nil
}
