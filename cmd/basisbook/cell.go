package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/engine"
	"github.com/basisbook/basisbook/core/notebook"
)

func runKind(ctx context.Context, kind *cell.Kind, args []string, stdout io.Writer) error {
	line, err := parseLine(&kind.Kind, args)
	if err != nil {
		return err
	}
	out, err := line.takeOutput()
	if err != nil {
		return err
	}
	outcome, err := solve(ctx, kind, line)
	if err != nil {
		return err
	}
	out.inputs = line.read
	if err := out.write(outcome); err != nil {
		return err
	}
	return printFindings(stdout, outcome)
}

// solve reads the files that the line names, and runs the kind on them.
func solve(ctx context.Context, kind *cell.Kind, line *commandLine) (*engine.Outcome, error) {
	paths := map[string][]string{}
	if len(line.files) > 0 {
		paths[cell.MainInput] = line.files
	}
	for _, input := range kind.Inputs {
		// A name such as `--dictionary` may be an input and a setting both; a file wins.
		if values := line.flags[input.Name]; values != nil && (kind.Setting(input.Name) == nil || looksLikeFile(values[0])) {
			paths[input.Name] = append(paths[input.Name], line.take(input.Name)...)
		}
	}
	sources := map[string]engine.Source{}
	for name, list := range paths {
		files, err := readFiles(list)
		if err != nil {
			return nil, err
		}
		sources[name] = engine.Source{Files: files}
		line.read = append(line.read, list...)
	}
	return engine.RunOne(ctx, kind, sources, line.settings(&kind.Kind))
}

func looksLikeFile(value string) bool {
	stat, err := os.Stat(value)
	return err == nil && !stat.IsDir() || strings.ContainsAny(value, `./\`) && !strings.Contains(value, ",")
}

func readFiles(paths []string) ([]cell.File, error) {
	files := make([]cell.File, len(paths))
	for i, path := range paths {
		if strings.EqualFold(filepath.Ext(path), notebook.Extension) {
			return nil, fmt.Errorf("%s is a notebook; use `basisbook run`", path)
		}
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files[i] = cell.File{Name: filepath.Base(path), Bytes: content}
	}
	return files, nil
}
