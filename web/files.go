//go:build js

package web

import (
	"fmt"
	"slices"
	"syscall/js"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/web/session"
)

// destination says where picked files go. The zero value is the notebook's end.
type destination struct {
	cell     string // whose files they replace
	expected bool   // the cell is asking for particular files
	above    string
	input    string // of the cell below, which is to read them
}

func (p *page) pickFiles(to destination) {
	p.editor.picking = to
	byID("file-picker").Call("click")
}

// addData puts the user's files in new cells, or in the one they were picked for. It blocks.
func (p *page) addData(files []js.Value, to destination) error {
	open := p.session
	fresh, err := open.Admit(files)
	if p.session != open || len(fresh) == 0 {
		return err
	}
	names := make([]string, len(fresh))
	for i, file := range fresh {
		names[i] = file.Name
	}
	var first string
	for i, group := range notebook.Group(names) {
		var members []notebook.File
		for _, k := range group {
			members = append(members, fresh[k])
		}
		if asking := p.askingFor(members, to); asking != "" {
			p.editor.refused[asking] = members
		} else if i == 0 && to.cell != "" {
			p.replaceFiles(to.cell, members)
		} else {
			p.insert(p.position(to.above), notebook.Cell{Kind: notebook.DataKind, Files: members})
			if first == "" {
				first = open.Notebook().Cells[p.position(to.above)-1].ID
			}
		}
	}
	switch {
	case first != "" && to.input != "":
		p.setInput(to.above, to.input, view.Ref{Cell: first})
		p.reveal(to.above)
	case first != "":
		p.reveal(first)
	}
	return err
}

// askingFor returns the cell that these files were meant for, though their hashes are not the ones it names.
func (p *page) askingFor(files []notebook.File, to destination) string {
	if to.expected {
		return to.cell
	}
	for id, status := range p.session.Statuses() {
		for _, missing := range status.Missing {
			if to.cell == "" && slices.ContainsFunc(files, func(f notebook.File) bool { return f.Name == missing.Name }) {
				return id
			}
		}
	}
	return ""
}

func (p *page) replaceFiles(id string, files []notebook.File) {
	delete(p.editor.refused, id)
	p.session.EditCell(id, "", func(c *notebook.Cell) { c.Files = files })
}

// takeFiles handles files that were dropped, picked or pasted.
func (p *page) takeFiles(files []js.Value) {
	target := p.editor.picking
	p.editor.picking = destination{}
	p.background("Reading the file", func() error {
		defer document.Get("documentElement").Get("dataset").Delete("pending")
		var data []js.Value
		for _, file := range files {
			if !notebook.IsNotebookName(file.Get("name").String()) {
				data = append(data, file)
				continue
			}
			source, err := session.FromFile(file)
			if err == nil {
				err = p.openNew(source)
			}
			if err != nil { // said last, since opening a notebook for the other files clears the notices
				defer p.fail(fmt.Errorf("`%s`: %w", file.Get("name").String(), err))
				continue
			}
			p.session.Keep()
		}
		if len(data) == 0 {
			return nil
		}
		if p.session == nil {
			if err := p.openNew(session.Blank(session.TitleFor(data[0].Get("name").String()))); err != nil {
				return err
			}
		}
		return p.addData(data, target)
	})
}
