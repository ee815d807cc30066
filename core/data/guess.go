package data

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Sign is the reason for setting a numeric column aside.
type Sign int

// The signs.
const (
	Counter Sign = iota + 1
	Identifier
	Calendar
	ClassCode
	Clock
	RegularSteps
	BesideSpectrum
	Nameless
	SpectralAxis
	GenePosition
)

// Guess records that a numeric column was set aside.
type Guess struct {
	Column string
	Role   Role
	Sign   Sign
}

const (
	entity   = `(subject|subj|patient|participant|respondent|person|individual|animal|specimen|customer|student|user)`
	numbered = `(sample|case|record|row|line|obs|observation|item|trial|run|serial|seq|frame|scan|epoch)`
	number   = `(no|nr|num|number|index|idx|#)`
)

// namelessName is what our reader and pandas call a column whose name is empty.
var namelessName = regexp.MustCompile(`^(column|Unnamed:) \d+$`)

// Telling names, as nameWords spells them.
var (
	anonymousName  = regexp.MustCompile(`^(column 1|unnamed 0|row ?names?)$`)
	identifierName = regexp.MustCompile(`^(id( .*)?|(.* )?(id|uid|identifier)|(` + entity + `|` + numbered + `)id|` + entity + `( ?(` + number + `|code))?|` + numbered + ` (code|code number)|(zip|postal|post) ?code)$`)
	counterName    = regexp.MustCompile(`^(` + number + `|` + numbered + `( ?` + number + `)?|n|i|s no|sl no|sr no|counter)$`)
	yearName       = regexp.MustCompile(`^((.* )?(year|yr)|year (of )?[a-z]+|jahr|année|año|anno)$`)
	rateName       = regexp.MustCompile(`\bper\b`)
	className      = regexp.MustCompile(`^((.* )?(class|group|label|category|type|species|cluster|cultivar|variety|batch|code)|condition|treatment|site|sex|gender|target|outcome|diagnosis|genotype|cohort|region|origin|block|session|rep|replicate|sample|trial|run)$`)
	spectralName   = regexp.MustCompile(`^(wave ?(length|number)s?|(raman|chemical) shift|m z)\b`)
	clockName      = regexp.MustCompile(`^((elapsed |sample |relative |unix )?(t|time|times|time ?stamps?|zeit|temps|tiempo|elapsed)( in)?( ` + timeUnit + `)?|seconds|secs?|milliseconds|ms)$`)
)

// guessRoles sets a column aside on two signs only: a telling name with values to match, or
// first place with regular steps or no name. At least one variable remains. It names the rows too.
func (d *Dataset) guessRoles() (guesses []Guess) {
	left := len(d.Variables())
	setAside := func(j int, role Role, sign Sign) {
		if column := &d.Column[j]; role != Variable && column.Role == Variable && !column.Fixed && left > 1 {
			column.Role, left = role, left-1
			guesses = append(guesses, Guess{d.ColumnName(j), role, sign})
			if role == Time {
				d.setTimes(j, d.ColumnValues(j))
			}
		}
	}
	for j := range d.Column {
		role, sign := d.guessByName(j)
		if role == Variable && j == 0 {
			role, sign = d.guessByPlace()
		}
		setAside(j, role, sign)
	}
	for _, j := range d.besideSpectrum() {
		setAside(j, Ignored, BesideSpectrum)
	}
	indices := d.indexColumns()
	d.nameRows() // first, since an index that repeats must not keep an ID from naming the rows
	for j := range indices {
		setAside(j, Label, Nameless)
	}
	return guesses
}

