package engine

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/datacell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// RunOne reads the sources and runs one cell on them, as the page would after a
// drop and a click. The data cell's settings may be among the settings: alone
// they apply to the main input, and as "dictionary.header" to another.
func RunOne(ctx context.Context, kind *cell.Kind, sources map[string]Source, settings map[string]string) (*Outcome, error) {
	if kind.Files {
		return readFiles(ctx, sources[cell.MainInput].Files, settings)
	}
	own, reading := splitSettings(kind, settings)
	if err := checkNames(kind, sources, reading); err != nil {
		return nil, err
	}
	if _, err := kind.Complete(own); err != nil {
		return nil, err // before any slow reading
	}
	call := &cell.Call{Settings: own, Inputs: map[string]*data.Dataset{}}
	var findings []view.Finding
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		loaded, err := load(ctx, sources[name], reading[name])
		if err != nil {
			return nil, err
		}
		if name != cell.MainInput {
			loaded.findings = view.About(name, loaded.findings)
		}
		call.Inputs[name], findings = loaded.tables[0], append(findings, loaded.findings...)
		if name == cell.MainInput && len(sources) == 1 {
			takeOffer(kind, call, loaded.tables[1:])
		}
		if err := loaded.checkAllUsed(kind, call); err != nil {
			return nil, err
		}
	}
	result, err := kind.Solve(ctx, call)
	if err != nil {
		return nil, err
	}
	result.Findings = append(findings, result.Findings...)
	return &Outcome{Kind: kind, Call: call, Result: result}, nil
}

// splitSettings parts the kind's own settings from those for reading each input.
func splitSettings(kind *cell.Kind, all map[string]string) (own cell.Settings, reading map[string]cell.Settings) {
	own, reading = cell.Settings{}, map[string]cell.Settings{}
	for name, value := range all {
		input, setting, qualified := strings.Cut(name, ".")
		if !qualified {
			input, setting = cell.MainInput, name
		}
		if kind.Setting(name) != nil || datacell.Kind.Setting(setting) == nil {
			own[name] = value
			continue
		}
		if reading[input] == nil {
			reading[input] = cell.Settings{}
		}
		reading[input][setting] = value
	}
	return own, reading
}

// checkNames refuses a source that the kind does not read, and settings for a source that is not there.
func checkNames(kind *cell.Kind, sources map[string]Source, reading map[string]cell.Settings) error {
	for name := range sources {
		switch {
		case len(kind.Inputs) == 0:
			return fmt.Errorf("%s makes its own data, and takes no input", kind.Name)
		case !hasInput(kind, name):
			return fmt.Errorf("%s has no input named `%s`", kind.Name, name)
		}
	}
	for name := range reading {
		if _, given := sources[name]; !given {
			return fmt.Errorf("there are settings for reading the input `%s`, but no file for it", name)
		}
	}
	return nil
}
