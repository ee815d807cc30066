//go:build js

package output

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/web/icon"
)

// button is a small button. go-app keeps a handler until the name changes, so click must look up whatever else can.
func button(class, name string, click func()) app.HTMLButton {
	return app.Button().Type("button").Class("button small", class).OnClick(func(app.Context, app.Event) { guarded(click) }, app.EventScope(name))
}

// tool is a button that shows only an icon.
func tool(iconName, label string, click func()) app.HTMLButton {
	return button("quiet output-tool", label, click).Aria("label", label).Title("%s", label).Body(icon.Of(iconName))
}

// header is the line above an output, with its title and tools.
func header(title string, tools ...app.UI) app.UI {
	return app.Div().Class("output-head").Body(
		app.Div().Class("output-title").Text(title),
		app.Div().Class("output-tools").Body(tools...),
	)
}
