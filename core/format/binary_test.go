package format_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/basisbook/basisbook/core/format"
	"github.com/basisbook/basisbook/core/view"
)

// binaryFiles are small files of each kind, with the outline of each table in them.
var binaryFiles = []struct{ name, content, want string }{
	{"A-law", wave(6, 8, 3, "\xd5\xaa\x2a"), fmt.Sprint("file: channel 1=", []float64{8. / 32768, 32256. / 32768, -32256. / 32768})},
	{"µ-law", wave(7, 8, 3, "\xff\x80\x7e"), fmt.Sprint("file: channel 1=", []float64{0, 32124. / 32768, -8. / 32768})},
	{"64-bit PCM", wave(1, 64, 8, pack(little, int64(-1<<62))), "file: channel 1=[-0.5]"},
	{"a size left at zero", wave(1, 16, 0, "\x00\x40\x00\xc0"), "file: channel 1=[0.5 -0.5]"},
	{"a size left at its largest", wave(1, 16, 0x7fffffff, "\x00\x40\x00"), "file: channel 1=[0.5]"},
	{"half floats", numpy("<f2", "3,", false, "\x00\x3c\x00\xc1\x00\x7c"), "file: =[1 -2.5 +Inf]"},
	{"booleans", numpy("|b1", "1, 2", false, "\x01\x00"), "file: =[1] =[0]"},
	{"a scalar", numpy(">i4", "", false, "\xff\xff\xff\xfe"), "file: =[-2]"},
	{"a needless dimension", numpy("|u1", "2, 1, 2", true, "\x01\x02\x03\xff"), "file: =[1 2] =[3 255]"},
	{"complex, big-endian, by columns", numpy(">c8", "2, 2", true, pack(big, []float32{1, 2, 3, 4, 5, 6, 7, 8})), "file: =[1 3] =[5 7] imag[2 6 4 8]"},
	{"an archive, with its matrix first", zipped("y.npy", numpy("|i1", "2,", false, "\x05\x06"), "note.npy", numpy("<U1", "1,", false, "a\x00\x00\x00"), "../A.npy", numpy("|i1", "2, 2", false, "\x01\x02\x03\x04")), "__A: =[1 3] =[2 4]; y: =[5 6]"},
	{"SciPy's compressed rows", sciPy("csr", "indptr", "\x00\x01\x03", "indices", "\x02\x00\x01"), "file: =[0 8] =[0 9] =[7 0]"},
	{"SciPy's compressed columns", sciPy("csc", "indptr", "\x00\x01\x02\x03", "indices", "\x01\x01\x00"), "file: =[0 7] =[0 8] =[9 0]"},
	{"SciPy's coordinates", sciPy("coo", "row", "\x00\x01\x01", "col", "\x00\x02\x02"), "file: =[7 0] =[0 0] =[0 17]"},
	{"compressed MAT", matFile(matCompressed(matDoubles("A", 2, 1, 1, 2))), "A: =[1 2]"},
	{"complex sparse MAT", matFile(matArray("S", 0x805, 2, 2, matElement(5, 1, 0), matElement(5, 0, 1, 2), matElement(9, 3., 4.), matElement(9, 5., 6.))), "S: =[0 3] =[4 0] imag[0 6 5 0]"},
	{"a struct and a cell", matFile(matArray("s", 2, 1, 1, matElement(5, 2), matElement(1, "a\x00c\x00"), matDoubles("", 1, 1, 7), matArray("", 1, 1, 2, matDoubles("", 1, 1, 0), matDoubles("", 1, 2, 8, 9)))), "s.c{2}: =[8] =[9]; s.a: =[7]"},
	{"complex MAT 4", pack(little, 0, 1, 2, 1, 2, "z\x00", []float64{1, 2, 3, 4}), "z: =[1] =[2] imag[3 4]"},
	{"sparse MAT 4", pack(little, 2, 2, 3, 0, 2, "S\x00", []float64{2, 2, 1, 2, 9, 0}), "S: =[0 9] =[0 0]"},
	{"a workbook", workbook(`<row><c t="str"><v>Notes</v></c></row>`, sheetRows), "Sheet2: rows[2021-01-01 2021-01-01 18:00:00] took:[36:00:00 06:00:00] ok:[TRUE FALSE] mass & c=[5.1 NaN]"},
	{"gzip", gzipped(clean), "file: " + named},
	{"gzip in two parts", gzipped(clean[:17]) + gzipped(clean[17:]), "file: " + named},
	{"gzip with an empty last part", gzipped(clean) + gzipped(""), "file: " + named},
}

func gzipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return out.String()
}

