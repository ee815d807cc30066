package pcacell

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/view"
)

var (
	rowRange = regexp.MustCompile(`^(\d{1,9})(?:\s*[-–:]\s*(\d{1,9}))?$`)
	rowTest  = regexp.MustCompile(`^(.+?)\s*(!=|<=|>=|=|<|>)\s*(.*)$`)
)

const mostRowTests = 200

func (a *analysis) chooseRows() error {
	keys := a.Settings.List("exclude")
	var excluded map[int32]bool
	if keys != nil {
		excluded = a.findExcluded(keys)
	}
	if err := a.filter(a.Settings.List("rows")); err != nil {
		return err
	}
	if len(excluded) == 0 {
		return nil
	}
	rows := a.model.Rows
	if dropped := a.keepRows(func(i int) bool { return !excluded[sourceRow(rows, i)] }); dropped != nil {
		a.note(view.Findingf(view.Info, "excluded", "You excluded %s: %s.", view.Count(len(dropped), "row"), view.Names(dropped)).Offer("Put back", "exclude", ""))
		a.omissions = append(a.omissions, counted("row", dropped)+", by choice")
	}
	return nil
}

// findExcluded returns the source's rows that have these keys or, as typed by hand, these names.
func (a *analysis) findExcluded(keys []string) map[int32]bool {
	met := make(map[string]bool, len(keys))
	for _, key := range keys {
		met[key] = false
	}
	excluded := map[int32]bool{}
	match := func(table data.Dataset) (lost []string) {
		for i, own := range table.RowKeys(linalg.UpTo(table.Rows)) {
			for _, key := range []string{own, a.x.RowName(i)} {
				if _, listed := met[key]; listed {
					excluded[int32(i)], met[key] = true, true
				}
			}
		}
		return slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return met[key] })
	}
	source := *cell.Resolve(a.Call, a.Result, a.model.Source)
	lost := match(source)
	if len(lost) > 0 && source.RowNames != nil { // a column may have come to name the rows since they were excluded
		source.RowNames = nil
		lost = match(source)
	}
	if len(lost) > 0 {
		found := slices.DeleteFunc(keys, func(key string) bool { return !met[key] })
		a.note(view.Findingf(view.Warning, "excluded-not-found",
			"The table has no row to match %s, which you excluded. If its values changed, select it again.", view.Names(lost)).
			Offer("Forget "+view.Agree(len(lost), "it", "them"), "exclude", view.JoinList(found)))
	}
	return excluded
}

// filter keeps the rows that pass every test. Ranges are alternatives to each
// other, as are tests for equality in one column.
func (a *analysis) filter(items []string) error {
	if items == nil {
		return nil
	}
	if len(items) > mostRowTests {
		return fmt.Errorf("setting `rows` takes at most %d ranges and tests", mostRowTests)
	}
	passed := map[string][]bool{}
	for _, item := range items {
		family, test, err := a.parseTest(item)
		if err != nil {
			return fmt.Errorf("setting `rows`: %w", err)
		}
		if passed[family] == nil {
			passed[family] = make([]bool, a.x.Rows)
		}
		for _, i := range where(a.x.Rows, test) {
			passed[family][i] = true
		}
	}
	failed := make([]bool, a.x.Rows)
	for _, rows := range passed {
		for i, ok := range rows {
			failed[i] = failed[i] || !ok
		}
	}
	a.keepRows(func(i int) bool { return !failed[i] })
	if a.x.Rows < 2 {
		return fmt.Errorf("setting `rows` leaves %s of %d, and PCA needs at least two", view.Count(a.x.Rows, "row"), len(failed))
	}
	a.Notef(view.Info, "rows", "%d of the %d rows match %s.", a.x.Rows, len(failed), view.Names(items))
	if failures := len(failed) - a.x.Rows; failures > 0 {
		a.omissions = append(a.omissions, view.Count(failures, "row")+" outside "+strings.Join(items, ", "))
	}
	return nil
}

// parseTest reads one item of `rows`. Items of one family are alternatives.
func (a *analysis) parseTest(item string) (family string, test func(i int) bool, err error) {
	if parts := rowRange.FindStringSubmatch(item); parts != nil {
		first, _ := strconv.Atoi(parts[1])
		last, err := strconv.Atoi(parts[2])
		if err != nil {
			last = first
		}
		return "", func(i int) bool { return first <= i+1 && i+1 <= last }, nil
	}
	parts := rowTest.FindStringSubmatch(item)
	if parts == nil {
		return "", nil, fmt.Errorf("%q is neither a range such as 1-100 nor a test such as sex=female", item)
	}
	name, relation, wanted := parts[1], parts[2], parts[3]
	column := findColumn(a.about, name)
	if column == nil {
		if column = findColumn(a.x, name); column == nil {
			return "", nil, fmt.Errorf("there is no column named `%s`", name)
		}
	}
	limit, notNumber := strconv.ParseFloat(wanted, 64)
	if notNumber != nil && relation != "=" && relation != "!=" {
		return "", nil, fmt.Errorf("%q compares with %q, which is not a number", item, wanted)
	}
	if family = item; relation == "=" {
		family = name + "="
	}
	return family, func(i int) bool {
		x, err := strconv.ParseFloat(column.Values[i], 64)
		numbers := err == nil && notNumber == nil
		equal := column.Values[i] == wanted || numbers && x == limit
		if relation == "!=" {
			return !equal
		}
		return equal && strings.Contains(relation, "=") || numbers && (x < limit && relation[0] == '<' || x > limit && relation[0] == '>')
	}, nil
}
