//go:build js

package output

import (
	"fmt"
	"image/color"
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/plot"
)

// canvasPainter draws a scene's marks on a canvas.
type canvasPainter struct {
	context    app.Value
	resolution float64
	// clouds, if set, holds the finished pictures of the largest layers of dots. Those it lacks are sketched and added, unbegun.
	clouds map[*plot.Dots]*plot.Raster
}

// paint sizes a canvas for a scene and draws it. See canvasPainter for clouds, which may be nil.
func paint(canvas app.Value, scene *plot.Scene, resolution float64, clouds map[*plot.Dots]*plot.Raster) {
	width, height := int(math.Round(scene.Width*resolution)), int(math.Round(scene.Height*resolution))
	if canvas.Get("width").Int() != width || canvas.Get("height").Int() != height {
		canvas.Set("width", width)
		canvas.Set("height", height)
	}
	context := canvas.Call("getContext", "2d")
	context.Call("setTransform", resolution, 0, 0, resolution, 0, 0)
	context.Set("lineJoin", "round")
	context.Set("fillStyle", cssColour(scene.Background))
	context.Call("fillRect", 0, 0, scene.Width+1, scene.Height+1)
	scene.Paint(canvasPainter{context, resolution, clouds})
}

func cssColour(c color.NRGBA) string { return fmt.Sprintf("%s%02x", plot.Hex(c), c.A) }

func newPath(data string) app.Value { return app.Window().Get("Path2D").New(data) }

func (c canvasPainter) setStyle(p plot.Path) {
	if p.Fill.A > 0 {
		c.context.Set("fillStyle", cssColour(p.Fill))
	}
	if p.Stroke.A > 0 {
		c.context.Set("strokeStyle", cssColour(p.Stroke))
		c.context.Set("lineWidth", p.Width)
	}
}

func (c canvasPainter) draw(p plot.Path, shape app.Value) {
	if p.Fill.A > 0 {
		c.context.Call("fill", shape)
	}
	if p.Stroke.A > 0 {
		c.context.Call("stroke", shape)
	}
}

func (c canvasPainter) Path(p plot.Path) {
	if p.Dash > 0 {
		c.context.Call("setLineDash", []any{p.Dash})
		defer c.context.Call("setLineDash", []any{})
	}
	c.setStyle(p)
	c.draw(p, newPath(p.Data))
}

func (c canvasPainter) Text(t plot.Text) {
	weight := "normal"
	if t.Bold {
		weight = "bold"
	}
	c.context.Set("font", fmt.Sprintf("%s %.2fpx %s", weight, t.Size, plot.FontFamily))
	c.context.Set("textAlign", [...]string{"left", "center", "right"}[t.Anchor])
	if t.Angle != 0 {
		c.context.Call("save")
		defer c.context.Call("restore")
		c.context.Call("translate", t.At.X, t.At.Y)
		c.context.Call("rotate", t.Angle*math.Pi/180)
		t.At = plot.Point{}
	}
	c.setStyle(plot.Path{Fill: t.Colour, Stroke: t.Halo, Width: t.HaloWidth()})
	if t.Halo.A > 0 {
		c.context.Call("strokeText", t.Text, t.At.X, t.At.Y, t.Room())
	}
	c.context.Call("fillText", t.Text, t.At.X, t.At.Y, t.Room())
}

// The pixels of a picture pass through these, which are kept so that a drag makes little garbage.
var (
	sparePixels  []byte
	spareImage   app.Value
	spareContext app.Value
)

func (c canvasPainter) Dots(d *plot.Dots) {
	const mostCalls = 1500   // beyond this, one image made in Go is quicker than a call per dot
	const mostAtOnce = 10000 // and beyond this, that image takes longer than a frame
	switch {
	case c.clouds[d] != nil:
		c.Picture(c.clouds[d].Picture)
	case len(d.Dots) > mostAtOnce && c.clouds != nil:
		c.clouds[d] = nil
		c.context.Set("imageSmoothingEnabled", false)
		c.passingPicture(d.Sketch(sparePixels))
		c.context.Set("imageSmoothingEnabled", true)
	case len(d.Dots) > mostCalls:
		c.passingPicture(d.Picture(c.resolution, sparePixels))
	default:
		c.symbols(d)
	}
}

// passingPicture draws a picture whose memory can then be used again.
func (c canvasPainter) passingPicture(p plot.Picture) {
	sparePixels = p.Image.Pix
	c.Picture(p)
}

func (c canvasPainter) symbols(d *plot.Dots) {
	symbols, shapes := make([]plot.Path, len(d.Styles)), make([]app.Value, len(d.Styles))
	for i, style := range d.Styles {
		symbols[i] = style.Symbol(plot.Point{})
		shapes[i] = newPath(symbols[i].Data)
	}
	r, last := c.resolution, int32(-1)
	for _, dot := range d.Dots {
		if dot.Style != last {
			last = dot.Style
			c.setStyle(symbols[last])
		}
		c.context.Call("setTransform", r, 0, 0, r, float64(dot.X)*r, float64(dot.Y)*r)
		c.draw(symbols[last], shapes[last])
	}
	c.context.Call("setTransform", r, 0, 0, r, 0, 0)
}

func (c canvasPainter) Picture(p plot.Picture) {
	if spareContext == nil {
		spareContext = document().Call("createElement", "canvas").Call("getContext", "2d")
	}
	spare, width, height := spareContext.Get("canvas"), p.Image.Rect.Dx(), p.Image.Rect.Dy()
	if spareImage == nil || spareImage.Get("width").Int() != width || spareImage.Get("height").Int() != height {
		spareImage = app.Window().Get("ImageData").New(width, height)
		spare.Set("width", width)
		spare.Set("height", height)
	}
	app.CopyBytesToJS(spareImage.Get("data"), p.Image.Pix)
	spareContext.Call("putImageData", spareImage, 0, 0)
	c.context.Call("drawImage", spare, p.Rect.Left, p.Rect.Top, p.Rect.Width(), p.Rect.Height())
}

func (c canvasPainter) Clip(r plot.Rect) {
	c.context.Call("save")
	c.context.Call("beginPath")
	c.context.Call("rect", r.Left, r.Top, r.Width(), r.Height())
	c.context.Call("clip")
}

func (c canvasPainter) Unclip() { c.context.Call("restore") }
