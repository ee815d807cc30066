//go:build js

package web

import (
	"errors"
	"time"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
)

type draftKey struct{ cell, setting string }

// draft is a value that is still being typed, or that is not valid.
type draft struct {
	text, problem string
	timer         *time.Timer
}

// typingPause is how long a field waits for the next key before its value counts.
const typingPause = 500 * time.Millisecond

func (p *page) changeSetting(id string, setting *view.Setting, text string, typing bool) {
	key, open := draftKey{id, setting.Name}, p.session
	if d := p.editor.drafts[key]; d != nil && d.timer != nil {
		d.timer.Stop()
	}
	d := &draft{text: text}
	p.editor.drafts[key] = d
	commit := func() {
		if p.session != open {
			return
		}
		d.timer = nil
		if value, err := setting.Check(text); err != nil {
			d.problem = "this must be " + setting.Takes()
			if cause := errors.Unwrap(err); cause != nil {
				d.problem = cause.Error()
			}
		} else {
			delete(p.editor.drafts, key)
			p.session.EditCell(id, setting.Name, func(c *notebook.Cell) { c.Set(setting.Name, value) })
		}
		p.refresh()
	}
	if typing {
		d.timer = time.AfterFunc(typingPause, commit)
		return
	}
	commit()
	p.session.EndTopic()
}

// flushDrafts counts what is being typed now, without waiting for the pause.
func (p *page) flushDrafts() {
	for key, d := range p.editor.drafts {
		if c := p.session.Notebook().Cell(key.cell); c != nil && d.timer != nil {
			p.changeSetting(key.cell, p.kindOf(c).Setting(key.setting), d.text, false)
		}
	}
}
