package view

import "fmt"

// Level says how much a finding matters.
type Level string

// The levels of a finding.
const (
	Good    Level = "good"
	Info    Level = "info"
	Warning Level = "warning"
)

// Finding is a short statement about a result: what was done, how far to trust
// it, and what to do next. Names in `backticks` are set as code in the page.
type Finding struct {
	ID      string   `json:"id"` // stable, such as "constant-column"
	Level   Level    `json:"level"`
	Text    string   `json:"text"`
	Actions []Action `json:"-"`
}

// Findingf formats a finding.
func Findingf(level Level, id, format string, args ...any) Finding {
	return Finding{ID: id, Level: level, Text: fmt.Sprintf(format, args...)}
}

// Offer adds a button that changes one of the cell's settings.
func (f Finding) Offer(label, setting, value string) Finding {
	f.Actions = append(f.Actions, SetAction(label, setting, value))
	return f
}

// About says, in place, which of several tables or files the findings are about.
func About(name string, findings []Finding) []Finding {
	for i := range findings {
		findings[i].Text = "`" + name + "`: " + findings[i].Text
	}
	return findings
}

// Action is an edit of the notebook that takes one click.
type Action struct {
	Label  string
	Set    map[string]string   // new values for settings of this cell
	Append map[string][]string // items to add to List settings of this cell
	Add    *Step               // a cell to add after this one
	// Save downloads a table of this cell.
	Save *SaveRequest
}

// SetAction returns the action that changes one setting.
func SetAction(label, setting, value string) Action {
	return Action{Label: label, Set: map[string]string{setting: value}}
}

// Step is a cell that could be added.
type Step struct {
	Kind     string
	Inputs   map[string]Ref
	Settings map[string]string
}

// Ref names a table of a cell. In an Action an empty Cell means this cell. An
// empty Table means the cell's first, and one such as "@data" its input.
type Ref struct {
	Cell  string `json:"cell"`
	Table string `json:"table,omitempty"`
}

// Problem is an error that comes with remedies the page can offer.
type Problem struct {
	Text    string
	Actions []Action
	// BrowserRate is set for audio that only the browser's decoder reads: the
	// file's own sample rate. File is then that file's name.
	BrowserRate float64
	File        string
}

func (p *Problem) Error() string { return p.Text }
