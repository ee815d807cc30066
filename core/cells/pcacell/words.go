package pcacell

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/view"
)

func componentName(k int) string { return "PC" + strconv.Itoa(k+1) }

// componentNumber reads "PC2" or "2" as 1.
func componentNumber(name string) (k int, ok bool) {
	k, err := strconv.Atoi(strings.TrimPrefix(strings.ToUpper(name), "PC"))
	return k - 1, err == nil && k > 0
}

// componentRange writes "PC3", "PC3 and PC4" or "PC3 to PC9", for the components from..to-1.
func componentRange(from, to int) string {
	switch to - from {
	case 1:
		return componentName(from)
	case 2:
		return componentName(from) + " and " + componentName(to-1)
	}
	return componentName(from) + " to " + componentName(to-1)
}

// percent writes a share, without rounding a little down to nothing.
func percent(share float64) string {
	if share < 0.0005 {
		return "<0.1%"
	}
	return fmt.Sprintf("%.1f%%", 100*share)
}

// counted writes "2 rows (Alaska and Ohio)" for a caption, or only the count of many.
func counted(noun string, names []string) string {
	if len(names) > 6 {
		return view.Count(len(names), noun)
	}
	return view.Count(len(names), noun) + " (" + strings.ReplaceAll(view.Names(names), "`", "") + ")"
}

func describeCell(d *data.Dataset, i, j int) string {
	return fmt.Sprintf("row `%s` of column `%s` is %g", d.RowName(i), d.ColumnName(j), d.At(i, j))
}

// factor writes a ratio.
func factor(ratio float64) string {
	if ratio < 1e6 {
		return fmt.Sprintf("%.0f", ratio)
	}
	return fmt.Sprintf("%.2g", ratio)
}
