package xlsx

import (
	"context"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/basisbook/basisbook/core/format/internal/load"
	"github.com/basisbook/basisbook/core/job"
)

// errEnough ends a walk early.
var errEnough = errors.New("enough")

// walk streams the tokens of a part, and does nothing if there is no such part.
func (b *workbook) walk(ctx context.Context, part string, visit func(xml.Token) error) error {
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
	decoder := xml.NewDecoder(stream)
	for n := 1; err == nil; n++ {
		token, cause := decoder.RawToken()
		switch {
		case errors.Is(cause, io.EOF):
			return nil
		case cause != nil:
			return load.Damaged(cause)
		}
		if err = visit(token); err == nil && n%(1<<14) == 0 {
			err = job.Report(ctx, "Reading", float64(decoder.InputOffset())/float64(member.UncompressedSize64))
		}
	}
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// content gathers the text of a cell or a shared string, without formulas and phonetic guides.
type content struct {
	text             []byte
	inside, phonetic bool
}

func (c *content) see(token xml.Token) {
	switch e := token.(type) {
	case xml.StartElement:
		c.inside, c.phonetic = e.Name.Local == "v" || e.Name.Local == "t", c.phonetic || e.Name.Local == "rPh"
	case xml.EndElement:
		c.inside, c.phonetic = false, c.phonetic && e.Name.Local != "rPh"
	case xml.CharData:
		if c.inside && !c.phonetic {
			c.text = append(c.text, e...)
		}
	}
}

func (c *content) take() string {
	text := strings.ReplaceAll(string(c.text), "_x000D_", "") // an escaped carriage return
	c.text = c.text[:0]
	return text
}
