//go:build js

package session

import (
	"errors"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
)

// State is how a cell stands.
type State string

// The states.
const (
	Done      State = "done"
	Running   State = "running"
	Waiting   State = "waiting" // for its inputs, or for a free solver
	Blocked   State = "blocked" // by an input that will not come by itself
	Stopped   State = "stopped"
	Failed    State = "failed"
	NeedsFile State = "needs-file"
)

// Busy reports whether a result is on its way.
func (s State) Busy() bool { return s == Running || s == Waiting }

// Status is a cell's state, with what the page says about it.
type Status struct {
	State    State
	Stage    string
	Percent  int
	Problem  *view.Problem
	CanRetry bool
	Missing  []Missing
	Version  string // of the views
	Stale    bool   // the views are not of the cell as it stands
}

// Statuses returns the status of every cell, by id.
func (s *Session) Statuses() map[string]Status {
	statuses := map[string]Status{}
	for _, c := range s.Notebook().Cells {
		statuses[c.ID] = s.status(&c, statuses)
	}
	return statuses
}

func (s *Session) status(c *notebook.Cell, earlier map[string]Status) Status {
	node, d := s.nodes[c.ID], s.displays[c.ID]
	if node == nil || d == nil {
		return Status{State: Done}
	}
	status := Status{Version: d.version, Stale: d.shown != nil && d.node.ShowKey != node.ShowKey}
	current := d.version != "" && d.version == s.versionOf(node)
	switch r := s.runs[node.Key]; {
	case errors.Is(node.Err, notebook.ErrUpstream):
		status.State = Blocked
	case node.Err != nil:
		status.State, status.Problem = Failed, &view.Problem{Text: node.Err.Error()}
	case s.failures[node.Key] != nil:
		status.State, status.Problem, status.CanRetry = Failed, s.failures[node.Key], true
	case current && d.problem != nil:
		status.State, status.Problem, status.CanRetry = Failed, d.problem, true
	case r != nil:
		status.State, status.Stage, status.Percent = Running, r.stage, int(100*r.fraction)
	case s.stopped[node.Key]:
		status.State = Stopped
	case current && s.cache.complete(node.Key):
		status.State = Done
	case !s.cache.complete(node.Key) && len(s.missing(c)) > 0:
		status.State, status.Missing = NeedsFile, s.missing(c)
	default:
		status.State = Waiting
		for _, ref := range c.Inputs {
			if state := earlier[ref.Cell].State; state != Done && !state.Busy() && !s.inputsHeld(node) {
				status.State = Blocked
			}
		}
	}
	return status
}
