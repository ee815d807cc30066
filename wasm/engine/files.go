//go:build js

package main

import (
	"context"
	"encoding/hex"
	"fmt"
	"syscall/js"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/wasm/bridge"
)

// sliceBytes is how much of a file is outside Go's memory at a time.
const sliceBytes = 4 << 20

func readFiles(list js.Value) ([]cell.File, error) {
	var files []cell.File
	for _, file := range bridge.Items(list) {
		name, size := file.Get("name").String(), file.Get("size").Int()
		if err := notebook.CheckSize(name, int64(size)); err != nil {
			return nil, err
		}
		content := make([]byte, size)
		err := bridge.Try(func() {
			reader := js.Global().Get("FileReaderSync").New()
			for at := 0; at < size; at += sliceBytes {
				bridge.CopyFrom(content[at:], reader.Call("readAsArrayBuffer", file.Call("slice", at, at+sliceBytes)))
			}
		})
		if err != nil {
			return nil, unreadable(name)
		}
		files = append(files, cell.File{Name: name, Bytes: content})
	}
	return files, nil
}

func unreadable(name string) error {
	return fmt.Errorf("the browser could not read `%s`: it is a folder, or it was moved or changed after it was chosen", name)
}

// blobWriter gathers output in the browser's blob storage rather than in Go's memory.
type blobWriter struct{ parts []any }

func (b *blobWriter) Write(p []byte) (int, error) {
	b.parts = append(b.parts, bridge.Blob(p, ""))
	return len(p), nil
}

func (b *blobWriter) answer() bridge.Object {
	return bridge.Object{"files": []any{js.Global().Get("Blob").New(b.parts)}}
}

// hash answers with a file's SHA-256, and with a copy that later changes on disk cannot touch.
func hash(_ context.Context, _ *channel, message js.Value) (bridge.Object, error) {
	file := message.Get("files").Index(0)
	buffer, err := bridge.Await(file.Call("arrayBuffer"))
	if err != nil {
		return nil, unreadable(file.Get("name").String())
	}
	var digesting js.Value
	// The browser's is ten times as fast as Go's and goes on while the copy is made, but is absent over plain HTTP.
	if subtle := js.Global().Get("crypto").Get("subtle"); subtle.Truthy() {
		digesting = subtle.Call("digest", "SHA-256", buffer)
	}
	answer := bridge.Object{"files": []any{js.Global().Get("Blob").New([]any{buffer})}}
	if !digesting.Truthy() {
		answer["text"] = notebook.Hash(bridge.Bytes(buffer))
		return answer, nil
	}
	digest, err := bridge.Await(digesting)
	if err != nil {
		return nil, err
	}
	answer["text"] = hex.EncodeToString(bridge.Bytes(digest))
	return answer, nil
}
