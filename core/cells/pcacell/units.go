package pcacell

import (
	"regexp"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/data"
)

// unitSuffix finds a unit at the end of a name, as in "mass_kg" or "Height (cm)".
// A lone letter needs its brackets, since "sample_m" may name a sample.
var unitSuffix = regexp.MustCompile(`(?:[_ .](mm|cm|km|[µu]m|nm|kg|mg|ms|sec|min|[kM]?Hz|[mµu]V|[kh]?Pa|mmHg|m[lL]|ppm|pct|kcal|years|°[CF])|[(\[]([mgshVAKNJWL%]|°[CF]|[kcmµun][mgsVAlL]|[kM]?Hz|years|[\pL]{1,4}/[\pL²³]{1,3})[)\]])$`)

// statedUnits returns the different units of a table's columns, and whether each column has one.
// A lone letter counts as a unit if some other column has a clear one.
func statedUnits(d *data.Dataset) (units []string, all bool) {
	stated := series(d.Columns, func(j int) string { return clearUnit(d.Column[j]) })
	some := slices.ContainsFunc(stated, func(unit string) bool { return unit != "" })
	all = true
	for j, unit := range stated {
		for _, letter := range []string{"g", "m", "s"} {
			if some && unit == "" && strings.HasSuffix(d.Column[j].Name, "_"+letter) {
				unit = letter
			}
		}
		if unit == "" {
			all = false
		} else if len(units) < 10 && !slices.Contains(units, unit) {
			units = append(units, unit)
		}
	}
	return units, all
}

func clearUnit(column data.Column) string {
	if column.Unit == "" && strings.ContainsAny(column.Name, "_ .)]") {
		if parts := unitSuffix.FindStringSubmatch(column.Name); parts != nil {
			return parts[1] + parts[2]
		}
	}
	return column.Unit
}
