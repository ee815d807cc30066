//go:build js

package web

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/web/icon"
	"github.com/basisbook/basisbook/web/prose"
	"github.com/basisbook/basisbook/web/session"
)

// renderTrouble shows an error, or asks for a file.
func (v *cellView) renderTrouble() app.UI {
	p, m, id := v.page, &v.Model, v.Model.Cell.ID
	switch m.Status.State {
	case session.Failed:
		buttons := v.actionButtons(m.Status.Problem.Actions, fmt.Sprintf("%p", m.Status.Problem))
		if p.kindOf(&m.Cell).Files {
			buttons = append(buttons, p.button("button small", func() { p.pickFiles(destination{cell: id}) }).Text("Choose another file"),
				p.button("button small", func() { p.remove(id) }).Text("Remove this cell"))
		} else if m.Status.CanRetry {
			buttons = append(buttons, p.button("button small", func() { p.session.Retry(id) }).Text("Try again"))
		}
		return v.troubleBox("alert", prose.Sentence(m.Status.Problem.Text), buttons).Class("bad").Role("alert")
	case session.NeedsFile:
		return v.renderFileRequest()
	default:
		return app.Div()
	}
}

func (v *cellView) troubleBox(picture, text string, buttons []app.UI) app.HTMLDiv {
	return app.Div().Class("trouble").Body(icon.Of(picture), app.Div().Body(app.P().Body(v.sentence(text)), app.Div().Class("buttons").Body(buttons...)))
}

func (v *cellView) renderFileRequest() app.UI {
	p, m, id := v.page, &v.Model, v.Model.Cell.ID
	text := ""
	for _, file := range m.Status.Missing {
		size := ""
		if file.Size > 0 {
			size = " (" + prose.Size(file.Size) + ")"
		}
		text += fmt.Sprintf("This notebook needs the file `%s`%s, which did not come with it. %s ", file.Name, size, file.Why)
	}
	buttons := []app.UI{p.button("button small primary", func() { p.pickFiles(destination{cell: id, expected: true}) }).Text("Choose the file")}
	if len(m.Refused) == 0 {
		return v.troubleBox("file", text+"Choose it or drop it here; it stays on this device.", buttons)
	}
	text += fmt.Sprintf("The `%s` that you gave is not the same file: its contents differ, so the numbers would too.", m.Refused[0].Name)
	buttons = append(buttons, p.button("button small", func() { p.replaceFiles(id, p.editor.refused[id]) }).Text("Use it anyway"))
	return v.troubleBox("alert", text, buttons).Role("alert")
}
