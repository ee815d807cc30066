//go:build js

package web

import (
	"slices"
	"time"
)

// assignSlots gives each cell a fixed place among go-app's children, which it
// matches by position: otherwise moving one cell would rebuild all below it.
// arrangeCells then puts the elements in the notebook's order. Cells are
// mounted a few per frame, so that a long notebook opens without a stall.
func (p *page) assignSlots() {
	const perFrame = 3
	n, mounted := p.session.Notebook(), 0
	for i, id := range p.editor.slots {
		if n.Cell(id) == nil {
			p.editor.slots[i] = ""
		}
	}
	for _, c := range n.Cells {
		if slices.Contains(p.editor.slots, c.ID) {
			continue
		}
		if mounted++; mounted > perFrame {
			p.after = append(p.after, func() { time.AfterFunc(time.Millisecond, func() { p.refresh() }) })
			return
		}
		p.editor.slots = claimSlot(p.editor.slots, c.ID)
	}
}

func claimSlot(slots []string, id string) []string {
	if slices.Contains(slots, id) {
		return slots
	}
	if free := slices.Index(slots, ""); free >= 0 {
		slots[free] = id
		return slots
	}
	return append(slots, id)
}

func (p *page) arrangeCells() {
	list := byID("cells")
	if !list.Truthy() {
		return
	}
	next := list.Get("firstElementChild")
	for _, c := range p.session.Notebook().Cells {
		for next.Truthy() && next.Get("hidden").Bool() {
			next = next.Get("nextElementSibling")
		}
		switch slot := byID("slot-" + c.ID); {
		case !slot.Truthy():
		case slot.Equal(next):
			next = next.Get("nextElementSibling")
		default:
			list.Call("insertBefore", slot, next)
		}
	}
}