func (d *Dataset) guessByName(j int) (Role, Sign) {
	name := nameWords(d.Column[j].Name)
	if name == "" || d.Rows < 2 || d.isComplex(j) {
		return Variable, 0
	}
	if clockName.MatchString(name) && !d.HasTime() {
		// A lone letter may as well be a temperature, so it needs first place or regular steps too.
		times := d.ColumnValues(j)
		if keepsRising(times) && (name != "t" || j == 0 && d.Column[j].Name == "t" || d.spacing(j, times).regular) {
			return Time, Clock
		}
		// A logger's clock may tick slower than its samples. In a short table, such ties are more often a design's levels.
		const fewestLogged = 1000
		if name != "t" && d.Rows >= fewestLogged && firstFall(times) < 0 && times[0] < times[d.Rows-1] {
			return Label, Clock
		}
	}
	if spectralName.MatchString(name) && isSwept(d.ColumnValues(j)) {
		return Label, SpectralAxis
	}
	if (name == "start" || name == "end" || name == "length") && d.HasColumn("Geneid") && d.HasColumn("Chr") && d.HasColumn("Strand") {
		return Ignored, GenePosition // as featureCounts writes them
	}
	if first := d.At(0, j); first != math.Trunc(first) && !math.IsNaN(first) {
		return Variable, 0
	}
	return guessCodes(name, func() codes { return d.codes(j) })
}

// isSwept reports whether values keep rising or keep falling, for as long as a spectrum does.
func isSwept(values []float64) bool {
	const fewest = 16
	values = slices.DeleteFunc(values, math.IsNaN)
	if len(values) > 1 && values[0] > values[1] {
		slices.Reverse(values)
	}
	return len(values) >= fewest && keepsRising(values)
}

// indexColumns counts the numeric columns before the first that the header names. So pandas and R write an index, whatever its values.
func (d *Dataset) indexColumns() int {
	const mostLevels = 3
	count := slices.IndexFunc(d.Column, func(c Column) bool { return !namelessName.MatchString(c.Name) })
	if count > mostLevels {
		return 0
	}
	for _, text := range d.Text {
		if !namelessName.MatchString(text.Name) {
			count = min(count, text.Before)
		}
	}
	return max(count, 0)
}

// guessCodes judges a column of whole numbers, which are looked at only if the name calls for it.
func guessCodes(name string, look func() codes) (Role, Sign) {
	for _, rule := range []struct {
		named bool
		fits  func(codes) bool
		sign  Sign
	}{
		{anonymousName.MatchString(name), func(c codes) bool { return c.distinct() }, Counter},
		{counterName.MatchString(name), func(c codes) bool { return c.distinct() && c.dense() || c.cycles() && name != "n" && !c.groups() }, Counter},
		{clockName.MatchString(name) && name != "t", func(c codes) bool { return c.groups() && c.cycles() }, Clock},
		{clockName.MatchString(name) && strings.Contains(name, "stamp"), func(c codes) bool { return c.low >= 1e9 }, Clock},
		{identifierName.MatchString(name), func(c codes) bool { return c.low >= 0 }, Identifier},
		{name == "sample", func(c codes) bool { return c.distinct() && c.low > 0 && c.high < 2*c.low }, Identifier},
		{yearName.MatchString(name) && !rateName.MatchString(name), func(c codes) bool { return c.within(1500, 2200) }, Calendar},
		{name == "year" || name == "model year", func(c codes) bool { return c.within(0, 99) }, Calendar},
		{name == "quarter", func(c codes) bool { return c.within(1, 4) }, Calendar},
		{name == "month", func(c codes) bool { return c.within(1, 12) }, Calendar},
		{name == "day", func(c codes) bool { return c.within(1, 31) }, Calendar},
		{name == "date", func(c codes) bool { return c.low > 0 }, Calendar},
		{className.MatchString(name), codes.groups, ClassCode},
	} {
		if !rule.named {
			continue
		}
		if c := look(); c.count > 0 && rule.fits(c) {
			if c.groups() {
				return Group, rule.sign
			}
			return Label, rule.sign
		}
	}
	return Variable, 0
}

