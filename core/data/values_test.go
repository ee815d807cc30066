package data_test

import (
	"math"
	"testing"

	"github.com/basisbook/basisbook/core/data"
)

func TestFirstInfiniteLooksAtBothParts(t *testing.T) {
	d := data.New("", 3, 2, []float64{1, math.NaN(), 3, 4, math.Inf(-1), 6})
	if i, j, found := d.FirstInfinite(); i != 2 || j != 0 || !found {
		t.Errorf("real: row %d, column %d, %v", i, j, found)
	}
	d.Imag = []float64{0, 0, 0, math.Inf(1), 0, 0}
	if i, j, found := d.FirstInfinite(); i != 1 || j != 1 || !found {
		t.Errorf("complex: row %d, column %d, %v", i, j, found)
	}
	if _, _, found := d.PickRows([]int{0}).FirstInfinite(); found {
		t.Error("a missing value was taken for an infinite one")
	}
}
