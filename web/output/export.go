//go:build js

package output

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/plot"
	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/wasm/bridge"
	"github.com/basisbook/basisbook/web/icon"
)

// exporter is the button that saves a surface's figure as it is on screen.
type exporter struct {
	app.Compo
	Of *surface

	dialog *exportRequest
}

func (e *exporter) Render() app.UI {
	return app.Div().Class("output-tools").Body(
		button("quiet", "export", e.open).Aria("haspopup", "dialog").Body(icon.Of("download"), app.Span().Text("Export")),
		e.dialog.render(),
	)
}

func (e *exporter) open() {
	if e.Of.stale {
		e.Of.draw()
	}
	if e.Of.scene != nil {
		screen := e.Of.options()
		screen.Height = e.Of.scene.Height
		e.dialog = &exportRequest{figure: e.Of.figure, screen: screen}
	}
}

// exportRequest is a figure to export, with the size that it starts at.
type exportRequest struct {
	figure *view.Figure
	screen plot.Options
	closed bool
}

// render returns the dialog while it is wanted. r may be nil.
func (r *exportRequest) render() app.UI {
	if r == nil || r.closed {
		return nil
	}
	return &exportDialog{exportRequest: r}
}

// exportDialog sets the size and font of a figure, and saves it.
type exportDialog struct {
	app.Compo
	*exportRequest

	ctx    app.Context
	status string
	easel  easel
	listeners
}

// field is a number in the dialog.
type field struct {
	name, label string
	least, most float64
	pixels      float64 // per unit
	parts       float64 // of a unit that it is rounded to
}

func (f field) shown(pixels float64) float64 {
	return math.Round(max(f.least, min(pixels/f.pixels, f.most))*f.parts) / f.parts
}

var (
	widthField  = field{"width", "Width (mm)", 30, 400, plot.Millimetre, 10}
	heightField = field{"height", "Height (mm)", 20, 400, plot.Millimetre, 10}
	fontField   = field{"font", "Font size (pt)", 4, 32, plot.FontPoint, 4}
)

// pageSizes are the usual widths of a journal's figures, and a slide's.
var pageSizes = []struct {
	name                string
	millimetres, points float64
	tallest             float64 // in millimetres
}{{"As on screen", 0, 0, 0}, {"One column", 85, 7, 200}, {"Two columns", 180, 8, 200}, {"Slide", 250, 16, 140}}

// lastExport is the look of the figure last saved, which the next starts from, so that a paper's figures match.
var lastExport = plot.Options{Untitled: true}

func (x *exportDialog) Render() app.UI {
	var sizes, fields []app.UI
	for _, size := range pageSizes {
		sizes = append(sizes, button("", size.name, func() { x.resize(size.millimetres*plot.Millimetre, size.points*plot.FontPoint, size.tallest) }).Text(size.name))
	}
	for _, f := range []field{widthField, heightField, fontField} {
		fields = append(fields, app.Label().Body(app.Span().Text(f.label),
			app.Input().Type("number").Name(f.name).Min(f.least).Max(f.most).Attr("step", "any").Required(true)))
	}
	check := func(name, label string) app.UI {
		return app.Label().Class("output-check").Body(app.Input().Type("checkbox").Name(name), app.Span().Text(label))
	}
	return app.Dialog().Class("output-dialog").Aria("label", "Export figure").On("close", func(app.Context, app.Event) { x.closed = true }).Body(
		header("Export figure", tool("close", "Close", func() { x.JSValue().Call("close") })),
		app.Div().Class("output-row").Role("group").Aria("label", "Usual sizes").Body(sizes...),
		app.Div().Class("output-row output-fields").OnInput(func(app.Context, app.Event) { x.preview() }).
			Body(append(fields, check("title", "Title"), check("grid", "Grid"), check("dark", "Dark"))...),
		app.Div().Class("output-preview").Body(app.Canvas().Role("img").Aria("label", "Preview of the exported figure")),
		app.P().Class("output-caption").Text(x.figure.Caption),
		app.Div().Class("output-row").Body(
			app.P().Class("output-status").Role("status").Text(x.status),
			button("primary", "svg", x.saveSVG).Text("Download SVG"),
			button("", "png", x.savePNG).Text("Download PNG (300 dpi)"),
			button("", "copy", x.copyCaption).Text("Copy caption"),
		),
	)
}

// keepFromPage stops the notebook's shortcuts, which would take Escape from the dialog and edit the cells behind it.
func keepFromPage(event app.Value) { event.Call("stopPropagation") }

func (x *exportDialog) part(selector string) app.Value { return find(x.JSValue(), selector) }
func (x *exportDialog) input(name string) app.Value    { return x.part("[name=" + name + "]") }

