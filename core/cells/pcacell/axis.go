package pcacell

import (
	"math"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/pca"
)

// axis places the variables of a spectrum.
type axis struct {
	Label     string
	Positions []float64
}

// namedAxis returns the axis along which the columns' names place them, or nil.
func namedAxis(d *data.Dataset) *axis {
	if d.Columns == 0 || d.Column[0].Name == "" {
		return nil
	}
	positions, unit, ok := data.NumericAxis(d.ColumnNames())
	if !ok {
		return nil
	}
	quantity := "Position"
	switch lower := strings.ToLower(unit); {
	case slices.Contains([]string{"nm", "µm", "μm", "um", "å"}, lower):
		quantity = "Wavelength"
	case strings.Contains(lower, "cm") && lower != "cm":
		quantity = "Wavenumber"
	case strings.HasSuffix(lower, "hz"):
		quantity = "Frequency"
	case lower == "ppm":
		quantity = "Chemical shift"
	case slices.Contains([]string{"s", "ms", "min", "h"}, lower):
		quantity = "Time"
	}
	if unit != "" {
		quantity += " (" + unit + ")"
	}
	return &axis{quantity, positions}
}

// isSmooth reports whether nearly every column of a table closely follows the
// one before, as in spectra whose names do not give them away.
func isSmooth(d *data.Dataset, table *pca.Table) bool {
	const fewestColumns, probes = 30, 29
	const closeCorrelation, closeLogSpread = 0.9, 0.3
	if d.Origin != data.Table || d.Columns < fewestColumns || d.Rows < 4 {
		return false
	}
	following := 0
	for probe := range probes {
		j, correlation := probe*(d.Columns-1)/probes, 0.0
		for i := range d.Rows {
			correlation += (d.At(i, j) - table.Mean[j]) / table.Deviation[j] * (d.At(i, j+1) - table.Mean[j+1]) / table.Deviation[j+1]
		}
		if correlation > closeCorrelation*float64(d.Rows-1) && math.Abs(math.Log(table.Deviation[j]/table.Deviation[j+1])) < closeLogSpread {
			following++
		}
	}
	return 4*following >= 3*probes
}
