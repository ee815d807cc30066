//go:build js

package web

import (
	"errors"
	"fmt"
	"strings"
	"syscall/js"
	"time"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/web/output"
)

func (p *page) saveFile() { p.export("Saving the notebook", notebook.Extension, p.session.Archive) }

func (p *page) saveWebPage() { p.export("Making the web page", ".html", p.session.WebPage) }

func (p *page) export(what, extension string, pack func() (js.Value, error)) {
	p.flushDrafts()
	saved := p.session.Notebook()
	p.background(what, func() error {
		blob, err := pack()
		if err == nil {
			output.Download(notebook.SafeName(displayTitle(saved.Title))+extension, blob)
			p.editor.downloaded = saved
		}
		return err
	})
}

func (p *page) saveTable(id string, request view.SaveRequest) {
	open, name := p.session, request.Table
	if status := open.Statuses()[id]; status.Stale {
		if status.State.Busy() {
			p.saveWhenCurrent(id, request)
		} else {
			p.fail(errors.New("this result is out of date, so it was not saved: run the cell first"))
		}
		return
	}
	if request.Column != view.AllColumns {
		name = fmt.Sprint(name, "-", request.Column+1)
	}
	p.background("Saving "+name, func() error {
		blob, err := open.Table(id, request)
		if err == nil {
			output.Download(notebook.SafeName(strings.TrimPrefix(name, view.InputPrefix))+"."+request.Format, blob)
		}
		return err
	})
}

// saveWhenCurrent waits, so that a quick click after an edit saves the new result and never the old.
func (p *page) saveWhenCurrent(id string, request view.SaveRequest) {
	open := p.session
	time.AfterFunc(100*time.Millisecond, func() {
		if p.session == open && open.Notebook().Cell(id) != nil {
			p.saveTable(id, request)
		}
	})
}
