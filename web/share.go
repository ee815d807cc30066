//go:build js

package web

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/wasm/bridge"
	"github.com/basisbook/basisbook/web/backend"
	"github.com/basisbook/basisbook/web/form"
	"github.com/basisbook/basisbook/web/prose"
)

// safeLinkLength is what mail and chat programs can be trusted to carry whole.
const safeLinkLength = 2000

type share struct {
	withData bool
	link     string
	problem  string
	copied   bool
}

func (p *page) openShare() {
	p.flushDrafts()
	p.makeLink(false, func() { p.showDialog(shareDialog) })
}

func (p *page) makeLink(withData bool, then func()) {
	open := p.session
	p.share = share{withData: withData}
	p.background("Making the link", func() error {
		made := share{withData: withData, link: address(exampleRoute + "=" + p.example)}
		if p.example == "" || open.Edited() {
			text, err := open.Link(withData)
			if made.link = address(sharedRoute + "=" + text); err != nil {
				made.link, made.problem = "", prose.Sentence(err.Error())
			}
		}
		if p.session == open && p.share.withData == withData {
			p.share = made
			then()
		}
		return nil
	})
}

func (p *page) renderShare() app.UI {
	bytes, count := p.session.OwnBytes()
	about := "This notebook needs no file of yours: its data is generated, or comes with the site."
	switch {
	case count > 0 && p.share.withData:
		about = fmt.Sprintf("Your data (%s) is inside the link. Anyone who has the link can read it.", prose.Size(bytes))
	case count > 0:
		about = fmt.Sprintf("Your data (%s) stays here, and whoever opens the link is asked for the same file. "+
			"The link holds the notes, the settings and the names of files.", prose.Size(bytes))
	}
	length := app.P().Class("field-help").Role("status").Textf("%d characters.", len(p.share.link))
	switch {
	case p.share.problem != "":
		length = app.P().Class("field-problem").Role("status").Body(app.Text(p.share.problem))
	case p.share.link == "":
		length.Text("Making the link…")
	case backend.Host.Get("singleFile").Bool() && window.Get("location").Get("protocol").String() == "file:":
		length.Textf("%d characters. The link points to this file on your disk; for others, use Export as a web page.", len(p.share.link))
	case len(p.share.link) > safeLinkLength:
		length.Textf("%d characters. Some mail and chat programs cut a link this long; a saved file is safer.", len(p.share.link))
	}
	label := "Copy"
	if p.share.copied {
		label = "Copied"
	}
	return app.Div().Class("share").Body(
		app.P().Text("The notebook travels inside the link, in the part that no server sees. It opens as a fresh copy and gives the same numbers."),
		app.Div().Class("field").Body(
			app.Label().For("share-link").Text("Share link"),
			app.Div().Class("field-pair").Body(
				form.Line("share-link", p.share.link, func(string, bool) {}).ReadOnly(true).
					OnFocus(func(_ app.Context, event app.Event) { event.Get("target").Call("select") }),
				p.button("button primary", p.copyLink).Disabled(p.share.link == "").Text(label)),
			length),
		app.Div().Class("field").Body(
			app.Div().Class("check").Body(
				form.Checkbox("share-data", p.share.withData, func(on bool) { p.makeLink(on, func() {}) }),
				app.Label().For("share-data").Text("Include my data")),
			app.P().Class("field-help").Body(app.Text(about))),
		app.Div().Class("dialog-foot").Body(
			p.button("button small", p.saveFile).Text("Save as a file"),
			p.button("button small", p.saveWebPage).Text("Export as a web page")),
	)
}

// copyLink leaves the link selected, for the keyboard, where the clipboard is refused.
func (p *page) copyLink() {
	byID("share-link").Call("select")
	if clipboard := window.Get("navigator").Get("clipboard"); clipboard.Truthy() {
		written := clipboard.Call("writeText", p.share.link)
		go func() {
			_, err := bridge.Await(written)
			p.share.copied = err == nil
			p.refresh()
		}()
	}
}
