//go:build js

package output

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/plot"
)

// explorer is a surface that pans, zooms and picks, by mouse, touch and keyboard.
// The wheel alone and an upright swipe are left to scroll the page.
type explorer struct {
	surface
	moved func(plot.Viewport) // decides what a move leads to; the zero Viewport is a reset
	// pick, if set, gets the rows in a dragged box, or with toggle one that was clicked.
	pick      func(rows []int32, toggle bool)
	selecting bool                  // a plain drag picks instead of panning
	key       func(key string) bool // if set, may claim a key first

	pointers          []pointer
	origin            plot.Point // of the drag
	dragged, brushing bool
	brush, speech     app.Value
	cursor            int // see plot.Scene.Step
	current           *plot.Reading
}

type pointer struct {
	id int
	at plot.Point
}

const zoomStep = 1.5

// explorable is the markup that an explorer attaches to.
func explorable(alternative, keys string) app.HTMLDiv {
	keys += " Plus and minus zoom, and 0 resets. Full stop and comma step through the values."
	return stage(alternative).Class("output-explorable").TabIndex(0).Role("group").Aria("roledescription", "interactive plot").
		Aria("label", alternative).Aria("description", keys).DataSet("keys", keys)
}

func (x *explorer) attach(root app.Value) {
	x.surface.attach(root)
	x.cursor = -1
	x.brush, x.speech = newChild(x.stage, "div", "output-brush"), newChild(x.stage, "div", "visually-hidden")
	x.brush.Set("hidden", true)
	x.speech.Call("setAttribute", "aria-live", "polite")
	x.followPointer()
	x.on(x.canvas, "pointerdown", x.onDown)
	x.on(x.canvas, "pointermove", x.onMove)
	x.on(x.canvas, "pointerup", x.onUp)
	x.on(x.canvas, "pointercancel", x.onUp)
	x.on(x.canvas, "wheel", x.onWheel)
	x.on(x.canvas, "dblclick", func(app.Value) { x.reset() })
	x.on(x.canvas, "touchmove", func(e app.Value) {
		if e.Get("touches").Length() > 1 && e.Get("cancelable").Bool() {
			e.Call("preventDefault")
		}
	})
	x.on(x.stage, "keydown", x.onKey)
	x.on(x.stage, "blur", func(app.Value) { x.point(nil) })
}

func (x *explorer) move(from, to plot.Point, zoom float64) {
	if x.scene != nil {
		x.moved(x.scene.Move(from, to, zoom))
	}
}

// nudge pans by a share of the plot and zooms about its centre.
func (x *explorer) nudge(right, down, zoom float64) {
	if x.scene != nil {
		area := x.scene.Area
		from := area.Centre()
		x.move(from, plot.Point{X: from.X + right*area.Width(), Y: from.Y + down*area.Height()}, zoom)
	}
}

func (x *explorer) reset() { x.moved(plot.Viewport{}) }

// zoomTools are the buttons for those without a wheel, or who have not found it.
func (x *explorer) zoomTools() []app.UI {
	return []app.UI{
		tool("zoom-in", "Zoom in", func() { x.nudge(0, 0, zoomStep) }).Attr("title", "Zoom in (or pinch, or Ctrl and the wheel); drag to move"),
		tool("zoom-out", "Zoom out", func() { x.nudge(0, 0, 1/zoomStep) }),
		tool("reset", "Reset the view", x.reset),
	}
}

func (x *explorer) onDown(e app.Value) {
	if e.Get("button").Int() != 0 || len(x.pointers) == 2 {
		return
	}
	x.canvas.Call("setPointerCapture", e.Get("pointerId"))
	x.origin = x.locate(e)
	x.pointers = append(x.pointers, pointer{e.Get("pointerId").Int(), x.origin})
	x.dragged = len(x.pointers) > 1
	x.brushing = !x.dragged && x.pick != nil && (x.selecting || e.Get("shiftKey").Bool())
}

