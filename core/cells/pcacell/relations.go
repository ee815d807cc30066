package pcacell

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/pca"
	"github.com/basisbook/basisbook/core/view"
)

// noteEmpty marks the components that rounding could explain, and names the columns that make them so.
func (a *analysis) noteEmpty() {
	m, empty := a.model.PCA, a.model.Empty
	marked := where(len(empty), func(k int) bool { return empty[k] })
	if len(marked) == 0 {
		return
	}
	which := view.Names(each(marked, componentName))
	if marked[len(marked)-1]-marked[0] == len(marked)-1 {
		which = componentRange(marked[0], marked[len(marked)-1]+1)
	}
	cause := "the file's rounding"
	if m.WithinRounding(nil)[marked[0]] {
		cause = "the round-off of arithmetic"
	}
	a.Notef(view.Info, "within-rounding", "%s %s within %s (standard deviation %.2g, against %.3g for PC1), so read nothing into %s.",
		which, view.Agree(len(marked), "is", "are"), cause, m.Spectrum[marked[0]], m.Spectrum[0], view.Agree(len(marked), "its scores", "their scores"))
	if a.x.Rows > a.x.Columns { // otherwise any column is a combination of others
		a.noteRelations(m.Relations(empty))
	}
}

func (a *analysis) noteRelations(relations []pca.Relation) {
	const mostEquations = 3
	if len(relations) == 0 {
		return
	}
	slices.Reverse(relations)
	shown := min(len(relations), mostEquations)
	names := series(len(relations), func(r int) string { return a.x.ColumnName(relations[r].Variable) })
	text := strings.Join(series(shown, func(r int) string { return a.equation(relations[r]) }), "; ")
	if shown < len(relations) {
		text += "; and likewise " + view.Names(names[shown:])
	}
	if !relations[0].Exact {
		text += ", to within the file's rounding"
	}
	finding := view.Findingf(view.Warning, "dependent-columns", "Some columns are dependent, and add no dimension: %s. Keeping them all counts what they share twice.", text)
	a.note(finding, a.asideActions(names[:shown])...)
}

// equation writes a relation as "`x3` = `x1` − 2·`x2` + 5".
func (a *analysis) equation(r pca.Relation) string {
	const mostTerms = 6
	m, name := a.model.PCA, "`"+a.x.ColumnName(r.Variable)+"`"
	if len(r.Terms) > mostTerms {
		return name + " is a weighted sum of " + view.Names(each(r.Terms, a.x.ColumnName))
	}
	digits, negligible := 4, 1e-9
	if !r.Exact {
		digits, negligible = 3, 1e-2
	}
	text, constant, size := "", m.Mean[r.Variable], m.ColumnDeviations[r.Variable]
	for n, j := range r.Terms {
		sign, weight := signed(r.Weights[n], digits)
		if text += sign; weight != "1" {
			text += weight + "·"
		}
		text += "`" + a.x.ColumnName(j) + "`"
		constant, size = constant-r.Weights[n]*m.Mean[j], size+math.Abs(r.Weights[n]*m.Mean[j])
	}
	if math.Abs(constant) > negligible*size {
		sign, value := signed(constant, digits)
		text += sign + value
	}
	return name + " =" + strings.TrimPrefix(text, " +")
}

// signed writes a term of a sum.
func signed(x float64, digits int) (sign, size string) {
	if sign = " + "; x < 0 {
		sign = " − "
	}
	return sign, fmt.Sprintf("%.*g", digits, math.Abs(x))
}
