package browser_test

import (
	"testing"

	"github.com/basisbook/basisbook/core/notebook"
)

// watchHeights keeps in `heights` each height that a cell had in a frame in which it showed outputs.
const watchHeights = `
	window.heights = new Set();
	const watcher = new ResizeObserver(([{target}]) => target.querySelector(".outputs") && heights.add(Math.round(target.offsetHeight)));
	new MutationObserver(() => document.querySelectorAll(".cell").forEach(cell => watcher.observe(cell))).observe(document, {subtree: true, childList: true});`

// Tables, traces and steps come a message later than the cell's result.
func TestACellHasItsFinalHeightFromItsFirstResult(t *testing.T) {
	for name, fill := range map[string]func(*tab){
		"table":  func(b *tab) { b.open(siteURL); b.pick(b.write("plants.csv", plants(1))); b.sees("tbody", "p0") },
		"traces": func(b *tab) { b.open(siteURL + b.linkTo(blinkCells[0])); b.showing("0 to 10") },
		"figure": func(b *tab) {
			b.open(siteURL + b.linkTo(notebook.Cell{ID: "a", Kind: "problem"}))
			b.atRest(firstPlot("problem"))
		},
	} {
		for _, device := range []string{"desktop", "phone"} {
			t.Run(name+" on a "+device, func(t *testing.T) {
				b := newTab(t)
				if device == "phone" {
					b.becomePhone()
				}
				b.beforeLoad(watchHeights)
				fill(b)
				b.sees(".steps", "Next")
				b.frames()
				if heights := eval[[]int](b, `[...heights]`); len(heights) != 1 {
					t.Errorf("the cell's heights were %v", heights)
				}
			})
		}
	}
}

func TestTheNextStepsAreInSightOnAPhone(t *testing.T) {
	b := openPhone(t, notebook.Cell{ID: "a", Kind: "problem"})
	b.atRest(firstPlot("problem"))
	b.sees(".steps", "All steps")
	b.wantTrue(map[string]string{
		"the cell is taller than the screen": `document.querySelector(".cell").getBoundingClientRect().bottom > innerHeight + 100`,
		"its steps are on the screen":        `document.querySelector(".step").getBoundingClientRect().bottom < innerHeight`,
	})
	b.click("All steps")
	b.until(`document.querySelector(".menu")?.getBoundingClientRect().bottom < innerHeight`)
	b.wantTrue(map[string]string{"their menu fits across": `(box => box.left >= 0 && box.right <= 375)(document.querySelector(".menu").getBoundingClientRect()) && document.documentElement.scrollWidth <= 375`})
}
