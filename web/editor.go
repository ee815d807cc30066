//go:build js

package web

import (
	"fmt"
	"maps"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/wasm/bridge"
)

// editor is the state of the notebook screen that is not saved.
type editor struct {
	slots      []string // see assignSlots
	menu       string   // the one that is open
	dialog     string
	renaming   string
	writing    string          // the note that is being edited
	unfolded   map[string]bool // cells that show all their settings
	allNotes   map[string]bool // cells that show all their findings
	drafts     map[draftKey]*draft
	picking    destination
	refused    map[string][]notebook.File // files given to a cell that was asking for others
	downloaded *notebook.Notebook         // as it was last saved to a file
}

func newEditor() editor {
	return editor{unfolded: map[string]bool{}, allNotes: map[string]bool{}, drafts: map[draftKey]*draft{}, refused: map[string][]notebook.File{}}
}

// forget drops what is held for an id, which a new cell may have taken over from a deleted one.
func (e *editor) forget(id string) {
	maps.DeleteFunc(e.drafts, func(key draftKey, _ *draft) bool { return key.cell == id })
	delete(e.unfolded, id)
	delete(e.allNotes, id)
	delete(e.refused, id)
}

func cellElement(id string) string { return "cell-" + id }

// reveal scrolls to a cell and gives it the keyboard.
func (p *page) reveal(id string) {
	p.editor.slots = claimSlot(p.editor.slots, id)
	p.refresh(func() {
		if element := byID(cellElement(id)); element.Truthy() {
			element.Call("scrollIntoView", bridge.Object{"block": "start"})
			focus(cellElement(id))
		}
		if p.editor.writing == id {
			focus(cellElement(id) + "-text")
		}
	})
}

func (p *page) insert(at int, c notebook.Cell) {
	if len(p.session.Notebook().Cells) >= notebook.MaxCells {
		p.inform(fmt.Sprintf("A notebook holds at most %d cells. Start another for what follows.", notebook.MaxCells))
		return
	}
	var id string
	p.session.Edit("", func(n *notebook.Notebook) { id = n.Insert(at, c) })
	p.editor.forget(id)
	if c.Kind == notebook.NoteKind && c.Text == "" {
		p.editor.writing = id
	}
	p.reveal(id)
}

// position returns a cell's index, or the notebook's end if there is no such cell.
func (p *page) position(id string) int {
	if i := p.session.Notebook().Index(id); i >= 0 {
		return i
	}
	return len(p.session.Notebook().Cells)
}

func (p *page) duplicate(id string) {
	if c := p.session.Notebook().Cell(id); c != nil {
		p.insert(p.position(id)+1, *c)
	}
}

func (p *page) remove(id string) {
	at := p.position(id)
	p.session.Edit("", func(n *notebook.Notebook) { n.Delete(id) })
	if cells := p.session.Notebook().Cells; len(cells) > 0 {
		p.refresh(func() { focus(cellElement(cells[min(at, len(cells)-1)].ID)) })
	}
}

func (p *page) move(id string, by int) {
	p.session.Edit("", func(n *notebook.Notebook) { n.Move(id, by) })
	p.reveal(id)
}

func (p *page) toggleCollapsed(id string) {
	p.session.EditCell(id, "", func(c *notebook.Cell) { c.Collapsed = !c.Collapsed })
}

func (p *page) startRenaming(id string) {
	p.editor.renaming = id
	p.refresh(func() {
		if field := byID(cellElement(id) + "-title"); field.Truthy() {
			field.Call("focus")
			field.Call("select")
		}
	})
}

func (p *page) startWriting(id string) {
	p.editor.writing = id
	p.refresh(func() { focus(cellElement(id) + "-text") })
}

func (p *page) step(by int) {
	p.flushDrafts()
	clear(p.editor.drafts)
	p.session.Step(by)
}

// act carries out a finding's, an error's or an output's action.
func (p *page) act(id string, action view.Action) {
	// The steps of a drag undo as one.
	topic := ""
	if action.Label == "" && len(action.Set) == 1 {
		for name := range action.Set {
			topic = name
		}
	}
	for name := range action.Set {
		delete(p.editor.drafts, draftKey{id, name})
	}
	p.session.EditCell(id, topic, func(c *notebook.Cell) { c.Apply(action) })
	if action.Add != nil {
		p.addStep(p.session.Notebook().AfterDependents(id), id, *action.Add)
	}
	if action.Save != nil {
		p.saveTable(id, *action.Save)
	}
}
