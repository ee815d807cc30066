//go:build js

package session

import (
	"context"
	"errors"
	"fmt"
	"path"
	"strings"
	"syscall/js"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/wasm/bridge"
	"github.com/basisbook/basisbook/web/backend"
	"github.com/basisbook/basisbook/web/storage"
)

// Source is a notebook that is ready to open, with those of its files that could be found.
// The functions that make one block.
type Source struct {
	Notebook *notebook.Notebook
	blobs    map[string]js.Value
	absent   map[string]string
	id       string // in storage; a source with none opens as a fresh copy
	revision int
}

// Blank returns an empty notebook.
func Blank(title string) *Source { return newSource(notebook.New(title)) }

func newSource(n *notebook.Notebook) *Source {
	return &Source{Notebook: n, blobs: map[string]js.Value{}, absent: map[string]string{}}
}

func parse(text []byte, files js.Value) (*Source, error) {
	n, err := notebook.Parse(text)
	if err != nil {
		return nil, err
	}
	source := newSource(n)
	for _, file := range bridge.Items(files) {
		source.blobs[file.Get("name").String()] = file
	}
	source.findFiles()
	return source, nil
}

// FromStorage loads a notebook that this browser has saved.
func FromStorage(id string) (*Source, error) {
	record, err := storage.Load(id)
	if err != nil {
		return nil, fmt.Errorf("this browser cannot read its saved notebooks: %w", err)
	}
	if record == nil {
		return nil, errors.New("this address names a notebook that is not saved in this browser. Its author can send it with Share, which makes a link that works anywhere")
	}
	source, err := parse([]byte(record.JSON), js.Undefined())
	if err == nil {
		source.id, source.revision = id, record.Revision
	}
	return source, err
}

// FromExample loads a notebook of the gallery.
func FromExample(name string) (*Source, error) {
	text, err := backend.AssetBytes("examples/" + notebook.SafeName(name) + ".json")
	if err != nil {
		return nil, fmt.Errorf("the example `%s` could not be loaded; the link may be cut off", name)
	}
	return parse(text, js.Undefined())
}

// FromHostedData starts a notebook on a file beside the site.
func FromHostedData(relative string) (*Source, error) {
	file := notebook.File{Name: path.Base(relative), Path: relative}
	if err := file.Check(); err != nil {
		return nil, err
	}
	source := Blank(TitleFor(file.Name))
	source.Notebook.Insert(0, notebook.Cell{Kind: notebook.DataKind, Files: []notebook.File{file}})
	source.findFiles()
	return source, nil
}

// FromLink unpacks a shared link.
func FromLink(text string) (*Source, error) { return unpack("unlink", bridge.Object{"text": text}) }

// FromFile unpacks a saved notebook.
func FromFile(file js.Value) (*Source, error) {
	return unpack("open", bridge.Object{"files": []any{file}})
}

func unpack(task string, message bridge.Object) (*Source, error) {
	reply, err := backend.Task(context.Background(), task, message, nil)
	if err != nil {
		return nil, err
	}
	return parse([]byte(reply.Get("text").String()), reply.Get("files"))
}

// TitleFor names a notebook after a file.
func TitleFor(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// findFiles looks for each file in storage, and then beside the site.
func (s *Source) findFiles() {
	fetched := map[string]notebook.File{}
	for _, file := range s.Notebook.Files() {
		if file.SHA256 != "" && !s.blobs[file.SHA256].Truthy() {
			s.blobs[file.SHA256], _ = storage.LoadFile(file.SHA256) // if it is not there, the cell asks for it
		}
		if s.blobs[file.SHA256].Truthy() || file.Path == "" {
			continue
		}
		found, err := s.fetch(file)
		switch {
		case err != nil:
			s.absent[file.SHA256+file.Path] = "It could not be fetched: " + err.Error() + "."
		case file.SHA256 != "" && found.SHA256 != file.SHA256:
			s.absent[file.SHA256+file.Path] = "The file at `" + file.Path + "` has changed since."
		default:
			fetched[file.Path] = found
		}
	}
	for _, c := range s.Notebook.Cells {
		for i, file := range c.Files {
			if file.SHA256 == "" {
				c.Files[i].SHA256, c.Files[i].Size = fetched[file.Path].SHA256, fetched[file.Path].Size
			}
		}
	}
}

func (s *Source) fetch(file notebook.File) (notebook.File, error) {
	blob, err := backend.Asset(file.Path)
	if err != nil {
		return file, err
	}
	return admit(bridge.Named(blob, file.Name), s.blobs)
}

// admit hashes a file, and adds it to blobs.
func admit(file js.Value, blobs map[string]js.Value) (notebook.File, error) {
	named := notebook.File{Name: file.Get("name").String(), Size: int64(file.Get("size").Float())}
	if err := notebook.CheckSize(named.Name, named.Size); err != nil {
		return named, err
	}
	reply, err := backend.Task(context.Background(), "hash", bridge.Object{"files": []any{file}}, nil)
	if err == nil {
		named.SHA256 = reply.Get("text").String()
		blobs[named.SHA256] = reply.Get("files").Index(0)
	}
	return named, err
}
