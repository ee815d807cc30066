//go:build js

package web

import (
	"strings"
	"syscall/js"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/wasm/bridge"
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// shortcuts is the table in the help dialog.
var shortcuts = [][2]string{
	{"Ctrl+Z, Ctrl+Shift+Z", "Undo, redo (⌘ on a Mac)"},
	{"Ctrl+S", "Save as a file"},
	{"Esc", "Leave a field, and select its cell"},
	{"↑, ↓", "Select the cell above, below"},
	{"Alt+↑, Alt+↓", "Move the selected cell"},
	{"Enter", "Rename the cell, or edit the note"},
	{"N", "Add a note below"},
	{"D", "Duplicate"},
	{"C", "Collapse or expand"},
	{"S", "Stop, or run again"},
	{"Delete", "Delete"},
	{"?", "Show this list"},
}

var upOrDown = map[string]int{"arrowup": -1, "arrowdown": +1}

func (p *page) onKey(event js.Value) {
	if p.session == nil || p.editor.dialog != "" || event.Get("defaultPrevented").Bool() || !event.Get("key").Truthy() {
		return
	}
	key, target := strings.ToLower(event.Get("key").String()), event.Get("target")
	var action func()
	switch cell := closest(target, ".cell"); {
	case p.editor.menu != "":
		action = p.menuKey(key)
	case event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool():
		action = p.commandKey(key, event.Get("shiftKey").Bool(), target)
	case cell.Truthy() && cell.Equal(target):
		action = p.cellKey(cell.Get("dataset").Get("cell").String(), key, event.Get("altKey").Bool())
	case cell.Truthy() && (key == "escape" || key == "enter" && closest(target, ".cell-title").Truthy() && isTextField(target)):
		action = func() { p.leaveField(cell) }
	}
	if action == nil && key == "?" && !isTextField(target) {
		action = func() { p.showDialog(keysDialog) }
	}
	if action != nil {
		event.Call("preventDefault")
		p.guard(action)
		p.refresh()
	}
}

func isTextField(target js.Value) bool {
	return closest(target, "textarea, input[type=text], input[type=number]").Truthy()
}

func (p *page) leaveField(cell js.Value) {
	cell.Call("focus", bridge.Object{"preventScroll": true})
	p.editor.renaming, p.editor.writing = "", ""
}

func (p *page) commandKey(key string, shift bool, target js.Value) func() {
	switch {
	case key == "s":
		return p.saveFile
	case key == "enter" && closest(target, ".cell").Truthy():
		return func() { p.leaveField(closest(target, ".cell")) }
	case isTextField(target): // which has its own undo
	case key == "y" || key == "z" && shift:
		return func() { p.step(+1) }
	case key == "z":
		return func() { p.step(-1) }
	}
	return nil
}

func (p *page) cellKey(id, key string, alt bool) func() {
	cells, at := p.session.Notebook().Cells, p.position(id)
	if at == len(cells) {
		return nil
	}
	if by := upOrDown[key]; by != 0 {
		if alt {
			return func() { p.move(id, by) }
		}
		return func() { p.reveal(cells[min(max(at+by, 0), len(cells)-1)].ID) }
	}
	if alt {
		return nil
	}
	switch key {
	case "enter":
		if cells[at].Kind == notebook.NoteKind {
			return func() { p.startWriting(id) }
		}
		return func() { p.startRenaming(id) }
	case "n":
		return func() { p.insert(at+1, notebook.Cell{Kind: notebook.NoteKind}) }
	case "d":
		return func() { p.duplicate(id) }
	case "c":
		return func() { p.toggleCollapsed(id) }
	case "s":
		return func() { p.session.StopOrRetry(id) }
	case "delete", "backspace":
		return func() { p.remove(id) }
	}
	return nil
}

func renderShortcuts() app.UI {
	var rows []app.UI
	for _, shortcut := range shortcuts {
		rows = append(rows, app.Dt().Body(app.Kbd().Text(shortcut[0])), app.Dd().Text(shortcut[1]))
	}
	return app.Dl().Class("shortcuts").Body(rows...)
}
