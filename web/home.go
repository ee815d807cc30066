//go:build js

package web

import (
	"encoding/json"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/web/backend"
	"github.com/basisbook/basisbook/web/output"
	"github.com/basisbook/basisbook/web/session"
	"github.com/basisbook/basisbook/web/storage"
)

// home is the screen below the drop zone: saved notebooks and the gallery.
type home struct {
	gallery  []example
	pictures map[string]string // addresses of thumbnails
	saved    []storage.Record
	showAll  bool
	doomed   string // the notebook whose Delete was clicked once
}

// example is an entry of examples/gallery.json.
type example struct{ Name, Topic, Title, Blurb string }

var themes = []string{"light", "dark"}

func (p *page) showHome() {
	p.opening, p.home.doomed = false, ""
	go p.guard(p.loadHome)
	p.refresh()
}

func (p *page) loadHome() {
	saved, _ := storage.List() // where storage is refused, the first save says so
	if p.home.gallery == nil {
		p.loadGallery()
	}
	p.home.saved = saved
	p.refresh()
}

func (p *page) loadGallery() {
	var gallery []example
	text, err := backend.AssetBytes("examples/gallery.json")
	if err != nil || json.Unmarshal(text, &gallery) != nil {
		return // a host may leave the examples out
	}
	p.home.pictures = map[string]string{}
	for _, e := range gallery {
		for _, theme := range themes {
			path := "examples/thumbnails/" + e.Name + "-" + theme + ".svg"
			p.home.pictures[e.Name+theme] = backend.Host.Call("pictureAddress", path).String()
		}
	}
	p.home.gallery = gallery
}

func (p *page) renderHome() app.UI {
	cards := make([]app.UI, len(p.home.gallery))
	for i, e := range p.home.gallery {
		var parts []app.UI
		for _, theme := range themes {
			parts = append(parts, app.Img().Class("only-"+theme).Attr("loading", "lazy").Role("presentation").DataSet("src", p.home.pictures[e.Name+theme]))
		}
		cards[i] = app.Li().Body(app.A().Class("example").Href("#%s=%s", exampleRoute, e.Name).Body(append(parts,
			app.Span().Class("topic").Body(app.Text(e.Topic)), app.H3().Body(app.Text(e.Title)), app.P().Body(app.Text(e.Blurb)))...))
	}
	return app.Main().Class("home").Body(
		p.renderSaved(),
		app.Section().Body(
			app.Div().Class("section-head").Body(
				app.H2().Text("Or start from an example"),
				p.button("button small", p.startEmpty).Text("Empty notebook")),
			app.Ul().Class("gallery").Body(cards...)),
		p.button("button quiet small", p.saveLicences).Text("Licences and credits"),
	)
}

// showPictures sets sources by hand: go-app would resolve them from the site's root, not its folder.
func showPictures() {
	pictures := document.Call("querySelectorAll", "img[data-src]:not([src])")
	for i := range pictures.Length() {
		pictures.Index(i).Set("src", pictures.Index(i).Get("dataset").Get("src"))
	}
}

func (p *page) saveLicences() {
	const name = "licences.txt"
	p.background("Fetching the licences", func() error {
		blob, err := backend.Asset(name)
		if err == nil {
			output.Download(name, blob)
		}
		return err
	})
}

func (p *page) startEmpty() {
	p.background("Starting", func() error { return p.openNew(session.Blank(untitled)) })
}

func (p *page) renderSaved() app.UI {
	const shortList = 5
	var rows []app.UI
	for i, record := range p.home.saved {
		if i == shortList && !p.home.showAll {
			rows = append(rows, app.Li().Body(p.button("button quiet small", func() { p.home.showAll = true }).Textf("Show all %d", len(p.home.saved))))
			break
		}
		remove := p.iconButton("close", "Delete "+record.Title, func() { p.home.doomed = record.ID }, record.ID)
		if p.home.doomed == record.ID {
			remove = p.button("button small danger", func() { p.deleteSaved(record.ID) }, record.ID).Text("Delete for good")
		}
		when := window.Get("Date").New(record.Changed.UnixMilli()).Call("toLocaleString", []any{}, map[string]any{"dateStyle": "medium", "timeStyle": "short"})
		rows = append(rows, app.Li().Body(
			app.A().Href("#%s=%s", savedRoute, record.ID).Body(
				app.Strong().Body(app.Text(displayTitle(record.Title))), words(record.Summary), app.Time().Body(app.Text(when.String()))),
			remove))
	}
	if rows == nil {
		return app.Div()
	}
	return app.Section().Body(app.H2().Text("Your notebooks"), app.Ul().Class("saved").Body(rows...))
}

func (p *page) deleteSaved(id string) {
	p.background("Deleting", func() error {
		defer p.loadHome()
		return storage.Delete(id)
	})
}

const untitled = "Untitled notebook"

func displayTitle(title string) string {
	if strings.TrimSpace(title) == "" {
		return untitled
	}
	return title
}
