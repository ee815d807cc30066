//go:build js

package output

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/plot"
	"github.com/basisbook/basisbook/core/view"
)

// handles lays a button over each of a figure's handles, to drag or to move with the arrow keys.
type handles struct {
	plot    *explorer
	act     func(view.Action)
	buttons []app.Value

	// While a handle moves, results that were computed for its earlier places
	// must neither pull it back nor rescale the axes under the pointer.
	moved    *view.Handle
	dragging bool
	movedAt  time.Time
	frozen   bool // the viewport is ours, and is given back after the drag
	sending  bool
}

// held returns the figure with the handle that is on the move where the user put it.
func (h *handles) held(figure *view.Figure) *view.Figure {
	if h.moved == nil || !h.dragging && time.Since(h.movedAt) > 400*time.Millisecond {
		return figure
	}
	changed := *figure
	changed.Handles = slices.Clone(figure.Handles)
	for i, handle := range changed.Handles {
		if handle.Setting == h.moved.Setting {
			changed.Handles[i] = *h.moved
		}
	}
	return &changed
}

func (h *handles) place() {
	scene, all := h.plot.scene, h.plot.figure.Handles
	for len(h.buttons) < len(all) {
		h.add(len(h.buttons))
	}
	for i, button := range h.buttons {
		if i >= len(all) {
			button.Set("hidden", true)
			continue
		}
		at := plot.Point{X: scene.X.Pixel(all[i].X), Y: scene.Y.Pixel(all[i].Y)}
		button.Set("hidden", !scene.Area.Grown(2).Contains(at))
		button.Call("setAttribute", "aria-label", fmt.Sprintf("%s, at %.3g, %.3g. Drag it, or use the arrow keys.", all[i].Label, all[i].X, all[i].Y))
		moveTo(button, at)
	}
}

func (h *handles) add(i int) {
	button := newChild(h.plot.stage, "button", "output-handle")
	button.Set("type", "button")
	h.buttons = append(h.buttons, button)
	h.plot.on(button, "pointerdown", func(e app.Value) {
		button.Call("setPointerCapture", e.Get("pointerId"))
		h.dragging, h.frozen = true, h.plot.viewport == plot.Viewport{}
		h.plot.viewport = plot.Viewport{X: h.plot.scene.X.Span, Y: h.plot.scene.Y.Span}
	})
	h.plot.on(button, "pointermove", func(e app.Value) {
		if h.dragging {
			h.move(i, h.plot.locate(e))
		}
	})
	h.plot.on(button, "lostpointercapture", func(app.Value) {
		if h.dragging = false; h.frozen {
			h.plot.look(plot.Viewport{})
		}
	})
	h.plot.on(button, "keydown", func(e app.Value) {
		if by, ok := arrows[e.Get("key").String()]; ok && i < len(h.plot.figure.Handles) {
			e.Call("preventDefault")
			scene, handle := h.plot.scene, h.plot.figure.Handles[i]
			step := scene.Area.Height() / 50
			h.move(i, plot.Point{X: scene.X.Pixel(handle.X) + by.X*step, Y: scene.Y.Pixel(handle.Y) + by.Y*step})
		}
	})
}

// valueAt rounds to the digits that a pixel can tell apart.
func valueAt(scale *plot.Scale, pixel float64) float64 {
	value := scale.Value(pixel)
	digits := 1 + math.Floor(math.Log10(math.Abs(value))) - math.Floor(math.Log10(math.Abs(scale.Value(pixel+1)-value)))
	if !(digits >= 1) {
		return 0
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', int(min(digits, 17)), 64), 64) // it was just written
	return rounded
}

func (h *handles) move(i int, to plot.Point) {
	scene, figure := h.plot.scene, h.plot.figure
	if scene == nil || i >= len(figure.Handles) {
		return
	}
	handle, at := figure.Handles[i], scene.Area.Grown(-1).Nearest(to)
	handle.X, handle.Y = valueAt(&scene.X, at.X), valueAt(&scene.Y, at.Y)
	h.moved, h.movedAt = &handle, time.Now()
	h.plot.show(h.held(figure))
	if h.sending {
		return
	}
	h.sending = true
	after(80*time.Millisecond, func() { // each message reruns the cell, so only the latest place goes
		h.sending = false
		// Without a label, the steps of a drag undo as one.
		h.act(view.SetAction("", h.moved.Setting, fmt.Sprintf("%g,%g", h.moved.X, h.moved.Y)))
	})
}
