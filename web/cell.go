//go:build js

package web

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/web/form"
	"github.com/basisbook/basisbook/web/icon"
	"github.com/basisbook/basisbook/web/output"
	"github.com/basisbook/basisbook/web/prose"
	"github.com/basisbook/basisbook/web/session"
)

// cellView is one cell, with the button above it that inserts another.
type cellView struct {
	app.Compo
	Model cellModel
	page  *page
}

// CompoID makes go-app build a new view for another cell, instead of reusing this one.
func (v *cellView) CompoID() string { return fmt.Sprint(v.Model.Visit, v.Model.Cell.ID) }

func (v *cellView) OnInit() { v.syncAfterRender() }

func (v *cellView) OnUpdate(app.Context) { v.syncAfterRender() }

func (v *cellView) syncAfterRender() {
	v.page.after = append(v.page.after, func() { form.Sync(app.Window().GetElementByID(cellElement(v.Model.Cell.ID))) })
}

func (v *cellView) Render() app.UI {
	p, m, id := v.page, &v.Model, v.Model.Cell.ID
	slot := app.Div().ID("slot-%s", id).Class("slot")
	if p.session == nil || m.Visit != p.visit {
		return slot
	}
	cell := app.Section().ID("%s", cellElement(id)).Class("cell").TabIndex(0).Aria("label", fmt.Sprintf("Cell %d: %s", m.Number, m.Title)).
		DataSet("cell", id).DataSet("kind", m.Cell.Kind).DataSet("state", m.Status.State)
	switch {
	case m.Cell.Collapsed:
		cell.Class("collapsed").Body(v.renderHead())
	case m.Cell.Kind == notebook.NoteKind:
		cell.Class("note").Body(v.renderNote(), v.renderMenu())
	default:
		cell.Body(v.renderHead(), v.renderSettings(), v.renderTrouble(), v.renderResult(), v.renderSteps())
	}
	return slot.Body(p.menu("insert:"+id, "insert", func(toggle func()) app.HTMLButton {
		return p.iconButton("add", fmt.Sprint("Insert a cell above cell ", m.Number), toggle, id)
	}, func() []item { return p.insertItems(id) }), cell)
}

func (v *cellView) renderMenu() app.UI {
	p, id := v.page, v.Model.Cell.ID
	return p.menu("cell:"+id, "to-left keys cell-menu", func(toggle func()) app.HTMLButton {
		return p.iconButton("more", fmt.Sprint("Menu of cell ", v.Model.Number), toggle, id)
	}, func() []item { return p.cellItems(id) })
}

// editText returns the handler of a field that writes straight into the cell.
func (v *cellView) editText(topic string, set func(c *notebook.Cell, text string)) func(string, bool) {
	open, id := v.page.session, v.Model.Cell.ID
	return func(text string, typing bool) {
		open.EditCell(id, topic, func(c *notebook.Cell) { set(c, text) })
		if !typing {
			open.EndTopic()
		}
	}
}

// endEditing returns the handler that closes a field when it loses the focus, unless the whole window has.
func (v *cellView) endEditing(editing *string) app.EventHandler {
	return func(_ app.Context, event app.Event) {
		if *editing == v.Model.Cell.ID && !event.Get("target").Equal(app.Window().Get("document").Get("activeElement")) {
			*editing = ""
			v.page.refresh()
		}
	}
}

func (v *cellView) renderHead() app.UI {
	p, m, id := v.page, &v.Model, v.Model.Cell.ID
	var title app.UI = app.H2().Body(app.Text(m.Title)).OnDblClick(func(app.Context, app.Event) { p.startRenaming(id) })
	if m.Renaming {
		title = form.Line(cellElement(id)+"-title", m.Cell.Title, v.editText("title", func(c *notebook.Cell, text string) { c.Title = text })).
			Placeholder("%s", m.Title).Aria("label", "Cell title").OnBlur(v.endEditing(&p.editor.renaming))
	}
	about := m.Reads
	if kind := p.kindOf(&m.Cell); about != "" && m.Cell.Title != "" {
		about = kind.Title + " of " + about
	} else if about != "" {
		about = "of " + about
	}
	fold := "Collapse"
	if m.Cell.Collapsed {
		fold = "Expand"
	}
	return app.Div().Class("cell-head").Body(
		p.iconButton("chevron", fmt.Sprint(fold, " cell ", m.Number), func() { p.toggleCollapsed(id) }).Class("fold"),
		app.Div().Class("cell-title").Body(title, app.Span().Class("cell-about").Body(app.Text(about))),
		v.renderActivity(),
		v.renderMenu(),
	)
}

func (v *cellView) renderActivity() app.UI {
	p, status, id := v.page, v.Model.Status, v.Model.Cell.ID
	var parts []app.UI
	if status.Stale {
		parts = append(parts, app.Span().Class("badge stale-badge").Text("Out of date"))
	}
	activity := app.Div().Class("activity")
	switch status.State {
	case session.Running, session.Waiting:
		bar := app.Progress().Max(100).Aria("label", "Progress")
		if status.Percent > 0 {
			bar.Attr("value", status.Percent)
		}
		stage := cmp.Or(status.Stage, "working")
		if status.State == session.Waiting {
			stage = "waiting"
		}
		return activity.Class("busy").Body(app.Span().Body(parts...), app.Span().Class("stage").Body(app.Text(strings.TrimSuffix(prose.Sentence(stage), "."))), bar,
			p.button("button small", func() { p.session.Stop(id) }).Body(icon.Of("stop"), words("Stop")))
	case session.Stopped:
		parts = append(parts, app.Span().Class("badge").Text("Stopped"),
			p.button("button small", func() { p.session.Retry(id) }).Body(icon.Of("play"), words("Run")))
	case session.Blocked:
		parts = append(parts, app.Span().Class("badge").Text("Waits for a cell above"))
	case session.Failed, session.NeedsFile:
		if v.Model.Cell.Collapsed {
			parts = append(parts, app.Span().Class("badge bad").Text("Needs attention"))
		}
	}
	return activity.Body(parts...)
}

func (v *cellView) renderNote() app.UI {
	p, c := v.page, &v.Model.Cell
	id := c.ID
	if v.Model.Writing {
		return app.Div().Class("note-editor").Body(
			form.Area(cellElement(id)+"-text", c.Text, v.editText("text", func(c *notebook.Cell, text string) { c.Text = text })).
				Rows(min(strings.Count(c.Text, "\n")+len(c.Text)/90+3, 30)).Aria("label", "Note").Placeholder("Write in Markdown").
				OnBlur(v.endEditing(&p.editor.writing)),
			app.P().Class("field-help").Text("Markdown: # heading, **bold**, *italic*, - list, [link](address). Click elsewhere or press Esc when done."))
	}
	text := cmp.Or(strings.TrimSpace(c.Text), "*An empty note. Double-click to write.*")
	return app.Section().Class("note-text").OnDblClick(func(app.Context, app.Event) { p.startWriting(id) }).Body(prose.Markdown(text))
}

func (v *cellView) renderResult() app.UI {
	p, m := v.page, &v.Model
	shown := p.session.Shown(m.Cell.ID)
	result := app.Div().Class("result")
	if shown == nil {
		if m.Status.State.Busy() {
			result.Class("placeholder")
		}
		return result
	}
	if m.Status.Stale {
		result.Class("stale")
	}
	return result.Body(v.renderFindings(shown.Findings), output.Panel(v.CompoID(), m.Status.Version, shown.Outputs, outputHost{p, p.session, m.Cell.ID}))
}
