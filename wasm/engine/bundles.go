//go:build js

package main

import (
	"context"
	"syscall/js"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/wasm/bridge"
)

// A bundle travels as the notebook's JSON in "text", and in "files" its data, each named by its hash.

func receiveBundle(message js.Value) (*notebook.Bundle, error) {
	document, err := notebook.Parse([]byte(message.Get("text").String()))
	if err != nil {
		return nil, err
	}
	files, err := readFiles(message.Get("files"))
	bundle := notebook.NewBundle(document)
	for _, file := range files {
		bundle.Data[file.Name] = file.Bytes
	}
	return bundle, err
}

func answerBundle(bundle *notebook.Bundle, err error) (bridge.Object, error) {
	if err != nil {
		return nil, err
	}
	files := []any{}
	for _, file := range bundle.Notebook.Files() {
		if content, ok := bundle.Data[file.SHA256]; ok {
			files = append(files, bridge.Named(bridge.Buffer(content), file.SHA256))
		}
	}
	return bridge.Object{"text": string(bundle.Notebook.JSON()), "files": files}, nil
}

func receiveArchive(message js.Value) ([]byte, error) {
	bundle, err := receiveBundle(message)
	if err != nil {
		return nil, err
	}
	return bundle.Archive()
}

func archive(_ context.Context, _ *channel, message js.Value) (bridge.Object, error) {
	content, err := receiveArchive(message)
	return bridge.Object{"files": []any{bridge.Blob(content, "")}}, err
}

func open(_ context.Context, _ *channel, message js.Value) (bridge.Object, error) {
	files, err := readFiles(message.Get("files"))
	if err != nil {
		return nil, err
	}
	return answerBundle(notebook.Open(files[0].Bytes))
}

func link(_ context.Context, _ *channel, message js.Value) (bridge.Object, error) {
	bundle, err := receiveBundle(message)
	if err != nil {
		return nil, err
	}
	text, err := bundle.Link()
	return bridge.Object{"text": text}, err
}

func unlink(_ context.Context, _ *channel, message js.Value) (bridge.Object, error) {
	return answerBundle(notebook.ParseLink(message.Get("text").String()))
}

// webPage also takes the site's files, named by path, in "assets".
func webPage(_ context.Context, _ *channel, message js.Value) (bridge.Object, error) {
	content, err := receiveArchive(message)
	if err != nil {
		return nil, err
	}
	files, err := readFiles(message.Get("assets"))
	if err != nil {
		return nil, err
	}
	assets := map[string][]byte{notebook.PageAsset: content}
	for _, file := range files {
		assets[file.Name] = file.Bytes
	}
	var blob blobWriter
	err = notebook.WriteWebPage(&blob, assets)
	return blob.answer(), err
}
