//go:build js

package web

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/web/icon"
	"github.com/basisbook/basisbook/web/session"
)

func (v *cellView) renderSteps() app.UI {
	p, m, id := v.page, &v.Model, v.Model.Cell.ID
	steps := app.Div().Class("steps")
	if m.Awaiting { // holds their place, so that the cells below do not jump
		return steps.Body(app.Span())
	}
	if len(m.Steps) == 0 || m.Status.State == session.Failed {
		return steps
	}
	items := func() []item { return p.stepItems(id, p.session.Notebook().AfterDependents(id)) }
	menu := func(label string) app.UI {
		return p.menu("steps:"+id, "", func(toggle func()) app.HTMLButton {
			return p.button("button quiet small", toggle, id).Body(words(label), icon.Of("chevron"))
		}, items)
	}
	if !p.kindOf(&m.Cell).IsSource() {
		return steps.Body(menu("Analyse the result further"))
	}
	if m.Last {
		steps.Class("in-sight")
	}
	more := app.Text("")
	parts := []app.UI{app.Span().Class("steps-label").Text("Next")}
	for _, name := range m.Steps {
		kind := view.FindKind(p.engine.Kinds, name)
		if kind.Aside {
			more = menu("All steps")
			continue
		}
		parts = append(parts, p.button("button step", func() {
			for _, line := range items() {
				if line.label == kind.Title {
					line.action()
				}
			}
		}, name).Title("%s", kind.Help).Body(app.Text(kind.Title)))
	}
	return steps.Body(append(parts, more)...)
}

func (p *page) stepItems(from string, at int) (items []item) {
	for _, step := range p.session.Steps(from) {
		kind := view.FindKind(p.engine.Kinds, step.Kind)
		items = append(items, item{label: kind.Title, hint: kind.Help, action: func() { p.addStep(at, from, step) }})
	}
	return items
}

// addStep adds a cell for a step that another cell offered.
func (p *page) addStep(at int, from string, step view.Step) {
	c := notebook.Cell{Kind: step.Kind, Settings: step.Settings, Inputs: map[string]view.Ref{}}
	for name, ref := range step.Inputs {
		if input, ok := strings.CutPrefix(ref.Table, view.InputPrefix); ok && ref.Cell == "" {
			ref = p.session.Notebook().Cell(from).Inputs[input]
		} else if ref.Cell == "" {
			ref.Cell = from
		}
		c.Inputs[name] = ref
	}
	p.insert(at, c)
}
