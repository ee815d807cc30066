package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells"
	"github.com/basisbook/basisbook/core/engine"
	"github.com/basisbook/basisbook/core/view"
)

const usage = `Usage:
  basisbook KIND FILE... [--setting value]... --out DIR [--format csv,npy,mat]
  basisbook run NOTEBOOK [--data FILE]... --out DIR [--format csv,npy,mat]
  basisbook info FILE...
  basisbook help KIND
  basisbook version

Kinds:
`

func isHelpFlag(word string) bool { return word == "--help" || word == "-h" }

func help(stdout io.Writer, args []string) error {
	var text strings.Builder
	if len(args) == 0 || slices.Contains([]string{"run", "info", "version"}, args[0]) {
		text.WriteString(usage)
		for _, kind := range cells.All {
			fmt.Fprintf(&text, "  %-14s %s\n", kind.Name, kind.Help)
		}
		text.WriteString("\nThe settings of `data`, which say how a file is read, work with every kind and with info.\n")
	} else {
		kind, err := engine.FindKind(args[0])
		if err != nil {
			return err
		}
		describeKind(&text, &kind.Kind)
	}
	_, err := io.WriteString(stdout, text.String())
	return err
}

func describeKind(text *strings.Builder, kind *view.Kind) {
	files := ""
	if kind.Files || len(kind.Inputs) > 0 {
		files = " FILE..."
	}
	fmt.Fprintf(text, "basisbook %s%s [--setting value]... --out DIR\n\n%s\n\n", kind.Name, files, kind.Help)
	for _, input := range kind.Inputs {
		if input.Name != cell.MainInput {
			fmt.Fprintf(text, "  --%s FILE\n      %s\n", input.Name, input.Help)
		}
	}
	for _, setting := range kind.Settings {
		fmt.Fprintf(text, "  --%s  %s", setting.Name, setting.Takes())
		if setting.Default != "" {
			fmt.Fprintf(text, " (default: %s)", setting.Default)
		}
		fmt.Fprintf(text, "\n      %s\n", setting.Help)
	}
}
