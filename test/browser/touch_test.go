package browser_test

import (
	"testing"
)

func TestAFigureMovesAndSelectsByTouch(t *testing.T) {
	b := openSite(t, "")
	b.plantsWithPCA()
	b.becomePhone()
	plot := firstPlot("pca")
	middle, point := b.within(plot)(0.55, 0.45), b.follower(plot)
	home := point()
	b.swipe([2]spot{middle.plus(-50, 0), middle.plus(-40, 0)}, [2]spot{middle.plus(50, 0), middle.plus(40, 0)})
	pinched := point()
	b.wantAt("after a pinch", pinched, middle.towards(home, 0.8))
	b.swipe([2]spot{middle, middle.plus(0, 24)})
	b.wantAt("after a swipe", point(), pinched.plus(0, 24))
	b.swipe([2]spot{point(), point()})
	b.sees(".output-selection", "1 selected")
	b.clickIn(cellOf("pca"), "Select points")
	at := b.within(plot + " canvas")
	b.swipe([2]spot{at(0.02, 0.02), at(0.98, 0.98)})
	b.sees(".output-selection", "40 selected")
}
