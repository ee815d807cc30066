//go:build js

package session

import (
	"context"
	"syscall/js"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/wasm/bridge"
	"github.com/basisbook/basisbook/web/backend"
)

func (s *Session) bundle(include func(notebook.File) bool) bridge.Object {
	files := []any{}
	for _, file := range s.Notebook().Files() {
		if blob := s.blobs[file.SHA256]; blob.Truthy() && include(file) {
			files = append(files, bridge.Named(blob, file.SHA256))
		}
	}
	return bridge.Object{"text": string(s.Notebook().JSON()), "files": files}
}

func everyFile(notebook.File) bool { return true }

func blobFrom(task string, message bridge.Object) (js.Value, error) {
	reply, err := backend.Task(context.Background(), task, message, nil)
	if err != nil {
		return js.Undefined(), err
	}
	return reply.Get("files").Index(0), nil
}

// Link packs the notebook for a URL's fragment. It blocks, as do the other exports.
func (s *Session) Link(withData bool) (string, error) {
	if bytes, _ := s.OwnBytes(); withData && bytes > notebook.MaxLinkBytes {
		return "", notebook.ErrLinkTooLong
	}
	reply, err := backend.Task(context.Background(), "link", s.bundle(func(file notebook.File) bool { return withData && file.Path == "" }), nil)
	if err != nil {
		return "", err
	}
	return reply.Get("text").String(), nil
}

// Archive returns the notebook and its data as one file.
func (s *Session) Archive() (js.Value, error) { return blobFrom("archive", s.bundle(everyFile)) }

// WebPage returns one HTML file with the app, the notebook and its data.
func (s *Session) WebPage() (js.Value, error) {
	assets := []any{}
	for _, path := range bridge.Items(backend.Host.Get("siteAssets")) {
		blob, err := backend.Asset(path.String())
		if err != nil {
			return js.Undefined(), err
		}
		assets = append(assets, bridge.Named(blob, path.String()))
	}
	message := s.bundle(everyFile)
	message["assets"] = assets
	return blobFrom("page", message)
}

// Table returns one of a cell's tables as a file.
func (s *Session) Table(id string, request view.SaveRequest) (js.Value, error) {
	_, job, err := s.askAbout(id, view.Request{Save: &request})
	if err != nil {
		return js.Undefined(), err
	}
	return blobFrom("save", bridge.Object{"parts": job, "text": request.Format})
}
