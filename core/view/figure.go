package view

// Figure is a plot in data coordinates. Package plot lays it out.
type Figure struct {
	Name    string // file name of a download, without the extension
	Title   string
	Caption string // says what is shown and what was done; also the text alternative
	X, Y    Axis
	Z       *Axis   // makes the figure a rotatable 3-D view
	Aspect  float64 // height over width; 0 is the usual
	Equal   bool    // a unit is as long on X as on Y
	Compact bool    // a thumbnail: no title or legend, and few ticks
	Layers  []Layer
	Select  *Selection
	Handles []Handle
}

// Axis describes one direction. With Min equal to Max the data sets the range.
type Axis struct {
	Label    string
	Min, Max float64
	Log      bool
	Integer  bool     // ticks fall on whole numbers only
	Names    []string // labels of the positions 0, 1, ... instead of numbers
	Reverse  bool
	Hidden   bool
}

// Mark is the way a layer is drawn.
type Mark int

// The marks. Each reads X and Y, and what its comment adds.
const (
	Points     Mark = iota // Group, Shape, Labels, Z; Low and High add an interval
	Line                   // NaN breaks it
	Bars                   // from zero; Group; Low and High add an interval
	Stems                  // from zero; Low and High add an interval
	Band                   // X, Low, High: the area between them
	Outline                // a closed polygon, lightly filled
	Arrows                 // from the origin; Labels, Z
	Horizontal             // a rule across the figure at each Y; Labels
	Vertical               // a rule at each X; Labels
	Text                   // Labels, centred on their points
	Heat                   // Grid
)

// Colour is an index into the colour-blind-safe palette, or one of the neutrals.
type Colour int

// The neutral colours.
const (
	Ink   Colour = -1
	Muted Colour = -2
)

// Ramp is the first of RampSteps colours that run from low to high. Those after them are Muted.
const (
	Ramp      Colour = 1 << 20
	RampSteps        = 5
)

// Layer is one series.
type Layer struct {
	Mark       Mark
	Name       string // legend entry; "" has none
	Colour     Colour
	Dashed     bool
	Hollow     bool // points and the heads of stems are rings
	Sideways   bool // bars run along X, at the positions Y
	X, Y, Z    []float64
	Low, High  []float64
	Labels     []string  // shown on hover
	ShowLabels bool      // and printed too, where they fit without overlap
	Group      *Grouping // colours the points: level i takes Colour(i)
	Shape      *Grouping
	Rows       []int32 // each point's row in Figure.Select's table; nil is 0, 1, ...
	Grid       *Grid
	Lane       *Lane // stacks a Line among others, in its own units
}

// Lane puts a line at one position of a named Y axis, with a scale bar beside it.
type Lane struct {
	At     int
	Centre float64 // the value drawn at that position
	Span   float64 // the change of value that reaches the next position
	Unit   string
}

// Grouping sorts points into named levels.
type Grouping struct {
	Name   string
	Levels []string
	Of     []int32 // each point's level
	First  Colour  // of level 0; Ramp for levels that have an order
	// Neutral is the number of last levels, up to two, that gather leftovers such as the points without a value.
	Neutral int
}

// Colour returns the colour of a level. Points without one, and the first leftovers, are Muted.
func (g *Grouping) Colour(level int) Colour {
	switch leftover := level - (len(g.Levels) - g.Neutral); {
	case level < 0 || g.Neutral > 0 && leftover == 0:
		return Muted
	case g.Neutral > 0 && leftover > 0:
		return Ink
	}
	return g.First + Colour(level)
}

// Shapes is the number of different symbols.
const Shapes = 7

// Grid is a picture of values. Row 0 lies at Y0 and NaN is left blank.
type Grid struct {
	Rows, Columns  int
	Values         []float32 // row-major
	X0, X1, Y0, Y1 float64   // outer edges
	Min, Max       float64   // ends of the colour scale; if equal, the data's
	Diverging      bool      // zero takes the neutral colour
	Smooth         bool      // interpolate between cells
	Label          string    // of the colour bar; "" has none
}

// Selection lets the user pick points and see their rows.
type Selection struct {
	Table string
	// Label and Setting, if set, add a button that appends the rows' keys to that List setting.
	Label, Setting string
}

// Handle is a point that can be dragged. It writes "x,y" to its setting.
type Handle struct {
	Label   string
	Setting string
	X, Y    float64
}
