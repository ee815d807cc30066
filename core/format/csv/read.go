// Package csv reads and writes tables of text: CSV, TSV and columns set apart by spaces.
package csv

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"strings"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/basisbook/basisbook/core/format/internal/load"
	"github.com/basisbook/basisbook/core/format/internal/table"
	"github.com/basisbook/basisbook/core/view"
)

var (
	encodings = map[string]encoding.Encoding{
		"": encoding.Nop, "utf-8": encoding.Nop, // validated afterwards, so that the place of a fault is known
		"windows-1250": charmap.Windows1250, "windows-1251": charmap.Windows1251, "windows-1252": charmap.Windows1252, "macintosh": charmap.Macintosh,
		"utf-16le": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "utf-16be": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	}
	separators = map[string]byte{"comma": ',', "semicolon": ';', "tab": '\t', "space": ' ', "bar": '|'}
)

// Read reads a table.
func Read(ctx context.Context, content []byte, options load.Options) (*load.Result, error) {
	text, err := decode(content, options.Encoding)
	if err != nil {
		return nil, err
	}
	s := &scanner{text: unsafe.String(unsafe.SliceData(text), len(text))} // a copy would double the memory; what is kept is cloned
	s.separator = s.statedSeparator()
	if chosen, ok := separators[options.Separator]; ok {
		s.separator = chosen
	} else if s.separator == 0 {
		s.separator = guessSeparator(*s, options.Header)
	}
	return table.Read(ctx, s, table.Style{Separator: s.separator, Lines: countLines(text), Bytes: len(text)}, options)
}

// decode returns the content as valid UTF-8. Content that already is, is not copied.
func decode(content []byte, name string) ([]byte, error) {
	chosen, known := encodings[name]
	if !known {
		return nil, fmt.Errorf("the `encoding` %q is not known", name)
	}
	text := bytes.TrimPrefix(content, []byte("\ufeff"))
	var err error
	if chosen != encoding.Nop || !utf8.Valid(text) {
		text, _, err = transform.Bytes(transform.Chain(unicode.BOMOverride(chosen.NewDecoder()), encoding.UTF8Validator), content)
	}
	switch {
	case err == nil && isBinary(text), err != nil && isBinary(content):
		return nil, ErrNotText
	case err != nil: // text ends at the fault
		return nil, &view.Problem{
			Text:    fmt.Sprintf("line %d is not valid UTF-8; set `encoding` to the file's own, which for Excel's CSV is often windows-1252", countLines(text)),
			Actions: []view.Action{view.SetAction("Read as Windows-1252", "encoding", "windows-1252")},
		}
	}
	return text, nil
}

// ErrNotText says that the content is binary.
var ErrNotText = errors.New("it is not text")

// isBinary reports whether more of the first bytes are control codes than any text has.
func isBinary(text []byte) bool {
	head, controls := text[:min(len(text), 4096)], 0
	for _, b := range head {
		if b < ' ' && strings.IndexByte("\t\n\f\r\x1a\x1b", b) < 0 {
			controls++
		}
	}
	return controls > 1+len(head)/25
}

// countLines counts by line feeds or by carriage returns, whichever are more, eight bytes at a time.
func countLines(text []byte) int {
	feeds, returns := 0, 0
	for ; len(text) >= 8; text = text[8:] {
		word := binary.LittleEndian.Uint64(text)
		feeds, returns = feeds+bits.OnesCount64(matches(word, '\n')), returns+bits.OnesCount64(matches(word, '\r'))
	}
	return 1 + max(feeds+bytes.Count(text, []byte{'\n'}), returns+bytes.Count(text, []byte{'\r'}))
}

// matches sets the top bit of each byte of a word that equals b.
func matches(word uint64, b byte) uint64 {
	const ones, low = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f
	word ^= ones * uint64(b)
	return ^(word&low + low | word | low)
}
