package browser_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/basisbook/basisbook/test/driver"
)

// patience is long because it is not a measure of speed.
const patience = time.Minute

// tab is a browser tab. Its methods fail the test if they cannot do what they say.
type tab struct {
	*testing.T
	ctx       context.Context
	close     context.CancelFunc
	downloads string
	device    []chromedp.EmulateViewportOption

	mu       sync.Mutex
	requests []string
	faults   []string
}

// newTab opens a tab in a fresh profile. The test fails if the page throws or panics.
func newTab(t *testing.T) *tab {
	t.Helper()
	b := attach(chrome, t, chromedp.WithNewBrowserContext())
	b.downloads = t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: b.downloads, BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
	})
	b.must(err)
	return b
}

// openSite opens the site in a fresh profile, at a fragment such as "#example=penguins".
func openSite(t *testing.T, fragment string) *tab {
	t.Helper()
	b := newTab(t)
	b.open(siteURL + fragment)
	return b
}

// sibling opens another tab in the same profile.
func (b *tab) sibling() *tab { return attach(b.ctx, b.T) }

func attach(parent context.Context, t *testing.T, options ...chromedp.ContextOption) *tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(parent, options...)
	b := &tab{T: t, ctx: ctx, close: cancel}
	t.Cleanup(func() {
		cancel()
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, fault := range b.faults {
			t.Error("the page reported:", fault)
		}
	})
	b.must(chromedp.Listen(ctx, b.record))
	b.do(chromedp.EmulateViewport(1360, 900))
	return b
}

func (b *tab) record(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		b.requests = append(b.requests, event.Request.URL)
	case *runtime.EventExceptionThrown:
		text, _ := json.Marshal(event.ExceptionDetails.Exception)
		b.faults = append(b.faults, event.ExceptionDetails.Text+string(text))
	case *runtime.EventConsoleAPICalled: // the page is silent unless Go panics
		for _, arg := range event.Args {
			b.faults = append(b.faults, string(arg.Value))
		}
	}
}

func (b *tab) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	b.must(chromedp.Do(ctx, actions...))
}

// eval returns the value of a JavaScript expression, in which each %s becomes an argument as JSON.
func eval[T any](b *tab, expression string, args ...any) T {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, 3*patience)
	defer cancel()
	value, err := driver.Evaluate[T](ctx, script(expression, args))
	b.must(err)
	return value
}

func script(expression string, args []any) string {
	for _, arg := range args {
		quoted, _ := json.Marshal(arg)
		expression = strings.Replace(expression, "%s", strings.ReplaceAll(string(quoted), "%", `\u0025`), 1)
	}
	return expression
}

// run runs JavaScript statements.
func (b *tab) run(statements string, args ...any) {
	b.Helper()
	eval[bool](b, "(async () => {"+statements+"; return true})()", args...)
}

// beforeLoad runs statements in every page that the tab loads from now on, ahead of its scripts.
func (b *tab) beforeLoad(statements string) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: statements})
	b.must(err)
}

// until waits for a JavaScript expression to be true.
func (b *tab) until(expression string, args ...any) {
	b.Helper()
	condition := script(expression, args)
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		// An error counts as "not yet", since the page may be loading.
		if ok, _ := driver.Evaluate[bool](b.ctx, "(async () => Boolean("+condition+"))()"); ok {
			return
		}
		if time.Since(start) > patience {
			b.screenshot("failure-" + strings.ReplaceAll(b.Name(), "/", "-"))
			b.Fatalf("never true: %s\nthe page reads:\n%.3000s", condition, b.text("body"))
		}
	}
}

// open loads an address afresh, and waits for the app.
func (b *tab) open(address string) {
	b.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	b.started()
}

func (b *tab) started() {
	b.Helper()
	b.until(`["home", "notebook", "failed"].includes(document.documentElement.dataset.screen)`)
}

func (b *tab) reload() {
	b.Helper()
	b.do(chromedp.Reload())
	b.started()
}

// settle waits until every cell is on the page and nothing is running or being saved.
func (b *tab) settle() {
	b.Helper()
	const quiet = `document.querySelector(".notebook") && document.querySelectorAll(".cell").length === document.querySelectorAll(".outline-item").length &&
		!document.querySelector(".cell[data-state=running], .cell[data-state=waiting], .chore") && document.querySelector(".save-state").textContent !== "Saving…"`
	b.until(`await new Promise(r => setTimeout(r, 40)).then(() => ` + quiet + `) && await new Promise(r => setTimeout(r, 40)).then(() => ` + quiet + `)`)
}

