package notebook

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

func sample(content string) *Bundle {
	bundle := NewBundle(chain(content))
	bundle.Notebook.Insert(0, Cell{Kind: NoteKind, Text: "# Größe <b>\n\nline two"})
	bundle.Add([]byte(content))
	return bundle
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one about %q", err, text)
	}
}

func TestFilesAndLinksHoldTheWholeBundle(t *testing.T) {
	want := sample("a,b\n1,2\n")
	link, linkErr := want.Link()
	archive, archiveErr := want.Archive()
	fromLink, parseErr := ParseLink(link)
	fromFile, openErr := Open(archive)
	if err := errors.Join(linkErr, archiveErr, parseErr, openErr); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(fromLink, want) || !reflect.DeepEqual(fromFile, want) {
		t.Fatalf("got %+v and %+v", fromLink, fromFile)
	}
}

func TestEveryCutOfALinkSaysSo(t *testing.T) {
	link, _ := sample("a,b\n1,2\n").Link()
	for length := range len(link) {
		_, err := ParseLink(link[:length])
		wantError(t, err, "cut off")
	}
}

func TestALinkHasLimitsBothWays(t *testing.T) {
	noise := make([]byte, MaxLinkLength)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	if _, err := sample(string(noise)).Link(); !errors.Is(err, ErrLinkTooLong) {
		t.Errorf("an overlong link: %v", err)
	}
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	_, _ = writer.Write(make([]byte, MaxLinkBytes+1))
	_ = writer.Close()
	_, err := ParseLink(base64.RawURLEncoding.EncodeToString(packed.Bytes()))
	wantError(t, err, "limit of 32 MB")
}

func TestAnArchiveThatClaimsTooMuchIsRefused(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "data/x", Method: zip.Deflate, UncompressedSize64: 1 << 40})
	if err = errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	_, err = Open(packed.Bytes())
	wantError(t, err, "unpacks to more than")
}

func TestBadNotebooksAreRefusedWithTheCause(t *testing.T) {
	const head = `{"format":"basisbook","version":1,"cells":`
	cases := map[string]string{
		`{"format":"basisbook","version":2,"cells":{"new":"shape"}}`: "version 2",
		`{"cells":[]}`:                    "not a Basisbook notebook",
		`[1, 2]`:                          `it lacks "format"`,
		`[1, 2`:                           "not a Basisbook notebook",
		head + `[{"id":"a"},{"id":"a"}]}`: "cell 2: its id",
		head + `[{"id":"a","files":[{"name":"x"}]}]}`:         "needs a path",
		head + `[` + strings.Repeat(`{},`, MaxCells) + `{}]}`: "limit is 500",
	}
	for _, path := range []string{"https://example.org/x", "//example.org/x", `\\\\example.org`, " //example.org", `/\t/example.org`, "data:,1"} {
		cases[head+`[{"id":"a","files":[{"name":"x","path":"`+path+`"}]}]}`] = "not a relative path"
	}
	for text, want := range cases {
		_, err := Open([]byte(text))
		wantError(t, err, want)
	}
}

func TestASettingWrittenByHandMayBeANumber(t *testing.T) {
	n, err := Parse([]byte(`{"format":"basisbook","version":1,"cells":[{"id":"a","settings":{"seed":3,"centre":true,"scale":"unit"}}]}`))
	if err != nil || !reflect.DeepEqual(n.Cells[0].Settings, Settings{"seed": "3", "centre": "true", "scale": "unit"}) {
		t.Fatalf("got %+v, %v", n, err)
	}
}

func FuzzOpen(f *testing.F) {
	archive, _ := sample("x").Archive()
	f.Add(archive)
	f.Add(sample("x").Notebook.JSON())
	f.Fuzz(func(t *testing.T, content []byte) {
		if bundle, err := Open(content); err == nil {
			checkUsable(t, bundle)
		}
	})
}

// FuzzLink changes what is inside the compression, whose checksum would stop any other change.
func FuzzLink(f *testing.F) {
	f.Add(append(bytes.ReplaceAll(sample("x").Notebook.JSON(), []byte("\n"), nil), "\n1\nx"...))
	f.Fuzz(func(t *testing.T, content []byte) {
		if bundle, err := unpackLink(content); err == nil {
			checkUsable(t, bundle)
		}
	})
}

func checkUsable(t *testing.T, bundle *Bundle) {
	bundle.Notebook.Plan(testKinds)
	if _, err := Parse(bundle.Notebook.JSON()); err != nil {
		t.Fatalf("a notebook that opened does not open once saved: %v", err)
	}
	for hash, content := range bundle.Data {
		if Hash(content) != hash {
			t.Fatal("a file is held under another's hash")
		}
	}
}
