// Basisbook runs the notebook's cells from a terminal. See docs/command-line.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/engine"
)

// version is set by release builds.
var version = "development"

func main() {
	if err := run(context.Background(), os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "basisbook:", strings.Join(strings.Fields(err.Error()), " "))
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdout io.Writer) error {
	if len(args) == 0 {
		return errors.New("name a command, such as `basisbook pca table.csv --out results`; `basisbook help` lists them")
	}
	command, args := args[0], args[1:]
	switch {
	case command == "help" || isHelpFlag(command):
		return help(stdout, args)
	case slices.ContainsFunc(args, isHelpFlag):
		return help(stdout, []string{command})
	case command == "version" || command == "--version":
		_, err := fmt.Fprintln(stdout, "basisbook", version)
		return err
	case command == "info":
		return info(ctx, args, stdout)
	case command == "run":
		return runNotebook(ctx, args, stdout)
	}
	kind, err := engine.FindKind(command)
	if err != nil {
		return err
	}
	return runKind(ctx, kind, args, stdout)
}
