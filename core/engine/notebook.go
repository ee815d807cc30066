package engine

import (
	"context"
	"fmt"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/notebook"
)

// RunNotebook runs every cell in order, and hands each outcome to visit; a
// note's is nil. Contents supplies the files. It stops at the first error.
func RunNotebook(ctx context.Context, n *notebook.Notebook, contents func(notebook.File) ([]byte, error), visit func(index int, outcome *Outcome) error) error {
	store, nodes := NewStore(), n.Plan(Kinds())
	for i, c := range n.Cells {
		var outcome *Outcome
		var err error
		if node := nodes[c.ID]; node != nil {
			outcome, err = store.run(ctx, node, c.Files, contents)
		}
		if err == nil {
			err = visit(i, outcome)
		}
		if err != nil {
			return fmt.Errorf("cell %d (%s): %w", i+1, c.Kind, err)
		}
	}
	return nil
}

func (s *Store) run(ctx context.Context, node *notebook.Node, named []notebook.File, contents func(notebook.File) ([]byte, error)) (*Outcome, error) {
	if node.Err != nil {
		return nil, node.Err
	}
	job, err := s.job(node.Subject)
	if err != nil {
		return nil, err
	}
	files := make([]cell.File, len(named))
	for i, file := range named {
		files[i].Name = file.Name
		if files[i].Bytes, err = contents(file); err != nil {
			return nil, err
		}
	}
	result, err := job.Solve(ctx, files, nil)
	if err != nil {
		return nil, err
	}
	s.Put(node.Subject, result)
	return s.outcome(node.Subject)
}
