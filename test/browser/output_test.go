package browser_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/basisbook/basisbook/core/notebook"
)

// firstPlot is the first interactive plot of the cell of a kind.
func firstPlot(kind string) string { return cellOf(kind) + " .output-explorable" }

// atRest waits until a plot is drawn in full.
func (b *tab) atRest(plot string) {
	b.Helper()
	b.frames()
	b.until(`document.querySelector(%s)?.ariaBusy === "false"`, plot+" canvas")
}

// reading presses keys that step through a plot's values, and returns where the last one is and what is said of it.
func (b *tab) reading(plot, keys string) (spot, string) {
	b.Helper()
	b.atRest(plot)
	b.focus(plot)
	b.press(keys)
	return eval[spot](b, `(box => ({X: box.x + box.width / 2, Y: box.y + box.height / 2}))(document.querySelector(%s).getBoundingClientRect())`, plot+" .output-marker"),
		eval[string](b, `document.querySelector(%s).textContent`, plot+" [aria-live]")
}

// follower steps to a plot's first value, and returns the function that finds where that now is.
func (b *tab) follower(plot string) func() spot {
	b.Helper()
	b.reading(plot, ".")
	return func() spot {
		b.Helper()
		at, _ := b.reading(plot, ".,")
		return at
	}
}

func (b *tab) wantAt(what string, got, want spot) {
	b.Helper()
	if math.Hypot(got.X-want.X, got.Y-want.Y) > 1.5 {
		b.Errorf("%s: the point is at %.1f, want %.1f", what, got, want)
	}
}

func (s spot) plus(x, y float64) spot { return spot{s.X + x, s.Y + y} }

func TestAFigureMovesByMouseAndKeyboard(t *testing.T) {
	b := openSite(t, "")
	b.plantsWithPCA()
	plot := firstPlot("pca")
	middle, point := b.within(plot)(0.55, 0.5), b.follower(plot)
	home := point()
	b.hover(home.plus(2, 0))
	b.sees(plot+" .output-tip", "p0")
	b.dragMouse(middle, middle.plus(20, -12), 0)
	b.wantAt("after a drag", point(), home.plus(20, -12))
	b.press("0")
	b.wantAt("after a reset", point(), home)
	b.wheel(middle, 20, chromedp.ModifierCtrl)
	b.wantAt("after the wheel", point(), middle.towards(home, math.Exp(-0.2)))
	if b.press("0" + kb.ArrowLeft); point().X < home.X+20 {
		t.Error("the left arrow does not pan")
	}
	if text := eval[string](b, `document.querySelector(%s).ariaDescription`, plot+" canvas"); !strings.Contains(text, "hill: 20 around") {
		t.Errorf("the text alternative is %q", text)
	}

	b.focus(cellOf("pca") + " [role=tab]")
	b.press(kb.ArrowRight + kb.ArrowRight)
	b.sees(cellOf("pca")+" [aria-selected=true]", "3-D")
	middle, point = b.within(plot)(0.5, 0.5), b.follower(plot)
	home = point()
	const halfTurn = 100 * math.Pi // pixels
	b.dragMouse(middle.plus(-halfTurn/2, 0), middle.plus(halfTurn/2, 0), 0)
	if turned := point(); math.Abs(turned.X-home.X) < 10 {
		t.Errorf("half a turn moves the point from %.1f to %.1f", home, turned)
	}
	b.dragMouse(middle.plus(-halfTurn/2, 0), middle.plus(halfTurn/2, 0), 0)
	b.wantAt("after a whole turn", point(), home)
}

// inkShare is JavaScript for the share of a canvas that is strongly coloured.
const inkShare = `(c => c.getContext("2d").getImageData(0, 0, c.width, c.height).data.filter((red, i, all) => i % 4 === 0 && all[i + 2] - red > 60).length / c.width / c.height)(document.querySelector(%s))`