// sciPy is a sparse matrix of 2 × 3 with the entries 7, 8 and 9.
func sciPy(layout, first, firstBytes, second, secondBytes string) string {
	small := func(bytes string) string { return numpy("|i1", fmt.Sprint(len(bytes), ","), false, bytes) }
	return zipped(first+".npy", small(firstBytes), second+".npy", small(secondBytes),
		"format.npy", numpy("|S3", "", false, layout), "shape.npy", small("\x02\x03"), "data.npy", small("\x07\x08\x09"))
}

func TestSignalsInRowsAreTurned(t *testing.T) {
	if d, _ := read(t, numpy("|i1", "2, 3", false, "\x01\x02\x03\x04\x05\x06"), format.Options{Transpose: true, Rows: 2}); outline(d) != "=[1 2] =[4 5]" {
		t.Errorf("got %s", outline(d))
	}
	const long = 1_000_001
	d, findings := read(t, numpy("|i1", fmt.Sprint("2, ", long), false, strings.Repeat("\x01", long)+strings.Repeat("\x02", long)), format.Options{})
	if d.Rows != long || d.At(long-1, 0) != 1 || d.At(0, 1) != 2 || ids(findings) != "orientation" {
		t.Errorf("got %d × %d with %v", d.Rows, d.Columns, findings)
	}
}

func TestBinaryFiles(t *testing.T) {
	for _, c := range binaryFiles {
		tables, _, err := format.Read(t.Context(), "file.bin", []byte(c.content), format.Options{})
		var got []string
		for _, d := range tables {
			got = append(got, d.Name+": "+outline(d))
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s: got %s (%v), want %s", c.name, got, err, c.want)
		}
	}
}

func TestBadFilesAreExplained(t *testing.T) {
	deep := matDoubles("", 1, 1, 1)
	for range 40 {
		deep = matArray("c", 1, 1, 1, deep)
	}
	recording := written(t, eeg(300, 100), "edf")
	for _, c := range []struct{ content, want string }{
		{"", "it is empty"},
		{" \n\n", "no table"},
		{"Dear reader,\nthis is a letter with no table in it\nat all.\n", "no table"},
		{"x,y\n", "no rows of data"},
		{strings.Repeat("1,2\n", 5000) + "3,caf\xe9\n4,5\n", "line 5001 is not valid UTF-8"},
		{"x,y\n1,2\n3,4\n5,6,7\n8,9\n", "line 4 has 3 fields, and the table has 2"},
		{"1.5 2 3\n4 5 6\n7 8\n1 2 3\n", "line 3 has 2 fields"},
		{"\x89PNG\r\n\x1a\n\x00\x00", "a picture"},
		{"\xff\xd8\xff\xe0\x00\x10JFIF", "a picture"},
		{"RIFF\x10\x00\x00\x00WEBPVP8 ", "a picture"},
		{`{"x": [1, 2]}`, "JSON"},
		{"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as XLSX"},
		{strings.Repeat("\x01\x02\x03\x80", 50), "no known format"},
		{zipped("a.csv", clean), "unpack it"},
		{workbook(sheetRows)[:300], "cut off"},
		{gzipped(clean)[:30], "cut off"},
		{wave(1, 16, 16000, strings.Repeat("\x00", 8000)), "promises 1 s, and it holds 0.5 s"},
		{wave(1, 16, 2, "\x00\x00")[:30], "cut off"},
		{wave(0x31, 8, 1, "\x00"), "format 0x31"},
		{recording[:len(recording)-10], "promises 3 s, and it holds 2 s"},
		{recording[:400], "inside its header"},
		{numpy("<f8", "100000, 100000", false, "12345678"), "promises 100000 × 100000 values"},
		{numpy("|O", "1,", false, "pickled"), "astype(float)"},
		{matFile(matDoubles("A", 1000, 1000, 1)), "promises 1000 × 1000 values"},
		{matFile(matCompressed(pack(little, 14, 1<<28))), "more than the file can hold"},
		{matFile(matArray("S", 5, 2e9, 1, matElement(5), matElement(5, 0, 0), matElement(9))), "the limit is"},
		{matFile(deep), "nested more than"},
		{matFile(matElement(14, matElement(6, 17, 0), matElement(1, "T"))), "table2array"},
	} {
		_, _, err := format.Read(t.Context(), "file", []byte(c.content), format.Options{})
		wantError(t, err, c.want)
	}
}

// remedy returns the settings of the one click that an error offers.
func remedy(t *testing.T, content string, options format.Options) string {
	t.Helper()
	_, _, err := format.Read(t.Context(), "file", []byte(content), options)
	problem, ok := errors.AsType[*view.Problem](err)
	if !ok || len(problem.Actions) != 1 {
		t.Fatalf("got %v, want a problem with one remedy", err)
	}
	return fmt.Sprint(problem.Actions[0].Set)
}

