//go:build js

package output

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/plot"
)

// easel paints scenes without holding up the page. A large cloud of dots is
// sketched at once, and finished a slice at a time unless another scene comes first.
type easel struct{ turn int }

// sliceOfWork is how long the page may be kept from answering.
const sliceOfWork = 12 * time.Millisecond

func (e *easel) abandon() { e.turn++ }

// paint draws a scene. While it is only sketched the canvas is aria-busy, and with hasty it stays so.
func (e *easel) paint(canvas app.Value, scene *plot.Scene, resolution float64, hasty bool) {
	e.abandon()
	turn, clouds := e.turn, map[*plot.Dots]*plot.Raster{}
	paint(canvas, scene, resolution, clouds)
	canvas.Set("ariaBusy", len(clouds) > 0 || hasty)
	var work func()
	work = func() {
		if turn != e.turn {
			return
		}
		if !advance(clouds, resolution) {
			nextTask(work)
			return
		}
		paint(canvas, scene, resolution, clouds)
		canvas.Set("ariaBusy", false)
	}
	if len(clouds) > 0 && !hasty {
		nextTask(work)
	}
}

// paintNext is paint in a task of its own, for a scene whose layout has used up this one.
func (e *easel) paintNext(canvas app.Value, scene *plot.Scene, resolution float64, hasty bool) {
	e.abandon()
	turn := e.turn
	canvas.Set("ariaBusy", true)
	nextTask(func() {
		if turn == e.turn {
			e.paint(canvas, scene, resolution, hasty)
		}
	})
}

// advance does a slice of work on the clouds, and reports whether they were finished.
func advance(clouds map[*plot.Dots]*plot.Raster, resolution float64) (done bool) {
	start := time.Now()
	for dots := range clouds {
		if clouds[dots] == nil {
			clouds[dots] = dots.Raster(resolution, nil)
		}
		for !clouds[dots].Advance() {
			if time.Since(start) > sliceOfWork {
				return false
			}
		}
	}
	return true
}
