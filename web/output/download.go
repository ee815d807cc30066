package output

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func jsBytes(content []byte) app.Value {
	array := app.Window().Get("Uint8Array").New(len(content))
	app.CopyBytesToJS(array, content)
	return array
}

func newBlob(mime string, content []byte) app.Value {
	return app.Window().Get("Blob").New([]any{jsBytes(content)}, map[string]any{"type": mime})
}

// Download hands the user a Blob, held as a js.Value or an app.Value, as a file.
func Download(name string, blob any) {
	urls := app.Window().Get("URL")
	url := urls.Call("createObjectURL", blob)
	link := document().Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	after(time.Minute, func() { urls.Call("revokeObjectURL", url) }) // the browser may ask where to save first
}