func TestProblemsOfferARemedy(t *testing.T) {
	second := strings.Repeat("\x00\x40", 8000)
	for got, want := range map[string]string{
		remedy(t, "x,y\n1,caf\xe9\n", format.Options{}):                                       "map[encoding:windows-1252]",
		remedy(t, wave(1, 16, 32000, second), format.Options{}):                               "map[read-to:1]",
		remedy(t, wave(1, 16, 0, strings.Repeat(second, 9)), format.Options{MaxValues: 65e3}): "map[read-to:4]",
		remedy(t, strings.Repeat("1,2.5\n", 1000), format.Options{MaxValues: 100}):            "map[read-rows:25]",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if d, _ := read(t, wave(1, 16, 32000, second), format.Options{From: 0.25, To: 1}); d.Rows != 6000 || d.Start != 0.25 {
		t.Errorf("the part that is there has %d rows from %g s", d.Rows, d.Start)
	}
}

func TestArchivesAreRefusedBeforeUnpacking(t *testing.T) {
	zeros := strings.Repeat("\x00", 3<<20)
	for _, content := range []string{zipped("a.npy", numpy("|u1", "3145728,", false, zeros)), workbook(zeros), gzipped(zeros), matFile(matCompressed(matElement(14, zeros)))} {
		_, _, err := format.Read(t.Context(), "file", []byte(content), format.Options{MaxValues: 1000})
		wantError(t, err, "unpacks to at least 3 MB")
	}
	_, _, err := format.Read(t.Context(), "file", []byte(gzipped(zeros)+gzipped("")), format.Options{MaxValues: 1000})
	wantError(t, err, "the limit is 1 MB")
}

func TestReadingCanBeStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, _, err := format.Read(ctx, "file", bytes.Repeat([]byte("1.5,2\n"), 1e5), format.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestMP3IsTrimmedAndTagsAreSkipped(t *testing.T) {
	sound, tag := silentMP3(10, 576, 1000), "ID3\x03\x00\x00\x00\x00\x00\x04\xff\xfb\x14\xc0"
	for _, content := range []string{sound, tag + tag + sound, sound + "APETAGEX\xff\xfb\x14\xc0" + strings.Repeat("art", 500)} {
		if d, findings := read(t, content, format.Options{}); d.Rows != 10*1152-576-1000 || d.Columns != 1 || d.SampleRate != 48000 || findings != nil {
			t.Errorf("got %d × %d at %g Hz with %v", d.Rows, d.Columns, d.SampleRate, findings)
		}
	}
	for content, want := range map[string]string{sound[:600]: "cut-off", sound[:480] + "junk" + sound[500:]: "damaged"} {
		if _, findings := read(t, content, format.Options{}); ids(findings) != want {
			t.Errorf("got %v, want %s", findings, want)
		}
	}
}

func box(kind string, parts ...any) string {
	body := pack(big, parts...)
	return pack(big, len(body)+8, kind, body)
}

func track(handler string, scale int) string {
	return box("trak", box("mdia", box("mdhd", 0, 0, 0, scale, 0, 0), box("hdlr", 0, 0, handler, 0)))
}

var browserFiles = map[string]float64{
	box("ftyp", "M4A ", 0) + box("moov", track("vide", 600), track("soun", 96000)): 96000,
	"OggS\x00\x02" + strings.Repeat("\x00", 22) + "OpusHead\x01\x02":               48000,
	"\xff\xf1\x50\x80" + strings.Repeat("\x00", 20):                                44100,
	strings.Repeat("\xff\xf3\x14\xc0"+strings.Repeat("\x00", 20), 5):               24000,
}

func TestBrowserAudioStatesItsRate(t *testing.T) {
	for content, want := range browserFiles {
		_, _, err := format.Read(t.Context(), "clip", []byte(content), format.Options{})
		if problem, ok := errors.AsType[*view.Problem](err); !ok || problem.BrowserRate != want || problem.File != "clip" {
			t.Errorf("got %#v, want %g Hz", err, want)
		}
	}
}

func TestPausesInARecordingAreClosed(t *testing.T) {
	d := eeg(300, 100)
	d.Events[1].Onset = 2.5
	paused := strings.NewReplacer("EDF+C", "EDF+D", "+2\x14\x14", "+7\x14\x14", "+2.5\x15", "+7.5\x15").Replace(written(t, d, "edf"))
	back, findings := read(t, paused, format.Options{})
	if got := fmt.Sprint(back.Events); got != "[{0 0 start} {2 0 boundary} {2.5 0.25 blick é}]" || ids(findings) != "status-channel discontinuous" {
		t.Errorf("got %s with %s", got, ids(findings))
	}
	if part, _ := read(t, paused, format.Options{From: 2.25}); len(part.Events) != 1 || part.Rows != 75 || math.Abs(part.At(0, 0)-d.At(225, 0)) > 0.01 {
		t.Errorf("the last part has %d rows and the events %v", part.Rows, part.Events)
	}
}
