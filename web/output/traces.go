//go:build js

package output

import (
	"cmp"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/plot"
	"github.com/basisbook/basisbook/core/view"
)

// tracesView scrolls through a recording. A move shows at once with the
// samples at hand, while the engine is asked for those of the new window.
type tracesView struct {
	app.Compo
	section
	Input input[*view.Traces]

	ctx       app.Context
	plot      explorer
	slider    app.Value
	requests  latest
	window    *view.Window // the last answer
	first     int          // column
	gain      float64
	askedWide float64 // the width that the last request was for
}

const sliderSteps = 10000

func (t *tracesView) OnMount(ctx app.Context) {
	t.ctx, t.gain, t.slider = ctx, 1, find(t.JSValue(), ".output-slider")
	t.plot.moved, t.plot.key = t.look, t.onKey
	t.plot.drawn = func() {
		if t.plot.width != t.askedWide {
			t.ask()
		}
	}
	t.plot.attach(t.JSValue())
	t.plot.setWidth(t.plot.stage.Get("clientWidth").Float())
	t.plot.show(t.Input.value.Blank(t.Input.value.Lanes))
	t.plot.on(t.slider, "input", func(app.Value) {
		if t.window != nil {
			length := t.span().Length()
			from := t.window.Start + t.slider.Get("valueAsNumber").Float()/sliderSteps*(t.window.End-t.window.Start-length)
			t.look(plot.Viewport{X: plot.Span{Low: from, High: from + length}})
		}
	})
	t.ask()
}

func (t *tracesView) OnDismount() {
	t.requests.forget()
	t.plot.detach()
}

func (t *tracesView) OnUpdate(app.Context) {
	t.requests.forget()
	if t.slider != nil {
		t.ask()
	}
}

// span is the stretch of time in sight.
func (t *tracesView) span() plot.Span {
	if t.plot.viewport.X.Length() > 0 {
		return t.plot.viewport.X
	}
	return plot.Span{Low: t.window.Figure.X.Min, High: t.window.Figure.X.Max}
}

// look moves to a viewport, but not beyond the recording.
func (t *tracesView) look(to plot.Viewport) {
	if t.window == nil {
		return
	}
	if to == (plot.Viewport{}) {
		t.gain = 1
	} else {
		start, end := t.window.Start, t.window.End
		length := min(to.X.Length(), end-start)
		from := max(start, min(to.X.Low, end-length))
		to = plot.Viewport{X: plot.Span{Low: from, High: from + length}}
	}
	t.plot.look(to)
	t.ask()
}

func (t *tracesView) ask() {
	t.askedWide = t.plot.width
	t.requests.ask(func(current func() bool) {
		span := t.plot.viewport.X
		request := view.WindowRequest{Traces: *t.Input.value, From: span.Low, To: span.High, Pixels: int(t.plot.width), First: t.first, Gain: t.gain}
		t.Input.host.Window(request, func(window *view.Window) {
			if current() && window != nil {
				t.receive(window)
			}
		})
	})
}

func (t *tracesView) receive(window *view.Window) {
	before := t.window
	t.window = window
	if before != nil && (before.Start != window.Start || before.End != window.End) && t.plot.viewport != (plot.Viewport{}) {
		t.look(plot.Viewport{}) // another recording
		return
	}
	t.plot.show(window.Figure)
	span := t.span()
	slack := window.End - window.Start - span.Length()
	t.slider.Set("disabled", slack <= 1e-9*span.Length())
	t.slider.Call("setAttribute", "aria-valuetext", fmt.Sprintf("%.6g to %.6g", span.Low, span.High))
	if slack > 0 && !t.slider.Call("matches", ":active").Bool() {
		t.slider.Set("value", (span.Low-window.Start)/slack*sliderSteps)
	}
	if before == nil || before.First != window.First || before.Columns != window.Columns {
		t.ctx.Update()
	}
}

func (t *tracesView) amplify(factor float64) {
	t.gain = max(1e-6, min(t.gain*factor, 1e6))
	t.ask()
}

func (t *tracesView) turnPage(by int) {
	if w := t.window; w != nil {
		t.first = max(0, min(w.First+by*w.Count, w.Columns-w.Count))
		t.ask()
	}
}

func (t *tracesView) onKey(key string) bool {
	switch key {
	case "ArrowUp":
		t.amplify(zoomStep)
	case "ArrowDown":
		t.amplify(1 / zoomStep)
	case "PageDown":
		t.plot.nudge(-1, 0, 1)
	case "PageUp":
		t.plot.nudge(1, 0, 1)
	default:
		return false
	}
	return true
}

func (t *tracesView) Render() app.UI {
	traces := t.Input.value
	tools := append([]app.UI{
		tool("taller", "More gain", func() { t.amplify(zoomStep) }),
		tool("flatter", "Less gain", func() { t.amplify(1 / zoomStep) }),
	}, t.plot.zoomTools()...)
	var pager []app.UI
	if w := t.window; w != nil && w.Count < w.Columns {
		pager = []app.UI{
			app.Span().Textf("%d–%d of %d", w.First+1, w.First+w.Count, w.Columns),
			tool("up", "Earlier channels", func() { t.turnPage(-1) }).Disabled(w.First == 0),
			tool("chevron", "Later channels", func() { t.turnPage(1) }).Disabled(w.First+w.Count == w.Columns),
		}
	}
	title := cmp.Or(traces.Title, "Signals")
	return app.Figure().Class("output-figure output-traces").Body(
		header(traces.Title, append(tools, &exporter{Of: &t.plot.surface})...),
		explorable(title+": one trace per channel", "Left and right arrows, Page Up and Page Down move in time. Up and down arrows change the gain."),
		app.Div().Class("output-scroll").Body(append([]app.UI{
			tool("back", "Back one window", func() { t.plot.nudge(1, 0, 1) }),
			app.Input().Type("range").Class("output-slider").Max(sliderSteps).Aria("label", "Position in the recording"),
			tool("forward", "Forward one window", func() { t.plot.nudge(-1, 0, 1) }),
		}, pager...)...),
		app.FigCaption().Text(cmp.Or(traces.Caption, title)),
	)
}
