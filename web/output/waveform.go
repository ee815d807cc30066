//go:build js

package output

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/view"
)

// waveform is the strip that shows one of a player's tracks. A click on it goes to that place in that track.
type waveform struct {
	app.Compo
	Input  input[view.Track]
	Player *playerView
	Track  int

	strip    surface
	requests latest
}

func (w *waveform) OnMount(ctx app.Context) {
	w.strip.height = 44
	w.strip.attach(w.JSValue())
	w.strip.on(w.strip.canvas, "click", func(e app.Value) {
		w.Player.choose(w.Track)
		w.Player.seek(w.strip.locate(e).X / w.strip.width)
		ctx.Update()
	})
	w.OnUpdate(ctx)
}

func (w *waveform) OnDismount() {
	w.requests.forget()
	w.strip.detach()
}

func (w *waveform) OnUpdate(app.Context) {
	track := w.Input.value
	request := view.WindowRequest{Traces: view.Traces{Table: track.Table}, First: max(track.Column, 0), Count: 1}
	w.requests.forget()
	w.requests.ask(func(current func() bool) {
		w.Input.host.Window(request, func(window *view.Window) {
			if !current() || window == nil {
				return
			}
			figure := *window.Figure
			figure.Compact, figure.X.Hidden, figure.Y = true, true, view.Axis{Min: -0.5, Max: 0.5, Reverse: true, Hidden: true}
			w.strip.show(&figure)
			if w.Player.voice == nil {
				w.Player.seconds = window.End - window.Start
				w.Player.showPosition()
			}
		})
	})
}

func (w *waveform) Render() app.UI {
	return app.Div().Class("output-waveform").Body(stage("Waveform of " + w.Input.value.Label))
}
