//go:build js

package output

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/web/icon"
)

type tableInput struct {
	view.Table
	pick []int32 // if set, only these rows show, without a header or buttons
}

// tableView shows a window on a table. The table element stays put inside a
// spacer as large as the whole, and its cells change as that scrolls.
type tableView struct {
	app.Compo
	section
	Input input[tableInput]

	scroller, spacer, table app.Value
	listeners
	requests      latest
	rows, columns int // in all
	longestLabel  int // of those seen, in characters
	longestNumber int // likewise
	asked         place
	steppedTo     float64 // the scroll offset that stands for the row last stepped to
	head          string  // markup, which is left alone while it is the same, to keep the focus
}

// place is a window on a table.
type place struct{ row, column, columns, pixels int }

const (
	rowHeight   = 28
	visibleRows = 10
	phoneWidth  = 520
	usualNumber = 12 // characters, which every column has room for
	// longestSpacer is well within the size that browsers allow an element. A longer table scrolls faster instead.
	longestSpacer = 4e6
)

func (t *tableView) OnMount(app.Context) {
	t.scroller = find(t.JSValue(), ".output-scroller")
	t.spacer = newChild(t.scroller, "div", "output-spacer")
	t.table = newChild(t.spacer, "table", "")
	t.table.Set("innerHTML", "<thead></thead><tbody></tbody>")
	t.on(t.scroller, "scroll", func(app.Value) { t.ask() })
	t.on(t.scroller, "change", t.onRole)
	t.on(t.scroller, "keydown", t.onKey)
	t.on(t.scroller, "wheel", t.onWheel)
	t.onResize(t.scroller, t.ask)
	t.reserve()
}

// reserve gives the table its size before its cells have come, so that what is below it does not jump.
func (t *tableView) reserve() {
	in := t.Input.value
	t.rows, t.columns = cmp.Or(len(in.pick), in.Rows), in.Columns
	t.setHead(headMarkup(&view.Rows{Headings: []view.Heading{{Name: "…"}}}, in.RoleSetting != ""))
	setClass(t.table, "output-blank", true)
	_, _, fit := t.widths()
	t.layOut(0, min(fit, t.columns))
}

func (t *tableView) OnDismount() {
	t.requests.forget()
	t.release()
}

func (t *tableView) OnUpdate(app.Context) {
	t.requests.forget()
	t.asked, t.head = place{row: t.asked.row}, ""
	if t.scroller != nil {
		t.ask()
	}
}

// widths returns the width of the rows' labels and of a column, and how many columns fit.
func (t *tableView) widths() (label, column float64, fit int) {
	room := t.scroller.Get("clientWidth").Float()
	if column = 104; t.Input.value.RoleSetting != "" && room > phoneWidth {
		column = 116
	}
	const padding, perLetter, perDigit, narrowestLabel = 18, 7.4, 8, 56
	if t.longestNumber > usualNumber {
		column = max(column, min(padding+perDigit*float64(t.longestNumber), room-narrowestLabel))
	}
	label = max(narrowestLabel, min(padding+perLetter*float64(t.longestLabel), 200, room-column))
	return label, column, max(1, int((room-label)/column))
}

// first returns the first row or column in sight, of so many that do not fit.
func (t *tableView) first(offset, whole, part string, hidden int) int {
	slack := t.scroller.Get(whole).Float() - t.scroller.Get(part).Float()
	if hidden <= 0 || slack <= 0 {
		return 0
	}
	at := t.scroller.Get(offset).Float()
	if at > slack-1 { // the offset may be fractional, and the sizes are rounded
		return hidden
	}
	return int(math.Round(max(at, 0) / slack * float64(hidden)))
}

func (t *tableView) ask() {
	_, _, fit := t.widths()
	to := place{t.asked.row, t.first("scrollLeft", "scrollWidth", "clientWidth", t.columns-fit), fit, t.scroller.Get("clientWidth").Int()}
	if t.scroller.Get("scrollTop").Float() != t.steppedTo {
		to.row, t.steppedTo = t.first("scrollTop", "scrollHeight", "clientHeight", t.rows-visibleRows), -1
	}
	t.askAt(to)
}

func (t *tableView) askAt(to place) {
	to.row = max(0, min(to.row, t.rows-visibleRows))
	if to == t.asked {
		return
	}
	t.asked = to
	in, row := t.Input.value, to.row
	request := view.RowsRequest{Table: in.Name, Row: row, Rows: visibleRows, Column: to.column, Columns: to.columns, Profile: in.RoleSetting != ""}
	if in.pick != nil {
		request.Row, request.Pick = 0, in.pick[min(row, len(in.pick)-1):min(row+visibleRows, len(in.pick))]
	}
	t.requests.ask(func(current func() bool) {
		t.Input.host.Rows(request, func(rows *view.Rows) {
			if current() && rows != nil {
				t.receive(rows, row, to.column)
			}
		})
	})
}

