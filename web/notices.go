//go:build js

package web

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/web/icon"
	"github.com/basisbook/basisbook/web/prose"
)

// notice is a message about the page as a whole. It stays until it is dismissed.
type notice struct {
	text  string
	isBad bool
}

func (p *page) inform(text string) { p.addNotice(notice{text: text}) }

func (p *page) fail(err error) { p.addNotice(notice{prose.Sentence(err.Error()), true}) }

func (p *page) addNotice(n notice) {
	if !slices.Contains(p.notices, n) {
		p.notices = append(p.notices, n)
	}
	p.refresh()
}

func noticeBox(isBad bool, parts ...app.UI) app.UI {
	if isBad {
		return app.Div().Class("notice bad").Role("alert").Body(append([]app.UI{icon.Of("alert")}, parts...)...)
	}
	return app.Div().Class("notice").Body(append([]app.UI{icon.Of("info")}, parts...)...)
}

func (p *page) renderNotices() app.UI {
	var boxes []app.UI
	if failure := p.saveFailure(); failure != nil {
		boxes = append(boxes, noticeBox(true,
			words("This browser could not save the notebook ("+failure.Error()+"). Save it as a file, or it will be lost when the tab closes."),
			p.button("button small", p.saveFile).Text("Save as a file")))
	}
	if p.update.Truthy() {
		boxes = append(boxes, noticeBox(false, words("A new version of Basisbook is ready."),
			p.button("button small", func() { p.update.Invoke() }).Text("Reload")))
	}
	for _, n := range p.notices {
		boxes = append(boxes, noticeBox(n.isBad, prose.Inline(n.text),
			p.iconButton("close", "Dismiss", func() { p.notices = removeFirst(p.notices, n) }, n.text)))
	}
	if len(p.chores) > 0 && !p.opening {
		boxes = append(boxes, app.Div().Class("notice chore").Body(app.Span().Class("spinner"), words(p.chores[0]+"…")))
	}
	return app.Section().Class("notices").Aria("label", "Messages").Aria("live", "polite").Body(boxes...)
}