// pick gives files to the file picker, and waits for their cells.
func (b *tab) pick(paths ...string) {
	b.Helper()
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file-picker"), paths))
	b.settle()
}

// write makes a temporary file.
func (b *tab) write(name string, content []byte) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), name)
	b.must(os.WriteFile(path, content, 0o666))
	return path
}

// named is JavaScript for the first visible control under a selector that has a given name.
const named = `[...document.querySelectorAll(%s)].flatMap(root => [...root.querySelectorAll("button, a, input, select, textarea")]).find(e =>
	e.checkVisibility({visibilityProperty: true}) && !e.disabled && [e.getAttribute("aria-label"), e.innerText?.trim(), e.labels?.[0]?.textContent].includes(%s))`

// click presses, with the mouse, the first control with that name.
func (b *tab) click(name string) { b.Helper(); b.clickIn("body", name) }

// clickIn aims again if a result that arrives moves the control from under the pointer.
func (b *tab) clickIn(selector, name string) {
	b.Helper()
	for range 4 {
		b.until(`window.aim = `+named, selector, name)
		point := eval[[2]float64](b, `(async () => {
			aim.scrollIntoView({block: "center"});
			await new Promise(requestAnimationFrame);
			window.missed = true;
			window.judge ??= event => {
				if (!event.isTrusted || !missed) return;
				missed = ![aim, ...aim.labels ?? []].some(e => e.contains(event.target));
				if (missed) { event.stopPropagation(); event.preventDefault() }
			};
			addEventListener("click", judge, true);
			const box = aim.getBoundingClientRect();
			return [box.x + box.width / 2, box.y + box.height / 2];
		})()`)
		b.do(chromedp.MouseClickXY(point[0], point[1]))
		if missed, _ := driver.Evaluate[bool](b.ctx, "window.missed === true"); !missed { // fails if the click has loaded another page
			return
		}
	}
	b.Fatalf("%q cannot be reached with the mouse", name)
}

// set gives the field with that label a value.
func (b *tab) set(selector, label, value string) {
	b.Helper()
	b.until(named, selector, label)
	b.run(`const field = `+named+`; field.value = %s; field.dispatchEvent(new Event("change", {bubbles: true}))`, selector, label, value)
}

// text returns what is written in all elements that match.
func (b *tab) text(selector string) string {
	b.Helper()
	return eval[string](b, `[...document.querySelectorAll(%s)].map(e => e.innerText).join("\n")`, selector)
}

// sees waits until elements that match contain the text.
func (b *tab) sees(selector, text string) {
	b.Helper()
	b.until(`[...document.querySelectorAll(%s)].some(e => e.innerText.includes(%s))`, selector, text)
}

// cellOf is the selector of the cells of a kind.
func cellOf(kind string) string { return fmt.Sprintf(".cell[data-kind=%q]", kind) }

// downloaded waits for a download whose name ends in suffix, and takes it out of the folder.
func (b *tab) downloaded(suffix string) []byte {
	b.Helper()
	for start := time.Now(); time.Since(start) < patience; time.Sleep(20 * time.Millisecond) {
		found, _ := filepath.Glob(filepath.Join(b.downloads, "*"+suffix))
		partial, _ := filepath.Glob(filepath.Join(b.downloads, "*.crdownload"))
		if len(found) > 0 && len(partial) == 0 {
			if content, err := os.ReadFile(found[0]); err == nil && len(content) > 0 {
				b.must(os.Remove(found[0]))
				return content
			}
		}
	}
	b.Fatalf("no file ending in %s was downloaded; the page says: %s", suffix, b.text(".notices"))
	return nil
}

// screenshot saves the whole page in the folder that SCREENSHOTS names, if it is set.
func (b *tab) screenshot(name string) {
	b.Helper()
	dir := os.Getenv("SCREENSHOTS")
	if dir == "" {
		return
	}
	b.do(chromedp.Sleep(100 * time.Millisecond)) // a tab that was just clicked has yet to take its height
	size := eval[[3]int64](b, `[innerWidth, innerHeight, Math.min(8000, Math.ceil((document.querySelector("main") ?? document.body).getBoundingClientRect().bottom + scrollY + 24))]`)
	b.do(chromedp.EmulateViewport(size[0], size[2], b.device...), chromedp.Sleep(time.Second)) // figures draw once they are in view
	b.run(`scrollTo(0, 0)`)
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	b.must(err)
	b.must(os.MkdirAll(dir, 0o777))
	b.must(os.WriteFile(filepath.Join(dir, name+".png"), picture, 0o666))
	b.do(chromedp.EmulateViewport(size[0], size[1], b.device...))
}
