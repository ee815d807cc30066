package data_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/basisbook/basisbook/core/data"
)

const rows = 40

// tableWith returns random columns, of which one has a name and values of its own.
func tableWith(name string, place int, value func(i int) float64) *data.Dataset {
	random := rand.New(rand.NewPCG(3, 4))
	d := data.New("t", rows, 3, nil).Numbered("v")
	d.Origin, d.Column[place].Name = data.Table, name
	for i := range rows {
		copy(d.Row(i), []float64{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()})
		d.Row(i)[place] = value(i)
	}
	return d
}

func counter(i int) float64   { return float64(i + 1) }
func shuffled(i int) float64  { return float64(i * 17 % rows) }
func codes(i int) float64     { return float64(4 + i%3*2) }
func scattered(i int) float64 { return float64(300 + i*i*37%911) }
func sorted(i int) float64    { return 1.5 + 0.01*float64(i*i) }

func TestColumnsAreSetAsideOnTwoSignsOnly(t *testing.T) {
	for _, c := range []struct {
		name  string
		place int
		value func(int) float64
		want  data.Role
	}{
		{"", 0, counter, data.Label},
		{"anything", 0, func(i int) float64 { return float64(100 + i + i/9*2) }, data.Label},
		{"wavenumber", 0, func(i int) float64 { return 4000 - 2.5*float64(i) }, data.Label},
		{"", 0, func(i int) float64 { return 0.004 * float64(i) }, data.Time},
		{"Unnamed: 0", 0, shuffled, data.Label},
		{"index", 1, shuffled, data.Label},
		{"PassengerId", 2, scattered, data.Label},
		{"patient_no", 1, codes, data.Group},
		{"year", 2, func(i int) float64 { return float64(2007 + i%3) }, data.Group},
		{"Sample Index", 1, func(i int) float64 { return float64(i % 32) }, data.Label},
		{"time", 1, codes, data.Group},
		{"timestamp", 1, func(i int) float64 { return 1.7e9 + scattered(i) }, data.Label},
		{"Respondent", 1, scattered, data.Label},
		{"quarter", 1, func(i int) float64 { return float64(1 + i%4) }, data.Group},
		{"Class", 1, codes, data.Group},
		{"Time (s)", 2, sorted, data.Time},
		{"Wavelength (nm) (2)", 1, sorted, data.Label},

		{"anything", 1, counter, data.Variable},
		{"reaction_time", 0, sorted, data.Variable},
		{"time", 0, scattered, data.Variable},
		{"wavelength", 1, scattered, data.Variable},
		{"T", 1, sorted, data.Variable},
		{"height", 0, sorted, data.Variable},
		{"height", 0, func(i int) float64 { return float64(150 + i*2/3) }, data.Variable},
		{"cylinders", 0, codes, data.Variable},
		{"index", 1, scattered, data.Variable},
		{"acid", 1, scattered, data.Variable},
		{"ID", 1, sorted, data.Variable},
		{"years", 1, codes, data.Variable},
		{"year", 1, scattered, data.Variable},
		{"group_size", 1, codes, data.Variable},
		{"target", 1, scattered, data.Variable},
	} {
		d := tableWith(c.name, c.place, c.value)
		guesses, err := d.AssignRoles(nil)
		if got := d.Column[c.place].Role; err != nil || got != c.want || len(guesses) != 3-len(d.Variables()) {
			t.Errorf("%q in place %d has the role %q with %v (%v), want %q", c.name, c.place, got, guesses, err, c.want)
		}
	}
}

func TestArraysAndChosenRolesAreNotGuessed(t *testing.T) {
	array, chosen := tableWith("id", 0, counter), tableWith("id", 0, counter)
	array.Origin = data.Array
	_, _ = array.AssignRoles(nil)
	_, _ = chosen.AssignRoles(map[string]data.Role{"id": data.Variable})
	if len(array.Variables()) != 3 || len(chosen.Variables()) != 3 {
		t.Errorf("got the variables %v and %v", array.Variables(), chosen.Variables())
	}
	if _, err := tableWith("x", 0, scattered).AssignRoles(map[string]data.Role{"x": data.Time}); err == nil {
		t.Error("a column that goes back became the time")
	}
}

