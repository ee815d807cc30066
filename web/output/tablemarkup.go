//go:build js

package output

import (
	"cmp"
	"fmt"
	"html"
	"strings"

	"github.com/basisbook/basisbook/core/plot"
	"github.com/basisbook/basisbook/core/view"
)

// A table's cells are written as markup, which takes one call to the browser
// rather than several for each cell. All of the user's text goes through escape.
var escape = html.EscapeString

func headMarkup(rows *view.Rows, profiled bool) string {
	var b strings.Builder
	fmt.Fprintf(&b, `<tr aria-rowindex="1"><th scope="col"><span class="output-name">%s</span></th>`, escape(cmp.Or(rows.LabelHeading, "Row")))
	names := make([]string, len(rows.Headings))
	for j, h := range rows.Headings {
		if names[j] = h.Name; h.Unit != "" {
			names[j] += " (" + h.Unit + ")"
		}
	}
	for j, name := range namesMarkup(names) {
		h := rows.Headings[j]
		fmt.Fprintf(&b, `<th scope="col" class="%s"><span class="output-name" title="%s">%s</span>`, columnClass(h), escape(names[j]), name)
		if profiled {
			writeProfile(&b, h)
		}
		b.WriteString("</th>")
	}
	return b.String() + "</tr>"
}

// namesMarkup sets apart the start that long names share, for the style sheet to cut first.
func namesMarkup(names []string) []string {
	const alwaysFits = 11
	markup := make([]string, len(names))
	for i, shared := range plot.SharedStarts(names) {
		if markup[i] = escape(names[i]); shared > 0 && len(names[i]) > alwaysFits {
			markup[i] = fmt.Sprintf(`<span class="output-alike"><span>%s</span><span>%s</span></span>`, escape(names[i][:shared]), escape(names[i][shared:]))
		}
	}
	return markup
}

func columnClass(h view.Heading) string {
	class := "output-words"
	if h.Numeric {
		class = "output-numbers"
	}
	if h.Role != "" {
		class += " output-aside"
	}
	return class
}

// roles are the choices of a picker. Only the first three suit a column of words.
var roles = view.Options("label", "Label", "group", "Group", "ignore", "Ignore", "variable", "Variable", "time", "Time")

func writeProfile(b *strings.Builder, h view.Heading) {
	fmt.Fprintf(b, `<svg class="output-histogram" viewBox="0 0 %d 1" preserveAspectRatio="none" aria-hidden="true"><path d="`, max(len(h.Histogram), 6))
	for i, height := range h.Histogram {
		if height > 0 { // however rare, a value shows
			fmt.Fprintf(b, "M%d 1v-%.2fh.85V1z", i, max(height, 0.06))
		}
	}
	b.WriteString(`"/></svg>`)
	if h.Missing > 0 {
		fmt.Fprintf(b, `<span class="output-missing output-some">%d missing</span>`, h.Missing)
	} else {
		b.WriteString(`<span class="output-missing">none missing</span>`)
	}
	fmt.Fprintf(b, `<select name="%s" aria-label="Role of %[1]s">`, escape(h.Name))
	choices := roles
	if !h.Numeric {
		choices = roles[:3]
	}
	for _, role := range choices {
		selected := ""
		if role.Value == cmp.Or(h.Role, "variable") {
			selected = " selected"
		}
		fmt.Fprintf(b, `<option value="%s"%s>%s</option>`, role.Value, selected, role.Label)
	}
	b.WriteString("</select>")
}

func bodyMarkup(rows *view.Rows, first int) string {
	var b strings.Builder
	labels := namesMarkup(rows.Labels)
	for i, cells := range rows.Cells {
		fmt.Fprintf(&b, `<tr aria-rowindex="%d"><th scope="row" title="%s">%s</th>`, first+i+2, escape(rows.Labels[i]), labels[i])
		for j, text := range cells {
			if class := columnClass(rows.Headings[j]); text == "" {
				fmt.Fprintf(&b, `<td class="%s output-gap" title="missing">–</td>`, class)
			} else {
				fmt.Fprintf(&b, `<td class="%s" title="%s">%[2]s</td>`, class, escape(text))
			}
		}
		b.WriteString("</tr>")
	}
	return b.String()
}
