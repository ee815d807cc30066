package view

// Kind is the part of a kind of cell's declaration that forms, flags and the
// reference page are made from.
type Kind struct {
	Name      string // in notebooks, on the command line and in basisbook.js
	Title     string // on its button
	Help      string
	Files     bool // reads files rather than other cells
	Generates bool // makes data for later cells to analyse
	Aside     bool // is seldom the next step, so it is offered in a menu and has no button
	Inputs    []Input
	Settings  []Setting
}

// IsSource reports whether cells of this kind are where data starts.
func (k *Kind) IsSource() bool { return k.Files || k.Generates }

// Input is a table that a cell reads. The main one is named "data".
type Input struct {
	Name     string
	Label    string
	Help     string
	Optional bool
}

// Type is the type of a setting. Every value is kept as text, spelled as on the command line.
type Type string

// The types of setting.
const (
	Choice  Type = "choice"
	Integer Type = "integer"
	Number  Type = "number"
	Switch  Type = "switch" // "true" or "false"
	String  Type = "text"
	Column  Type = "column"  // a column of the main input, or one of Choices
	Columns Type = "columns" // a List of such columns
	List    Type = "list"    // items as in one CSV row
	Pairs   Type = "pairs"   // a List of key=value
	Matrix  Type = "matrix"  // "1, 0.5; 0.3, 1"
)

// Auto is the value that leaves a setting to the cell.
const Auto = "auto"

// Stage says how much work a change of a setting redoes.
type Stage int

// The stages, dearest first.
const (
	Fit   Stage = iota // everything
	Apply              // the cell runs again, but may reuse its fitted model
	Show               // only the views; later cells are untouched
)

// Setting describes one setting of a kind of cell.
type Setting struct {
	Name     string // lower case with hyphens
	Label    string
	Help     string // one line
	Type     Type
	Default  string
	Choices  []Option // of a Choice; for other types, words also allowed, such as Auto
	Min, Max float64  // of an Integer or Number; equal means unbounded
	Stage    Stage
	Primary  bool // shown without unfolding
	Internal bool // set by clicks on the outputs; the form only offers to clear it
	// When shows the setting only while each named setting has one of these values.
	When map[string][]string
}

// AsPrimary returns the setting, shown without unfolding.
func (s Setting) AsPrimary() Setting {
	s.Primary = true
	return s
}

// OnlyWhen returns the setting, shown only while another has one of these values.
func (s Setting) OnlyWhen(other string, values ...string) Setting {
	s.When = map[string][]string{other: values}
	return s
}

// Option is one allowed value.
type Option struct{ Value, Label string }

// Options pairs up values and labels: Options("none", "None", "unit", "Unit variance").
func Options(valuesAndLabels ...string) []Option {
	options := make([]Option, len(valuesAndLabels)/2)
	for i := range options {
		options[i] = Option{valuesAndLabels[2*i], valuesAndLabels[2*i+1]}
	}
	return options
}

// Setting returns the setting with that name, or nil.
func (k *Kind) Setting(name string) *Setting {
	for i := range k.Settings {
		if k.Settings[i].Name == name {
			return &k.Settings[i]
		}
	}
	return nil
}

// FindKind returns the kind with that name, or nil.
func FindKind(kinds []Kind, name string) *Kind {
	for i := range kinds {
		if kinds[i].Name == name {
			return &kinds[i]
		}
	}
	return nil
}