// guessByPlace judges the first numeric column by its steps alone.
func (d *Dataset) guessByPlace() (Role, Sign) {
	const fewestRows = 5
	if d.Rows < fewestRows || d.isComplex(0) {
		return Variable, 0
	}
	falls := d.At(0, 0) > d.At(1, 0)
	for i := 2; i < fewestRows; i++ {
		if d.At(i-1, 0) > d.At(i, 0) != falls {
			return Variable, 0
		}
	}
	values := d.ColumnValues(0)
	if falls {
		slices.Reverse(values)
	}
	spacing := d.spacing(0, values)
	switch name := nameWords(d.Column[0].Name); {
	case !spacing.regular:
		return Variable, 0
	case spacing.step == 1 && AllWhole(values) && values[0] <= 1 && values[0] >= 0:
		return Label, Counter
	case falls || d.HasTime() || spacing.step == 1 || name != "" && name != "x" && !anonymousName.MatchString(name):
		return Label, RegularSteps
	}
	return Time, RegularSteps
}

// besideSpectrum returns the few variables whose names do not belong to the axis that the others form.
func (d *Dataset) besideSpectrum() []int {
	const fewestBands, mostBeside = 16, 8
	variables := d.Variables()
	if len(variables) <= fewestBands {
		return nil
	}
	middle := axisName.FindStringSubmatch(d.Column[variables[len(variables)/2]].Name)
	if middle == nil || !axisPrefix.MatchString(middle[1]) {
		return nil
	}
	var bands []string
	var beside []int
	for _, j := range variables {
		if parts := axisName.FindStringSubmatch(d.Column[j].Name); parts != nil && parts[1] == middle[1] && parts[3] == middle[3] {
			bands = append(bands, d.Column[j].Name)
		} else {
			beside = append(beside, j)
		}
	}
	if len(beside) == 0 || len(beside) > min(mostBeside, len(bands)/fewestBands) {
		return nil
	}
	if _, _, isAxis := NumericAxis(bands); !isAxis {
		return nil
	}
	return beside
}

func (d *Dataset) isComplex(j int) bool {
	for at := j; at < len(d.Imag); at += d.Columns {
		if d.Imag[at] != 0 {
			return true
		}
	}
	return false
}

// codes sums up a column of whole numbers. Its count is 0 if the column holds any other.
type codes struct {
	count, levels   int
	low, high       float64
	rising          bool
	restarts, rises int // steps back to the first value, and steps up
}

func (d *Dataset) codes(j int) codes {
	values := slices.DeleteFunc(d.ColumnValues(j), math.IsNaN)
	if len(values) == 0 || !AllWhole(values) {
		return codes{}
	}
	c := codes{count: len(values), rising: slices.IsSorted(values)}
	for i := 1; i < len(values); i++ {
		if values[i] > values[i-1] {
			c.rises++
		} else if values[i] < values[i-1] && values[i] <= values[0] {
			c.restarts++
		}
	}
	slices.Sort(values)
	c.low, c.high, c.levels = values[0], values[len(values)-1], len(slices.Compact(values))
	return c
}

func (c codes) distinct() bool                { return c.levels == c.count }
func (c codes) within(low, high float64) bool { return low <= c.low && c.high <= high }
func (c codes) groups() bool                  { return c.levels <= mostGroups && 3*c.levels <= 2*c.count }

// cycles reports whether the codes rise again and again, as a packet counter or each subject's visits do.
func (c codes) cycles() bool {
	return c.restarts > 0 && c.restarts+c.rises == c.count-1 && c.rises >= 8
}

// dense reports whether the codes could be a count from which some are missing.
func (c codes) dense() bool {
	span := c.high - c.low
	return c.low >= 0 && (span < 1.5*float64(c.count) || c.rising && span < 4*float64(c.count))
}

// nameWords splits a name into lower-case words, at punctuation and where "camelCase" rises.
func nameWords(name string) string {
	var spaced strings.Builder
	last := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(last) {
			spaced.WriteByte(' ')
		}
		if last = r; !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '#' {
			r = ' '
		}
		spaced.WriteRune(unicode.ToLower(r))
	}
	return strings.Join(strings.Fields(spaced.String()), " ")
}
