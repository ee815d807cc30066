package notebook

import (
	"slices"
	"strconv"

	"github.com/basisbook/basisbook/core/view"
)

// Insert adds a cell at a position, or further down if its inputs are there, and returns its new id.
func (n *Notebook) Insert(at int, cell Cell) string {
	for _, ref := range cell.Inputs {
		at = max(at, n.Index(ref.Cell)+1)
	}
	cell = cell.clone()
	cell.ID = n.freeID()
	n.Cells = slices.Insert(n.Cells, at, cell)
	return cell.ID
}

// freeID also avoids the ids of deleted cells that others still name.
func (n *Notebook) freeID() string {
	taken := map[string]bool{}
	for _, cell := range n.Cells {
		taken[cell.ID] = true
		for _, ref := range cell.Inputs {
			taken[ref.Cell] = true
		}
	}
	for number := len(n.Cells) + 1; ; number++ {
		if id := "c" + strconv.Itoa(number); !taken[id] {
			return id
		}
	}
}

// Delete removes a cell. Those that read it stay, and ask for another input.
func (n *Notebook) Delete(id string) {
	n.Cells = slices.DeleteFunc(n.Cells, func(c Cell) bool { return c.ID == id })
}

// CanMove reports whether a cell can swap with the one above (-1) or below (+1)
// while every cell stays below its inputs.
func (n *Notebook) CanMove(id string, by int) bool {
	i := n.Index(id)
	upper, lower := min(i, i+by), max(i, i+by)
	return i >= 0 && upper >= 0 && lower < len(n.Cells) && !n.Cells[lower].Reads(n.Cells[upper].ID)
}

// Move swaps a cell with its neighbour, if it can.
func (n *Notebook) Move(id string, by int) {
	if i := n.Index(id); n.CanMove(id, by) {
		n.Cells[i], n.Cells[i+by] = n.Cells[i+by], n.Cells[i]
	}
}

// Reads reports whether the cell has that cell as an input.
func (c *Cell) Reads(id string) bool {
	for _, ref := range c.Inputs {
		if ref.Cell == id {
			return true
		}
	}
	return false
}

// AfterDependents returns the position just below a cell and the run of cells that build on it.
func (n *Notebook) AfterDependents(id string) int {
	family := []string{id}
	end := n.Index(id) + 1
	for i := end; i < len(n.Cells); i++ {
		if slices.ContainsFunc(family, n.Cells[i].Reads) {
			family, end = append(family, n.Cells[i].ID), i+1
		}
	}
	return end
}

// Set changes one setting.
func (c *Cell) Set(name, value string) {
	if c.Settings == nil {
		c.Settings = map[string]string{}
	}
	c.Settings[name] = value
}

// Apply makes an action's changes to the cell's settings.
func (c *Cell) Apply(action view.Action) {
	for name, value := range action.Set {
		c.Set(name, value)
	}
	for name, items := range action.Append {
		added := make(map[string]bool, len(items))
		for _, item := range items {
			added[item] = true
		}
		kept := slices.DeleteFunc(view.SplitList(c.Settings[name]), func(item string) bool { return added[item] })
		c.Set(name, view.JoinList(append(kept, items...)))
	}
}