func TestRandomTablesLoseNoColumn(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for trial := range 3000 {
		d := data.New("dictionary", 5+trial%20, 4, nil)
		d.Origin = data.Table
		for i := range d.Values {
			d.Values[i] = []float64{random.NormFloat64(), float64(random.IntN(2)), float64(random.IntN(100))}[trial%3]
		}
		if guesses, _ := d.AssignRoles(nil); guesses != nil {
			t.Fatalf("%v in %v", guesses, d.Values)
		}
	}
}

func TestTimeColumnGivesTheRate(t *testing.T) {
	rounded := tableWith("t", 0, func(i int) float64 { return 2 + math.Round(float64(i)/256*1e4)/1e4 })
	rounded.Column[0].Step = 1e-4
	gap := tableWith("time_ms", 0, func(i int) float64 { return float64(4 * (i + i/30*3)) })
	for d, want := range map[*data.Dataset]string{rounded: "256 2 0", gap: "250 0 40", tableWith("time", 0, sorted): "0 1.5 40"} {
		if _, err := d.AssignRoles(nil); err != nil || fmt.Sprint(d.SampleRate, d.Start, len(d.Times)) != want {
			t.Errorf("got %g Hz from %g s with %d times (%v), want %s", d.SampleRate, d.Start, len(d.Times), err, want)
		}
	}
}

func bands(pattern string, first, step float64) []string {
	names := make([]string, 20)
	for j := range names {
		names[j] = fmt.Sprintf(pattern, first+step*float64(j))
	}
	return names
}

func TestNumericAxis(t *testing.T) {
	for pattern, want := range map[string]string{"%g nm": "nm", "%g": "", "X%g": "", "nm_%g": "nm", "%g (cm-1)": "cm-1"} {
		if positions, unit, ok := data.NumericAxis(bands(pattern, 900, -2.5)); !ok || unit != want || positions[1] != 897.5 {
			t.Errorf("%s gives %v in %q", pattern, positions, unit)
		}
	}
	unordered := bands("%g", 900, 2)
	unordered[3], unordered[9] = unordered[9], unordered[3]
	for _, names := range [][]string{bands("%g", 1, 1), bands("X%g", 0, 1), bands("gene%g", 10, 2), bands("GSM%g", 5001, 1), bands("%g", 900, 2)[:4], unordered} {
		if _, _, ok := data.NumericAxis(names); ok {
			t.Errorf("%v is taken for an axis", names)
		}
	}
}

func TestLoneColumnBesideASpectrumIsSetAside(t *testing.T) {
	for pattern, want := range map[string]data.Role{"%g nm": data.Ignored, "gene%g": data.Variable} {
		d := data.New("t", 2, 21, nil).Named(append(bands(pattern, 900, 2), "fat")...)
		d.Origin = data.Table
		if _, err := d.AssignRoles(nil); err != nil || d.Column[20].Role != want || !slices.Contains(d.Variables(), 19) {
			t.Errorf("beside %s the role is %q (%v), want %q", pattern, d.Column[20].Role, err, want)
		}
	}
}

func TestAClockSlowerThanItsSamplesIsNoVariable(t *testing.T) {
	for length, want := range map[int]data.Role{3000: data.Label, 300: data.Variable} {
		d := data.New("log", length, 2, nil).Named("time", "a")
		d.Origin = data.Table
		for i := range length {
			copy(d.Row(i), []float64{float64(i / 7), math.Sin(float64(i))})
		}
		if _, err := d.AssignRoles(nil); err != nil || d.Column[0].Role != want {
			t.Errorf("in %d rows the role is %q (%v)", length, d.Column[0].Role, err)
		}
	}
}
