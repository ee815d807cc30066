package view

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var testKind = Kind{Name: "fit", Settings: []Setting{
	{Name: "scale", Type: Choice, Default: "none", Choices: Options("none", "None", "unit", "Unit")},
	{Name: "count", Type: Integer, Default: Auto, Min: 1, Max: 1e4, Choices: Options(Auto, "Automatic")},
	{Name: "noise", Type: Number, Default: "0", Max: 2000},
	{Name: "centre", Type: Switch, Default: "true"},
	{Name: "mixing", Type: Matrix},
}}

func TestSettingsAreTakenAsPeopleTypeThem(t *testing.T) {
	got, err := testKind.Complete(map[string]string{"scale": " Unit", "count": "1e3", "centre": "No", "noise": "0,25"})
	want := map[string]string{"scale": "unit", "count": "1000", "noise": "0.25", "centre": "false", "mixing": ""}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %v, %v", got, err)
	}
}

func TestAMinusMayBeCopiedFromPrint(t *testing.T) {
	number, err := (&Setting{Type: Number}).Check("−0.5")
	rows, _ := ParseMatrix("1 −2")
	if number != "-0.5" || err != nil || !reflect.DeepEqual(rows, [][]float64{{1, -2}}) {
		t.Errorf("got %q, %v and %v", number, err, rows)
	}
}

func TestABadSettingIsNamedWithWhatItTakes(t *testing.T) {
	for _, c := range [][3]string{
		{"scale", "big", "none or unit"}, {"count", "2.5", "auto or a whole number from 1 to 10000"}, {"count", "0", "from 1"},
		{"noise", "NaN", "a number"}, {"noise", "1,500", "a number"}, {"centre", "maybe", "true or false"},
		{"mixing", "1 2; 3", "row 2 has 1"}, {"mixing", "1 x", `"x" in row 1`}, {"colour", "red", "it has scale, count"},
	} {
		if _, err := testKind.Complete(map[string]string{c[0]: c[1]}); err == nil || !strings.Contains(err.Error(), c[2]) || !strings.Contains(err.Error(), c[0]) {
			t.Errorf("%s=%s: %v", c[0], c[1], err)
		}
	}
}

func TestListsHoldAnyName(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		items := rapid.SliceOf(rapid.StringMatching(`[a-c",;=é]([a-c",; \n]*[a-c",])?`)).Draw(t, "items")
		if got := SplitList(JoinList(items)); !slices.Equal(got, items) {
			t.Fatalf("got %q", got)
		}
	})
}
