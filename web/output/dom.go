//go:build js

package output

import (
	"fmt"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/plot"
)

func document() app.Value { return app.Window().Get("document") }

func find(root app.Value, selector string) app.Value { return root.Call("querySelector", selector) }

var lastID int

func newID() string {
	lastID++
	return "output-" + strconv.Itoa(lastID)
}

// newChild adds an element that go-app knows nothing of, and so leaves alone.
func newChild(parent app.Value, tag, class string) app.Value {
	child := document().Call("createElement", tag)
	child.Set("className", class)
	parent.Call("appendChild", child)
	return child
}

// setPixels goes through the CSSOM, since the page's policy forbids style attributes.
func setPixels(element app.Value, property string, pixels float64) {
	element.Get("style").Call("setProperty", property, strconv.FormatFloat(pixels, 'f', 2, 64)+"px")
}

func moveTo(element app.Value, at plot.Point) {
	setPixels(element, "left", at.X)
	setPixels(element, "top", at.Y)
}

func setClass(element app.Value, class string, on bool) {
	element.Get("classList").Call("toggle", class, on)
}

// guarded keeps a fault in one output from ending the whole page.
func guarded(work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			app.Window().Get("console").Call("error", fmt.Sprint("an output failed on a fault in Basisbook: ", cause))
		}
	}()
	work()
}

// callback wraps a handler for JavaScript. It must be released.
func callback(handle func(argument app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		guarded(func() { handle(append(args, app.Undefined())[0]) })
		return nil
	})
}

// after runs work once, later.
func after(delay time.Duration, work func()) *time.Timer {
	return time.AfterFunc(delay, func() { guarded(work) })
}

// once wraps a handler that JavaScript calls exactly once.
func once(handle func(argument app.Value)) (handler app.Func) {
	handler = callback(func(argument app.Value) {
		handler.Release()
		handle(argument)
	})
	return handler
}

// nextFrame runs work before the browser next paints.
func nextFrame(work func()) {
	app.Window().Call("requestAnimationFrame", once(func(app.Value) { work() }))
}

// nextTask runs work once the browser has had a turn, which a Go timer that is already due would not give it.
func nextTask(work func()) { app.Window().Call("setTimeout", once(func(app.Value) { work() })) }

// listeners holds what must be undone when a component goes.
type listeners []func()

func (l *listeners) on(target app.Value, event string, handle func(event app.Value)) {
	handler := callback(handle)
	target.Call("addEventListener", event, handler, map[string]any{"passive": false})
	*l = append(*l, func() {
		target.Call("removeEventListener", event, handler)
		handler.Release()
	})
}

func (l *listeners) onResize(target app.Value, handle func()) {
	handler := callback(func(app.Value) { handle() })
	observer := app.Window().Get("ResizeObserver").New(handler)
	observer.Call("observe", target)
	*l = append(*l, func() {
		observer.Call("disconnect")
		handler.Release()
	})
}

func (l *listeners) release() {
	for _, undo := range *l {
		undo()
	}
	*l = nil
}
