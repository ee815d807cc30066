package browser_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/basisbook/basisbook/core/notebook"
)

func TestAFigureMovesAndSelectsByTouch(t *testing.T) {
	b := openSite(t, "")
	b.plantsWithPCA()
	b.becomePhone()
	plot := firstPlot("pca")
	middle, point := b.within(plot)(0.55, 0.45), b.follower(plot)
	home := point()
	b.swipe([2]spot{middle.plus(-50, 0), middle.plus(-40, 0)}, [2]spot{middle.plus(50, 0), middle.plus(40, 0)})
	pinched := point()
	b.wantAt("after a pinch", pinched, middle.towards(home, 0.8))
	b.swipe([2]spot{middle, middle.plus(0, 24)})
	b.wantAt("after a swipe", point(), pinched.plus(0, 24))
	b.swipe([2]spot{point(), point()})
	b.sees(".output-selection", "1 selected")
	b.clickIn(cellOf("pca"), "Select points")
	at := b.within(plot + " canvas")
	b.swipe([2]spot{at(0.02, 0.02), at(0.98, 0.98)})
	b.sees(".output-selection", "40 selected")
}

// tap touches the middle of the first element that matches.
func (b *tab) tap(selector string) {
	b.Helper()
	at := b.within(selector)(0.5, 0.5)
	b.swipe([2]spot{at, at})
}

func openPhone(t *testing.T, cells ...notebook.Cell) *tab {
	t.Helper()
	b := newTab(t)
	b.becomePhone()
	b.open(siteURL + b.linkTo(cells...))
	b.settle()
	return b
}

func TestTracesAndCardsWorkByTouch(t *testing.T) {
	b := openPhone(t, blinkCells...)
	plot := firstPlot("simulated-eeg")
	window := func() (from, to float64) {
		b.atRest(plot)
		_, err := fmt.Sscanf(eval[string](b, tracesWindow), "%g to %g", &from, &to)
		b.must(err)
		return from, to
	}
	b.showing("0 to 10")
	b.tap("[aria-label='Forward one window']")
	b.showing("10 to 20")

	middle := b.within(plot)(0.55, 0.5)
	b.swipe([2]spot{middle.plus(40, 0), middle.plus(-40, 0)})
	if from, to := window(); from < 12 || math.Abs(to-from-10) > 1e-3 {
		t.Errorf("after a swipe to the left, the window is %g to %g", from, to)
	}
	b.swipe([2]spot{middle.plus(-30, 0), middle.plus(-60, 0)}, [2]spot{middle.plus(30, 0), middle.plus(60, 0)})
	if from, to := window(); math.Abs(to-from-5) > 0.1 {
		t.Errorf("after a pinch to twice the size, the window is %g to %g", from, to)
	}
	b.swipe([2]spot{middle, middle})
	b.sees(plot+" .output-tip", "µV")
	scrolled := eval[float64](b, "scrollY")
	b.swipe([2]spot{middle, middle.plus(0, -120)})
	b.until(`scrollY > %s`, scrolled+50)

	b.tap(".output-card .output-check")
	b.sees(cellOf("ica"), "is the input without IC1.")
	b.settle()
	b.tap(".output-thumbnails button")
	b.until(`document.querySelector("dialog[open] canvas")?.width > 300`)
	b.tap("dialog[open] [aria-label=Close]")
	b.until(`!document.querySelector("dialog[open]")`)
}

func TestAPlayerWorksByTouch(t *testing.T) {
	b := openPhone(t, voiceCells...)
	b.sees(".output-clock", "0:00.0 / ")
	const second = ".output-track:nth-child(2)"
	b.tap(second + " .output-waveform")
	b.until(`document.querySelector(%s)`, second+".output-current")
	middle := b.played()
	if length := eval[float64](b, `parseFloat(document.querySelector(".output-clock").textContent.split(":")[2])`); math.Abs(middle-length/2) > 0.2 {
		t.Errorf("a tap on the middle of %g s goes to %g s", length, middle)
	}
	slider := b.within(".output-seek input")
	b.swipe([2]spot{slider(0.5, 0.5), slider(0.1, 0.5)})
	b.until(playedSeconds+" < %s", middle/2)
	start := b.played()
	b.tap(second + " .output-play")
	b.until(playedSeconds+" > %s", start+0.15)
	b.tap("[aria-label^=Pause]")
	b.until(`!document.querySelector("[aria-label^=Pause]")`)
	b.tap(second + " [aria-label^=Save]")
	if saved := b.read("saved.wav", b.downloaded(".wav")); saved.Columns != 1 || saved.SampleRate != 16000 {
		t.Errorf("the file has %d channels at %g Hz", saved.Columns, saved.SampleRate)
	}
}

func TestTablesMenusAndHandlesWorkByTouch(t *testing.T) {
	b := openPhone(t, notebook.Cell{ID: "cone", Kind: "cone"})
	before, from := b.text(".findings"), b.within(`.output-handle[aria-label^="x,"]`)(0.5, 0.5)
	b.swipe([2]spot{from, from.plus(0, 110)})
	b.until(`document.querySelector(".findings").innerText !== %s`, before)

	b.pick(b.write("plants.csv", plants(1)))
	b.sees(".output-extent", "Columns 1–2 of 4")
	at := b.within(".output-scroller")
	b.swipe([2]spot{at(0.9, 0.7), at(0.1, 0.7)})
	b.sees(".output-extent", "Columns 3–4 of 4")
	b.swipe([2]spot{at(0.5, 0.9), at(0.5, 0.4)})
	b.until(`document.querySelector("tbody th").textContent !== "p0"`)

	b.tap(cellOf("data") + " .step")
	b.sees(cellOf("pca")+" .finding", "PC1 holds")
	b.settle()
	b.tap(cellOf("pca") + " [role=tab]:nth-child(2)")
	b.sees(cellOf("pca")+" figcaption", "Loadings of PC1")
	b.tap("[aria-label='Menu of cell 3']")
	b.tap(".menu-item:last-child")
	b.until(`!document.querySelector(%s)`, cellOf("pca"))
	b.tap("[aria-label=Undo]")
	b.sees(cellOf("pca")+" .finding", "PC1 holds")
}
