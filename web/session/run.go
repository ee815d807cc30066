//go:build js

package session

import (
	"context"
	"errors"
	"syscall/js"
	"time"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/wasm/bridge"
	"github.com/basisbook/basisbook/web/backend"
)

const (
	// mostRuns leaves one of the engine's solvers free for saving and sharing.
	mostRuns = 3
	// grace is how long a run that an edit has overtaken may go on. Most end
	// within it, which is quicker than starting a new worker.
	grace = 300 * time.Millisecond
)

// run is a result in the making.
type run struct {
	cell     string
	node     *notebook.Node
	cancel   context.CancelFunc
	young    bool
	stage    string
	fraction float64
}

// reconcile starts, stops, shows and drops whatever the document now calls for.
// Every event ends in it, and it never blocks.
func (s *Session) reconcile() {
	if s.closed {
		return
	}
	wanted := map[string]bool{}
	for _, node := range s.nodes {
		wanted[node.Key] = true
	}
	busy := map[string]bool{}
	for key, r := range s.runs {
		switch {
		case wanted[key]:
		case r.young:
			busy[r.cell] = true
		default:
			s.cancel(key)
		}
	}
	keepOnly(s.failures, wanted)
	keepOnly(s.stopped, wanted)
	for _, c := range s.Notebook().Cells {
		if node := s.nodes[c.ID]; node != nil && !busy[c.ID] && len(s.runs) < mostRuns && s.canStart(&c, node) {
			s.start(&c, node)
		}
	}
	s.refreshDisplays()
	s.refreshOffers()
	s.dropUnused(wanted)
	s.events.Changed()
}

func keepOnly[T any](byKey map[string]T, wanted map[string]bool) {
	for key := range byKey {
		if !wanted[key] {
			delete(byKey, key)
		}
	}
}

func (s *Session) canStart(c *notebook.Cell, node *notebook.Node) bool {
	if key := node.Key; node.Err != nil || s.cache.complete(key) || s.runs[key] != nil || s.failures[key] != nil || s.stopped[key] {
		return false
	}
	return s.inputsHeld(node) && len(s.missing(c)) == 0
}

func (s *Session) inputsHeld(node *notebook.Node) bool {
	for _, input := range node.Inputs {
		if !s.cache.complete(input.Key) {
			return false
		}
	}
	return true
}

func (s *Session) dropUnused(inUse map[string]bool) {
	use := func(node *notebook.Node) {
		if node != nil {
			inUse[node.Key] = true
			for _, input := range node.Inputs {
				inUse[input.Key] = true
			}
		}
	}
	for _, d := range s.displays {
		use(d.node)
		use(d.next)
		use(d.asked)
	}
	for _, r := range s.runs {
		use(r.node)
	}
	if dropped := s.cache.trim(inUse); dropped != nil {
		s.store.Tell(view.Request{Drop: dropped})
	}
}

func (s *Session) start(c *notebook.Cell, node *notebook.Node) {
	ctx, cancel := context.WithCancel(context.Background())
	r := &run{cell: c.ID, node: node, cancel: cancel, young: true}
	s.runs[node.Key] = r
	files := []any{}
	for _, file := range c.Files {
		files = append(files, bridge.Named(s.blobs[file.SHA256], file.Name))
	}
	aging := time.AfterFunc(grace, func() {
		r.young = false
		s.reconcile()
	})
	go func() {
		defer cancel()
		err := s.solve(ctx, r, files)
		aging.Stop()
		if s.runs[node.Key] == r {
			delete(s.runs, node.Key)
			if problem, failed := errors.AsType[*view.Problem](err); failed {
				s.failures[node.Key] = problem
			}
		}
		s.reconcile()
	}()
}

func (s *Session) solve(ctx context.Context, r *run, files []any) error {
	_, job, err := s.store.Ask(view.Request{Subject: r.node.Subject, Job: true})
	if err != nil {
		return err
	}
	reply, err := backend.Task(ctx, "solve", bridge.Object{"parts": job, "files": files}, func(event js.Value) {
		if first := event.Get("attached"); first.Truthy() {
			go func() {
				_ = s.put(r, first, false) // if the store has failed, the final result finds out
				s.reconcile()
			}()
			return
		}
		r.stage, r.fraction = event.Get("stage").String(), event.Get("fraction").Float()
		s.events.Changed()
	})
	if err != nil {
		return err
	}
	return s.put(r, reply.Get("attached"), true)
}

func (s *Session) put(r *run, result js.Value, complete bool) error {
	bytes := sizeOf(result)
	if _, _, err := s.store.Ask(view.Request{Subject: r.node.Subject, Put: true}, result); err != nil {
		return err
	}
	s.cache.add(r.node.Key, bytes, complete)
	if d := s.displays[r.cell]; d != nil {
		d.next = r.node // even if overtaken, so that a drag shows its effect as it goes
	}
	return nil
}

func (s *Session) cancel(key string) {
	if r := s.runs[key]; r != nil {
		r.cancel()
		delete(s.runs, key)
	}
}

// Stop ends a cell's run, or keeps it from starting. Other results are untouched.
func (s *Session) Stop(id string) {
	if node := s.nodes[id]; node != nil && !s.cache.complete(node.Key) {
		s.stopped[node.Key] = true
		s.cancel(node.Key)
		s.reconcile()
	}
}

// Retry runs a cell again after a stop or a failure, and the stopped cells that it reads.
func (s *Session) Retry(id string) {
	s.trust()
	s.clearHalt(id, map[string]bool{})
	s.reconcile()
}

func (s *Session) clearHalt(id string, seen map[string]bool) {
	node := s.nodes[id]
	if node == nil || seen[id] {
		return
	}
	seen[id] = true
	delete(s.stopped, node.Key)
	delete(s.failures, node.Key)
	if d := s.displays[id]; d != nil && d.problem != nil {
		d.version = ""
	}
	for _, ref := range s.Notebook().Cell(id).Inputs {
		s.clearHalt(ref.Cell, seen)
	}
}

// StopOrRetry does whichever of the two applies.
func (s *Session) StopOrRetry(id string) {
	if s.Statuses()[id].State.Busy() {
		s.Stop(id)
	} else {
		s.Retry(id)
	}
}