func TestALargeCloudIsFinishedAndItsRowsAreNamed(t *testing.T) {
	b := newTab(t)
	b.open(siteURL + b.linkTo(notebook.Cell{ID: "cloud", Kind: "cloud", Settings: notebook.Settings{"points": "200000"}, Collapsed: true},
		notebook.Cell{ID: "pca", Kind: "pca", Inputs: reads("cloud")}))
	b.settle()
	plot := firstPlot("pca")
	at := b.within(plot)
	b.atRest(plot)
	whole := eval[float64](b, inkShare, plot+" canvas")
	for range 4 {
		b.wheel(at(0.55, 0.45), -30, chromedp.ModifierCtrl)
	}
	b.atRest(plot)
	if zoomed := eval[float64](b, inkShare, plot+" canvas"); whole < 0.05 || zoomed < 2*whole {
		t.Errorf("the dots cover %.2f of the figure, and %.2f once it is zoomed", whole, zoomed)
	}
	b.hover(at(0.55, 0.45))
	b.sees(plot+" .output-tip strong", "Row ")

	b.clickIn(cellOf("pca"), "Tables")
	b.sees(cellOf("pca")+" tbody", "10")
	b.focus(cellOf("pca") + " .output-scroller")
	b.press(kb.ArrowDown)
	b.until(`document.querySelector(%s).textContent === "2"`, cellOf("pca")+" tbody th")
	b.press(kb.End)
	b.sees(cellOf("pca")+" tbody th", "200000")
}

// tracesWindow is JavaScript for the stretch of time that the first traces show.
const tracesWindow = `document.querySelector(".output-traces .output-slider")?.ariaValueText`

func (b *tab) showing(span string) {
	b.Helper()
	b.until(tracesWindow+" === %s", span)
}

// playedSeconds is JavaScript for the player's place in a sound shorter than a minute.
const playedSeconds = `parseFloat(document.querySelector(".output-clock").textContent.slice(2))`

func (b *tab) played() float64 {
	b.Helper()
	return eval[float64](b, playedSeconds)
}

func TestTracesAndCardsWorkByKeyboard(t *testing.T) {
	b := newTab(t)
	b.open(siteURL + b.linkTo(blinkCells...))
	b.settle()
	plot := firstPlot("simulated-eeg")
	b.showing("0 to 10")
	b.atRest(plot)
	b.focus(plot)
	b.press(kb.PageDown)
	b.showing("10 to 20")
	b.press(kb.ArrowLeft)
	b.showing("9 to 19")
	if _, said := b.reading(plot, "."); !strings.Contains(said, "Time (s) 9") || !strings.Contains(said, "µV") {
		t.Errorf("the first value reads %q", said)
	}

	b.focus(".output-card input")
	b.press(" ")
	b.until(`document.querySelector(".output-card.output-off")`)
	b.settle()
	b.focused(".output-card input:not(:checked)")
	b.press("\t\r")
	b.until(`document.querySelector("dialog[open] canvas")?.width > 300`)
	b.press(kb.Escape)
	b.focused(".output-thumbnails button")
}

func TestAPlayerWorksByKeyboardAndKeepsItsPlace(t *testing.T) {
	b := newTab(t)
	b.open(siteURL + b.linkTo(voiceCells...))
	b.settle()
	b.sees(".output-clock", "0:00.0 / ")
	b.focus(".output-seek input")
	b.press(strings.Repeat(kb.PageUp, 3))
	start := b.played()
	b.focus(".output-track:nth-child(2) .output-play")
	b.press("\r")
	b.focused(".output-current [aria-label^=Pause]")
	b.until(playedSeconds+" > %s", start+0.15)
	b.press(" ")
	b.focused("[aria-label^=Play]")
	if start < 1 {
		t.Errorf("Page Up went to %g s", start)
	}
}

func TestAHandleMovesByMouseAndKeyboard(t *testing.T) {
	b := newTab(t)
	b.open(siteURL + b.linkTo(notebook.Cell{ID: "cone", Kind: "cone"}))
	b.settle()
	const handle = `.output-handle[aria-label^="x,"]`
	before, from := b.text(".findings"), b.within(handle)(0.5, 0.5)
	b.dragMouse(from, from.plus(0, 170), 0)
	b.until(`document.querySelector(".findings").innerText !== %s`, before)
	b.settle()
	b.atRest(firstPlot("cone"))
	dragged := b.text(".findings")
	b.focus(handle)
	b.press(kb.ArrowLeft)
	b.until(`document.querySelector(".findings").innerText !== %s`, dragged)
}

func TestATableCutsNoNumberAndKeepsNamesApart(t *testing.T) {
	b := openSite(t, "")
	names, values := make([]string, 12), make([]string, 12)
	for j := range names {
		names[j], values[j] = fmt.Sprint("a_long_start_that_all_share_", j), fmt.Sprint(-123456789012345+j)
	}
	row := strings.Join(values, ",") + "\n"
	b.pick(b.write("long.csv", []byte(strings.Join(names, ",")+"\n"+row+row)))
	b.sees(".output-scroller", values[0])
	b.until(`[".output-scroller td", ".output-alike > :last-child"].map(s => [...document.querySelectorAll(s)]).
		every(parts => parts.length > 0 && parts.every(e => e.scrollWidth <= e.clientWidth))`)
}
