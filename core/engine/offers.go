package engine

import (
	"slices"
	"strconv"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

// offers returns the steps that suit each candidate.
func (s *Store) offers(candidates []view.Candidate) [][]view.Step {
	sources := make([]cell.Source, len(candidates))
	for i, candidate := range candidates {
		table, _ := s.table(candidate.Held) // a table that has gone is offered nothing
		sources[i] = cell.Source{Ref: candidate.Ref, Data: table}
	}
	offers := make([][]view.Step, len(candidates))
	for i, source := range sources {
		if !candidates[i].Asked || source.Data == nil {
			continue
		}
		var others []cell.Source // nearest first
		for distance := 1; distance < len(sources); distance++ {
			for _, j := range []int{i - distance, i + distance} {
				if j >= 0 && j < len(sources) && candidates[j].FromFile && sources[j].Data != nil {
					others = append(others, sources[j])
				}
			}
		}
		for _, kind := range cells.All {
			if kind.Offer == nil {
				continue
			}
			if step := kind.Offer(source, others); step != nil {
				offers[i] = append(offers[i], *step)
			}
		}
	}
	return offers
}

// takeOffer fills in what the page's button would, unless the caller has said what the step is to read.
func takeOffer(kind *cell.Kind, call *cell.Call, spare []*data.Dataset) {
	if kind.Offer == nil {
		return
	}
	for name := range call.Settings {
		if setting := kind.Setting(name); setting.Type == view.Column && setting.Stage == view.Fit || hasInput(kind, name) {
			return
		}
	}
	var sources []cell.Source
	for i, table := range append([]*data.Dataset{call.Data()}, spare...) {
		sources = append(sources, cell.Source{Ref: view.Ref{Cell: strconv.Itoa(i)}, Data: table})
	}
	step := kind.Offer(sources[0], sources[1:])
	if step == nil {
		return
	}
	for name, ref := range step.Inputs {
		call.Inputs[name] = sources[slices.IndexFunc(sources, func(s cell.Source) bool { return s.Ref == ref })].Data
	}
	for name, value := range step.Settings {
		if _, given := call.Settings[name]; !given {
			call.Settings[name] = value
		}
	}
}
