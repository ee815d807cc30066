//go:build js

package web

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/web/icon"
	"github.com/basisbook/basisbook/web/prose"
)

var levelIcons = map[view.Level]string{view.Good: "check", view.Info: "info", view.Warning: "alert"}

// renderFindings puts warnings first, and folds away a long tail of the rest.
func (v *cellView) renderFindings(findings []view.Finding) app.UI {
	const shortList = 6
	p, id := v.page, v.Model.Cell.ID
	rank := func(f view.Finding) int {
		return slices.Index([]view.Level{view.Warning, view.Good, view.Info}, f.Level)
	}
	var lines []app.UI
	for i, finding := range slices.SortedStableFunc(slices.Values(findings), func(a, b view.Finding) int { return rank(a) - rank(b) }) {
		if i >= shortList && len(findings) > i+1 && finding.Level != view.Warning && !v.Model.AllNotes {
			lines = append(lines, app.Li().Class("more-findings").Body(
				p.button("button quiet small", func() { p.editor.allNotes[id] = true }).Textf("%d more findings", len(findings)-i)))
			break
		}
		lines = append(lines, app.Li().Class("finding", string(finding.Level)).DataSet("finding", finding.ID).Body(
			icon.Of(levelIcons[finding.Level]),
			app.P().Body(append([]app.UI{v.sentence(finding.Text)}, v.actionButtons(finding.Actions, i)...)...)))
	}
	return app.Ul().Class("findings").Aria("label", "Findings").Body(lines...)
}

// settingCues are the words after which a `name` is a setting's, and not that of a column with the same name.
var settingCues = strings.Fields("set setting settings change raise lower shorten higher longer unless")

// sentence shows a finding or an error. A setting that it names appears under its label, as a way to its field.
func (v *cellView) sentence(text string) app.UI {
	p, id := v.page, v.Model.Cell.ID
	return prose.InlineWith(text, func(before, name string) app.UI {
		setting, before := p.kindOf(&v.Model.Cell).Setting(name), strings.TrimSpace(before)
		cue := strings.ToLower(before[strings.LastIndex(before, " ")+1:])
		if setting == nil || !strings.Contains(name, "-") && !slices.Contains(settingCues, cue) {
			return prose.Code(before, name)
		}
		return p.button("setting-link", func() {
			p.editor.unfolded[id] = true
			p.refresh(func() {
				if field := byID(cellElement(id) + "-" + name); field.Truthy() {
					field.Call("focus")
				}
			})
		}, name).Body(app.Text(setting.Label))
	})
}

func (v *cellView) actionButtons(actions []view.Action, place any) (buttons []app.UI) {
	for i, action := range actions {
		buttons = append(buttons, v.page.button("button small", func() { v.page.act(v.Model.Cell.ID, action) }, v.Model.Status.Version, place, i).
			Body(app.Text(action.Label)))
	}
	return buttons
}