func (t *tableView) receive(rows *view.Rows, row, column int) {
	in := t.Input.value
	total := cmp.Or(len(in.pick), rows.TotalRows)
	t.rows, t.columns = total, rows.TotalColumns
	for _, label := range append(rows.Labels, rows.LabelHeading+" ", strconv.Itoa(rows.TotalRows)) { // a heading is bold
		t.longestLabel = max(t.longestLabel, utf8.RuneCountInString(label))
	}
	for _, cells := range rows.Cells {
		for j, text := range cells {
			if rows.Headings[j].Numeric {
				t.longestNumber = max(t.longestNumber, len(text))
			}
		}
	}
	if head := headMarkup(rows, in.RoleSetting != ""); head != t.head {
		t.setHead(head)
	}
	find(t.table, "tbody").Set("innerHTML", bodyMarkup(rows, row))
	t.table.Call("setAttribute", "aria-rowcount", t.rows+1)
	setClass(t.table, "output-blank", false)
	find(t.JSValue(), ".output-extent").Get("dataset").Set("rows", partShown("Row", row, len(rows.Cells), t.rows))
	t.layOut(column, len(rows.Headings))
	t.ask() // the sizes may have changed what is in sight
}

// layOut sizes the table and its spacer, for so many columns in sight.
func (t *tableView) layOut(first, count int) {
	find(t.JSValue(), ".output-extent").Set("textContent", partShown("Column", first, count, t.columns))
	label, width, fit := t.widths()
	room := t.scroller.Get("clientWidth").Float()
	setPixels(t.table, "--label-width", label)
	setPixels(t.table, "--column-width", min((room-label)/float64(max(count, 1)), 1.6*width))
	setPixels(t.table, "width", room)
	height := find(t.table, "thead").Get("offsetHeight").Float() + rowHeight*float64(min(t.rows, visibleRows))
	setPixels(t.spacer, "height", height+min(rowHeight*float64(max(0, t.rows-visibleRows)), longestSpacer))
	setPixels(t.spacer, "width", room+min(width*float64(max(0, t.columns-fit)), longestSpacer))
	setPixels(t.scroller, "height", height+t.scroller.Get("offsetHeight").Float()-t.scroller.Get("clientHeight").Float())
}

// partShown tells of the rows or columns out of sight, for where there are no scroll bars.
func partShown(noun string, first, count, total int) string {
	switch count {
	case total:
		return ""
	case 1:
		return fmt.Sprintf("%s %d of %d", noun, first+1, total)
	}
	return fmt.Sprintf("%ss %d–%d of %d", noun, first+1, first+count, total)
}

func (t *tableView) setHead(markup string) {
	t.head = markup
	head, focused := find(t.table, "thead"), document().Get("activeElement")
	hadFocus := head.Call("contains", focused).Bool()
	head.Set("innerHTML", markup)
	if !hadFocus {
		return
	}
	target, pickers := t.scroller, head.Call("querySelectorAll", "select")
	for i := range pickers.Length() {
		if pickers.Index(i).Get("name").Equal(focused.Get("name")) {
			target = pickers.Index(i)
		}
	}
	target.Call("focus", map[string]any{"preventScroll": true})
}

// step moves by exactly so many rows, which scrolling cannot in a table longer than its spacer.
func (t *tableView) step(event app.Value, rows int) {
	hidden := t.rows - visibleRows
	row := max(0, min(t.asked.row+rows, hidden))
	if rowHeight*float64(hidden) <= longestSpacer || row == t.asked.row {
		return
	}
	event.Call("preventDefault")
	t.scroller.Set("scrollTop", float64(row)/float64(hidden)*longestSpacer)
	t.steppedTo = t.scroller.Get("scrollTop").Float()
	t.askAt(place{row, t.asked.column, t.asked.columns, t.asked.pixels})
}

func (t *tableView) onKey(e app.Value) {
	if e.Get("target").Equal(t.scroller) {
		t.step(e, map[string]int{"ArrowDown": 1, "ArrowUp": -1, "PageDown": visibleRows, "PageUp": -visibleRows}[e.Get("key").String()])
	}
}

func (t *tableView) onWheel(e app.Value) {
	if down := e.Get("deltaY").Float(); math.Abs(down) > math.Abs(e.Get("deltaX").Float()) && !e.Get("ctrlKey").Bool() && !e.Get("shiftKey").Bool() {
		t.step(e, int(math.Copysign(math.Ceil(math.Abs(down)/rowHeight), down)))
	}
}

func (t *tableView) onRole(e app.Value) {
	picker := e.Get("target")
	column, role := picker.Get("name").String(), picker.Get("value").String()
	t.Input.host.Act(view.Action{Label: "Set the role of " + column, Append: map[string][]string{t.Input.value.RoleSetting: {column + "=" + role}}})
}

func (t *tableView) Render() app.UI {
	in := t.Input.value
	title := cmp.Or(in.Title, in.Name)
	scroller := app.Div().Class("output-scroller").TabIndex(0).Role("group").Aria("label", "Table: "+title)
	if in.pick != nil {
		return app.Div().Class("output-table").Body(scroller, app.Span().Class("output-extent"))
	}
	tools := []app.UI{app.Span().Class("output-extent"), icon.Of("download")}
	for _, format := range []string{"csv", "npy", "mat"} {
		save := func() {
			t.Input.host.Save(view.SaveRequest{Table: t.Input.value.Name, Format: format, Column: view.AllColumns})
		}
		name := strings.ToUpper(format)
		tools = append(tools, button("quiet", format, save).Aria("label", "Save "+title+" as "+name).Title("Save as %s", name).Text(name))
	}
	return app.Div().Class("output-table").Body(header(title, tools...), scroller, app.P().Class("output-caption").Text(in.Caption))
}
