//go:build js

package web

import (
	"errors"
	"net/url"
	"strings"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/wasm/bridge"
	"github.com/basisbook/basisbook/web/backend"
	"github.com/basisbook/basisbook/web/session"
)

// What the address's fragment can say. docs/notebooks.md describes each.
const (
	savedRoute   = "n"
	sharedRoute  = "s"
	exampleRoute = "example"
	dataRoute    = "data"
	homeRoute    = "home" // needed only where no fragment means the page's own notebook
)

func currentFragment() string {
	return strings.TrimPrefix(window.Get("location").Get("hash").String(), "#")
}

func address(fragment string) string {
	site, _, _ := strings.Cut(window.Get("location").Get("href").String(), "#")
	if fragment == "" {
		return site
	}
	return site + "#" + fragment
}

func setAddress(how, fragment string) { window.Get("history").Call(how, nil, "", address(fragment)) }

func homeFragment() string {
	if backend.Host.Call("holds", notebook.PageAsset).Bool() {
		return homeRoute
	}
	return ""
}

// visitLink follows one of the page's own links.
func (p *page) visitLink(fragment string) {
	setAddress("pushState", fragment)
	p.navigate(fragment)
}

func (p *page) navigate(fragment string) {
	if !p.mayLeave() {
		return
	}
	p.close()
	go p.engine.Start() //nolint:errcheck // only a head start; opening a notebook reports a failure
	if fragment == homeFragment() {
		p.showHome()
		return
	}
	p.opening = true
	visit := p.visit
	p.background("Opening the notebook", func() error {
		source, err := load(fragment)
		if err == nil {
			err = p.engine.Start()
		}
		switch {
		case visit != p.visit:
			return nil
		case err != nil:
			p.showHome()
			return err
		}
		p.open(source)
		if route, name, _ := strings.Cut(fragment, "="); route == exampleRoute {
			p.example = name
		}
		return nil
	})
}

func load(fragment string) (*session.Source, error) {
	route, value, _ := strings.Cut(fragment, "=")
	switch route {
	case "":
		archive, err := backend.Asset(notebook.PageAsset)
		if err != nil {
			return nil, err
		}
		return session.FromFile(bridge.Named(archive, notebook.PageAsset))
	case savedRoute:
		return session.FromStorage(value)
	case sharedRoute:
		return session.FromLink(value)
	case exampleRoute:
		return session.FromExample(value)
	case dataRoute:
		if path, err := url.PathUnescape(value); err == nil && path != "" {
			return session.FromHostedData(path)
		}
	}
	return nil, errors.New("this link is cut off, or is not one of Basisbook's")
}

// mayLeave asks before going away from work that could not be saved.
func (p *page) mayLeave() bool {
	return !p.wouldLoseWork() || window.Call("confirm", "This notebook could not be saved in the browser. Leave it all the same?").Bool()
}

func (p *page) wouldLoseWork() bool {
	if p.session == nil {
		return false
	}
	p.flushDrafts()
	return p.saveFailure() != nil
}

// saveFailure says why the open notebook is neither in the browser's storage nor in a file, or is nil.
func (p *page) saveFailure() error {
	if p.session == nil || p.editor.downloaded == p.session.Notebook() {
		return nil
	}
	return p.session.Saving().Failure
}

func (p *page) close() {
	p.engine.Close()
	p.visit++
	p.session, p.opening, p.example, p.notices = nil, false, "", nil
	p.editor, p.share = editor{}, share{}
}

func (p *page) open(source *session.Source) {
	p.close()
	p.editor = newEditor()
	p.session = p.engine.Open(source, session.Events{
		Changed: func() { p.refresh() },
		Notice:  p.inform,
		Saved:   func(id string) { setAddress("replaceState", savedRoute+"="+id) },
	})
	p.refresh(func() { window.Call("scrollTo", 0, 0) })
}

// openNew opens a notebook that has no address yet.
func (p *page) openNew(source *session.Source) error {
	if err := p.engine.Start(); err != nil {
		return err
	}
	if p.mayLeave() {
		setAddress("pushState", currentFragment())
		p.open(source)
	}
	return nil
}
