package format_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/format"
	"github.com/basisbook/basisbook/core/view"
)

func read(t testing.TB, content string, options format.Options) (*data.Dataset, []view.Finding) {
	t.Helper()
	tables, findings, err := format.Read(t.Context(), "file.csv", []byte(content), options)
	if err != nil {
		t.Fatal(err)
	}
	return tables[0], findings
}

// outline writes a table as "rows[names] text:[values] numeric=[values] imag[values]".
func outline(d *data.Dataset) string {
	var parts []string
	if d.RowNames != nil {
		parts = append(parts, fmt.Sprint("rows", d.RowNames))
	}
	for _, text := range d.Text {
		parts = append(parts, fmt.Sprint(text.Name, ":", text.Values))
	}
	for j, column := range d.Column {
		parts = append(parts, fmt.Sprint(column.Name, "=", d.ColumnValues(j)))
	}
	if d.Imag != nil {
		parts = append(parts, fmt.Sprint("imag", d.Imag))
	}
	return strings.Join(parts, " ")
}

func ids(findings []view.Finding) string {
	var all []string
	for _, finding := range findings {
		all = append(all, finding.ID)
	}
	return strings.Join(all, " ")
}

const (
	named   = "rows[a b c] x=[1.5 -2 3000] y=[4 5.25 6]"
	bare    = "x=[1.5 -2 3000] y=[4 5.25 6]"
	unnamed = "=[1.5 -2 3000] =[4 5.25 6]"
	clean   = "name,x,y\na,1.5,4\nb,-2,5.25\nc,3000,6\n"
)

