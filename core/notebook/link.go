package notebook

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
)

// Limits of a link. Chromium opens no address over 2 MiB.
const (
	MaxLinkLength = 2_000_000
	MaxLinkBytes  = 32 << 20 // unpacked
)

// ErrLinkTooLong says that a notebook and its data do not fit in a link.
var ErrLinkTooLong = errors.New("this is too much for a link: leave the data out, or save the notebook as a file")

var errCutLink = errors.New("this link is cut off or damaged, which some mail and chat programs do to long links: ask for the whole link, or for the notebook as a file")

// Link packs the notebook, and those of its files that it is given, into text
// for a URL's fragment: base64url of the gzip of one line of JSON followed by
// the files' bytes.
func (b *Bundle) Link() (string, error) {
	line, _ := json.Marshal(b.Notebook) // strings and whole numbers always encode
	parts := [][]byte{line, {'\n'}}
	size := len(line) + 1
	for _, file := range b.held() {
		content := b.Data[file.SHA256]
		parts = append(parts, fmt.Appendf(nil, "%d\n", len(content)), content)
		size += len(parts[len(parts)-2]) + len(content)
	}
	if size > MaxLinkBytes {
		return "", ErrLinkTooLong
	}
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	for _, part := range parts {
		_, _ = writer.Write(part) // a Buffer cannot fail
	}
	_ = writer.Close()
	if base64.RawURLEncoding.EncodedLen(packed.Len()) > MaxLinkLength {
		return "", ErrLinkTooLong
	}
	return base64.RawURLEncoding.EncodeToString(packed.Bytes()), nil
}

// ParseLink unpacks a link, which may come from anyone.
func ParseLink(text string) (*Bundle, error) {
	packed, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil {
		return nil, errCutLink
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, errCutLink
	}
	content, err := io.ReadAll(io.LimitReader(reader, MaxLinkBytes+1))
	if err != nil {
		return nil, errCutLink
	}
	if len(content) > MaxLinkBytes {
		return nil, fmt.Errorf("this link unpacks to more than the limit of %d MB", MaxLinkBytes>>20)
	}
	return unpackLink(content)
}

func unpackLink(content []byte) (*Bundle, error) {
	line, rest, _ := bytes.Cut(content, []byte{'\n'})
	notebook, err := Parse(line)
	if err != nil {
		return nil, err
	}
	bundle := NewBundle(notebook)
	for count := len(notebook.Files()); len(rest) > 0; count-- {
		line, rest, _ = bytes.Cut(rest, []byte{'\n'})
		size, err := strconv.Atoi(string(line))
		if err != nil || size < 0 || size > len(rest) || count == 0 {
			return nil, errCutLink
		}
		bundle.Add(rest[:size])
		rest = rest[size:]
	}
	return bundle, nil
}
