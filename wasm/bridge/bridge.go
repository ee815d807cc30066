//go:build js

// Package bridge moves bytes between Go and JavaScript, for the page and the workers alike.
package bridge

import (
	"errors"
	"syscall/js"

	"github.com/basisbook/basisbook/core/wire"
)

// Object is a JavaScript object in the making.
type Object = map[string]any

var uint8Array = js.Global().Get("Uint8Array")

// Buffer copies bytes into a new ArrayBuffer.
func Buffer(content []byte) js.Value {
	array := uint8Array.New(len(content))
	js.CopyBytesToJS(array, content)
	return array.Get("buffer")
}

// CopyTo copies bytes to the start of an ArrayBuffer.
func CopyTo(buffer js.Value, content []byte) { js.CopyBytesToJS(uint8Array.New(buffer), content) }

// CopyFrom fills dst from the start of an ArrayBuffer.
func CopyFrom(dst []byte, buffer js.Value) { js.CopyBytesToGo(dst, uint8Array.New(buffer)) }

// Bytes copies an ArrayBuffer.
func Bytes(buffer js.Value) []byte {
	content := make([]byte, buffer.Get("byteLength").Int())
	CopyFrom(content, buffer)
	return content
}

// Blob copies bytes into a Blob of a media type, which may be "".
func Blob(content []byte, mediaType string) js.Value {
	return js.Global().Get("Blob").New([]any{Buffer(content)}, Object{"type": mediaType})
}

// Named makes a File of a Blob or a buffer.
func Named(content js.Value, name string) js.Value {
	return js.Global().Get("File").New([]any{content}, name)
}

// Export copies a packet into an array of buffers, which a message then transfers.
func Export(packet wire.Packet) js.Value {
	parts := make([]any, len(packet))
	for i, part := range packet {
		parts[i] = Buffer(part)
	}
	return js.ValueOf(parts)
}

// Encode packs what pointer points to into an array of buffers.
func Encode(pointer any) js.Value { return Export(wire.Encode(pointer)) }

// Decode unpacks an array of buffers.
func Decode(parts js.Value, pointer any) { wire.Decode(Parts{parts}, pointer) }

// Parts is an array of buffers, read as a packet.
type Parts struct{ js.Value }

// Size returns the length of a part.
func (p Parts) Size(part int) int { return p.Index(part).Get("byteLength").Int() }

// CopyTo copies a part into dst.
func (p Parts) CopyTo(dst []byte, part int) { CopyFrom(dst, p.Index(part)) }

// Items returns the elements of an array or a list. Undefined and null have none.
func Items(list js.Value) []js.Value {
	if !list.Truthy() {
		return nil
	}
	items := make([]js.Value, list.Length())
	for i := range items {
		items[i] = list.Index(i)
	}
	return items
}

// Await blocks until a promise settles, so it must not be called in an event handler itself.
func Await(promise js.Value) (js.Value, error) {
	var value js.Value
	settled := make(chan error, 1)
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		settled <- nil
		return nil
	})
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- Error(args[0])
		return nil
	})
	defer resolve.Release()
	defer reject.Release()
	promise.Call("then", resolve, reject)
	err := <-settled
	return value, err
}

// Error turns whatever JavaScript threw into an error.
func Error(thrown js.Value) error {
	if thrown.Type() == js.TypeObject && thrown.Get("message").Truthy() {
		thrown = thrown.Get("message")
	}
	return errors.New(js.Global().Call("String", thrown).String())
}

// Try runs calls into JavaScript, and returns what they throw.
func Try(calls func()) (err error) {
	defer func() {
		cause := recover()
		if thrown, ok := cause.(js.Error); ok {
			err = Error(thrown.Value)
		} else if cause != nil {
			panic(cause)
		}
	}()
	calls()
	return nil
}
