//go:build js

package session

import (
	"errors"
	"fmt"
	"syscall/js"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
)

// display is what a cell shows. It stays, marked as out of date, until there is something newer.
type display struct {
	node    *notebook.Node // that the views are of
	shown   *view.Shown
	problem *view.Problem
	version string
	next    *notebook.Node // the latest that has a result
	asked   *notebook.Node // whose views are on their way
}

// versionOf names the views that a node's result would give now, or is "" if they cannot be had.
func (s *Session) versionOf(node *notebook.Node) string {
	if node == nil || s.cache.held[node.Key] == nil || !s.inputsHeld(node) {
		return ""
	}
	return fmt.Sprint(node.ShowKey, ".", s.cache.held[node.Key].version)
}

func (s *Session) refreshDisplays() {
	for id := range s.displays {
		if s.nodes[id] == nil {
			delete(s.displays, id)
		}
	}
	for _, c := range s.Notebook().Cells {
		node := s.nodes[c.ID]
		if node == nil {
			continue
		}
		d := s.displays[c.ID]
		if d == nil {
			d = new(display)
			s.displays[c.ID] = d
		}
		if s.versionOf(node) != "" {
			d.next = node
		}
		if version := s.versionOf(d.next); version != "" && version != d.version && d.asked == nil {
			d.asked = d.next
			go s.fetch(d, version)
		}
	}
}

func (s *Session) fetch(d *display, version string) {
	reply, _, err := s.store.Ask(view.Request{Subject: d.asked.Subject, Show: true})
	d.node, d.asked, d.version, d.shown = d.asked, nil, version, nil
	if d.problem, _ = errors.AsType[*view.Problem](err); err == nil {
		d.shown = reply.Shown
	}
	s.reconcile()
}

// Shown returns a cell's latest views, or nil.
func (s *Session) Shown(id string) *view.Shown {
	if d := s.displays[id]; d != nil {
		return d.shown
	}
	return nil
}

// Ask requests a part of what a cell shows. It blocks, and returns nil if that has gone.
func (s *Session) Ask(id string, request view.Request) *view.Reply {
	reply, _, _ := s.askAbout(id, request)
	return reply
}

func (s *Session) askAbout(id string, request view.Request) (*view.Reply, js.Value, error) {
	if d := s.displays[id]; d != nil && d.node != nil {
		request.Subject = d.node.Subject
	}
	return s.store.Ask(request)
}
