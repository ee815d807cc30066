//go:build js

package output

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/plot"
	"github.com/basisbook/basisbook/core/view"
)

// figureView is a figure with its tools, caption and selected rows.
type figureView struct {
	app.Compo
	section
	Input input[*view.Figure]

	ctx     app.Context
	plot    explorer
	handles handles
	picks   int       // counts the changes of the selection
	note    app.Value // on the labels that are left out
	pointed *plot.Reading
	names   latest
}

func (f *figureView) OnMount(ctx app.Context) {
	f.ctx = ctx
	f.handles = handles{plot: &f.plot, act: func(action view.Action) { f.Input.host.Act(action) }}
	f.plot.moved, f.plot.drawn, f.plot.pointed = f.plot.look, f.onDrawn, f.nameRow
	f.plot.key = func(key string) bool {
		cancel := key == "Escape" && f.plot.picked != nil
		if cancel {
			f.pick(nil, false)
		}
		return cancel
	}
	f.plot.attach(f.JSValue())
	f.note = newChild(f.plot.stage, "div", "output-note")
	f.OnUpdate(ctx)
}

func (f *figureView) OnDismount() {
	f.names.forget()
	f.plot.detach()
}

func (f *figureView) OnUpdate(app.Context) {
	before, figure := f.plot.figure, f.Input.value
	if f.plot.viewport != (plot.Viewport{}) && !plot.Carries(before, figure) {
		f.plot.viewport = plot.Viewport{}
	}
	// Row numbers mean nothing in another result.
	f.plot.picked, f.plot.current, f.plot.pick = nil, nil, nil
	if figure.Select != nil {
		f.plot.pick = f.pick
	}
	f.names.forget()
	f.plot.show(f.handles.held(figure))
	nextTask(func() {
		if f.plot.stage != nil && figure == f.Input.value {
			f.plot.canvas.Set("ariaDescription", plot.Describe(figure))
		}
	})
}

func (f *figureView) onDrawn() {
	f.handles.place()
	setClass(f.plot.stage, "output-moved", f.plot.viewport != plot.Viewport{})
	if f.plot.moving == nil {
		note := unprinted(f.plot.scene, "zoom in")
		if f.note.Set("textContent", note); note != "" {
			setClass(f.note, "output-used", true)
		}
	}
}

// unprinted tells of the labels that a scene has no room for, and what to do.
func unprinted(scene *plot.Scene, remedy string) string {
	if scene.Unprinted == 0 {
		return ""
	}
	return fmt.Sprintf("No room for %d of %d labels: %s.", scene.Unprinted, scene.Labels, remedy)
}

// nameRow looks up the name of a row that the figure has none for, and shows it if the pointer is still there.
func (f *figureView) nameRow(reading *plot.Reading) {
	if f.pointed = reading; reading == nil || reading.Row < 0 || reading.Title != "" || f.Input.value.Select == nil {
		return
	}
	request := view.RowsRequest{Table: f.Input.value.Select.Table, Pick: []int32{reading.Row}, Rows: 1}
	f.names.ask(func(current func() bool) {
		f.Input.host.Rows(request, func(rows *view.Rows) {
			if !current() || f.pointed != reading || rows == nil || len(rows.Labels) == 0 {
				return
			}
			reading.Title = cmp.Or(rows.LabelHeading, "Row") + " " + rows.Labels[0]
			if f.plot.point(reading); reading == f.plot.current {
				f.plot.say(reading.String())
			}
		})
	})
}

func (f *figureView) pick(rows []int32, toggle bool) {
	if toggle {
		row := rows[0]
		rows = slices.Clone(f.plot.picked)
		if i, found := slices.BinarySearch(rows, row); found {
			rows = slices.Delete(rows, i, i+1)
		} else {
			rows = slices.Insert(rows, i, row)
		}
	}
	if len(rows) == 0 {
		rows = nil
	}
	f.plot.picked = rows
	f.plot.say(fmt.Sprint(len(rows), " selected"))
	f.picks++
	f.plot.redraw()
	f.ctx.Update()
}

func (f *figureView) Render() app.UI {
	figure := f.Input.value
	keys, tools := "Arrow keys pan.", f.plot.zoomTools()
	if figure.Z != nil {
		keys = "Arrow keys rotate."
	}
	root := app.Figure().Class("output-figure")
	if figure.Select != nil {
		keys += " Enter selects a point, and Escape clears."
		toggle := func() { f.plot.selecting = !f.plot.selecting }
		tools = append(tools, tool("select", "Select points", toggle).Aria("pressed", f.plot.selecting).
			Attr("title", "Select points: click them, or drag a box (Shift and drag works at any time)"))
		if f.plot.selecting {
			root.Class("output-selecting")
		}
	}
	return root.Body(
		header(figure.Title, append(tools, &exporter{Of: &f.plot.surface})...),
		explorable(alternative(figure), keys),
		f.renderSelection(),
		app.FigCaption().Text(cmp.Or(figure.Caption, alternative(figure))),
	)
}

// alternative names a figure for those who cannot see it. Its caption says the rest.
func alternative(figure *view.Figure) string {
	title := cmp.Or(figure.Title, "Plot")
	if figure.X.Label == "" || figure.Y.Label == "" {
		return title
	}
	return fmt.Sprintf("%s: %s against %s", title, figure.Y.Label, figure.X.Label)
}

func (f *figureView) renderSelection() app.UI {
	root, selection, picked := app.Div().Class("output-selection"), f.Input.value.Select, f.plot.picked
	if selection == nil || picked == nil {
		return root
	}
	buttons := []app.UI{button("quiet", "clear", func() {
		f.pick(nil, false)
		f.takeFocus()
	}).Text("Clear")}
	if selection.Setting != "" {
		buttons = append(buttons, button("primary", "apply", f.applySelection).Text(selection.Label))
	}
	title := fmt.Sprintf("%d selected", len(picked))
	rows := tableInput{Table: view.Table{Name: selection.Table, Title: title}, pick: picked}
	return root.Body(
		header(title, buttons...),
		&tableView{Input: given(fmt.Sprint(f.Input.version, "/", f.picks), f.Input.host, rows)},
	)
}

// takeFocus keeps the keyboard's place when the button that had it goes.
func (f *figureView) takeFocus() { f.plot.stage.Call("focus", map[string]any{"preventScroll": true}) }

func (f *figureView) applySelection() {
	host, selection := f.Input.host, f.Input.value.Select
	if selection == nil || f.plot.picked == nil {
		return
	}
	f.takeFocus()
	host.Rows(view.RowsRequest{Table: selection.Table, Pick: f.plot.picked, Keys: true}, func(rows *view.Rows) {
		if rows != nil && len(rows.Keys) > 0 {
			host.Act(view.Action{Label: selection.Label, Append: map[string][]string{selection.Setting: rows.Keys}})
		}
	})
}
