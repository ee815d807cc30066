//go:build js

package web

import (
	"slices"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/wasm/bridge"
)

// item is a line of a menu. With no action it is a heading.
type item struct {
	label, hint string
	disabled    bool
	action      func()
}

// menu wraps a button that opens a list of items. Name is unique in the page.
func (p *page) menu(name, class string, opener func(toggle func()) app.HTMLButton, items func() []item) app.UI {
	isOpen := p.editor.menu == name
	button := opener(func() { p.toggleMenu(name) }).ID("menu-"+name).Aria("expanded", isOpen)
	if !isOpen {
		return app.Div().Class("menu-anchor", class).Body(button)
	}
	var lines []app.UI
	for i, line := range items() {
		if line.action == nil {
			lines = append(lines, app.P().Class("menu-heading").Body(app.Text(line.label)))
			continue
		}
		choose := func() {
			p.closeMenu()
			if current := items(); i < len(current) && current[i].label == line.label {
				current[i].action()
			}
		}
		lines = append(lines, p.button("menu-item", choose, name, i, line.label).Disabled(line.disabled).
			Body(words(line.label), app.Small().Aria("hidden", true).Body(app.Text(line.hint))))
	}
	return app.Div().Class("menu-anchor open", class).Body(button, app.Div().ID("menu").Class("menu").Body(lines...))
}

func (p *page) toggleMenu(name string) {
	if p.editor.menu == name {
		p.closeMenu()
		return
	}
	p.editor.menu = name
	p.refresh(func() {
		if list := byID("menu"); list.Truthy() {
			list.Call("scrollIntoView", bridge.Object{"block": "nearest"})
		}
	})
}

func (p *page) closeMenu() {
	focus("menu-" + p.editor.menu)
	p.editor.menu = ""
}

func (p *page) closeMenuOutside(event js.Value) {
	if p.editor.menu != "" && !closest(event.Get("target"), ".menu-anchor.open").Truthy() {
		p.editor.menu = ""
		p.refresh()
	}
}

func (p *page) menuKey(key string) func() {
	if key == "escape" {
		return p.closeMenu
	}
	by := upOrDown[key]
	lines := bridge.Items(document.Call("querySelectorAll", ".menu-item:enabled"))
	if by == 0 || len(lines) == 0 {
		return nil
	}
	at := slices.IndexFunc(lines, document.Get("activeElement").Equal)
	return func() { lines[(max(at+by, -1)+len(lines))%len(lines)].Call("focus") }
}
