//go:build js

// Package prose turns text that may come from anyone into safe parts of the page.
package prose

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Inline shows a finding or an error, with `names` set as code.
func Inline(text string) app.UI { return InlineWith(text, Code) }

// Code shows a name as code, whatever text came before it.
func Code(_, name string) app.UI { return app.Code().Body(app.Text(name)) }

// InlineWith leaves the look of each `name` to the caller.
func InlineWith(text string, show func(before, name string) app.UI) app.UI {
	pieces := strings.Split(text, "`")
	parts := make([]app.UI, len(pieces))
	for i, piece := range pieces {
		if parts[i] = app.Text(piece); i%2 == 1 {
			parts[i] = show(pieces[i-1], piece)
		}
	}
	return app.Span().Body(parts...)
}

// Sentence gives a Go error's text a capital and a full stop.
func Sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	if !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "?") {
		text += "."
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Size writes a number of bytes.
func Size(bytes int64) string {
	switch {
	case bytes < 1000:
		return fmt.Sprint(bytes, " bytes")
	case bytes < 999_500:
		return fmt.Sprintf("%.3g kB", float64(bytes)/1e3)
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", float64(bytes)/1e6), ".0") + " MB"
}

// longestMarkdown bounds the parser's work, which crafted text can make quadratic. A longer note shows as it was typed.
const longestMarkdown = 20_000

// Markdown shows a note.
func Markdown(text string) app.UI {
	var html bytes.Buffer
	if len(text) > longestMarkdown || markdown.Convert([]byte(text), &html) != nil {
		return app.Div().Class("prose plain").Body(app.Text(text))
	}
	return app.Raw(`<div class="prose">` + html.String() + "</div>")
}