func (x *exportDialog) OnMount(ctx app.Context) {
	x.ctx = ctx
	x.on(x.JSValue(), "keydown", keepFromPage)
	x.JSValue().Call("showModal")
	x.input("title").Set("checked", !lastExport.Untitled)
	x.input("grid").Set("checked", !lastExport.Gridless)
	x.input("dark").Set("checked", lastExport.Dark)
	x.resize(lastExport.Width, lastExport.FontSize, heightField.most)
	ctx.Update()
}

func (x *exportDialog) OnDismount() {
	x.easel.abandon()
	x.release()
}

func (x *exportDialog) checked(name string) bool { return x.input(name).Get("checked").Bool() }

// resize fills in a width and font size, with the height that suits them. A width of 0 is the screen's.
func (x *exportDialog) resize(width, fontSize, tallest float64) {
	opts := x.screen
	if width > 0 {
		opts = plot.Options{Width: width, FontSize: fontSize, Untitled: !x.checked("title"), Resolution: 1, Hasty: true}
		opts.Height = min(plot.Layout(x.figure, opts).Height, tallest*plot.Millimetre)
	}
	for f, pixels := range map[field]float64{widthField: opts.Width, heightField: opts.Height, fontField: opts.FontSize} {
		x.input(f.name).Set("value", f.shown(pixels))
	}
	x.preview()
}

// options reads the dialog, or says which field is wrong.
func (x *exportDialog) options() (opts plot.Options, ok bool) {
	x.status = ""
	read := func(f field, onScreen float64) float64 {
		value, err := strconv.ParseFloat(x.input(f.name).Get("value").String(), 64)
		if err != nil || !(value >= f.least && value <= f.most) {
			x.status = fmt.Sprintf("%s must be from %g to %g.", f.label, f.least, f.most)
		}
		if math.Abs(value-onScreen/f.pixels) <= 0.5/f.parts { // a hair's difference could move labels
			return onScreen
		}
		return value * f.pixels
	}
	return plot.Options{
		Width: read(widthField, x.screen.Width), Height: read(heightField, x.screen.Height), FontSize: read(fontField, x.screen.FontSize), Millimetres: true,
		Untitled: !x.checked("title"), Gridless: !x.checked("grid"), Dark: x.checked("dark"), Viewport: x.screen.Viewport,
	}, x.status == ""
}

// forSaving is like options, and remembers them.
func (x *exportDialog) forSaving() (opts plot.Options, ok bool) {
	status := x.status
	if opts, ok = x.options(); ok {
		if lastExport, x.status = opts, status; opts.Width == x.screen.Width {
			lastExport.Width = 0
		}
	}
	return opts, ok
}

func (x *exportDialog) preview() {
	opts, ok := x.options()
	if !ok {
		return
	}
	const mostPixels = 1400 // across or down; more than the preview can show
	opts.Resolution = min(2*schedule.resolution, mostPixels/max(opts.Width, opts.Height))
	canvas, scene := x.part(".output-preview canvas"), plot.Layout(x.figure, opts)
	x.easel.paint(canvas, scene, opts.Resolution, false)
	x.status = unprinted(scene, "make the figure larger, or the font smaller")
}

func (x *exportDialog) fileName(extension string) string {
	return cmp.Or(x.figure.Name, "figure") + "." + extension
}

func (x *exportDialog) saveSVG() {
	if opts, ok := x.forSaving(); ok {
		Download(x.fileName("svg"), bridge.Blob(plot.SVG(x.figure, opts), "image/svg+xml"))
	}
}

func (x *exportDialog) savePNG() {
	opts, ok := x.forSaving()
	if !ok {
		return
	}
	canvas, name := document().Call("createElement", "canvas"), x.fileName("png")
	paint(canvas, plot.Layout(x.figure, opts), plot.PrintResolution, nil)
	sparePixels, spareImage = nil, nil // too large to keep
	encoded := once(func(blob app.Value) {
		if !blob.Truthy() {
			x.status = "This browser cannot make so large a picture. Choose a smaller size, or SVG."
			x.ctx.Update()
			return
		}
		blob.Call("arrayBuffer").Then(func(buffer app.Value) {
			file := make([]byte, buffer.Get("byteLength").Int())
			app.CopyBytesToGo(file, app.Window().Get("Uint8Array").New(buffer))
			Download(name, bridge.Blob(plot.ForPrint(file), "image/png"))
		})
	})
	canvas.Call("toBlob", encoded, "image/png")
}

func (x *exportDialog) copyCaption() {
	app.Window().Call("getSelection").Call("selectAllChildren", x.part(".output-caption"))
	x.status = "The caption is selected: copy it with Ctrl+C."
	if document().Call("execCommand", "copy").Bool() { // unlike the Clipboard API, this needs neither HTTPS nor a permission
		x.status = "Copied."
	}
}
