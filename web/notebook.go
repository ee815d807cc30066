//go:build js

package web

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/web/icon"
	"github.com/basisbook/basisbook/web/session"
)

func (p *page) renderNotebook() app.UI {
	n, statuses := p.session.Notebook(), p.session.Statuses()
	p.assignSlots()
	cells := make([]app.UI, len(p.editor.slots))
	for i, id := range p.editor.slots {
		if cells[i] = app.Div().Hidden(true); id != "" {
			cells[i] = &cellView{page: p, Model: p.cellModel(n.Cell(id), statuses[id])}
		}
	}
	var hint app.UI = app.Div()
	if len(n.Cells) == 0 {
		hint = app.Label().For("file-picker").Class("drop-zone").Body(
			app.Strong().Text("Drop a file here, or choose one"), words("Or add a cell that generates data."))
	}
	return app.Div().Class("notebook").Body(
		p.renderToolbar(),
		app.Div().Class("workspace").Body(
			p.renderOutline(statuses),
			app.Main().Body(
				app.H1().Class("print-title").Body(app.Text(displayTitle(n.Title))),
				hint,
				app.Div().ID("cells").Body(cells...),
				p.menu("end", "add-last", func(toggle func()) app.HTMLButton {
					return p.button("button", toggle).Body(icon.Of("add"), words("Add a cell"))
				}, func() []item { return p.insertItems("") }),
			)),
		p.renderDialog(),
	)
}

func (p *page) renderOutline(statuses map[string]session.Status) app.UI {
	var lines []app.UI
	for i, c := range p.session.Notebook().Cells {
		lines = append(lines, app.Li().Body(
			p.button("outline-item", func() { p.reveal(c.ID) }, c.ID).DataSet("state", statuses[c.ID].State).
				Body(app.Span().Class("number").Text(i+1), words(p.titleOf(&c)))))
	}
	return app.Nav().Class("outline").Aria("label", "Outline").Body(app.Ol().Body(lines...))
}
