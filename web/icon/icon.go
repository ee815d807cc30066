//go:build js

// Package icon holds the page's icons, as strokes on a 24 × 24 grid.
package icon

import "github.com/maxence-charriere/go-app/v10/pkg/app"

var paths = map[string]string{
	"add":      "M12 5v14M5 12h14",
	"alert":    "M12 4 3 19.5h18zM12 10v4.5M12 17v.2",
	"back":     "m14 7-5 5 5 5",
	"check":    "m5 12.5 4.5 4.5L19 7.5",
	"chevron":  "m7 10 5 5 5-5",
	"close":    "m6 6 12 12M18 6 6 18",
	"download": "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14",
	"file":     "M6 3h8l4 4v14H6zM14 3v4h4",
	"flatter":  "M3 12h3l3-3 6 6 3-3h3",
	"forward":  "m10 7 5 5-5 5",
	"info":     "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 11v5M12 8v.2",
	"link":     "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
	"logo":     "M5.5 18.5 8.5 4.5m-3.6 2.7 3.6-2.7 2.2 3.9M5.5 18.5l14-3m-3.9-2.2 3.9 2.2-2.7 3.6M16 7.5v.1",
	"more":     "M5 11.5v1M12 11.5v1M19 11.5v1",
	"pause":    "M8.5 6v12M15.5 6v12",
	"play":     "M8 5.5v13l10.5-6.5z",
	"redo":     "m15 5 4.5 4.5L15 14M19 9.5h-9a4.75 4.75 0 0 0 0 9.5h3",
	"reset":    "M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15",
	"select":   "M4.5 8V4.5H8M12 4.5h1M17 4.5h2.5V8M4.5 12v1M4.5 17v2.5H8M12 12l3 9 1.7-4.3L21 15z",
	"settings": "M4 8h9m4 0h3M4 16h3m4 0h9M15 5.5v5M9 13.5v5",
	"stop":     "M7 7h10v10H7z",
	"taller":   "M3 12h3l3-8 6 16 3-8h3",
	"theme":    "M20 14.5A8.5 8.5 0 0 1 9.5 4a8.5 8.5 0 1 0 10.5 10.5",
	"undo":     "M9 5 4.5 9.5 9 14M5 9.5h9a4.75 4.75 0 0 1 0 9.5h-3",
	"up":       "m7 14 5-5 5 5",
	"zoom-in":  "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20M8 10.5h5M10.5 8v5",
	"zoom-out": "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20M8 10.5h5",
}

// Of returns an icon that takes the colour and size of the text around it, and that screen readers skip.
func Of(name string) app.UI {
	return app.Raw(`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="` + paths[name] + `"/></svg>`)
}
