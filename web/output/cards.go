//go:build js

package output

import (
	"cmp"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/plot"
	"github.com/basisbook/basisbook/core/view"
)

// cardsView is a grid of cards. It mounts a few at a time, so that the page never stalls on many.
type cardsView struct {
	app.Compo
	section
	Input input[[]view.Card]

	batches int // beyond the first
	growing bool
}

const cardBatch = 8

func (c *cardsView) OnMount(ctx app.Context) { c.OnUpdate(ctx) }

func (c *cardsView) mounted() int { return min((c.batches+1)*cardBatch, len(c.Input.value)) }

func (c *cardsView) OnUpdate(ctx app.Context) {
	if c.growing || c.mounted() == len(c.Input.value) {
		return
	}
	c.growing = true
	ctx.After(30*time.Millisecond, func(ctx app.Context) {
		c.batches++
		ctx.Defer(func(ctx app.Context) {
			c.growing = false
			c.OnUpdate(ctx)
		})
	})
}

func (c *cardsView) Render() app.UI {
	cards := make([]app.UI, c.mounted())
	for i := range cards {
		cards[i] = &cardView{Input: given(c.Input.version, c.Input.host, &c.Input.value[i])}
	}
	return app.Ul().Class("output-cards").Body(cards...)
}

type cardView struct {
	app.Compo
	Input input[*view.Card]

	surfaces []*surface
	dialog   *exportRequest
}

func (c *cardView) OnMount(app.Context) { c.showFigures() }

func (c *cardView) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) { c.showFigures() }) // once the markup has caught up
}

func (c *cardView) OnDismount() { c.keep(0) }

func (c *cardView) keep(n int) {
	for _, gone := range c.surfaces[min(n, len(c.surfaces)):] {
		gone.detach()
	}
	c.surfaces = c.surfaces[:min(n, len(c.surfaces))]
}

func (c *cardView) showFigures() {
	card, root := c.Input.value, c.JSValue()
	c.keep(len(card.Figures))
	for i, figure := range card.Figures {
		if i == len(c.surfaces) {
			added := &surface{}
			added.attach(root.Call("querySelectorAll", "figure").Index(i))
			added.followPointer()
			c.surfaces = append(c.surfaces, added)
		}
		small := *figure
		small.Compact = true
		c.surfaces[i].height = 112
		if wide(card, i) {
			c.surfaces[i].height = 88
		}
		c.surfaces[i].show(&small)
	}
	if card.Tick != nil { // a click may have changed the box in a way that the result did not follow
		find(root, "input").Set("checked", card.Tick.On)
	}
}

// wide reports whether a figure has a row to itself. They go in pairs, so only an odd one out does.
func wide(card *view.Card, i int) bool {
	return i == len(card.Figures)-1 && i%2 == 0 && !card.Figures[i].Equal
}

// enlarge opens a thumbnail as a full figure, ready to export.
func (c *cardView) enlarge(i int) {
	card := c.Input.value
	full := *card.Figures[i]
	full.Compact, full.Title = false, strings.TrimSuffix(card.Title+": "+full.Title, ": ")
	screen := plot.Options{Width: 440, FontSize: 12, Untitled: true}
	screen.Height = plot.Layout(&full, screen).Height
	c.dialog = &exportRequest{figure: &full, screen: screen}
}

func (c *cardView) onTick(app.Context, app.Event) {
	if tick := c.Input.value.Tick; tick != nil {
		c.Input.host.Act(tick.Toggle)
	}
}

func (c *cardView) Render() app.UI {
	card := c.Input.value
	root := app.Li().Class("output-card")
	var tick, badges, figures, facts []app.UI
	if card.Tick != nil {
		tick = append(tick, app.Label().Class("output-check").Body(
			app.Input().Type("checkbox").Aria("label", card.Tick.Label+" "+card.Title).OnChange(c.onTick),
			app.Span().Text(card.Tick.Label),
		))
		if !card.Tick.On {
			root.Class("output-off")
		}
	}
	for _, badge := range card.Badges {
		badges = append(badges, app.Span().Class("output-badge", "output-"+string(badge.Level)).Text(badge.Text))
	}
	for i, figure := range card.Figures {
		figures = append(figures, app.Figure().Body(
			app.Button().Type("button").Aria("haspopup", "dialog").Title("Enlarge and export").
				OnClick(func(app.Context, app.Event) { guarded(func() { c.enlarge(i) }) }).
				Body(stage("Enlarge "+card.Title+", "+alternative(figure))),
			app.FigCaption().Class("visually-hidden").Text(cmp.Or(figure.Caption, figure.Title)),
		))
	}
	for _, fact := range card.Facts {
		facts = append(facts, app.Div().Body(app.Dt().Text(fact.Label), app.Dd().Text(fact.Value)))
	}
	return root.Body(
		header(card.Title, tick...),
		app.Div().Class("output-thumbnails").Body(figures...),
		app.Dl().Class("output-facts").Body(facts...),
		app.Div().Class("output-badges").Body(badges...),
		c.dialog.render(),
	)
}
