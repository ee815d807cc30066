//go:build js

// Package backend is the page's line to the workers and to the site's files.
// Its calls block, so they are made from goroutines and never from event
// handlers. Go under wasm switches goroutines only where one blocks, which is
// why nothing in the page takes a lock.
package backend

import (
	"context"
	"syscall/js"

	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/wasm/bridge"
)

// Host is the object that static/js/loader.js leaves for us.
var Host = js.Global().Get("basisbookHost")

// Task runs one task in a solver; wasm/engine lists them. Cancelling ends that
// solver. A failure is a *view.Problem. OnEvent may be nil, and must not block.
func Task(ctx context.Context, name string, message bridge.Object, onEvent func(js.Value)) (js.Value, error) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if onEvent != nil {
			onEvent(args[0])
		}
		return nil
	})
	defer listener.Release()
	controller := js.Global().Get("AbortController").New()
	defer context.AfterFunc(ctx, func() { controller.Call("abort") })()
	message["task"] = name
	reply, err := bridge.Await(Host.Call("task", message, listener, controller.Get("signal")))
	switch {
	case ctx.Err() != nil:
		return reply, ctx.Err()
	case err != nil:
		return reply, &view.Problem{Text: "the engine could not be loaded: " + err.Error()}
	case !reply.Get("error").Truthy():
		return reply, nil
	}
	problem := &view.Problem{Text: reply.Get("error").String()}
	if details := reply.Get("attached"); details.Truthy() {
		bridge.Decode(details, problem)
	}
	return reply, problem
}

// Asset returns one of the site's files as a Blob.
func Asset(path string) (js.Value, error) { return bridge.Await(Host.Call("asset", path)) }

// AssetBytes returns the contents of one of the site's files.
func AssetBytes(path string) ([]byte, error) {
	blob, err := Asset(path)
	if err != nil {
		return nil, err
	}
	buffer, err := bridge.Await(blob.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	return bridge.Bytes(buffer), nil
}
