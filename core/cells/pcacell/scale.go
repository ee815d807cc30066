package pcacell

import (
	"fmt"
	"math"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/pca"
	"github.com/basisbook/basisbook/core/view"
)

var scalings = map[string]pca.Scaling{"none": pca.Unscaled, "unit": pca.Unit, "pareto": pca.Pareto}

var scalingPhrases = map[pca.Scaling]string{
	pca.Unscaled: "centred but not scaled",
	pca.Unit:     "centred and scaled to unit variance",
	pca.Pareto:   "centred and Pareto-scaled",
}

// unlikeSpreads is the ratio of standard deviations from which columns are taken to be in different units.
const unlikeSpreads = 5

func (a *analysis) scale() error {
	constant := where(a.x.Columns, func(j int) bool { return a.table.Deviation[j] == 0 })
	if len(constant) == a.x.Columns {
		return pca.ErrConstant
	}
	if a.model.Axis == nil && a.columns == nil && isSmooth(a.x, a.table) {
		a.model.Axis = &axis{"Column", series(a.x.Columns, func(j int) float64 { return float64(j + 1) })}
	}
	name := a.Settings["scale"]
	if name == view.Auto {
		name = a.chooseScaling()
	}
	a.model.Scaling, a.Summary["scale"] = scalings[name], name
	a.steps = append(a.steps, scalingPhrases[a.model.Scaling])
	if len(constant) == 0 {
		return nil
	}
	names := view.Names(each(constant, a.x.ColumnName))
	if a.model.Scaling == pca.Unscaled {
		a.Notef(view.Info, "constant-column", "%s %s constant, and so %s nothing.", names, view.Agree(len(constant), "is", "are"), view.Agree(len(constant), "adds", "add"))
		return nil
	}
	a.Notef(view.Warning, "constant-column", "%s %s left out. If that is a surprise, check the file and the rows chosen.",
		names, view.Agree(len(constant), "is constant, so it cannot be scaled and is", "are constant, so they cannot be scaled and are"))
	a.omissions = append(a.omissions, counted("constant column", each(constant, a.x.ColumnName)))
	a.keepColumns(where(a.x.Columns, func(j int) bool { return a.table.Deviation[j] > 0 }))
	return a.open()
}

// chooseScaling picks "unit" or "none", and says why.
func (a *analysis) chooseScaling() string {
	scale, reason := a.weighScaling()
	if scale {
		a.note(view.Findingf(view.Info, "scale", "Scaled to unit variance, because %s.", reason).Offer("Do not scale", "scale", "none"))
		return "unit"
	}
	a.note(view.Findingf(view.Info, "scale", "Not scaled, because %s.", reason).Offer("Scale to unit variance", "scale", "unit"))
	return "none"
}

func (a *analysis) weighScaling() (scale bool, reason string) {
	if a.x.Origin == data.Array {
		return false, "a bare matrix is taken as it is"
	}
	units, allStated := statedUnits(a.x)
	switch {
	case a.model.Axis != nil:
		return false, "the columns are points along one curve, as in a spectrum, where scaling would magnify noise"
	case len(units) > 1:
		return true, "the columns are in different units (" + view.Names(units) + ")"
	case a.x.Origin != data.Table:
		return false, "the channels share one unit"
	case allStated:
		return false, "all columns are in " + view.Names(units)
	case a.Settings["transform"] != "none":
		return false, "logarithms already put the columns on one footing"
	}
	deviation := a.table.Deviation
	order := slices.DeleteFunc(largest(a.x.Columns, a.x.Columns, func(j int) float64 { return deviation[j] }), func(j int) bool { return deviation[j] == 0 })
	// Among many columns a few extremes are to be expected, unless one dwarfs the typical.
	trim := len(order) / 20
	wide, narrow := order[trim], order[len(order)-1-trim]
	if middle := order[len(order)/2]; deviation[order[0]] > 2*unlikeSpreads*deviation[middle] && trim > 0 {
		wide, narrow = order[0], middle
	}
	ratio := deviation[wide] / deviation[narrow]
	if ratio < unlikeSpreads {
		return false, fmt.Sprintf("the columns' standard deviations are alike (%swithin a factor of %.2g)", view.Agree(min(trim, 1), "most ", ""), math.Ceil(10*ratio)/10)
	}
	return true, fmt.Sprintf("`%s` spreads %s times as far as `%s`, which suggests different units", a.x.ColumnName(wide), factor(ratio), a.x.ColumnName(narrow))
}
