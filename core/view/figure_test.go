package view

import "testing"

func TestLeftoversTakeNeutralColours(t *testing.T) {
	for neutral, want := range [][3]Colour{{0, 1, 2}, {0, 1, Muted}, {0, Muted, Ink}} {
		g := Grouping{Levels: make([]string, 3), Neutral: neutral}
		if got := [3]Colour{g.Colour(0), g.Colour(1), g.Colour(2)}; got != want || g.Colour(-1) != Muted {
			t.Errorf("with %d neutral levels the colours are %v", neutral, got)
		}
	}
}
