//go:build js

// Package output shows what a cell puts out: figures, tables, traces, players and cards.
//
// Components own the markup. What changes with every move of the pointer
// (canvases, tooltips, the cells of a table) is set directly, since any update
// through go-app renders all the components above it too.
package output

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/view"
)

// Host is the way to a cell's result. Replies come later, on any goroutine, or never if the result has gone.
type Host interface {
	Window(view.WindowRequest, func(*view.Window))
	Rows(view.RowsRequest, func(*view.Rows))
	Sound(view.Track, func(*view.Sound))
	Save(view.SaveRequest)
	Act(view.Action)
}

// Panel shows a cell's outputs. version changes whenever they do.
func Panel(cellID, version string, outputs []view.Output, host Host) app.UI {
	return &panel{CellID: cellID, Input: given(version, host, outputs)}
}

// input is what a component is given. go-app compares it deeply on every
// render, which is quick: a new version differs in the first field, and an old
// one holds the same pointers.
type input[T any] struct {
	version string
	host    Host
	value   T
}

func given[T any](version string, host Host, value T) input[T] { return input[T]{version, host, value} }

// openTabs remembers each cell's tab, since moving a cell mounts its panel anew.
var openTabs = map[string]string{}

type panel struct {
	app.Compo
	CellID string
	Input  input[[]view.Output]
	id     string
}

// CompoID makes go-app replace the panel when another cell takes its place.
func (p *panel) CompoID() string { return p.CellID }

func (p *panel) OnInit() { p.id = newID() }

func (p *panel) sections() (names []string, open int) {
	for _, output := range p.Input.value {
		if output.Section != "" && !slices.Contains(names, output.Section) {
			names = append(names, output.Section)
		}
	}
	return names, max(0, slices.Index(names, openTabs[p.CellID]))
}

func (p *panel) Render() app.UI {
	root := app.Div().Class("outputs")
	parts := []app.UI{p.renderSection("")}
	names, open := p.sections()
	if len(names) == 0 {
		return root.Body(parts...)
	}
	tabs := make([]app.UI, len(names))
	for i, name := range names {
		tab := app.Button().Type("button").Class("output-tab").Role("tab").ID(p.tabID(i)).
			Aria("selected", i == open).Aria("controls", p.id).TabIndex(-1).Text(name).
			OnClick(func(app.Context, app.Event) { p.open(i) })
		if i == open {
			tab.TabIndex(0)
		}
		tabs[i] = tab
	}
	return root.Body(append(parts,
		app.Div().Class("output-tabs").Role("tablist").Aria("label", "Outputs").OnKeyDown(p.onTabKey).Body(tabs...),
		p.renderSection(names[open]).ID(p.id).Role("tabpanel").Aria("labelledby", p.tabID(open)),
	)...)
}

func (p *panel) tabID(i int) string { return fmt.Sprintf("%s-%d", p.id, i) }

func (p *panel) open(i int) {
	if names, _ := p.sections(); i < len(names) {
		openTabs[p.CellID] = names[i]
		document().Call("getElementById", p.tabID(i)).Call("focus")
	}
}

func (p *panel) onTabKey(_ app.Context, e app.Event) {
	names, open := p.sections()
	last := len(names) - 1
	if to, ok := map[string]int{"ArrowLeft": open + last, "ArrowRight": open + 1, "Home": 0, "End": last}[e.Get("key").String()]; ok {
		e.PreventDefault()
		p.open(to % len(names))
	}
}

func (p *panel) renderSection(name string) app.HTMLDiv {
	var items []app.UI
	for _, output := range p.Input.value {
		if output.Section != name {
			continue
		}
		item := app.Div().Class("output")
		if output.Half {
			item.Class("output-half")
		}
		parts := []app.UI{p.component(output)}
		if output.Legend != "" {
			parts = append(parts, app.P().Class("output-caption output-legend").Text(output.Legend))
		}
		items = append(items, item.Body(parts...))
	}
	return app.Div().Class("output-grid").Body(items...)
}

func (p *panel) component(output view.Output) app.UI {
	version, host, in := p.Input.version, p.Input.host, section{Section: output.Section}
	switch {
	case output.Figure != nil:
		return &figureView{section: in, Input: given(version, host, output.Figure)}
	case output.Traces != nil:
		return &tracesView{section: in, Input: given(version, host, output.Traces)}
	case output.Table != nil:
		return &tableView{section: in, Input: given(version, host, tableInput{Table: *output.Table})}
	case output.Player != nil:
		return &playerView{section: in, Input: given(version, host, output.Player)}
	}
	return &cardsView{section: in, Input: given(version, host, output.Cards)}
}

// section keeps a component's state, such as its zoom, from passing to one in another tab.
type section struct{ Section string }

// CompoID makes go-app replace the component when the tab changes.
func (s section) CompoID() string { return s.Section }
