//go:build js

package output

import (
	"fmt"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// scheduler draws the surfaces that have changed: those near the screen at
// once, a frame's worth at a time, and the others at leisure or not at all.
type scheduler struct {
	surfaces   []*surface
	nearness   app.Value // an IntersectionObserver
	sizes      app.Value // a ResizeObserver
	due        bool
	measureDue bool
	idle       *time.Timer
	printing   bool
	resolution float64
}

var schedule scheduler

const (
	nearPixels  = 600 // how far off screen still counts as near
	frameBudget = 20 * time.Millisecond
	// mostKept is the number of surfaces up to which those far off screen hold on to their pixels.
	mostKept = 40
)

// start sets up, for the life of the page, all that calls for drawing again.
func (s *scheduler) start() {
	window := app.Window()
	wake := callback(func(app.Value) { s.wake() })
	s.nearness = window.Get("IntersectionObserver").New(wake, map[string]any{"rootMargin": fmt.Sprintf("%dpx", nearPixels-1)})
	s.sizes = window.Get("ResizeObserver").New(wake)
	window.Get("MutationObserver").New(callback(func(app.Value) { s.redrawAll() })).
		Call("observe", document().Get("documentElement"), map[string]any{"attributeFilter": []any{"data-theme"}})
	var forever listeners
	forever.on(window, "beforeprint", func(app.Value) {
		s.printing = true
		s.measure()
		for _, surface := range s.surfaces {
			surface.draw()
		}
	})
	forever.on(window, "afterprint", func(app.Value) {
		s.printing = false
		s.redrawAll()
	})
	var follow app.Func // a query only tells when the ratio leaves one value, so each change needs a new one
	follow = callback(func(app.Value) {
		s.resolution = window.Get("devicePixelRatio").Float()
		window.Call("matchMedia", fmt.Sprintf("(resolution: %gdppx)", s.resolution)).Call("addEventListener", "change", follow, map[string]any{"once": true})
		s.redrawAll()
	})
	follow.Invoke()
}

func (s *scheduler) dark() bool {
	return !s.printing && document().Get("documentElement").Get("dataset").Get("theme").String() == "dark"
}

func (s *scheduler) add(added *surface) {
	if s.sizes == nil {
		s.start()
	}
	s.surfaces = append(s.surfaces, added)
	s.nearness.Call("observe", added.stage)
	s.sizes.Call("observe", added.stage)
	if !s.measureDue { // the next frame's callback can come after a paint
		s.measureDue = true
		app.Window().Call("queueMicrotask", once(func(app.Value) {
			s.measureDue = false
			s.measure()
		}))
	}
}

func (s *scheduler) remove(gone *surface) {
	s.surfaces = slices.DeleteFunc(s.surfaces, func(other *surface) bool { return other == gone })
	s.nearness.Call("unobserve", gone.stage)
	s.sizes.Call("unobserve", gone.stage)
}

func (s *scheduler) redrawAll() {
	for _, surface := range s.surfaces {
		surface.redraw()
	}
}

func (s *scheduler) wake() {
	if !s.due {
		s.due = true
		nextFrame(s.frame)
	}
}

// measure reads every size before it sets any, so that the browser lays the page out once.
func (s *scheduler) measure() {
	screen := app.Window().Get("innerHeight").Float()
	for _, surface := range s.surfaces {
		box := surface.stage.Call("getBoundingClientRect")
		surface.distance = max(0, box.Get("top").Float()-screen, -box.Get("bottom").Float())
		surface.setWidth(box.Get("width").Float())
	}
	for _, surface := range s.surfaces {
		surface.reserve()
	}
}

func (s *scheduler) frame() {
	s.due = false
	if s.idle != nil {
		s.idle.Stop()
	}
	start := time.Now()
	s.measure()
	var waiting []*surface
	for _, surface := range s.surfaces {
		switch {
		case surface.distance > nearPixels && len(s.surfaces) > mostKept:
			surface.dropPixels()
		case surface.stale && surface.ready():
			waiting = append(waiting, surface)
		}
	}
	slices.SortStableFunc(waiting, func(a, b *surface) int { return int(a.distance - b.distance) })
	for i, surface := range waiting {
		switch {
		case surface.distance > nearPixels:
			s.idle = after(150*time.Millisecond, func() {
				surface.draw()
				s.wake()
			})
			return
		case i > 0 && time.Since(start) > frameBudget:
			s.wake()
			return
		}
		guarded(surface.draw)
	}
}
