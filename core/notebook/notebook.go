// Package notebook is the saved document: its cells, what they depend on, its
// history of edits, and the links and files that carry it. It holds no results.
package notebook

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/basisbook/basisbook/core/view"
)

// The format's name and its newest version. docs/notebooks.md describes it.
const (
	Format  = "basisbook"
	Version = 1
)

// Limits, far above what people write by hand.
const (
	MaxCells = 500
	maxJSON  = 32 << 20
)

// The two kinds that the notebook itself knows.
const (
	DataKind = "data"
	NoteKind = "note"
)

// TableSetting picks among the tables of a data cell's file.
const TableSetting = "table"

// Notebook is a document. It is treated as immutable: an edit works on a Clone.
type Notebook struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Title   string `json:"title"`
	Cells   []Cell `json:"cells"`
}

// Cell is one step. Its inputs name earlier cells.
type Cell struct {
	ID        string              `json:"id"`
	Kind      string              `json:"kind"`
	Title     string              `json:"title,omitempty"`
	Text      string              `json:"text,omitempty"` // a note's Markdown
	Collapsed bool                `json:"collapsed,omitempty"`
	Files     []File              `json:"files,omitempty"`
	Inputs    map[string]view.Ref `json:"inputs,omitempty"`
	Settings  Settings            `json:"settings,omitempty"`
}

// Settings are values by name, spelled as on the command line.
type Settings map[string]string

// UnmarshalJSON also takes the bare numbers and booleans of a notebook written by hand.
func (s *Settings) UnmarshalJSON(text []byte) error {
	var values map[string]json.RawMessage
	if err := json.Unmarshal(text, &values); err != nil {
		return err
	}
	*s = make(Settings, len(values))
	for name, value := range values {
		var quoted string
		if json.Unmarshal(value, &quoted) != nil {
			quoted = string(value)
		}
		(*s)[name] = quoted
	}
	return nil
}

// New returns an empty notebook.
func New(title string) *Notebook {
	return &Notebook{Format: Format, Version: Version, Title: title, Cells: []Cell{}}
}

// Parse reads and checks a notebook, which may come from anyone.
func Parse(text []byte) (*Notebook, error) {
	if len(text) > maxJSON {
		return nil, fmt.Errorf("the notebook is over the limit of %d MB, not counting its data", maxJSON>>20)
	}
	var head struct {
		Format  string
		Version int
		Cells   []struct{}
	}
	switch err := json.Unmarshal(text, &head); {
	case head.Format == Format && head.Version > Version:
		return nil, fmt.Errorf("this notebook is in format version %d, and this Basisbook reads up to version %d: open it in a newer Basisbook", head.Version, Version)
	case head.Format != Format && json.Valid(text), err == nil && head.Version < 1:
		return nil, errors.New(`this is not a Basisbook notebook: it lacks "format": "basisbook" and a version`)
	case err != nil:
		return nil, fmt.Errorf("this is not a Basisbook notebook, or it is damaged: %w", err)
	case len(head.Cells) > MaxCells:
		return nil, fmt.Errorf("the notebook has %d cells, and the limit is %d", len(head.Cells), MaxCells)
	}
	n := New("")
	if err := json.Unmarshal(text, n); err != nil {
		return nil, fmt.Errorf("the notebook is damaged: %w", err)
	}
	return n, n.check()
}

var idPattern = regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`)

func (n *Notebook) check() error {
	for i, cell := range n.Cells {
		if !idPattern.MatchString(cell.ID) || n.Index(cell.ID) != i {
			return fmt.Errorf("cell %d: its id must be unique, and made of letters, digits, - and _", i+1)
		}
		for _, file := range cell.Files {
			if err := file.Check(); err != nil {
				return fmt.Errorf("cell %d: %w", i+1, err)
			}
		}
	}
	return nil
}

// JSON writes the notebook for people to read.
func (n *Notebook) JSON() []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(n) // strings and whole numbers always encode
	return text.Bytes()
}

// Clone returns a copy that shares nothing changeable.
func (n *Notebook) Clone() *Notebook {
	clone := *n
	clone.Cells = make([]Cell, len(n.Cells))
	for i, cell := range n.Cells {
		clone.Cells[i] = cell.clone()
	}
	return &clone
}

func (c Cell) clone() Cell {
	c.Files, c.Inputs, c.Settings = slices.Clone(c.Files), maps.Clone(c.Inputs), maps.Clone(c.Settings)
	return c
}

// Index returns a cell's position, or -1.
func (n *Notebook) Index(id string) int {
	return slices.IndexFunc(n.Cells, func(c Cell) bool { return c.ID == id })
}

// Cell returns the cell with that id, or nil.
func (n *Notebook) Cell(id string) *Cell {
	if i := n.Index(id); i >= 0 {
		return &n.Cells[i]
	}
	return nil
}

// Files returns the notebook's files, each once.
func (n *Notebook) Files() []File {
	var files []File
	seen := map[string]bool{}
	for _, cell := range n.Cells {
		for _, file := range cell.Files {
			if key := file.SHA256 + file.Path; !seen[key] {
				seen[key] = true
				files = append(files, file)
			}
		}
	}
	return files
}
