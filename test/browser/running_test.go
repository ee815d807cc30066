package browser_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/basisbook/basisbook/core/notebook"
)

func TestOnlyWhatDependsOnAChangeRuns(t *testing.T) {
	b := newTab(t)
	b.beforeLoad(watchWorkers)
	b.open(siteURL + b.linkTo(
		notebook.Cell{ID: "cloud", Kind: "cloud"},
		notebook.Cell{ID: "first", Kind: "pca", Inputs: reads("cloud")},
		notebook.Cell{ID: "second", Kind: "pca", Inputs: reads("first")},
		notebook.Cell{ID: "aside", Kind: "ica", Inputs: reads("cloud")}))
	b.settle()
	for _, step := range []struct {
		what string
		do   func()
		runs int
	}{
		{"opening", func() {}, 4},
		{"a setting", func() { b.set("[data-cell=first]", "Scale", "pareto") }, 2},
		{"undo", func() { b.click("Undo") }, 0},
		{"a view setting", func() { b.set("[data-cell=first]", "Colour by", "none") }, 0},
		{"an invalid setting", func() { b.set("[data-cell=first]", "Components", "many"); b.sees(".field-problem", "whole number") }, 0},
	} {
		step.do()
		if b.settle(); b.solves() != step.runs {
			t.Errorf("%s ran %d cells, want %d", step.what, b.solves(), step.runs)
		}
		b.run(`tasks.length = 0`)
	}
}

func TestAnOutputIsMarkedUntilItIsUpToDate(t *testing.T) {
	b := newTab(t)
	b.beforeLoad(watchWorkers)
	b.open(siteURL)
	b.plantsWithPCA()
	b.run(`window.tamper = message => { message.parts[0] = new ArrayBuffer(1) }`) // the solver panics on reading this
	b.set(cellOf("pca"), "Scale", "none")
	b.sees(cellOf("pca")+" .trouble", "fault in Basisbook")
	b.sees(cellOf("pca"), "Out of date")
	b.run(`window.tamper = undefined`)
	b.click("Try again")
	if b.settle(); strings.Contains(b.text("main"), "Out of date") || b.text(".trouble") != "" {
		t.Error("the cell did not recover:", b.text(cellOf("pca")))
	}
}

func TestFiftyCellsOpenAndEditOneAtATime(t *testing.T) {
	var cells []notebook.Cell
	for i := range 25 {
		source := fmt.Sprint("cloud", i)
		cells = append(cells, notebook.Cell{ID: source, Kind: "cloud", Settings: notebook.Settings{"seed": fmt.Sprint(i)}},
			notebook.Cell{ID: fmt.Sprint("pca", i), Kind: "pca", Inputs: reads(source)})
	}
	b := newTab(t)
	b.beforeLoad(watchWorkers)
	b.open(siteURL + b.linkTo(cells...))
	b.settle()
	b.run(`tasks.length = 0; for (const cell of document.querySelectorAll(".cell")) cell.original = true`)
	b.menu(1, "Duplicate")
	b.set("[data-cell=pca12]", "Scale", "pareto")
	b.settle()
	if kept := eval[int](b, `[...document.querySelectorAll(".cell[data-state=done]")].filter(e => e.original).length`); kept != 50 || b.solves() != 1 {
		t.Errorf("%d cells kept their elements, and %d ran; want 50 and 1", kept, b.solves())
	}
}

func TestStopEndsOneRunAtOnceAndKeepsTheRest(t *testing.T) {
	b := newTab(t)
	b.beforeLoad(watchWorkers)
	b.open(siteURL + b.linkTo(slowCell, notebook.Cell{ID: "cloud", Kind: "cloud"}, notebook.Cell{ID: "pca", Kind: "pca", Inputs: reads("cloud")}))
	b.until(`document.querySelector("[data-cell=pca][data-state=done] figure") && document.querySelector("[data-cell=slow] progress")`)
	b.set("[data-cell=pca]", "Scale", "pareto") // others still run meanwhile
	b.sees("[data-cell=pca] figcaption", "Pareto")
	before := b.text("[data-cell=pca] .findings")
	b.run(`addEventListener("click", () => { window.clickedAt = performance.now() }, true)`)
	b.clickIn("[data-cell=slow]", "Stop")
	b.sees("[data-cell=slow]", "Stopped")
	// The worker is ended in the click's own task: nothing waits for the solver to notice.
	if !eval[bool](b, `workers.some(w => w.task === "solve" && w.endedAt >= clickedAt)`) || b.text("[data-cell=pca] .findings") != before {
		t.Error("the solver was not ended, or another cell changed")
	}
	b.clickIn("[data-cell=slow]", "Run")
	b.until(`document.querySelector("[data-cell=slow][data-state=running]")`)
}

func TestThePageOutlivesItsWorkers(t *testing.T) {
	const kill = `for (const worker of workers.filter(w => w.role === %s)) Object.getPrototypeOf(Worker).prototype.terminate.call(worker)`
	b := newTab(t)
	b.beforeLoad(watchWorkers)
	b.open(siteURL + b.linkTo(slowCell, notebook.Cell{ID: "cloud", Kind: "cloud"}, notebook.Cell{ID: "pca", Kind: "pca", Inputs: reads("cloud")}))
	b.until(`document.querySelector("[data-cell=pca][data-state=done] figure") && document.querySelector("[data-cell=slow] progress")`)
	before := b.text("[data-cell=pca] .findings")
	b.run(kill, "basisbook solver")
	b.sees("[data-cell=slow] .trouble", "was shut down")
	b.run("tasks.length = 0;"+kill, "basisbook store")
	b.until(`tasks.length >= 2`) // the results that the store held are computed again
	if b.settle(); b.text("[data-cell=pca] .findings") != before {
		t.Error("the findings are now:", b.text("[data-cell=pca] .findings"))
	}
}
