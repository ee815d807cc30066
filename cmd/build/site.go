package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"path"
	"strconv"
	"strings"
	"sync"
	"text/template"

	"github.com/basisbook/basisbook/core/notebook"
)

// appFolder holds all that must be of one version. The placeholder becomes a hash of the whole site.
const (
	versionMark = "__VERSION__"
	appFolder   = "app-" + versionMark + "/"
	singleFile  = "basisbook.html"
)

func build() (files, error) {
	sources, err := readTree("static")
	if err != nil {
		return nil, err
	}
	site, err := assemble(sources)
	if err != nil {
		return nil, err
	}
	version := site.hash()
	site = site.stamped(version)
	return site, addPages(site, sources["index.html"], version)
}

// assemble returns the site, with placeholders for its version.
func assemble(sources files) (files, error) {
	var ui, engine []byte
	var uiErr, engineErr error
	var compiling sync.WaitGroup
	compiling.Go(func() { ui, uiErr = compileWasm("ui") })
	compiling.Go(func() { engine, engineErr = compileWasm("engine") })
	compiling.Wait()
	runtime, runtimeErr := goRuntime()
	notices, err := licences(forBrowser, "./wasm/ui", "./wasm/engine")
	if err = errors.Join(uiErr, engineErr, runtimeErr, err); err != nil {
		return nil, err
	}
	site := files{
		// Not ".gz", which some hosts would announce as an encoding for the browser to undo.
		appFolder + "ui.wasm.gzip":        ui,
		appFolder + "engine.wasm.gzip":    engine,
		appFolder + "worker.js":           classicScript(sources, "worker.js", runtime),
		appFolder + "loader.js":           classicScript(sources, "loader.js", runtime),
		appFolder + notebook.PageTemplate: nil,
		"basisbook.js":                    bundle(sources, "basisbook.js", map[string]bool{}),
		licencesFile:                      notices,
		"service-worker.js":               sources["js/service-worker.js"],
	}
	for _, name := range sources.names() {
		switch {
		case path.Ext(name) == ".css":
			site[appFolder+"style.css"] = append(site[appFolder+"style.css"], sources[name]...)
		case strings.HasPrefix(name, "examples/CREDITS"):
			site[licencesFile] = append(append(site[licencesFile], sources[name]...), '\n')
		case !strings.HasPrefix(name, "js/"):
			site[name] = sources[name]
		}
	}
	site.list("service-worker.js", "__OFFLINE__", func(name string) bool { return name != "index.html" && name != "service-worker.js" })
	site.list(appFolder+"loader.js", "__ASSETS__", isAsset)
	return site, nil
}

// isAsset reports whether a single-file page must carry a file.
func isAsset(name string) bool {
	base := path.Base(name)
	return name == licencesFile || strings.HasPrefix(name, "examples/") || strings.HasPrefix(name, "app-") && base != "loader.js" && base != "style.css"
}

// list replaces a quoted placeholder in a script with the paths of some files.
func (f files) list(script, placeholder string, wanted func(name string) bool) {
	var quoted []string
	for _, name := range f.names() {
		if wanted(name) {
			quoted = append(quoted, strconv.Quote(name))
		}
	}
	f[script] = bytes.Replace(f[script], []byte(strconv.Quote(placeholder)), []byte(strings.Join(quoted, ", ")), 1)
}

func (f files) hash() string {
	var manifest []byte
	for _, name := range f.names() {
		manifest = fmt.Appendf(manifest, "%s %s\n", notebook.Hash(f[name]), name)
	}
	return notebook.Hash(manifest)[:12]
}

func (f files) stamped(version string) files {
	stamped := files{}
	for name, content := range f {
		if path.Ext(name) == ".js" {
			content = bytes.ReplaceAll(content, []byte(versionMark), []byte(version))
		}
		stamped[strings.Replace(name, versionMark, version, 1)] = content
	}
	return stamped
}

// addPages fills in index.html, the template of a single-file page, and that page with no notebook.
func addPages(site files, source []byte, version string) error {
	layout, err := template.New("").Funcs(template.FuncMap{
		"base64": base64.StdEncoding.EncodeToString,
		"digest": func(content []byte) string {
			sum := sha256.Sum256(content)
			return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
		},
	}).Parse(string(source))
	if err != nil {
		return err
	}
	folder := strings.Replace(appFolder, versionMark, version, 1)
	for name, single := range map[string]bool{"index.html": false, folder + notebook.PageTemplate: true} {
		var page bytes.Buffer
		err := layout.Execute(&page, map[string]any{
			"Single": single, "Folder": folder,
			"Script": site[folder+"loader.js"], "Style": site[folder+"style.css"], "Icon": site["icon.svg"],
		})
		if err != nil {
			return err
		}
		site[name] = page.Bytes()
	}
	assets := maps.Clone(site)
	maps.DeleteFunc(assets, func(name string, _ []byte) bool { return !isAsset(name) })
	var page bytes.Buffer
	err = notebook.WriteWebPage(&page, assets)
	site[singleFile] = page.Bytes()
	return err
}
