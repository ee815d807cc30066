package browser_test

import (
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// press sends each key's text with its keydown, as a keyboard does, so that preventDefault holds it back.
func (b *tab) press(keys string, modifiers ...chromedp.Modifier) {
	b.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		if len(events) == 3 && len(modifiers) == 0 {
			events[0].Text = events[1].Text
		}
		for _, event := range []*input.DispatchKeyEventParams{events[0], events[len(events)-1]} {
			chromedp.KeyModifiers(modifiers...)(event)
			_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, *event)
			b.must(err)
		}
	}
}

func (b *tab) focused(selector string) {
	b.Helper()
	b.until(`document.activeElement.matches(%s)`, selector)
}

func (b *tab) focus(selector string) {
	b.Helper()
	b.until(`document.querySelector(%s)`, selector)
	b.run(`document.querySelector(%s).focus()`, selector)
}
