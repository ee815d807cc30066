package browser_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// scriptTab is a page that has imported basisbook.js as `basisbook`, with `cloud(rows, columns)` for data.
func scriptTab(t *testing.T) *tab {
	b := newTab(t)
	b.do(chromedp.Navigate(strings.TrimSuffix(siteURL, subPath) + "/blank"))
	b.run(`window.basisbook = await import(%s);
		window.cloud = (rows, columns) => {
			let state = 1;
			const random = () => (state = state * 48271 % 2147483647) / 2147483647 - 0.5;
			const values = Float64Array.from({length: rows * columns}, random);
			for (let i = 0; i < values.length; i++) if (i % columns) values[i] += 0.6 * values[i - 1];
			return {rows, columns, values};
		}`, siteURL+"basisbook.js")
	return b
}

func (b *tab) wantTrue(claims map[string]string) {
	b.Helper()
	for claim, expression := range claims {
		if !eval[bool](b, "(async () => Boolean("+expression+"))()") {
			b.Error("not so:", claim)
		}
	}
}

func TestScriptRunsCellsOnArraysAndFiles(t *testing.T) {
	b := scriptTab(t)
	b.run(`window.data = {rows: 4, columns: 2, values: Float64Array.of(3, 0, -3, 0, 0, 1, 0, -1)};
		window.result = await basisbook.run("pca", {data}, {components: 2, scale: "none"});
		window.fromFile = await basisbook.run("pca", {data: new File([%s], "plants.csv")});
		window.failure = (...args) => basisbook.run(...args).then(() => "", error => error.message)`, string(plants(1)))
	b.wantTrue(map[string]string{
		"the caller's array is intact": `data.values.join() === "3,0,-3,0,0,1,0,-1"`,
		"the variances are 6 and 2/3":  `(t => [6, 2/3].every((v, i) => Math.abs(t.values[i * t.columns + t.columnNames.indexOf("variance")] - v) < 1e-12))(result.tables.variance)`,
		"scores are a named matrix":    `(t => t.values instanceof Float64Array && t.rowNames.join() === "1,2,3,4" && t.columnNames.join() === "PC1,PC2")(result.tables.scores)`,
		"a file keeps its labels":      `fromFile.tables.scores.rowNames[1] === "p1" && fromFile.tables.scores.text.site[1] === "marsh" && fromFile.findings[0].id`,
		"a result can be an input":     `(await basisbook.run("pca", {data: result.tables.scores})).tables.scores.rows === 4`,
		"a wrong length is named":      `(await failure("pca", {data: {...data, rows: 5}})).includes("needs 10 items, not 8")`,
		"a wrong setting is named":     `(await failure("pca", {data}, {scale: "big"})).includes("auto, none, unit or pareto")`,
		"a path is not taken for data": `(await failure("pca", {data: "plants.csv"})).includes("must be a File")`,
		"a wrong rate is named":        `(await failure("pca", {data: {...data, sampleRate: -1}})).includes("data.sampleRate")`,
		"a result's rows can be named": `await basisbook.run("pca", {data}).then(async ({tables: {scores}}) => {
			scores.rowNames = ["a", "b", "c", "d"];
			return (await basisbook.run("pca", {data: scores})).tables.scores.rowNames[3] === "d";
		})`,
		"a wrong kind is named":     `(await failure("pcb", {data})).includes("no kind of cell")`,
		"many runs at once all end": `(await Promise.all(Array.from({length: 7}, () => basisbook.run("pca", {data})))).length === 7`,
	})
}

func TestScriptReportsProgressAndAborts(t *testing.T) {
	b := scriptTab(t)
	outcome := eval[string](b, `(async () => {
		const stop = new AbortController();
		return basisbook.run(%s, {}, %s, {signal: stop.signal, onProgress: () => stop.abort()}).then(() => "finished", error => error.name);
	})()`, slowCell.Kind, slowCell.Settings)
	if outcome != "AbortError" {
		t.Fatal("the run ended with", outcome)
	}
	b.wantTrue(map[string]string{"the next run works": `(await basisbook.run("pca", {data: cloud(50, 3)})).tables.scores.rows === 50`})
}

func TestResultsAreTheSameForAnyNumberOfWorkers(t *testing.T) {
	b := scriptTab(t)
	b.run(`window.digests = [];
		const dictionary = cloud(40, 90), signal = {rows: 40, columns: 1, values: cloud(40, 1).values};
		for (const workers of [1, 2, 3]) {
			basisbook.configure({workers});
			const results = [
				await basisbook.run("pca", {data: cloud(40000, 24)}), await basisbook.run("pca", {data: cloud(900, 500)}, {components: 4}),
				await basisbook.run("ica", {data: cloud(40000, 8)}), await basisbook.run("sparse", {data: signal, dictionary}),
				await basisbook.run("separate", {data: {...cloud(32000, 2), sampleRate: 16000}}, {method: "ilrma"})];
			const bytes = await new Blob(results.flatMap(r => Object.values(r.tables).map(table => table.values))).arrayBuffer();
			digests.push(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join());
		}`)
	b.wantTrue(map[string]string{"the bits agree": `digests.length === 3 && new Set(digests).size === 1`})
}

// Runs hand their buffers on, from inputs to results and to the next run.
func TestLaterRunsLeaveEarlierArraysAlone(t *testing.T) {
	b := scriptTab(t)
	b.run(`basisbook.configure({workers: 2});
		await basisbook.load();
		const source = cloud(20000, 16), values = new Float64Array(source.values.length);
		window.runs = [];
		for (const [gain, components] of [[1, 16], [2, 16], [4, 3], [8, 3], [16, 16], [32, 16], [64, 16]]) {
			values.set(source.values.map(x => gain * x));
			const pending = basisbook.run("pca", {data: {...source, values}}, {components, scale: "none"});
			values.fill(NaN);
			runs.push({gain, scores: (await pending).tables.scores});
		}`)
	b.wantTrue(map[string]string{"each run kept its own scores": `runs.every(({gain, scores}) => scores.values.length === 20000 * scores.columns &&
		scores.values.every((x, at) => Math.abs(x / gain - runs[0].scores.values[Math.floor(at / scores.columns) * 16 + at % scores.columns]) < 1e-9))`})
}
