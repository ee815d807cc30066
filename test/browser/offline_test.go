package browser_test

import (
	"bytes"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/basisbook/basisbook/test/driver"
)

const controlled = `navigator.serviceWorker.controller`

func TestAfterOneVisitTheServerCanGo(t *testing.T) {
	for name, folder := range map[string]string{"at the root": "/", "under a sub-path": subPath} {
		t.Run(name, func(t *testing.T) {
			server := httptest.NewServer(http.StripPrefix(folder, http.FileServer(http.Dir(siteDir))))
			defer server.Close()
			b := newTab(t)
			b.open(server.URL + folder)
			b.until(controlled)
			server.Close()
			b.reload()
			b.until(`document.querySelector(".example img.only-light").naturalWidth`)
			b.plantsWithPCA()
			b.open(server.URL + folder + "index.html#example=penguins")
			b.sees(cellOf("pca")+" .finding", "PC1 holds")
			b.wantOnlyRequestsTo(server.URL)
		})
	}
}

func TestTheSiteCanBeInstalled(t *testing.T) {
	ctx, stop, err := driver.Launch(t.Context()) // the other tests' private profiles never can
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	b := attach(ctx, t)
	b.open(siteURL)
	b.until(controlled)
	found, err := chromedp.Call(b.ctx, page.GetInstallabilityErrors, struct{}{})
	b.must(err)
	for _, problem := range found.InstallabilityErrors {
		t.Error(problem.ErrorID)
	}
}

// nextVersion returns the site as a later build would be, and the names of the two versions.
func nextVersion(t *testing.T) (site fstest.MapFS, old, next string) {
	folders, _ := filepath.Glob(filepath.Join(siteDir, "app-*"))
	site, old, next = fstest.MapFS{}, strings.TrimPrefix(filepath.Base(folders[0]), "app-"), "0123456789ab"
	err := fs.WalkDir(os.DirFS(siteDir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(filepath.Join(siteDir, name))
		if path.Ext(name) == ".js" || name == "index.html" {
			content = bytes.ReplaceAll(content, []byte(old), []byte(next))
		}
		site[strings.Replace(name, old, next, 1)] = &fstest.MapFile{Data: content}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return site, old, next
}

func TestAnUpdateArrivesWholeDespiteHTTPCaching(t *testing.T) {
	later, old, next := nextVersion(t)
	var deployed, complete atomic.Bool
	var refused atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if deployed.Load() && !complete.Load() && strings.Contains(r.URL.Path, "engine") {
			refused.Add(1)
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Cache-Control", "max-age=600")
		site := os.DirFS(siteDir)
		if deployed.Load() {
			site = later
		}
		http.StripPrefix(subPath, http.FileServerFS(site)).ServeHTTP(w, r)
	}))
	defer server.Close()
	b := newTab(t)
	runsOnly := func(version string) {
		t.Helper()
		if !eval[bool](b, `(names => names.length >= 4 && names.every(name => name.includes(%s)))(
			performance.getEntriesByType("resource").map(e => e.name).filter(name => name.includes("/app-")))`, version) {
			t.Fatal("the page is not wholly of version", version)
		}
	}
	b.open(server.URL + subPath)
	b.until(controlled)
	b.run(`await caches.open("another site")`)
	b.plantsWithPCA()

	deployed.Store(true)
	b.reload()
	b.run(`const registration = await navigator.serviceWorker.ready; await registration.update();
		while (registration.installing) await new Promise(r => setTimeout(r, 20))`)
	if b.settle(); refused.Load() == 0 || b.text(".notice") != "" {
		t.Fatalf("half an update was refused %d times, and the page says %q", refused.Load(), b.text(".notice"))
	}
	complete.Store(true)
	b.reload()
	b.sees(".notice", "new version")
	runsOnly(old)
	b.click("Reload")
	b.until(`document.querySelector("script").src.includes(%s)`, next)
	b.wantOrder("plants.csv | PCA")
	runsOnly(next)
	b.until(`(await caches.keys()).length === 2 && await caches.has("another site")`)
}

func TestAnExportedPageComputesFromDisk(t *testing.T) {
	b := openSite(t, "")
	b.plantsWithPCA()
	for range 2 { // an exported page can export itself
		b.click("Notebook menu")
		b.choose("Export as a web page")
		file, findings := b.write("plants.html", b.downloaded(".html")), b.text(".findings")
		b = newTab(t)
		b.open("file://" + file)
		if b.wantOrder("plants.csv | PCA"); b.text(".findings") != findings {
			t.Error("the findings are now:", b.text(".findings"))
		}
	}
	b.set(cellOf("pca"), "Scale", "pareto")
	b.sees(cellOf("pca")+" figcaption", "Pareto")
}

func TestTheEmptySinglePageWorksFromDisk(t *testing.T) {
	b := newTab(t)
	file, err := filepath.Abs(filepath.Join(siteDir, "basisbook.html"))
	b.must(err)
	b.open("file://" + file)
	b.until(`document.querySelector(".example img.only-light").naturalWidth`)
	b.run(`document.querySelector("a[href$=penguins]").click()`)
	b.sees(cellOf("pca")+" .finding", "PC1 holds")
}

func TestABrowserWithoutSIMDIsToldSo(t *testing.T) {
	b := newTab(t)
	b.beforeLoad(`WebAssembly.validate = () => false`)
	b.open(siteURL)
	b.sees("#failure", "needs WebAssembly with SIMD")
}
