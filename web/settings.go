//go:build js

package web

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/web/form"
	"github.com/basisbook/basisbook/web/icon"
	"github.com/basisbook/basisbook/web/session"
)

// renderSettings shows the primary settings and those that differ from their
// defaults, so that nothing that shapes the result is hidden. The rest unfold.
func (v *cellView) renderSettings() app.UI {
	p, m, id := v.page, &v.Model, v.Model.Cell.ID
	kind, columns := p.kindOf(&m.Cell), p.columnsFor(&m.Cell)
	values := map[string]string{}
	for _, setting := range kind.Settings {
		value, given := m.Cell.Settings[setting.Name]
		if values[setting.Name] = setting.Default; given {
			values[setting.Name] = value
		}
	}
	var fields []app.UI
	for _, input := range kind.Inputs {
		ref, given := m.Cell.Inputs[input.Name]
		needed := (given || !input.Optional) && !v.canRead(ref) && m.Status.State == session.Failed
		fields = append(fields, v.slot(m.Unfolded || needed, func() app.UI { return v.renderInput(input) }))
	}
	for _, setting := range kind.Settings {
		if kind.Files && setting.Name == notebook.TableSetting {
			setting = v.tableSetting(setting)
		}
		field := form.Field{ID: cellElement(id) + "-" + setting.Name, Setting: setting, Value: values[setting.Name], Columns: columns, ShowHelp: m.Unfolded}
		changed := field.Value != setting.Default
		if d, ok := m.Drafts[setting.Name]; ok {
			field.Value, field.Problem, changed = d[0], d[1], true
		}
		visible := setting.Applies(values) && (changed || !setting.Internal && (setting.Primary || m.Unfolded))
		fields = append(fields, v.slot(visible, func() app.UI {
			return field.Render(func(text string, typing bool) { p.changeSetting(id, kind.Setting(setting.Name), text, typing) })
		}))
	}
	label, class := "All settings", "settings"
	if m.Unfolded {
		label, class = "Fewer settings", "settings unfolded"
	}
	return app.Div().Class(class).Body(append(fields, v.slot(len(fields) > 0, func() app.UI {
		return p.button("button quiet small unfold", func() { p.editor.unfolded[id] = !p.editor.unfolded[id] }).
			Aria("expanded", m.Unfolded).Body(icon.Of("settings"), words(label))
	}))...)
}

// slot holds a hidden field's place, so that the others keep their elements and the focus.
func (v *cellView) slot(visible bool, render func() app.UI) app.UI {
	if visible {
		return render()
	}
	return app.Text("")
}

// tableSetting offers a file's sheets or variables by name, if there are several.
func (v *cellView) tableSetting(setting view.Setting) view.Setting {
	shown := v.page.session.Shown(v.Model.Cell.ID)
	if shown == nil || len(shown.Tables) < 2 {
		setting.Internal = true
		return setting
	}
	setting.Type, setting.Primary, setting.Choices = view.Choice, true, nil
	for i, table := range shown.Tables {
		option := view.Option{Value: table.Name, Label: fmt.Sprintf("%s (%d × %d)", table.Name, table.Rows, table.Columns)}
		if i == 0 && v.Model.Cell.Settings[setting.Name] == "" {
			option.Value = ""
		}
		setting.Choices = append(setting.Choices, option)
	}
	return setting
}

func (v *cellView) canRead(ref view.Ref) bool {
	return slices.ContainsFunc(v.Model.Sources, func(o view.Option) bool {
		return o.Value == refValue(ref) || ref.Table == "" && parseRef(o.Value).Cell == ref.Cell
	})
}

func (v *cellView) renderInput(input view.Input) app.UI {
	p, m, id := v.page, &v.Model, v.Model.Cell.ID
	setting := view.Setting{Label: input.Label, Help: input.Help, Type: view.Choice, Choices: slices.Clone(m.Sources)}
	field := form.Field{ID: cellElement(id) + "-input-" + input.Name, ShowHelp: m.Unfolded}
	ref, given := m.Cell.Inputs[input.Name]
	if given {
		field.Value = refValue(ref)
	}
	if given && !slices.ContainsFunc(m.Sources, func(o view.Option) bool { return o.Value == field.Value }) {
		label := "A deleted cell"
		if p.session.Notebook().Cell(ref.Cell) != nil {
			label = p.describeRef(ref)
		}
		setting.Choices = append(setting.Choices, view.Option{Value: field.Value, Label: label})
	}
	if input.Optional || !given {
		setting.Choices = append([]view.Option{{Label: "None"}}, setting.Choices...)
	}
	setting.Choices = append(setting.Choices, view.Option{Value: fromFile, Label: "From a file…"})
	field.Setting = setting
	return field.Render(func(value string, _ bool) {
		if value == fromFile {
			p.pickFiles(destination{above: id, input: input.Name})
		} else {
			p.setInput(id, input.Name, parseRef(value))
		}
	})
}

// fromFile is the choice of an input that is not in the notebook yet. It has no slash, so it is no reference.
const fromFile = "file"

func (p *page) setInput(id, name string, ref view.Ref) {
	p.session.EditCell(id, "", func(c *notebook.Cell) {
		if c.Inputs == nil {
			c.Inputs = map[string]view.Ref{}
		}
		if c.Inputs[name] = ref; ref.Cell == "" {
			delete(c.Inputs, name)
		}
	})
}
