//go:build js

package web

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/web/form"
	"github.com/basisbook/basisbook/web/icon"
	"github.com/basisbook/basisbook/web/session"
)

func (p *page) renderToolbar() app.UI {
	rename := func(title string, typing bool) {
		p.session.Edit("title", func(n *notebook.Notebook) { n.Title = title })
		if !typing {
			p.session.EndTopic()
		}
	}
	return app.Header().ID("toolbar").Class("toolbar").Body(
		p.button("brand", func() { p.visitLink(homeFragment()) }).Aria("label", "Basisbook: your notebooks and the examples").
			Title("Your notebooks and the examples").Body(icon.Of("logo"), words("Basisbook")),
		form.Line("title", p.session.Notebook().Title, rename).Class("notebook-title").Aria("label", "Notebook title").Placeholder(untitled),
		app.Span().Class("save-state").Body(app.Text(saveState(p.session.Saving()))),
		p.iconButton("undo", "Undo", func() { p.step(-1) }).Disabled(!p.session.CanStep(-1)),
		p.iconButton("redo", "Redo", func() { p.step(+1) }).Disabled(!p.session.CanStep(+1)),
		p.button("button primary", p.openShare).Aria("label", "Share").Body(icon.Of("link"), words("Share")),
		p.menu("notebook", "to-left", func(toggle func()) app.HTMLButton { return p.iconButton("more", "Notebook menu", toggle) }, p.notebookItems),
	)
}

func saveState(saving session.Saving) string {
	switch {
	case saving.Failure != nil:
		return "Not saved"
	case saving.Busy:
		return "Saving…"
	case saving.Kept:
		return "Saved in this browser"
	}
	return "Your copy is saved once you change it"
}

func (p *page) notebookItems() []item {
	return []item{
		{label: "Open a file…", action: func() { p.pickFiles(destination{}) }},
		{label: "Save as a file", hint: "Ctrl+S", action: p.saveFile},
		{label: "Export as a web page", action: p.saveWebPage},
		{label: "Print", action: func() { p.refresh(func() { window.Call("print") }) }},
		{label: "Switch light and dark", action: toggleTheme},
		{label: "Keyboard shortcuts", hint: "?", action: func() { p.showDialog(keysDialog) }},
	}
}
