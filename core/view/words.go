package view

import (
	"fmt"
	"strings"
)

// Count writes "1 row" or "3 rows".
func Count(n int, noun string) string { return fmt.Sprintf("%d %s", n, Agree(n, noun, noun+"s")) }

// Agree picks the words that suit one thing or several.
func Agree(n int, one, several string) string {
	if n == 1 {
		return one
	}
	return several
}

// Names lists names for a finding: "`a`, `b` and `c`". A long list ends in "and 12 more".
func Names(names []string) string {
	const most = 6
	var items []string
	for i, name := range names {
		if i == most-1 && len(names) > most {
			items = append(items, fmt.Sprintf("%d more", len(names)-i))
			break
		}
		items = append(items, "`"+name+"`")
	}
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}
