package browser_test

import (
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// spot is a place in the window.
type spot struct{ X, Y float64 }

func (s spot) towards(to spot, share float64) spot {
	return spot{s.X + (to.X-s.X)*share, s.Y + (to.Y-s.Y)*share}
}

// frames waits until the page has painted what was asked of it.
func (b *tab) frames() {
	b.Helper()
	b.run(`await new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))`)
}

// within scrolls to an element, and returns the function that finds a place by shares of its width and height.
func (b *tab) within(selector string) func(across, down float64) spot {
	b.Helper()
	b.until(`document.querySelector(%s)?.clientWidth`, selector)
	b.run(`document.querySelector(%s).scrollIntoView({block: "center"})`, selector)
	b.frames()
	box := eval[struct{ X, Y, Width, Height float64 }](b, `document.querySelector(%s).getBoundingClientRect().toJSON()`, selector)
	return func(across, down float64) spot { return spot{box.X + across*box.Width, box.Y + down*box.Height} }
}

func (b *tab) mouse(event input.DispatchMouseEventParams, at spot) {
	b.Helper()
	event.X, event.Y = at.X, at.Y
	_, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, event)
	b.must(err)
}

func (b *tab) hover(at spot) {
	b.Helper()
	b.mouse(input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseMoved}, at)
}

// gestureSteps is the number of moves in a drag or a swipe.
const gestureSteps = 4

func (b *tab) dragMouse(from, to spot, held chromedp.Modifier) {
	b.Helper()
	b.dragAndHold(from, to, held)()
}

func (b *tab) dragAndHold(from, to spot, held chromedp.Modifier) (release func()) {
	b.Helper()
	event := input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMousePressed, Button: input.MouseButtonLeft, Buttons: 1, ClickCount: 1, Modifiers: int64(held)}
	b.mouse(event, from)
	event.Type = input.DispatchMouseEventTypeMouseMoved
	for step := range gestureSteps {
		b.mouse(event, from.towards(to, float64(step+1)/gestureSteps))
	}
	event.Type, event.Buttons = input.DispatchMouseEventTypeMouseReleased, 0
	return func() { b.mouse(event, to) }
}

func (b *tab) wheel(at spot, down float64, held chromedp.Modifier) {
	b.Helper()
	const drift = 0.01 // the protocol wants both directions, and a zero would not be sent
	b.mouse(input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseWheel, DeltaX: drift, DeltaY: down, Modifiers: int64(held)}, at)
}

// swipe moves each of some fingers from one place to another. One that stays put is a tap.
func (b *tab) swipe(fingers ...[2]spot) {
	b.Helper()
	send := func(kind input.DispatchTouchEventType, share float64, down [][2]spot) {
		points := []*input.TouchPoint{}
		for id, finger := range down {
			at := finger[0].towards(finger[1], share)
			points = append(points, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(id))})
		}
		_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
		b.must(err)
	}
	send(input.DispatchTouchEventTypeTouchStart, 0, fingers)
	for step := range gestureSteps {
		send(input.DispatchTouchEventTypeTouchMove, float64(step+1)/gestureSteps, fingers)
	}
	if fingers[0][0] != fingers[0][1] {
		time.Sleep(150 * time.Millisecond) // a finger that lifts on the move starts a fling, which the next tap would only stop
	}
	send(input.DispatchTouchEventTypeTouchEnd, 1, nil)
}

func (b *tab) becomePhone() {
	b.Helper()
	b.device = []chromedp.EmulateViewportOption{chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2)}
	b.do(chromedp.EmulateViewport(375, 740, b.device...))
}
