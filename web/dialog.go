//go:build js

package web

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// The dialogs, by title.
const (
	shareDialog = "Share this notebook"
	keysDialog  = "Keyboard shortcuts"
)

func (p *page) showDialog(title string) {
	p.editor.dialog = title
	p.refresh(func() {
		if dialog := byID("dialog"); dialog.Truthy() && !dialog.Get("open").Bool() {
			dialog.Call("showModal")
		}
	})
}

func (p *page) renderDialog() app.UI {
	dialog := app.Dialog().ID("dialog").Aria("label", p.editor.dialog).On("close", func(app.Context, app.Event) { p.editor.dialog = "" })
	var content app.UI
	switch p.editor.dialog {
	case shareDialog:
		content = p.renderShare()
	case keysDialog:
		content = renderShortcuts()
	default:
		return dialog
	}
	return dialog.Body(
		app.Div().Class("section-head").Body(
			app.H2().Body(app.Text(p.editor.dialog)),
			p.iconButton("close", "Close", func() { byID("dialog").Call("close") })),
		content)
}
