package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/engine"
	"github.com/basisbook/basisbook/core/format"
	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/plot"
)

// output is a folder of results.
type output struct {
	dir     string
	formats []string // of tables
	inputs  []string // paths never to overwrite
}

// planned is a file that is about to be written.
type planned struct {
	name  string
	write func(io.Writer) error
}

// fileNames are those in use, in lower case, since many disks do not tell "X" from "x".
type fileNames map[string]bool

// take returns a file name for a title, numbered if another has it.
func (taken fileNames) take(title string) string {
	name := notebook.SafeName(title)
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s-%d", notebook.SafeName(title), n)
	}
	taken[strings.ToLower(name)] = true
	return name
}

func (o *output) write(outcome *engine.Outcome) error {
	figures, err := outcome.Figures()
	if err != nil {
		return err
	}
	var files []planned
	tableNames, figureNames := fileNames{}, fileNames{}
	for _, table := range outcome.Result.Tables {
		name := tableNames.take(table.Name)
		for _, extension := range o.formatsOf(table) {
			files = append(files, planned{name + "." + extension, func(w io.Writer) error { return format.Write(w, table, extension) }})
		}
	}
	captions := map[string]string{}
	for _, figure := range figures {
		name := figureNames.take(figure.Name)
		captions[name] = figure.Caption
		files = append(files, planned{name + ".svg", func(w io.Writer) error {
			_, err := w.Write(plot.SVG(figure, plot.Options{}))
			return err
		}})
	}
	summary := outcome.Summary()
	summary["captions"] = captions
	return o.writeFiles(append(files, planned{"summary.json", func(w io.Writer) error { return writeJSON(w, summary) }}))
}

func (o *output) formatsOf(table *data.Dataset) []string {
	switch table.Origin {
	case data.Audio:
		return []string{"wav"}
	case data.Recording:
		return append([]string{"edf"}, o.formats...)
	default:
		return o.formats
	}
}

func (o *output) writeFiles(files []planned) error {
	if err := os.MkdirAll(o.dir, 0o777); err != nil {
		return err
	}
	for _, file := range files {
		if input := o.inputAt(filepath.Join(o.dir, file.name)); input != "" {
			return fmt.Errorf("the result %s would overwrite the input %s; give another --out folder", file.name, input)
		}
	}
	for _, file := range files {
		created, err := os.Create(filepath.Join(o.dir, file.name))
		if err != nil {
			return err
		}
		buffered := bufio.NewWriterSize(created, 1<<16)
		if err := errors.Join(file.write(buffered), buffered.Flush(), created.Close()); err != nil {
			return fmt.Errorf("writing %s: %w", created.Name(), err)
		}
	}
	return nil
}

func (o *output) inputAt(path string) string {
	target, err := os.Stat(path)
	if err != nil {
		return ""
	}
	for _, input := range o.inputs {
		if source, err := os.Stat(input); err == nil && os.SameFile(source, target) {
			return input
		}
	}
	return ""
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func printFindings(stdout io.Writer, outcome *engine.Outcome) error {
	for _, finding := range outcome.Result.Findings {
		if _, err := fmt.Fprintf(stdout, "%s: %s\n", finding.Level, finding.Text); err != nil {
			return err
		}
	}
	return nil
}
