//go:build js

package session

import (
	"reflect"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
)

// offers are the steps that suit each cell's table.
type offers struct {
	asked  []view.Candidate
	busy   bool
	byCell map[string][]view.Step
}

func (s *Session) refreshOffers() {
	if s.offers.busy {
		return
	}
	candidates := s.candidates()
	if reflect.DeepEqual(candidates, s.offers.asked) {
		return
	}
	s.offers.asked, s.offers.busy = candidates, true
	go func() {
		byCell := map[string][]view.Step{}
		if reply, _, err := s.store.Ask(view.Request{Offers: &view.OffersRequest{Tables: candidates}}); err == nil {
			for i, steps := range reply.Offers {
				if candidates[i].Asked {
					byCell[candidates[i].Ref.Cell] = steps
				}
			}
		}
		s.offers.byCell, s.offers.busy = byCell, false
		s.reconcile()
	}()
}

func (s *Session) candidates() (candidates []view.Candidate) {
	for _, c := range s.Notebook().Cells {
		shown := s.Shown(c.ID)
		if shown == nil {
			continue
		}
		node := s.displays[c.ID].node
		isSource := view.FindKind(s.Kinds, node.Kind).IsSource()
		chosen := max(0, shown.Index(node.Settings[notebook.TableSetting]))
		for i, table := range shown.Tables {
			if isSource || i == chosen {
				ref := view.Ref{Cell: c.ID, Table: s.TableName(c.ID, table.Name)}
				candidates = append(candidates, view.Candidate{Ref: ref, Held: view.Held{Key: node.Key, Table: table.Name}, FromFile: isSource, Asked: i == chosen})
			}
		}
	}
	return candidates
}

// TableName returns the name by which a reference should call a cell's table.
// A file's only table goes unnamed, so that the file can be replaced by another.
func (s *Session) TableName(id, table string) string {
	if shown := s.Shown(id); shown != nil && len(shown.Tables) == 1 {
		return ""
	}
	return table
}

// AwaitsSteps reports whether a cell shows a table whose steps have yet to come.
func (s *Session) AwaitsSteps(id string) bool {
	_, known := s.offers.byCell[id]
	shown := s.Shown(id)
	return !known && s.offers.busy && shown != nil && len(shown.Tables) > 0
}

// Steps returns the steps that suit a cell's table.
func (s *Session) Steps(id string) []view.Step { return s.offers.byCell[id] }
