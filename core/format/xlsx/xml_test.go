package xlsx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"github.com/basisbook/basisbook/core/format/internal/load"
)

// oddRow has all that a writer may do and Excel does not.
const oddRow = "<x:row r='%d' note=\"a &gt; b > c\"\n><c/><t>Größe &amp; &#x3bc; > 1\r\n</t ></x:row>"

func TestTokensAreThoseOfEncodingXML(t *testing.T) {
	for name, rare := range map[string]string{"plain": "", "comment": "<!-- <row> -->", "CDATA": "<t><![CDATA[<&" + strings.Repeat("<", 300000) + "]]></t>"} {
		document := []byte(`<?xml version="1.0"?><sheet>`)
		for i := range 9000 { // several pieces
			if document = fmt.Appendf(document, oddRow, i); i == 4000 {
				document = append(document, rare...)
			}
		}
		document = append(document, "</sheet>"...)
		if got, want := walked(t, document), decoded(document); got != want {
			t.Errorf("%s: %d bytes of tokens, want %d", name, len(got), len(want))
		}
	}
}

func walked(t *testing.T, document []byte) string {
	var file bytes.Buffer
	writer := zip.NewWriter(&file)
	member, _ := writer.CreateHeader(&zip.FileHeader{Name: "part"}) // a Buffer cannot fail
	_, _ = member.Write(document)
	_ = writer.Close()
	archive, _ := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))

	var tokens strings.Builder
	book := &workbook{archive: archive, budget: load.Options{}.Budget(file.Len())}
	err := book.walk(t.Context(), "part", func(next *token) error {
		fmt.Fprintf(&tokens, "%s|%s|%s|%s\n", next.start, next.attribute("r")+next.attribute("note"), next.text, next.end)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return tokens.String()
}

func decoded(document []byte) string {
	var tokens strings.Builder
	for decoder := xml.NewDecoder(bytes.NewReader(document)); ; {
		switch next, _ := decoder.RawToken(); next := next.(type) {
		case nil:
			return tokens.String()
		case xml.StartElement:
			tokens.WriteString(next.Name.Local + "|")
			for _, attribute := range next.Attr {
				tokens.WriteString(attribute.Value)
			}
			tokens.WriteString("||\n")
		case xml.CharData:
			fmt.Fprintf(&tokens, "||%s|\n", next)
		case xml.EndElement:
			fmt.Fprintf(&tokens, "|||%s\n", next.Name.Local)
		}
	}
}
