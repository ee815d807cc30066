// Package cell defines how a kind of cell is declared and run. The kinds themselves are in package cells.
//
// Inputs and results are shared between cells, so neither is changed once it has been handed on.
package cell

import (
	"context"
	"fmt"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// Kind is the one declaration of a kind of cell.
type Kind struct {
	view.Kind

	// Model is a nil pointer of the type that Run leaves in Result.Model, if it leaves any.
	Model any

	// Run computes the result, in a disposable worker. It does not read
	// settings of the Show stage, and does not change its inputs.
	Run func(ctx context.Context, call *Call) (*Result, error)

	// Show turns a result into views. It runs in the store, which must stay
	// free to answer the page, so it does no solving.
	Show func(call *Call, result *Result) []view.Output

	// Offer returns the step to take if the kind suits a table, and otherwise
	// nil. Others are the notebook's other tables from files, nearest first.
	// It looks at shapes and names only. A kind with no Offer needs no input.
	Offer func(table Source, others []Source) *view.Step
}

// Source is a table and its place in the notebook.
type Source struct {
	Ref  view.Ref
	Data *data.Dataset
}

// Step returns the step that reads just this table.
func (s Source) Step(kind string) *view.Step {
	return &view.Step{Kind: kind, Inputs: map[string]view.Ref{MainInput: s.Ref}}
}

// Solve checks the call against the declaration and runs it. A panic becomes an error.
func (k *Kind) Solve(ctx context.Context, call *Call) (result *Result, err error) {
	defer k.recoverTo(&err)
	if call.Settings, err = k.Complete(call.Settings); err != nil {
		return nil, err
	}
	for _, input := range k.Inputs {
		if call.Inputs[input.Name] == nil && !input.Optional {
			return nil, fmt.Errorf("%s needs the input `%s`: %s", k.Title, input.Name, input.Help)
		}
	}
	return k.Run(ctx, call)
}

// Views checks the settings and shows a result. A panic becomes an error.
func (k *Kind) Views(call *Call, result *Result) (outputs []view.Output, err error) {
	defer k.recoverTo(&err)
	if call.Settings, err = k.Complete(call.Settings); err != nil {
		return nil, err
	}
	return k.Show(call, result), nil
}

func (k *Kind) recoverTo(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("%s failed on a fault in Basisbook, not in your data: %v", k.Title, cause)
	}
}
