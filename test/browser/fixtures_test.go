package browser_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/format"
	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
)

// plants is a small table in mixed units, with names and a group.
func plants(seed uint64) []byte {
	rng := rand.New(rand.NewPCG(seed, 0))
	text := []byte("plant,site,height_cm,mass_g,leaf_mm\n")
	for i := range 40 {
		size := rng.NormFloat64() + float64(i%2)*2
		text = fmt.Appendf(text, "p%d,%s,%.1f,%.0f,%.2f\n", i, []string{"hill", "marsh"}[i%2],
			30+4*size+2*rng.NormFloat64(), 900+150*size+90*rng.NormFloat64(), 5+rng.ExpFloat64())
	}
	return text
}

// plantsWithPCA opens the site, drops a table and runs PCA on it.
func (b *tab) plantsWithPCA() {
	b.Helper()
	b.pick(b.write("plants.csv", plants(1)))
	b.click("PCA")
	b.settle()
	b.sees(cellOf("pca")+" .finding", "PC1 holds")
}

func reads(cell string) map[string]view.Ref { return map[string]view.Ref{"data": {Cell: cell}} }

// slowCell computes for far longer than any test waits.
var slowCell = notebook.Cell{ID: "slow", Kind: "phase", Settings: notebook.Settings{"trials": "200"}}

// blinkCells show traces and cards.
var blinkCells = []notebook.Cell{
	{ID: "eeg", Kind: "simulated-eeg", Settings: notebook.Settings{"seconds": "30"}},
	{ID: "ica", Kind: "ica", Inputs: reads("eeg"), Settings: notebook.Settings{"components": "3"}},
}

// voiceCells show a player.
var voiceCells = []notebook.Cell{
	{ID: "voices", Kind: "data", Collapsed: true, Files: []notebook.File{{Name: "reader.wav", Path: "examples/data/reader.wav"}, {Name: "cards.wav", Path: "examples/data/cards.wav"}}},
	{ID: "mix", Kind: "mix", Inputs: reads("voices")},
}

// linkTo returns the fragment that opens these cells.
func (b *tab) linkTo(cells ...notebook.Cell) string {
	b.Helper()
	n := notebook.New("Test")
	n.Cells = cells
	link, err := notebook.NewBundle(n).Link()
	b.must(err)
	return "#s=" + link
}

// saved returns the notebook as it is in the browser's storage.
func (b *tab) saved() *notebook.Notebook {
	b.Helper()
	text := eval[string](b, `new Promise(resolve => {
		indexedDB.open("basisbook").onsuccess = ({target}) => {
			const id = location.hash.replace("#n=", "");
			target.result.transaction("notebooks").objectStore("notebooks").get(id).onsuccess = e => resolve(e.target.result.json);
		};
	})`)
	n, err := notebook.Parse([]byte(text))
	b.must(err)
	return n
}

// order lists the cells' titles as they stand in the page.
func (b *tab) order() string {
	b.Helper()
	labels := eval[[]string](b, `[...document.querySelectorAll(".cell")].map(e => e.ariaLabel.replace(/^Cell \d+: /, ""))`)
	return strings.Join(labels, " | ")
}

func (b *tab) wantOrder(want string) {
	b.Helper()
	if b.settle(); b.order() != want {
		b.Fatalf("the cells are %q, want %q", b.order(), want)
	}
}

func (b *tab) menu(cell int, item string) {
	b.Helper()
	b.click(fmt.Sprint("Menu of cell ", cell))
	b.choose(item)
}

// choose picks from the open menu.
func (b *tab) choose(item string) {
	b.Helper()
	const line = `[...document.querySelectorAll(".menu-item")].find(e => e.firstChild.textContent === %s)`
	b.until(line, item)
	b.run(line+".click()", item)
}

// watchWorkers records the page's workers in `workers`, and the tasks sent to them in `tasks`.
const watchWorkers = `
	window.workers = []; window.tasks = [];
	window.Worker = class extends Worker {
		constructor(url, options) { super(url, options); this.role = options.name; workers.push(this); }
		postMessage(message, ...rest) {
			if (message.task) { tasks.push(message.task); this.task = message.task; window.tamper?.(message); }
			super.postMessage(message, ...rest);
		}
		terminate() { this.endedAt = performance.now(); super.terminate(); }
	};`

func (b *tab) solves() int { return eval[int](b, `tasks.filter(task => task === "solve").length`) }

func (b *tab) read(name string, content []byte) *data.Dataset {
	b.Helper()
	tables, _, err := format.Read(b.Context(), name, content, format.Options{})
	b.must(err)
	return tables[0]
}

func (b *tab) encode(name string, d *data.Dataset) string {
	b.Helper()
	var content bytes.Buffer
	b.must(format.Write(&content, d, name[strings.LastIndex(name, ".")+1:]))
	return b.write(name, content.Bytes())
}

// asText writes a matrix with spaces between its numbers and no header.
func asText(values []float64, columns int) string {
	var text strings.Builder
	for row := range slices.Chunk(values, columns) {
		text.WriteString(strings.Trim(fmt.Sprint(row), "[]") + "\n")
	}
	return text.String()
}

// withoutChooser keeps the browser's own file dialog shut, so that pick can stand in for it.
const withoutChooser = `document.getElementById("file-picker").click = () => {}`

// replaceFile gives the first cell another file, and waits for the cell that reads it.
func (b *tab) replaceFile(path string) {
	b.Helper()
	b.run(withoutChooser)
	b.menu(1, "Replace the file…")
	b.pick(path)
	b.sees(".cell-about", filepath.Base(path))
	b.settle()
}
