// Package view describes, as plain data, what a cell shows and what the page
// may ask of the engine. It is all that the two have in common.
package view

// Output is one thing that a cell shows. Exactly one pointer, or Cards, is set.
type Output struct {
	Section string // outputs with the same section share a tab; "" is always shown
	Half    bool   // takes half the width where there is room
	Figure  *Figure
	Table   *Table
	Traces  *Traces
	Player  *Player
	Cards   []Card
	Legend  string // says what the facts on the cards mean
}

// InputPrefix marks a table name as one of the cell's inputs ("@data") rather
// than one of its results. Views name tables; the numbers stay in the engine.
const InputPrefix = "@"

// Table is a scrolling window on a table.
type Table struct {
	Name    string
	Title   string
	Caption string
	// RoleSetting, if set, puts each column's role, missing count and
	// histogram in the header. It is a Pairs setting of column=role.
	RoleSetting string
	// Rows and Columns are filled in by the engine, so that the page can make room before any cell has come.
	Rows, Columns int
}

// Traces is a stack of a table's numeric columns against time. The page asks
// for one window of it at a time.
type Traces struct {
	Name    string // file name of a download
	Title   string
	Caption string
	Table   string
	// Under, if set, is drawn behind Table in a muted colour, matched by column name.
	Under             string
	Label, UnderLabel string  // legend entries
	SharedScale       bool    // one gain for all columns, instead of one each
	Seconds           float64 // length of the first window; 0 shows everything
	Lanes             int     // in the first window; filled in by the engine
}

// Blank returns the figure of so many lanes before any samples are in it, which has its final size.
func (t *Traces) Blank(lanes int) *Figure {
	return &Figure{
		Name: t.Name, Title: t.Title, Caption: t.Caption, Aspect: min(0.14+0.055*float64(lanes), 0.66),
		X: Axis{Hidden: true}, Y: Axis{Names: make([]string, lanes), Reverse: true},
		Layers: []Layer{{Mark: Line, Name: t.UnderLabel, Colour: Muted}, {Mark: Line, Name: t.Label}},
	}
}

// Player plays one of several tracks of equal length, keeping its place when
// the listener switches.
type Player struct {
	Title  string
	Tracks []Track
}

// Track is one sound. The player brings all tracks to the same loudness.
type Track struct {
	Label       string
	Table       string
	Column      int     // a numeric column, or AllColumns
	Spectrogram *Figure // optional; x is in seconds
}

// AllColumns makes a Track of the whole table.
const AllColumns = -1

// Card sums up one object, such as a component, in small figures and facts.
type Card struct {
	Title   string
	Badges  []Finding // a few words each
	Facts   []Fact
	Figures []*Figure
	Tick    *Tick
}

// Fact is a labelled value.
type Fact struct{ Label, Value string }

// Tick is a checkbox. Clicking it applies Toggle.
type Tick struct {
	Label  string
	On     bool
	Toggle Action
}
