//go:build js

// Package form makes the controls of a cell's settings from their descriptions.
package form

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/web/prose"
)

// longestMenu bounds the columns that are listed. Beyond it, names are typed.
const longestMenu = 150

// Field is one setting with its value.
type Field struct {
	ID       string // unique in the page
	Setting  view.Setting
	Value    string
	Problem  string   // what is wrong with the value
	Columns  []string // that the setting can name
	ShowHelp bool
}

// Render returns the labelled control. Change gets each new value; typing is set while more keys may follow.
func (f Field) Render(change func(value string, typing bool)) app.UI {
	help := app.P().ID(f.ID + "-help").Class("field-help").Body(prose.Inline(f.Setting.Help))
	if f.Problem != "" {
		help = app.P().ID(f.ID + "-help").Class("field-problem").Role("alert").Body(prose.Inline(prose.Sentence(f.Problem)))
	} else if !f.ShowHelp {
		help.Class("visually-hidden")
	}
	label := app.Label().For(f.ID).Body(app.Text(f.Setting.Label))
	field := app.Div().Class("field", "field-"+string(f.Setting.Type)).Title("%s", f.Setting.Help)
	if f.Setting.Internal {
		field.Class("field-internal")
	}
	if f.Setting.Type == view.Switch {
		return field.Body(app.Div().Class("check").Body(f.checkbox(change), label), help)
	}
	return field.Body(label, f.control(change), help)
}

func (f Field) control(change func(string, bool)) app.UI {
	setting := f.Setting
	switch {
	case setting.Internal:
		text := "Clear"
		if count := len(view.SplitList(f.Value)); setting.IsList() && count > 1 {
			text = fmt.Sprintf("Clear all %d", count)
		}
		return app.Button().ID(f.ID).Class("button small").Aria("label", text+": "+setting.Label).Text(text).
			OnClick(func(app.Context, app.Event) { change(setting.Default, false) }, app.EventScope(f.ID))
	case setting.Type == view.Choice, setting.Type == view.Column && len(f.Columns) <= longestMenu:
		return f.menu(change)
	case setting.Type == view.Matrix:
		return Area(f.ID, strings.ReplaceAll(strings.ReplaceAll(f.Value, "; ", "\n"), ";", "\n"), change).
			Rows(min(max(strings.Count(f.Value, ";")+strings.Count(f.Value, "\n")+1, 2), 8)).Spellcheck(false).Placeholder("%s", f.placeholder()).Aria("describedby", f.ID+"-help")
	case setting.Type == view.Columns && len(f.Columns) > 0:
		return app.Div().Class("field-pair").Body(f.line(change), f.adder(change))
	}
	return f.line(change)
}

func (f Field) options() []view.Option {
	options := slices.Clone(f.Setting.Choices)
	if f.Setting.Type == view.Column {
		if f.Setting.Default == "" && !hasValue(options, "") {
			options = append(options, view.Option{Label: "None"})
		}
		for _, name := range f.Columns[:min(len(f.Columns), longestMenu)] {
			if !hasValue(options, name) {
				options = append(options, view.Option{Value: name, Label: name})
			}
		}
	}
	return options
}

func hasValue(options []view.Option, value string) bool {
	return slices.ContainsFunc(options, func(o view.Option) bool { return o.Value == value })
}

func (f Field) menu(change func(string, bool)) app.UI {
	options := f.options()
	if !hasValue(options, f.Value) {
		options = append(options, view.Option{Value: f.Value, Label: f.Value})
	}
	return Menu(f.ID, f.Value, options, func(value string) { change(value, false) }).Aria("describedby", f.ID+"-help")
}

func (f Field) adder(change func(string, bool)) app.UI {
	options := []view.Option{{Label: "Add…"}}
	for _, name := range f.Columns[:min(len(f.Columns), longestMenu)] {
		options = append(options, view.Option{Value: name, Label: name})
	}
	return Menu(f.ID+"-add", "", options, func(name string) {
		chosen := view.SplitList(app.Window().GetElementByID(f.ID).Get("value").String())
		if !slices.Contains(chosen, name) {
			change(view.JoinList(append(chosen, name)), false)
		}
	}).Aria("label", "Add a column to "+f.Setting.Label)
}

// placeholder is the label of the default, where that is a word. An empty field stands for it.
func (f Field) placeholder() string {
	for _, choice := range f.Setting.Choices {
		if choice.Value == f.Setting.Default {
			return choice.Label
		}
	}
	return f.Setting.Default
}

func (f Field) line(change func(string, bool)) app.UI {
	value := f.Value
	if value == f.Setting.Default && hasValue(f.Setting.Choices, value) {
		value = ""
	}
	input := Line(f.ID, value, func(text string, typing bool) {
		if strings.TrimSpace(text) == "" {
			text = f.Setting.Default
		}
		change(text, typing)
	}).Placeholder("%s", f.placeholder()).Aria("describedby", f.ID+"-help").Aria("invalid", f.Problem != "")
	options := slices.DeleteFunc(f.options(), func(o view.Option) bool { return o.Value == f.Setting.Default })
	if len(options) == 0 {
		return input
	}
	return app.Span().Body(input.List(f.ID+"-list"), app.DataList().ID(f.ID+"-list").Body(optionElements(options)...))
}

func (f Field) checkbox(change func(string, bool)) app.UI {
	return Checkbox(f.ID, f.Value == "true", func(on bool) { change(fmt.Sprint(on), false) }).Aria("describedby", f.ID+"-help")
}
