//go:build js

package web

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/web/session"
)

// cellModel is all that a cell's looks depend on. go-app compares it with the
// last one, and renders only the cells that differ.
type cellModel struct {
	Visit    int
	Cell     notebook.Cell
	Number   int
	Last     bool
	Title    string
	Reads    string
	Status   session.Status
	Steps    []string // kinds
	Awaiting bool     // the steps
	Upstream string   // the versions of the inputs, whose columns the settings list
	Sources  []view.Option
	Drafts   map[string][2]string // text and problem, by setting
	Refused  []notebook.File
	Menu     string // the open one with its items, if it is in this cell
	Unfolded bool
	AllNotes bool
	Renaming bool
	Writing  bool
}

func (p *page) cellModel(c *notebook.Cell, status session.Status) cellModel {
	e, n := &p.editor, p.session.Notebook()
	m := cellModel{
		Visit: p.visit, Cell: *c, Number: n.Index(c.ID) + 1, Title: p.titleOf(c), Status: status, Refused: e.refused[c.ID],
		Unfolded: e.unfolded[c.ID], AllNotes: e.allNotes[c.ID], Renaming: e.renaming == c.ID, Writing: e.writing == c.ID,
	}
	m.Last = m.Number == len(n.Cells)
	var reads []view.Ref
	for _, input := range p.kindOf(c).Inputs {
		if ref, given := c.Inputs[input.Name]; given && n.Cell(ref.Cell) != nil {
			reads = append(reads, ref)
			m.Upstream += fmt.Sprintf("%p ", p.session.Shown(ref.Cell))
		}
	}
	m.Reads = p.describeRefs(reads)
	m.Awaiting = p.session.AwaitsSteps(c.ID)
	for _, step := range p.session.Steps(c.ID) {
		m.Steps = append(m.Steps, step.Kind)
	}
	if m.Unfolded || status.State == session.Failed {
		m.Sources = p.sourcesAbove(m.Number - 1)
	}
	for key, d := range e.drafts {
		if key.cell == c.ID {
			if m.Drafts == nil {
				m.Drafts = map[string][2]string{}
			}
			m.Drafts[key.setting] = [2]string{d.text, d.problem}
		}
	}
	if _, owner, _ := strings.Cut(e.menu, ":"); owner == c.ID {
		m.Menu = e.menu
	}
	return m
}

// describeRefs names only the cell where several of its tables are read.
func (p *page) describeRefs(refs []view.Ref) string {
	var names []string
	for _, ref := range refs {
		if slices.ContainsFunc(refs, func(other view.Ref) bool { return other.Cell == ref.Cell && other != ref }) {
			ref.Table = ""
		}
		if name := p.describeRef(ref); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, " and ")
}

func (p *page) describeRef(ref view.Ref) string {
	title := p.titleOf(p.session.Notebook().Cell(ref.Cell))
	if ref.Table != "" {
		return title + " › " + ref.Table
	}
	return title
}

// A reference is a menu's value as "cell/table". An id has no slash.
func refValue(ref view.Ref) string { return ref.Cell + "/" + ref.Table }

func parseRef(value string) view.Ref {
	cell, table, _ := strings.Cut(value, "/")
	return view.Ref{Cell: cell, Table: table}
}

// sourcesAbove lists the tables that the cell at a position can read.
func (p *page) sourcesAbove(position int) (options []view.Option) {
	for i, c := range p.session.Notebook().Cells[:position] {
		if shown := p.session.Shown(c.ID); shown != nil {
			for _, table := range shown.Tables {
				ref := view.Ref{Cell: c.ID, Table: p.session.TableName(c.ID, table.Name)}
				options = append(options, view.Option{Value: refValue(ref), Label: fmt.Sprint(i+1, ". ", p.describeRef(ref))})
			}
		}
	}
	return options
}

// columnsFor lists the columns of a cell's inputs, the main one's first.
func (p *page) columnsFor(c *notebook.Cell) (names []string) {
	inputs := slices.Sorted(maps.Keys(c.Inputs))
	if main := slices.Index(inputs, "data"); main > 0 {
		inputs[0], inputs[main] = inputs[main], inputs[0]
	}
	for _, name := range inputs {
		ref := c.Inputs[name]
		if shown := p.session.Shown(ref.Cell); shown != nil && len(shown.Tables) > 0 {
			names = append(names, shown.Tables[max(0, shown.Index(ref.Table))].ColumnNames...)
		}
	}
	return names
}

// kindOf returns a cell's kind, or a bare one for a note or a kind from a later release.
func (p *page) kindOf(c *notebook.Cell) *view.Kind {
	if kind := view.FindKind(p.engine.Kinds, c.Kind); kind != nil {
		return kind
	}
	return &view.Kind{Name: c.Kind, Title: c.Kind}
}

func (p *page) titleOf(c *notebook.Cell) string {
	switch {
	case c.Title != "":
		return c.Title
	case c.Kind == notebook.NoteKind:
		const longest = 60
		line, _, _ := strings.Cut(strings.TrimLeft(c.Text, "# \n"), "\n")
		if line = strings.NewReplacer("*", "", "`", "").Replace(line); len(line) > longest {
			return strings.ToValidUTF8(line[:longest], "") + "…"
		} else if line != "" {
			return line
		}
		return "Note"
	case len(c.Files) > 0:
		names := make([]string, len(c.Files))
		for i, file := range c.Files {
			names[i] = file.Name
		}
		return strings.Join(names, ", ")
	}
	return p.kindOf(c).Title
}
