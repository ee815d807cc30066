package load

import (
	"fmt"

	"github.com/basisbook/basisbook/core/view"
)

// MakeDistinct renames the second "x" to "x (2)", and so on. It returns the names that were repeated.
func MakeDistinct(names []*string) (repeated []string) {
	taken := make(map[string]bool)
	for _, name := range names {
		taken[*name] = true
	}
	uses := make(map[string]int, len(taken))
	for _, name := range names {
		own := *name
		if uses[own]++; uses[own] == 1 || own == "" {
			continue
		}
		if uses[own] == 2 {
			repeated = append(repeated, own)
		}
		for *name = fmt.Sprintf("%s (%d)", own, uses[own]); taken[*name]; *name = fmt.Sprintf("%s (%d)", own, uses[own]) {
			uses[own]++
		}
		taken[*name] = true
	}
	return repeated
}

// DistinctColumns tells apart columns of one name, since settings refer to them by it.
func (r *Result) DistinctColumns(names []*string) {
	if repeated := MakeDistinct(names); len(repeated) > 0 {
		r.Notef(view.Info, "repeated-names", "More than one column is named %s. The later ones are numbered, as in `%s (2)`.", view.Names(repeated), repeated[0])
	}
}
