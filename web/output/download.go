//go:build js

package output

import (
	"syscall/js"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Download hands the user a Blob as a file.
func Download(name string, blob js.Value) {
	urls := app.Window().Get("URL")
	url := urls.Call("createObjectURL", blob)
	link := document().Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	after(time.Minute, func() { urls.Call("revokeObjectURL", url) }) // the browser may ask where to save first
}
