package browser_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/view"
)

// watchFindings keeps in `early` each different thing that a cell's findings said while it ran.
const watchFindings = `
	window.early = new Set();
	new MutationObserver(() => {
		const said = [...document.querySelectorAll(".cell[data-state=running] .finding")].map(e => e.textContent).join(" ");
		if (said) early.add(said);
	}).observe(document, {subtree: true, childList: true, characterData: true});`

// dragHandle moves a figure's handle by shares of the figure's height, and keeps hold of it.
func (b *tab) dragHandle(name string, right, down float64) (release func()) {
	b.Helper()
	from := b.within(fmt.Sprintf(".output-handle[aria-label^=%q]", name))(0.5, 0.5)
	height := eval[float64](b, `document.querySelector(".output-handle").parentElement.clientHeight`)
	return b.dragAndHold(from, from.plus(right*height, down*height), 0)
}

func TestTheConeFollowsTheDrag(t *testing.T) {
	b := newTab(t)
	b.open(siteURL + b.linkTo(notebook.Cell{ID: "cone", Kind: "cone"}))
	b.sees(".finding", "this is not a local minimum")
	release := b.dragHandle("x", 0, 0.35)
	b.sees(".finding", "x lies outside the cone")
	release()
	b.settle()
	b.screenshot(t.Name())
	b.dragHandle("t", 0.1, 0.4)()
	b.sees(".finding", "this is not a local minimum")
}

func TestThePhaseDiagramFillsInAsItRuns(t *testing.T) {
	b := newTab(t)
	b.beforeLoad(watchFindings)
	b.open(siteURL + b.linkTo(notebook.Cell{ID: "phase", Kind: "phase", Settings: notebook.Settings{"trials": "100"}}))
	b.until(`early.size >= 2 && document.querySelectorAll(".cell[data-state=running] figure canvas").length >= 2`)
	b.sees(".finding", "Exact recovery over the same")
	b.screenshot(t.Name())
}

func TestSearchLongerKeepsAnAnswerOnShow(t *testing.T) {
	b := newTab(t)
	b.beforeLoad(watchFindings)
	b.open(siteURL + b.linkTo(
		notebook.Cell{ID: "p", Kind: "problem", Settings: notebook.Settings{"samples": "50", "atoms": "100", "nonzeros": "45"}},
		notebook.Cell{ID: "s", Kind: "sparse", Inputs: map[string]view.Ref{"data": {Cell: "p", Table: "signal"}, "dictionary": {Cell: "p", Table: "dictionary"}}}))
	b.settle()
	if !eval[bool](b, `[...early].some(said => said.includes("Against the truth"))`) {
		t.Error("no answer was shown during the search")
	}
	b.screenshot(t.Name())
	b.click("Search longer")
	b.until(`document.querySelector(".cell[data-state=running] figure") && (`+named+`)?.value === "10"`, cellOf("sparse"), "Effort")
}

func TestALeadFieldLeadsToItsSources(t *testing.T) {
	b := openSite(t, "")
	random := func(name string, rows, columns int) string {
		return b.encode(name+".npy", data.New(name, rows, columns, linalg.Gaussian(linalg.NewRand(1, 0), rows, columns).Data))
	}
	b.pick(random("leadfield", 32, 300), random("positions", 300, 3))
	b.click("Plant sources")
	b.settle()
	b.clickIn(cellOf("plant"), "Sparse recovery")
	b.settle()
	b.sees(cellOf("sparse")+" .finding", "3 of 3 planted atoms found, with 0 others")
	b.sees("figcaption", "3 of 300 positions")
	b.click("Probabilities")
	b.sees("figcaption", "posterior probability")
}

func TestADictionaryAndASignalAreDroppedTogether(t *testing.T) {
	b := openSite(t, "")
	planted, err := sparse.Plant(sparse.Recipe{Samples: 20, Atoms: 40, Nonzeros: 7}, 5)
	b.must(err)
	b.run(`const files = new DataTransfer();
		for (const [name, text] of Object.entries(%s)) files.items.add(new File([text], name));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer: files, bubbles: true, cancelable: true}))`, map[string]string{
		"atoms.txt": asText(planted.Dictionary.Data, 40), "signal.txt": asText(planted.Signals.Data, 1),
	})
	b.wantOrder("atoms.txt | signal.txt")
	b.click("Sparse recovery")
	b.settle()
	b.screenshot(t.Name())
	weights := b.save("sparse", "^Save (All )?Weights.* as NPY", "npy")
	if !slices.EqualFunc(weights.Values, planted.Weights.Data, func(got, want float64) bool { return math.Abs(got-want) < 1e-9 }) {
		t.Errorf("the weights are %.3f, want %.3f", weights.Values, planted.Weights.Data)
	}
}

func TestSBLRecoversWhatFOCUSSMisses(t *testing.T) {
	const count = 500
	var problems []map[string][]float64
	for seed := range uint64(count) {
		planted, err := sparse.Plant(sparse.Recipe{Samples: 20, Atoms: 40, Nonzeros: 7}, 9000+seed)
		if err != nil {
			t.Fatal(err)
		}
		problems = append(problems, map[string][]float64{"atoms": planted.Dictionary.Data, "signal": planted.Signals.Data, "truth": planted.Weights.Data})
	}
	b := scriptTab(t)
	b.run(`window.problems = %s`, problems)
	for method, bounds := range map[string][2]int{"sbl": {95, 100}, "focuss": {38, 52}} {
		exact := eval[int](b, `(async () => {
			let exact = 0;
			for (const {atoms, signal, truth} of problems) {
				const inputs = {data: {rows: 20, columns: 1, values: signal}, dictionary: {rows: 20, columns: 40, values: atoms}};
				const {values} = (await basisbook.run("sparse", inputs, {method: %s})).tables.weights;
				exact += truth.every((w, j) => Math.abs(w - values[j]) < 1e-6);
			}
			return exact;
		})()`, method)
		if t.Logf("%s: %d of %d", method, exact, count); 100*exact < bounds[0]*count || 100*exact > bounds[1]*count {
			t.Errorf("that is outside %v percent", bounds)
		}
	}
}
