//go:build js

package web

import (
	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/web/session"
)

// outputHost connects a cell's outputs to its result.
type outputHost struct {
	page    *page
	session *session.Session
	cell    string
}

func (h outputHost) ask(request view.Request, use func(*view.Reply)) {
	go h.page.guard(func() {
		if reply := h.session.Ask(h.cell, request); reply != nil {
			use(reply)
		}
	})
}

func (h outputHost) Window(request view.WindowRequest, use func(*view.Window)) {
	h.ask(view.Request{Window: &request}, func(reply *view.Reply) { use(reply.Window) })
}

func (h outputHost) Rows(request view.RowsRequest, use func(*view.Rows)) {
	h.ask(view.Request{Rows: &request}, func(reply *view.Reply) { use(reply.Rows) })
}

func (h outputHost) Sound(track view.Track, use func(*view.Sound)) {
	track.Spectrogram = nil
	h.ask(view.Request{Sound: &track}, func(reply *view.Reply) { use(reply.Sound) })
}

func (h outputHost) Save(request view.SaveRequest) { h.Act(view.Action{Save: &request}) }

func (h outputHost) Act(action view.Action) {
	if h.page.session == h.session {
		h.page.guard(func() { h.page.act(h.cell, action) })
	}
}
