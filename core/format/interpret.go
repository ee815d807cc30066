package format

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/format/internal/load"
	"github.com/basisbook/basisbook/core/view"
)

var (
	// notInFileNames is kept out of a table's name, under which it may be saved.
	notInFileNames = regexp.MustCompile(`^[.@\s]+|[\x00-\x1f/\\:*?"<>|]`)
	rateVariable   = regexp.MustCompile(`(?i)(^|[._])(fs|sr|srate|sfreq|fsample|rate|sampl(e|ing)_?(rate|freq(uency)?))$`)
)

// interpret names, orients and orders a file's tables, and gives their columns roles.
func interpret(result *load.Result, file string, options Options) error {
	nameTables(result.Tables, file)
	unused := maps.Clone(options.Roles)
	for i, d := range result.Tables {
		result.DistinctColumns(columnNames(d))
		own := options
		own.Transpose = options.Transpose && !slices.Contains(result.Oriented, d)
		d, findings, err := interpretTable(d, own, unused)
		if err != nil {
			return err
		}
		if len(result.Tables) > 1 {
			findings = view.About(d.Name, findings)
		}
		result.Tables[i], result.Findings = d, append(result.Findings, findings...)
	}
	if len(unused) > 0 {
		result.Notef(view.Warning, "unknown-column", "`roles` names %s, which the file does not have. Correct the name, or remove it.", view.Names(slices.Sorted(maps.Keys(unused))))
	}
	main := mainTable(result.Tables)
	d := result.Tables[main]
	result.Tables = slices.Insert(slices.Delete(result.Tables, main, main+1), 0, d)
	if !d.HasTime() {
		offerRate(result)
	}
	return nil
}

// interpretTable also strikes from unused the names of the table's columns.
func interpretTable(d *data.Dataset, options Options, unused map[string]data.Role) (*data.Dataset, []view.Finding, error) {
	strike := func() {
		maps.DeleteFunc(unused, func(name string, _ data.Role) bool { return d.HasColumn(name) })
	}
	strike()
	guesses, err := d.AssignRoles(options.Roles)
	if err == nil && options.Transpose {
		d, err = transpose(d, options)
	}
	if err != nil {
		return nil, nil, err
	}
	strike()
	findings := guessFindings(guesses)
	if options.SampleRate > 0 && d.Rows > 1 {
		scaleTime(d, options.SampleRate)
	} else if d.Times != nil {
		findings = append(findings, unevenTimes(d))
	}
	return d, append(findings, nearDuplicates(d)...), nil
}

func transpose(d *data.Dataset, options Options) (*data.Dataset, error) {
	if d.Origin == data.Audio || d.Origin == data.Recording {
		return nil, &view.Problem{Text: "a recording's samples are always its rows, so `orientation` must be rows", Actions: []view.Action{view.SetAction("Use rows", "orientation", "rows")}}
	}
	if d.Rows > load.MaxColumns {
		return nil, fmt.Errorf("with `orientation` set to columns it would have %d variables, and the limit is %d", d.Rows, load.MaxColumns)
	}
	if len(d.Variables()) == 0 {
		return d, nil // a sheet of notes
	}
	turned := Transposed(d)
	return turned, turned.ChooseRoles(options.Roles)
}

// Transposed turns a table, and names each new column by its row's label, even where labels repeat.
func Transposed(d *data.Dataset) *data.Dataset {
	turned := d.Transposed()
	for i, name := range rowLabels(d) {
		turned.Column[i].Name = name
	}
	DistinctColumns(turned)
	return turned
}

// rowLabels returns what best names the rows once they are columns, or nil.
func rowLabels(d *data.Dataset) []string {
	if d.RowNames != nil {
		return d.RowNames
	}
	if len(d.Text) > 0 && d.Text[0].Before == 0 {
		return d.Text[0].Values
	}
	if d.Columns > 0 && d.Column[0].Role != data.Variable {
		return d.ColumnText(0)
	}
	return nil
}

// scaleTime gives a table another sample rate. Events stay on their samples.
func scaleTime(d *data.Dataset, rate float64) {
	if d.SampleRate > 0 {
		d.Start *= d.SampleRate / rate
		for i := range d.Events {
			d.Events[i].Onset *= d.SampleRate / rate
			d.Events[i].Duration *= d.SampleRate / rate
		}
	}
	d.SampleRate, d.Times = rate, nil
}

func nameTables(tables []*data.Dataset, file string) {
	base := strings.TrimSuffix(path.Base(strings.ReplaceAll(file, `\`, "/")), ".gz")
	names := make([]*string, len(tables))
	for i, d := range tables {
		name := strings.ToValidUTF8(cmp.Or(d.Name, strings.TrimSuffix(base, path.Ext(base)), "data"), "_")
		d.Name, names[i] = notInFileNames.ReplaceAllString(name, "_"), &d.Name
	}
	load.MakeDistinct(names)
}

// DistinctColumns numbers the later of a new table's columns that share a name.
func DistinctColumns(d *data.Dataset) { load.MakeDistinct(columnNames(d)) }

func columnNames(d *data.Dataset) []*string {
	names := make([]*string, d.Columns)
	for j := range names {
		names[j] = &d.Column[j].Name
	}
	return names
}

// mainTable picks the first true matrix that is not dwarfed by another, or else the largest table.
func mainTable(tables []*data.Dataset) int {
	largest := 0
	for i, d := range tables {
		if len(d.Values) > len(tables[largest].Values) {
			largest = i
		}
	}
	const dwarfed = 100
	for i, d := range tables {
		if d.Rows > 1 && d.Columns > 1 && dwarfed*len(d.Values) >= len(tables[largest].Values) {
			return i
		}
	}
	return largest
}

// offerRate points to a single number that is named like a sample rate.
func offerRate(result *load.Result) {
	for _, d := range result.Tables[1:] {
		if len(d.Values) == 1 && d.Values[0] > 0 && !math.IsInf(d.Values[0], 0) && rateVariable.MatchString(d.Name) {
			rate := strconv.FormatFloat(d.Values[0], 'g', -1, 64)
			finding := view.Findingf(view.Info, "rate-variable", "`%s` is %s. If that is the sample rate, set `sample-rate` to it.", d.Name, rate)
			result.Findings = append(result.Findings, finding.Offer("Use "+rate+" Hz", "sample-rate", rate))
			return
		}
	}
}