func (x *explorer) pointerOf(e app.Value) int {
	for i, p := range x.pointers {
		if p.id == e.Get("pointerId").Int() {
			return i
		}
	}
	return -1
}

func gap(a, b plot.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func (x *explorer) onMove(e app.Value) {
	i := x.pointerOf(e)
	if i < 0 {
		return
	}
	const tremor = 4 // pixels that a click may slip
	from, to := x.pointers[i].at, x.locate(e)
	if x.dragged = x.dragged || gap(x.origin, to) > tremor; !x.dragged {
		return
	}
	x.pointers[i].at = to
	switch {
	case len(x.pointers) == 2:
		other := x.pointers[1-i].at
		x.move(plot.Between(from, other).Centre(), plot.Between(to, other).Centre(), max(gap(to, other), 1)/max(gap(from, other), 1))
	case x.brushing:
		box := plot.Between(x.origin, to)
		x.point(nil)
		x.brush.Set("hidden", false)
		moveTo(x.brush, plot.Point{X: box.Left, Y: box.Top})
		setPixels(x.brush, "width", box.Width())
		setPixels(x.brush, "height", box.Height())
	default:
		x.move(from, to, 1)
	}
}

func (x *explorer) onUp(e app.Value) {
	i := x.pointerOf(e)
	if i < 0 {
		return
	}
	x.pointers = append(x.pointers[:i], x.pointers[i+1:]...)
	x.brush.Set("hidden", true)
	switch {
	case e.Get("type").String() == "pointercancel" || x.pick == nil || x.scene == nil:
	case !x.dragged:
		x.toggle(x.probe(e))
	case x.brushing:
		x.pick(x.scene.RowsWithin(plot.Between(x.origin, x.locate(e))), false)
	}
}

func (x *explorer) toggle(reading *plot.Reading) {
	if x.pick != nil && reading != nil && reading.Row >= 0 {
		x.pick([]int32{reading.Row}, true)
	}
}

// onWheel zooms with Ctrl or ⌘, which is also how a trackpad reports a pinch, and pans on a sideways scroll.
func (x *explorer) onWheel(e app.Value) {
	unit := 1.0
	if e.Get("deltaMode").Int() != 0 { // in lines
		unit = 16
	}
	at, across, down := x.locate(e), unit*e.Get("deltaX").Float(), unit*e.Get("deltaY").Float()
	switch {
	case e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool():
		x.move(at, at, math.Exp(-max(-30, min(down, 30))/100))
	case math.Abs(across) > 2*math.Abs(down) && x.viewport.X.Length() > 0:
		x.move(at, plot.Point{X: at.X - across, Y: at.Y}, 1)
	default:
		return
	}
	e.Call("preventDefault")
}

func (x *explorer) onKey(e app.Value) {
	if !e.Get("target").Equal(x.stage) || e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool() || e.Get("altKey").Bool() {
		return
	}
	if key := e.Get("key").String(); x.key != nil && x.key(key) || x.press(key) {
		e.Call("preventDefault")
	}
}

// arrows gives the direction of each arrow key.
var arrows = map[string]plot.Point{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}

func (x *explorer) press(key string) bool {
	if to, ok := arrows[key]; ok {
		x.nudge(-to.X/10, -to.Y/10, 1)
		return true
	}
	switch key {
	case "+", "=":
		x.nudge(0, 0, zoomStep)
	case "-":
		x.nudge(0, 0, 1/zoomStep)
	case "0", "Home":
		x.reset()
	case ".":
		x.step(1)
	case ",":
		x.step(-1)
	case "Enter", " ":
		x.toggle(x.current)
	default:
		return false
	}
	return true
}

// say has a screen reader speak.
func (x *explorer) say(text string) { x.speech.Set("textContent", text) }

func (x *explorer) step(by int) {
	if x.scene == nil {
		return
	}
	if x.current, x.cursor = x.scene.Step(x.cursor, by); x.current != nil {
		x.say(x.current.String())
	}
	x.point(x.current)
}
