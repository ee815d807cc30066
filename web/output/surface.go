//go:build js

package output

import (
	"cmp"
	"math"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/plot"
	"github.com/basisbook/basisbook/core/view"
)

// surface keeps a figure drawn on a canvas, with a tooltip for the value under the pointer.
// It may be given a figure before it is attached.
type surface struct {
	stage, canvas, tip, marker app.Value
	listeners

	figure   *view.Figure
	viewport plot.Viewport
	picked   []int32
	height   float64 // 0 suits the figure
	scene    *plot.Scene
	drawn    func()              // may be nil
	pointed  func(*plot.Reading) // likewise; is told what the tooltip shows

	width, distance float64 // of the stage, and from the screen
	stale, reserved bool
	moving          *time.Timer // set during a gesture, and a little after
	easel           easel
}

// stage is the markup that a surface attaches to.
func stage(alternative string) app.HTMLDiv {
	return app.Div().Class("output-stage").Body(
		app.Canvas().Role("img").Aria("label", cmp.Or(alternative, "Figure")),
	)
}

func (s *surface) attach(root app.Value) {
	s.stage = find(root, ".output-stage")
	s.canvas = find(s.stage, "canvas")
	schedule.add(s)
	s.redraw()
}

func (s *surface) detach() {
	if s.stage != nil {
		s.release()
		schedule.remove(s)
		s.dropPixels()
		s.stage = nil
	}
}

func (s *surface) show(figure *view.Figure) {
	s.figure, s.reserved = figure, false
	s.redraw()
}

func (s *surface) redraw() {
	if s.stale = true; s.stage != nil {
		schedule.wake()
	}
}

// look moves the viewport. Until it comes to rest, the figure is drawn in haste.
func (s *surface) look(viewport plot.Viewport) {
	if s.moving != nil {
		s.moving.Stop()
	}
	s.moving = after(200*time.Millisecond, func() {
		s.moving = nil
		s.redraw()
	})
	s.viewport = viewport
	s.redraw()
}

func (s *surface) ready() bool { return s.stage != nil && s.figure != nil && s.width > 0 }

func (s *surface) setWidth(width float64) {
	if width = math.Floor(width); width != s.width {
		s.width, s.stale, s.reserved = width, true, false
	}
}

func (s *surface) options() plot.Options {
	opts := plot.Options{
		Width: s.width, Height: s.height, Resolution: schedule.resolution,
		Dark: schedule.dark(), Untitled: true, Viewport: s.viewport, Picked: s.picked,
	}
	switch {
	case s.figure.Compact:
	case s.width >= 440:
		opts.FontSize = 13
	default:
		opts.FontSize = 12
	}
	return opts
}

// reserve makes room for a figure that is not drawn yet, so that the page does not jump when it is.
func (s *surface) reserve() {
	if s.ready() && !s.reserved && s.scene == nil {
		s.reserved = true
		s.setSize(plot.Height(s.figure, s.options()))
	}
}

// setSize gives the canvas exactly its device pixels, since any stretching would blur it.
func (s *surface) setSize(height float64) {
	exact := func(length float64) float64 { return math.Round(length*schedule.resolution) / schedule.resolution }
	setPixels(s.canvas, "width", exact(s.width))
	setPixels(s.canvas, "--drawn-height", exact(height)) // which the style sheet for print can overrule
}

func (s *surface) draw() {
	if !s.ready() {
		return
	}
	opts := s.options()
	opts.Hasty = s.moving != nil && !schedule.printing
	if schedule.printing {
		opts.Resolution = max(opts.Resolution, 2)
	}
	start := time.Now()
	s.stale, s.scene = false, s.scene.Again(s.figure, opts)
	s.setSize(s.scene.Height)
	switch {
	case schedule.printing:
		s.easel.abandon()
		paint(s.canvas, s.scene, opts.Resolution, nil)
	case time.Since(start) > frameBudget:
		s.easel.paintNext(s.canvas, s.scene, opts.Resolution, opts.Hasty)
	default:
		s.easel.paint(s.canvas, s.scene, opts.Resolution, opts.Hasty)
	}
	s.point(nil)
	if s.drawn != nil {
		s.drawn()
	}
}

func (s *surface) dropPixels() {
	if s.scene != nil {
		s.easel.abandon()
		s.scene, s.stale = nil, true
		s.canvas.Set("width", 0)
	}
}

// locate returns where a pointer event is in the scene.
func (s *surface) locate(event app.Value) plot.Point {
	box := s.canvas.Call("getBoundingClientRect")
	return plot.Point{X: event.Get("clientX").Float() - box.Get("left").Float(), Y: event.Get("clientY").Float() - box.Get("top").Float()}
}

// probe returns the value under a pointer. A finger is allowed to be further off.
func (s *surface) probe(event app.Value) *plot.Reading {
	if s.scene == nil {
		return nil
	}
	reach := 14.0
	if event.Get("pointerType").String() == "touch" {
		reach = 28
	}
	return s.scene.Probe(s.locate(event), reach)
}

// followPointer shows the value under a hovering pointer, or under a tap.
func (s *surface) followPointer() {
	s.on(s.canvas, "pointermove", func(e app.Value) {
		if e.Get("buttons").Int() == 0 {
			s.point(s.probe(e))
		}
	})
	s.on(s.canvas, "pointerdown", func(e app.Value) { s.point(s.probe(e)) })
	s.on(s.canvas, "pointerleave", func(e app.Value) {
		if e.Get("pointerType").String() != "touch" {
			s.point(nil)
		}
	})
}

// point marks a value and writes it beside itself, or with nil stops.
func (s *surface) point(reading *plot.Reading) {
	if s.pointed != nil {
		s.pointed(reading)
	}
	if s.tip == nil {
		if reading == nil {
			return
		}
		s.marker, s.tip = newChild(s.stage, "div", "output-marker"), newChild(s.stage, "div", "output-tip")
	}
	s.marker.Set("hidden", reading == nil)
	s.tip.Set("hidden", reading == nil)
	if reading == nil {
		return
	}
	s.tip.Call("replaceChildren")
	if reading.Title != "" {
		newChild(s.tip, "strong", "").Set("textContent", reading.Title)
	}
	for _, fact := range reading.Facts {
		newChild(s.tip, "span", "").Set("textContent", fact.Label)
		newChild(s.tip, "b", "").Set("textContent", fact.Value)
	}
	const gap = 12
	width, height := s.tip.Get("offsetWidth").Float(), s.tip.Get("offsetHeight").Float()
	at := plot.Point{X: reading.At.X + gap, Y: reading.At.Y - gap - height}
	if at.X+width > s.width {
		at.X = max(min(0, s.width-width), reading.At.X-gap-width)
	}
	if at.Y < 0 {
		at.Y = reading.At.Y + gap
	}
	moveTo(s.marker, reading.At)
	moveTo(s.tip, at)
}
