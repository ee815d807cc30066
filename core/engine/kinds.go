package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells"
	"github.com/basisbook/basisbook/core/view"
)

// Kinds returns the descriptions of all kinds.
func Kinds() []view.Kind {
	kinds := make([]view.Kind, len(cells.All))
	for i, kind := range cells.All {
		kinds[i] = kind.Kind
	}
	return kinds
}

// FindKind returns the kind with that name, or an error that lists them all.
func FindKind(name string) (*cell.Kind, error) {
	if kind := cells.Find(strings.ToLower(name)); kind != nil {
		return kind, nil
	}
	var names []string
	for _, kind := range cells.All {
		names = append(names, kind.Name)
	}
	return nil, fmt.Errorf("there is no kind of cell named `%s`; there are %s", name, strings.Join(names, ", "))
}

func hasInput(kind *cell.Kind, name string) bool {
	return slices.ContainsFunc(kind.Inputs, func(input view.Input) bool { return input.Name == name })
}