// savedTables are tables as people save them, with what must be read and the findings that must come.
var savedTables = []struct{ name, text, want, findings string }{
	{"clean", clean, named, ""},
	{"Windows line ends and a byte-order mark", "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), named, ""},
	{"old Mac line ends", strings.ReplaceAll(clean, "\n", "\r"), named, ""},
	{"doubled carriage returns", strings.ReplaceAll(clean, "\n", "\r\r\n"), named, ""},
	{"no last line end", strings.TrimSpace(clean), named, ""},
	{"tabs", strings.ReplaceAll(clean, ",", "\t"), named, ""},
	{"bars", strings.ReplaceAll(clean, ",", " | "), named, ""},
	{"spaces", "name   x  y\n  a  1.5  4\n  b   -2\t5.25\n  c 3000  6  \n", named, ""},
	{"spaces after commas", strings.ReplaceAll(clean, ",", ", "), named, ""},
	{"all quoted", `"name","x","y"` + "\n" + `"a","1.5","4"` + "\n" + `"b", "-2" ,"5.25"` + "\n" + `"c","3000","6"`, named, ""},
	{"decimal commas", "name;x;y\na;1,5;4\nb;-2;5,25\nc;3.000;6\n", named, "decimal-comma"},
	{"quoted decimal commas", "name,x,y\na,\"1,5\",4\nb,-2,\"5,25\"\nc,3000,6\n", named, "decimal-comma"},
	{"decimal commas between spaces", "1,5 4\n-2 5,25\n3000 6\n", unnamed, "decimal-comma"},
	{"decimal commas with no header", "1,5;4\n-2;5,25\n3000;6\n", unnamed, "decimal-comma"},
	{"one column of decimal commas", "x\n1,5\n2,25\n", "x=[1.5 2.25]", "decimal-comma"},
	{"two columns of whole numbers", "1,5\n7,25\n", "=[1 7] =[5 25]", ""},
	{"hundreds between spaces", "100 200\n300 150\n", "=[100 300] =[200 150]", ""},
	{"grouped thousands", "name,x,y\na,1.5,4\nb,-2,5.25\nc,\"3,000\",6\n", named, ""},
	{"thousands grouped by spaces", "name;x;y\na;1,5;4\nb;−2;5,25\nc;3\u202f000,0;6\n", named, "decimal-comma"},
	{"thousands, or decimals", "x\ty\n1,234\t5\n987\t6\n", "x=[1234 987] y=[5 6]", "ambiguous-decimal"},
	{"decimals, or thousands", "x\ty\n1,234\t5\n9,870\t6\n", "x=[1.234 9.87] y=[5 6]", "ambiguous-decimal"},
	{"exponents", "x y\n15e-1 .4E1\n-2. +5.25\n3.0D+03 6\n", bare, ""},
	{"money and shares", "x,y\n$1.50,4%\n($2),5.25 %\n\"$3,000\",６%\n", bare, ""},
	{"Excel's separator line", "sep=;\n" + strings.ReplaceAll(clean, ",", ";"), named, ""},
	{"comments", "# one, \"two\n% three\n" + strings.Replace(clean, "b,", "# gone,1,2\n// also\nb,", 1), named, ""},
	{"a row that is commented out", "x,y\n1.5,4\n#7,8\n-2,5.25 \n3000,6\n", bare, ""},
	{"a German spreadsheet's error in first place", "x;y\n1;2\n#WERT!;4\n7;1\n", "x=[1 NaN 7] y=[2 4 1]", "stray-text"},
	{"a comment after the data", "1.5 4 # first\n-2 5.25\n3000 6\n", unnamed, ""},
	{"rows named with hashes", "name,x\n#1,5\n#2,3\n#3,4\n", "rows[#1 #2 #3] x=[5 3 4]", ""},
	{"NumPy's header", "# x y\n1.5 4\n-2 5.25\n3000 6\n", bare, ""},
	{"a code fence", "```csv\n" + clean + "```\n", named, ""},
	{"a title", "Results of 3 May\n\n" + clean, named, "skipped-title"},
	{"a padded title and details", "Results,,\nRate,100,\nBy,me,\n,,\n" + clean, named, "skipped-title"},
	{"details above two columns", "Model,Q7\nRate,100\nUser,me\nx,y\n1.5,4\n-2,5.25\n3000,6\n", bare, "skipped-title"},
	{"details above names and one number", "Rate,100\n\nname,x\na,1\nb,5\nc,2\n", "rows[a b c] x=[1 5 2]", "skipped-title"},
	{"a title and no header", "Measured on the roof at noon\n1.5 4\n-2 5.25\n3000 6\n", unnamed, "skipped-title"},
	{"groups above the names", ",Left,Right\n" + clean, named, "skipped-title"},
	{"units", strings.Replace(clean, "\n", "\n,mm,kg\n", 1), named, "units-row"},
	{"dashes for units", strings.Replace(clean, "\n", "\n,-,-\n", 1), named, "units-row"},
	{"a Markdown table", "| x | y |\n|---|--:|\n| 1.5 | 4 |\n| -2 | 5.25 |\n| 3000 | 6 |\n", bare, "units-row"},
	{"a ledger's minus", "x,y\n1.5,4\n2.00-,5.25\n3000,6\n", bare, ""},
	{"units in the cells", "x,y\n1.5 kg,4\n2 kg,5\n2 kg,1\n", "x:[1.5 kg 2 kg 2 kg] y=[4 5 1]", "numbers-with-units"},
	{"unusual units", strings.Replace(clean, "\n", "\ntext,furlongs,stone\n", 1), named, "units-row"},
	{"names with units, between spaces", "x (m) Ch 1\n1.5 4\n7 2\n", "x (m)=[1.5 7] Ch 1=[4 2]", ""},
	{"row names with spaces, between spaces", "name x y\nOhio 1 2\nNew York 3 4\nUtah 9 1\n", "rows[Ohio New York Utah] x=[1 3 9] y=[2 4 1]", ""},
	{"numbered names between tabs", "plot\tx\ty\nplot 1\t5\t6\nplot 2\t3\t1\n", "rows[plot 1 plot 2] x=[5 3] y=[6 1]", ""},
	{"empty rows and columns", ",,,,\nname,,x,y,\na,,1.5,4,\n\n  \nb,,-2,5.25,\n,,,,\nc,,3000,6,\n,,,,\n", named, ""},
	{"a named empty column", "x,gap,y\n1.5,,4\n-2,,5.25\n3000,,6\n", "gap:[  ] " + bare, "empty-column"},
	{"no header", "1.5,4\n-2,5.25\n3000,6\n", unnamed, ""},
	{"no header, and names", "a,1.5,4\nb,-2,5.25\nc,3000,6\n", "rows[a b c] " + unnamed, "no-header"},
	{"no header, and a gap at the top", "1,,\n2,7,3\n9,1,4\n", "=[1 2 9] =[NaN 7 1] =[NaN 3 4]", ""},
	{"no header, and small counts", "1,2,3\n4,5,6\n9,8,8\n", "=[1 4 9] =[2 5 8] =[3 6 8]", ""},
	{"one row", "1.5,4,2\n", "=[1.5] =[4] =[2]", ""},
	{"one value", "7", "=[7]", ""},
	{"R's short header", "\"x\" \"y\"\n\"a\" 1.5 4\n\"b\" -2 5.25\n\"c\" 3000 6\n", named, ""},
	{"R's short header of one name", "x\na\t1\nb\t7\n", "rows[a b] x=[1 7]", ""},
	{"R's row numbers", "x,y\n1,1.5,4\n2,-2,5.25\n3,3000,6\n", "column 1=[1 2 3] " + bare, "set-aside"},
	{"a data frame's numbers", ",0,1\n0,1.5,4\n1,-2,5.25\n", "rows[0 1] column 1=[0 1] 0=[1.5 -2] 1=[4 5.25]", "numeric-header set-aside"},
	{"a data frame's numbers with no index", "0,1\n1.5,4\n-2,5.25\n", "0=[1.5 -2] 1=[4 5.25]", "numeric-header"},
	{"years as names", "land,2000,2010,2015\na,1,2,3\nb,4,5,6\n", "rows[a b] 2000=[1 4] 2010=[2 5] 2015=[3 6]", "numeric-header"},
	{"wavelengths as names", "400,402,404,406,408,410\n1,2,3,5,5,5\n", "400=[1] 402=[2] 404=[3] 406=[5] 408=[5] 410=[5]", "numeric-header"},
	{"samples numbered from 1", "gene,1,2,3\na,5,0,7\n", "rows[a] 1=[5] 2=[0] 3=[7]", "numeric-header"},
	{"samples with codes", "gene,12,7,31,9,4\na,5.5,.5,7.5,1.5,2\n", "rows[a] 12=[5.5] 7=[0.5] 31=[7.5] 9=[1.5] 4=[2]", "numeric-header"},
	{"repeated names", "x,x,x (2)\n1,2,3\n", "x=[1] x (3)=[2] x (2)=[3]", "repeated-names"},
	{"a header that comes again", clean + "name,x,y\nd,1,2\n", "rows[a b c d] x=[1.5 -2 3000 1] y=[4 5.25 6 2]", "skipped-notes"},
	{"missing values", "x,y,z\nNA,n/a,1\n#N/A,.,-\n#DIV/0!,,2\n3,4,null\n", "x=[NaN NaN NaN 3] y=[NaN NaN NaN 4] z=[1 NaN 2 NaN]", ""},
	{"a column of NaN", "1,NaN\n5,NaN\n", "=[1 5] =[NaN NaN]", ""},
	{"a lone missing value", "x\n1\n\"\"\n7\n", "x=[1 NaN 7]", ""},
	{"sodium and no treatment", "Na,dose\n1,None\n7,high\n3,None\n", "dose:[None high None] Na=[1 7 3]", ""},
	{"infinities", "x\nInf\n-inf\n1e999\n", "x=[+Inf -Inf +Inf]", ""},
	{"dates and times", "day,at,x\n2024-01-05,10:30,1\n06.01.2024,10:30,7\n", "rows[2024-01-05 06.01.2024] at:[10:30 10:30] x=[1 7]", ""},
	{"complex numbers", "1+2i,3\n(1e-1-4.5e+1j),-2J\n", "=[1 0.1] =[3 0] imag[2 0 -45 -2]", ""},
	{"real and imaginary parts", "a re,a im,b\n1,2,3\n9,8,7\n", "a=[1 9] b=[3 7] imag[2 0 8 0]", ""},
	{"quotation marks", "name,x\n\"a, \"\"b\"\"\nc\",1\n5\" disk,2\n\"open,3\n", "rows[a, \"b\"\nc 5\" disk \"open] x=[1 2 3]", ""},
	{"a total", clean + "Total,2999.5,15.25\n", named, "total-row"},
	{"a row that is only named Total", "name,x\na,1\nb,5\nTotal,2\n", "rows[a b Total] x=[1 5 2]", ""},
	{"a source below", clean + "\nSource: our own,,\nSee also 2\n", named, "skipped-notes"},
	{"a last line that is cut off", "x,y\n1,2\n7,4\n3", "x=[1 7 3] y=[2 4 NaN]", "short-rows"},
	{"a stray word", "name,x,y\na,about 1,4\nb,-2,5.25\nc,3000,6\n", "rows[a b c] x=[NaN -2 3000] y=[4 5.25 6]", "stray-text"},
	{"a stray word in the only column", "x\noops\n1\n7\n", "x=[NaN 1 7]", "stray-text"},
	{"a stray word beside the names", "name,x\na,oops\nb,1\nc,7\n", "rows[a b c] x=[NaN 1 7]", "stray-text"},
	{"words at the top of a column", "x,y\n<1,2\n<1,7\n5,1\n3,3\n4,8\n", "x=[NaN NaN 5 3 4] y=[2 7 1 3 8]", "stray-text"},
	{"words at the top, beside names", "n,x\na,bdl\nb,bdl\nc,1\nd,7\ne,2\n", "rows[a b c d e] x=[NaN NaN 1 7 2]", "stray-text"},
	{"a signal that starts at 0 and 1", "0,1\n0.1,0.995\n0.2,0.98\n", "=[0 0.1 0.2] =[1 0.995 0.98]", ""},
	{"text only", "sample,tissue\ns1,liver\ns2,liver\n", "rows[s1 s2] tissue:[liver liver]", ""},
	{"accents in two forms", "g,x\ncafé,1\ncafe\u0301,7\n", "g:[café café] x=[1 7]", ""},
	{"a group in two spellings", "g,x\nliver,1\nLiver.,7\nliver,2\n", "g:[liver Liver. liver] x=[1 7 2]", "similar-groups"},
	{"R's row numbers beside text", "\"\",\"sample\",\"tissue\"\n\"1\",\"s1\",\"gut\"\n\"2\",\"s2\",\"gut\"\n", "rows[s1 s2] tissue:[gut gut] column 1=[1 2]", ""},
	{"an index that repeats", ",id,x\n0,7,1.5\n1,4,2\n0,9,8\n", "rows[7 4 9] column 1=[0 1 0] id=[7 4 9] x=[1.5 2 8]", "set-aside set-aside"},
	{"an index of two levels", ",,x\nA,0,1.5\nA,1,2\nB,0,8\n", "column 1:[A A B] column 2=[0 1 0] x=[1.5 2 8]", "set-aside"},
	{"a measurement with no name", "n,,x\na,0,1.5\nb,1,2\nc,0,8\n", "rows[a b c] column 2=[0 1 0] x=[1.5 2 8]", ""},
	{"the name of an index", "Price,x,y\nTicker,AB,CD\nDate,,\na,1.5,4\nb,-2,5.25\nc,3000,6\n", named, "units-row skipped-notes"},
	{"a survey's questions", strings.Replace(clean, "\n", "\nName,\"Are you\nwell?\",I sleep at night\nQID0,QID1,QID2\n", 1), named, "skipped-notes"},
	{"the Gene Expression Omnibus", "!Series_title,t\n!Sample_title,p,q\n!Sample_taxid,9,9\n!series_matrix_table_begin\n" + clean + "!series_matrix_table_end\n", named, ""},
	{"featureCounts", "Geneid,Chr,Strand,Length,s\ng,X,+,900,4\nh,X,+,70,1\n", "rows[g h] Chr:[X X] Strand:[+ +] Length=[900 70] s=[4 1]", "set-aside"},
	{"Eurostat's missing values", "x,y\n:,1\n: ,7\n...,2\n4,5\n", "x=[NaN NaN NaN 4] y=[1 7 2 5]", ""},
	{"a total with footnotes", clean + "Total (3),2999.5,15.25\n* estimate,,\n1,Provisional,\n", named, "skipped-notes total-row"},
	{"R's samples with numbers for names", ",7,2\na,1,2\nb,6,5\n", "rows[a b] 7=[1 6] 2=[2 5]", "numeric-header"},
	{"R's short header of numbers", "7\t2\t4\t9\na\t1\t2\t3\t4\nb\t6\t5\t1\t1\n", "rows[a b] 7=[1 6] 2=[2 5] 4=[3 1] 9=[4 1]", "numeric-header"},
	{"numbers for names after a title", "Gene,7,2\na,1,2\nb,6,5\n", "rows[a b] 7=[1 6] 2=[2 5]", "numeric-header"},
	{"Excel's accounting format", "x,y\n $1.50 ,40\n $ (2.00),(25)\n $-   ,(30)\n$7,(31)\n", "x=[1.5 -2 0 7] y=[40 -25 -30 -31]", ""},
	{"years in brackets", "x,y\n(2004),1\n(1999),7\n", "rows[(2004) (1999)] y=[1 7]", ""},
	{"currency codes", "x,y\nUSD 1.5,4\nUSD 2,5\nUSD 2,1\n", "x:[USD 1.5 USD 2 USD 2] y=[4 5 1]", "numbers-with-units"},
	{"subtotals", "n,x\na,1\nb,5\nSubtotal,6\nc,2\nd,9\nSubtotal,11\nTotal,17\n", "rows[a b c d] x=[1 5 2 9]", "total-row"},
	{"a sample that is named Total", "n,x,y\na,4,0\nb,6,0\nTotal,5,0\nc,2,1\n", "rows[a b Total c] x=[4 6 5 2] y=[0 0 0 1]", ""},
	{"a first row with no label", "n,x,y\n\n,7,2\na,1,2\nb,6,5\n", "n:[ a b] x=[7 1 6] y=[2 2 5]", ""},
	{"UTF-16", "\xff\xfex\x00\t\x00\xb5\x00\n\x001\x00\t\x002\x00", "x=[1] µ=[2]", ""},
}

func TestTablesAsPeopleSaveThem(t *testing.T) {
	for _, c := range savedTables {
		t.Run(c.name, func(t *testing.T) {
			d, findings := read(t, c.text, format.Options{})
			if outline(d) != c.want || ids(findings) != c.findings {
				t.Errorf("got %s with %q\nwant %s with %q", outline(d), ids(findings), c.want, c.findings)
			}
		})
	}
}

func TestEachGuessCanBeOverridden(t *testing.T) {
	for _, c := range []struct {
		text    string
		options format.Options
		want    string
	}{
		{"1,5\n2,25\n", format.Options{Separator: "semicolon"}, "=[1.5 2.25]"},
		{"x;y\n1.234;5\n", format.Options{Decimal: "comma"}, "x=[1234] y=[5]"},
		{"x\ty\n1,234\t5\n", format.Options{Decimal: "point"}, "x=[1234] y=[5]"},
		{"0,1\n1.5,4\n", format.Options{Header: format.NoHeader}, "=[0 1.5] =[1 4]"},
		{"9,9\n\n7,3\n1,2\n", format.Options{Header: 3}, "7=[1] 3=[2]"},
		{"\xb5,y\n1,2\n", format.Options{Encoding: "windows-1252"}, "µ=[1] y=[2]"},
		{"x,y\n-999,bdl\n1,2\n", format.Options{Missing: []string{"-999", "bdl"}}, "x=[NaN 1] y=[NaN 2]"},
		{clean, format.Options{Rows: 1}, "rows[a] x=[1.5] y=[4]"},
		{clean, format.Options{Transpose: true}, "rows[x y] a=[1.5 4] b=[-2 5.25] c=[3000 6]"},
		{"gene,s1,s2,s3\ntissue,gut,gut,skin\na,1,2,3\nb,6,5,4\n", format.Options{Transpose: true}, "rows[s1 s2 s3] tissue:[gut gut skin] a=[1 2 3] b=[6 5 4]"},
		{"x,y\n1,2\n3a,4\n5,1\n", format.Options{Roles: map[string]data.Role{"x": data.Label}}, "rows[1 3a 5] y=[2 4 1]"},
		{"x,y\n<1,2\n<1,4\n5,1\n", format.Options{Roles: map[string]data.Role{"x": data.Variable}}, "x=[NaN NaN 5] y=[2 4 1]"},
	} {
		if d, _ := read(t, c.text, c.options); outline(d) != c.want {
			t.Errorf("%q with %+v: got %s, want %s", c.text, c.options, outline(d), c.want)
		}
	}
}

func TestSmoothRowsAreNamesOnlyIfTheyFormAnAxis(t *testing.T) {
	const size = 40
	for name, c := range map[string]struct {
		at   func(i, j float64) float64
		rows int
	}{
		"cosines":      {func(i, j float64) float64 { return math.Cos(math.Pi * (i + 0.5) * j / size) }, size},
		"sines":        {func(i, j float64) float64 { return math.Sin((i + 1) * (j + 1) / 250) }, size},
		"exponentials": {func(i, j float64) float64 { return 100 * math.Exp(-(i+1)/(j+1)) }, size},
		"Raman shifts": {func(i, j float64) float64 { return 200 + 30*j - j*j/7 + min(i, 1)*900*math.Sin(i*j) }, size - 1},
	} {
		var text strings.Builder
		for k := range size * size {
			fmt.Fprintf(&text, "%.8g%s", c.at(float64(k/size), float64(k%size)), map[bool]string{false: ",", true: "\n"}[k%size == size-1])
		}
		if d, _ := read(t, text.String(), format.Options{}); d.Rows != c.rows {
			t.Errorf("%s: got %d rows, want %d", name, d.Rows, c.rows)
		}
	}
}

func TestStrayWordIsPointedTo(t *testing.T) {
	text := "x,mass\n" + strings.Repeat("1,2\n", 2000) + "1,heavy\n"
	d, findings := read(t, text, format.Options{})
	if d.Columns != 2 || len(findings) != 1 || !strings.Contains(findings[0].Text, "`heavy` in line 2002, column 2 (`mass`)") {
		t.Errorf("got %d columns and %v", d.Columns, findings)
	}
}

func TestLaterRowsCorrectTheFirstGuess(t *testing.T) {
	d, findings := read(t, "late;marks;codes\n"+strings.Repeat(";1;2\n", 1000)+strings.Repeat("3;1,5;b\n", 5000), format.Options{})
	if want := []float64{3, 1.5}; !slices.Equal(d.Row(d.Rows-1), want) || len(d.Text) != 1 || d.Text[0].Values[0] != "2" {
		t.Errorf("the last row is %v with %d text columns and %v, want %v with one", d.Row(d.Rows-1), len(d.Text), findings, want)
	}
}

func TestRoundingFollowsTheDigits(t *testing.T) {
	text := "fixed,digits,count,full,widened,halves\n" +
		"0.25,1.23457e-05,3.0,0.12345678901234567,0.10000000149011612,0.5\n" +
		"17.3,123.457,4.0,0.3,0.30000001192092896,-0.5\n" +
		"120.01,0.5,5.0,0.7,1.7000000476837158,1.5\n"
	d, _ := read(t, text, format.Options{})
	for j, want := range [][2]float64{{0.01, 0}, {0, 1e-5}, {0, 0}, {0, 0}, {0, 0x1p-23}, {0, 0}} {
		if c := d.Column[j]; [2]float64{c.Step, c.Relative} != want {
			t.Errorf("%s has the step %g and the relative step %g, want %v", c.Name, c.Step, c.Relative, want)
		}
	}
}

func TestCodesForMissingArePointedTo(t *testing.T) {
	answers := "x,y\n" + strings.Repeat("1,4\n5,2\n3,3\n", 4)
	for last, want := range map[string]string{"-99,2\n1,-99\n": "missing-code", "99,99\n": "missing-code", "99,1\n80,1\n": "", "9,7\n": ""} {
		if _, findings := read(t, answers+last, format.Options{}); ids(findings) != want {
			t.Errorf("%q gives %v, want %q", last, findings, want)
		}
	}
	if _, findings := read(t, answers+"99,99\n", format.Options{Missing: []string{"99"}}); len(findings) > 0 {
		t.Errorf("a code that is listed gives %v", findings)
	}
}
