package xlsx

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/tdewolff/parse/v2"
	lexical "github.com/tdewolff/parse/v2/xml"

	"github.com/basisbook/basisbook/core/format/internal/load"
	"github.com/basisbook/basisbook/core/job"
)

// token is the start of an element, its end, or text. Its bytes are good until the next token.
type token struct {
	start, end []byte // the element's name, without its prefix
	text       []byte
	attributes [][2][]byte
}

// attribute returns the value of an attribute of an element that starts, or "".
func (t *token) attribute(name string) string { return string(t.attributeBytes(name)) }

func (t *token) attributeBytes(name string) []byte {
	for _, a := range t.attributes {
		if string(a[0]) == name {
			return a[1]
		}
	}
	return nil
}

// errEnough ends a walk early.
var errEnough = errors.New("enough")

// walk streams the tokens of a part, and does nothing if there is no such part.
func (b *workbook) walk(ctx context.Context, part string, visit func(*token) error) error {
	const pieceBytes = 256 << 10
	member := find(b.archive, part)
	if member == nil {
		return nil
	}
	if err := b.budget.Spend(member.UncompressedSize64); err != nil {
		return err
	}
	stream, err := member.Open()
	if err != nil {
		return load.Damaged(err)
	}
	defer func() { _ = stream.Close() }()
	var unread bytes.Buffer
	for done, more := 0, true; more && err == nil; {
		_, cause := io.CopyN(&unread, stream, int64(max(pieceBytes, unread.Len())))
		if more = cause == nil; !more && !errors.Is(cause, io.EOF) {
			return load.Damaged(cause)
		}
		size := unread.Len()
		if more {
			size = wholeTokens(unread.Bytes())
		}
		if err = lex(unread.Next(size), visit); err == nil && more {
			done += size
			err = job.Report(ctx, "Reading", float64(done)/float64(member.UncompressedSize64))
		}
	}
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}

// wholeTokens returns a length at which no token is cut in two. Only in a comment or CDATA does < not begin one.
func wholeTokens(piece []byte) int {
	if at := bytes.Index(piece, []byte("<!")); at >= 0 {
		return at
	}
	return max(bytes.LastIndexByte(piece, '<'), 0)
}

// lex visits the tokens of a piece. It allocates nothing for each, which is most of the time that encoding/xml takes.
func lex(piece []byte, visit func(*token) error) (err error) {
	input := parse.NewInputBytes(piece)
	defer input.Restore()
	lexer := lexical.NewLexer(input)
	var element, other token
	for err == nil {
		switch kind, _ := lexer.Next(); kind {
		case lexical.StartTagToken, lexical.StartTagPIToken:
			element.start, element.attributes = local(lexer.Text()), element.attributes[:0]
		case lexical.AttributeToken:
			var value []byte
			if quoted := lexer.AttrVal(); len(quoted) >= 2 {
				value, err = unescape(quoted[1 : len(quoted)-1])
			}
			element.attributes = append(element.attributes, [2][]byte{local(lexer.Text()), value})
		case lexical.StartTagCloseToken, lexical.StartTagCloseVoidToken:
			if err = visit(&element); err == nil && kind == lexical.StartTagCloseVoidToken {
				other.end, other.text = element.start, nil
				err = visit(&other)
			}
		case lexical.EndTagToken:
			other.end, other.text = local(lexer.Text()), nil
			err = visit(&other)
		case lexical.TextToken, lexical.CDATAToken:
			if other.end, other.text = nil, lexer.Text(); kind == lexical.TextToken {
				other.text, err = unescape(other.text)
			}
			if err == nil {
				err = visit(&other)
			}
		case lexical.ErrorToken:
			if !errors.Is(lexer.Err(), io.EOF) {
				return load.Damaged(errors.New("its XML holds a zero byte"))
			}
			return nil
		}
	}
	return err
}

func local(name []byte) []byte {
	for i, c := range name {
		if c == ':' {
			return name[i+1:]
		}
	}
	return name
}

// unescape leaves to encoding/xml any text that is not plain ASCII as it stands.
func unescape(text []byte) ([]byte, error) {
	for _, c := range text {
		if c != '&' && c != '\r' && c < utf8.RuneSelf {
			continue
		}
		decoded, err := xml.NewDecoder(bytes.NewReader(text)).RawToken()
		if err != nil {
			return nil, load.Damaged(err)
		}
		plain, _ := decoded.(xml.CharData)
		return plain, nil
	}
	return text, nil
}

// content gathers the text of a cell or a shared string, without formulas and phonetic guides.
type content struct {
	text             []byte
	inside, phonetic bool
}

func (c *content) see(t *token) {
	switch {
	case t.start != nil:
		c.inside, c.phonetic = string(t.start) == "v" || string(t.start) == "t", c.phonetic || string(t.start) == "rPh"
	case t.end != nil:
		c.inside, c.phonetic = false, c.phonetic && string(t.end) != "rPh"
	case c.inside && !c.phonetic:
		c.text = append(c.text, t.text...)
	}
}

func (c *content) take() string {
	text := strings.ReplaceAll(string(c.text), "_x000D_", "") // an escaped carriage return
	c.text = c.text[:0]
	return text
}
