//go:build js

package web

import (
	"slices"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
)

// insertItems lists the cells that can go above a cell, or at the end if above is "".
func (p *page) insertItems(above string) []item {
	at := p.position(above)
	items := []item{
		{label: "Note", hint: "Text in Markdown", action: func() { p.insert(at, notebook.Cell{Kind: notebook.NoteKind}) }},
		{label: "Data from a file…", action: func() { p.pickFiles(destination{above: above}) }},
	}
	for _, c := range slices.Backward(p.session.Notebook().Cells[:at]) {
		if steps := p.session.Steps(c.ID); len(steps) > 0 && p.kindOf(&c).IsSource() {
			items = append(append(items, item{label: "Analyse " + p.titleOf(&c)}), p.stepItems(c.ID, at)...)
			break
		}
	}
	for _, group := range []struct {
		heading   string
		generates bool
	}{{"Generate data", true}, {"Explore", false}} {
		items = append(items, item{label: group.heading})
		for _, kind := range p.engine.Kinds {
			needsInput := kind.Files || slices.ContainsFunc(kind.Inputs, func(input view.Input) bool { return !input.Optional })
			if !needsInput && kind.Generates == group.generates {
				items = append(items, item{label: kind.Title, hint: kind.Help, action: func() { p.insert(at, notebook.Cell{Kind: kind.Name}) }})
			}
		}
	}
	return items
}

func (p *page) cellItems(id string) []item {
	n := p.session.Notebook()
	c := n.Cell(id)
	if c == nil {
		return nil
	}
	items := []item{{label: "Rename", hint: "Enter", action: func() { p.startRenaming(id) }}}
	if c.Kind == notebook.NoteKind {
		items[0] = item{label: "Edit", hint: "Enter", action: func() { p.startWriting(id) }}
	}
	if p.kindOf(c).Files {
		items = append(items, item{label: "Replace the file…", action: func() { p.pickFiles(destination{cell: id}) }})
	}
	collapse := "Collapse"
	if c.Collapsed {
		collapse = "Expand"
	}
	return append(items,
		item{label: "Duplicate", hint: "D", action: func() { p.duplicate(id) }},
		item{label: collapse, hint: "C", action: func() { p.toggleCollapsed(id) }},
		item{label: "Move up", hint: "Alt+↑", disabled: !n.CanMove(id, -1), action: func() { p.move(id, -1) }},
		item{label: "Move down", hint: "Alt+↓", disabled: !n.CanMove(id, +1), action: func() { p.move(id, +1) }},
		item{label: "Delete", hint: "Del", action: func() { p.remove(id) }},
	)
}
