// Package wav reads RIFF, RIFX and RF64 wave files, and writes 32-bit float ones.
package wav

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/format/internal/load"
	"github.com/basisbook/basisbook/core/job"
)

// The format tags.
const (
	tagPCM        = 1
	tagFloat      = 3
	tagALaw       = 6
	tagMuLaw      = 7
	tagExtensible = 0xfffe
)

const unknownSize = math.MaxUint32

// layout is what a file's chunks say.
type layout struct {
	order         binary.ByteOrder
	tag, channels int
	rate          float64
	width, bits   int // the bytes that a sample takes, and the bits it uses
	samples       []byte
	missingBytes  int // promised by the header, and not in the file
}

// Is reports whether the content is a wave file.
func Is(content []byte) bool {
	if len(content) < 4 || len(content) >= 12 && string(content[8:12]) != "WAVE" {
		return false
	}
	switch string(content[:4]) {
	case "RIFF", "RIFX", "RF64", "BW64":
		return true
	}
	return false
}

// Read decodes a wave file. Full scale becomes ±1.
func Read(ctx context.Context, content []byte, options load.Options) (*load.Result, error) {
	file, err := parse(content)
	if err != nil {
		return nil, err
	}
	decode, sound, err := file.decoder()
	if err != nil {
		return nil, err
	}
	frame := file.width * file.channels
	sound.Samples, sound.Channels, sound.Rate = len(file.samples)/frame, file.channels, file.rate
	if lost := file.missingBytes / frame; lost > 0 {
		if err := options.CutOff(float64(sound.Samples)/file.rate, float64(sound.Samples+lost)/file.rate); err != nil {
			return nil, err
		}
	}
	d, first, err := options.Allocate(sound)
	if err != nil {
		return nil, err
	}
	const block = 1 << 18
	from := file.samples[first*frame:]
	for i := 0; i < len(d.Values); i += block {
		if err := job.Report(ctx, "Reading", float64(i)/float64(len(d.Values))); err != nil {
			return nil, err
		}
		decode(d.Values[i:min(i+block, len(d.Values))], from[i*file.width:])
	}
	return &load.Result{Tables: []*data.Dataset{d}}, nil
}

func parse(content []byte) (*layout, error) {
	file := &layout{order: binary.LittleEndian}
	if string(content[:4]) == "RIFX" {
		file.order = binary.BigEndian
	}
	longSize, found := 0, false
	for rest := content[min(12, len(content)):]; len(rest) >= 8 && (!found || file.channels == 0); {
		id, size, body := string(rest[:4]), int(file.order.Uint32(rest[4:])), rest[8:]
		switch {
		case id == "data":
			if size == unknownSize && longSize > 0 {
				size = longSize
			} else if unfinished(size, body) {
				size = len(body)
			}
			found, file.samples, file.missingBytes = true, body[:min(size, len(body))], max(size-len(body), 0)
		case size > len(body):
		case id == "fmt ":
			if err := file.parseFormat(body[:size]); err != nil {
				return nil, err
			}
		case id == "ds64" && size >= 16:
			longSize = int(min(file.order.Uint64(body[8:]), 1<<60))
		}
		rest = body[min(size+size&1, len(body)):]
	}
	if !found || file.channels == 0 {
		return nil, load.Damaged(errors.New("the WAV header ends before any sound"))
	}
	return file, nil
}

// unfinished reports whether a size is one of those that recorders write while
// the length is unknown: zero, or about the largest that 31 or 32 bits hold.
func unfinished(size int, body []byte) bool {
	if size == 0 {
		return len(body) < 4 || string(body[:4]) != "LIST" && string(body[:4]) != "id3 "
	}
	const slack = 1 << 20
	return size > len(body) && (size > unknownSize-slack || size > 1<<31-slack && size < 1<<31+slack)
}

func (f *layout) parseFormat(chunk []byte) error {
	if len(chunk) < 16 {
		return errors.New("its WAV format chunk is too short")
	}
	word := func(at int) int { return int(f.order.Uint16(chunk[at:])) }
	f.tag, f.channels, f.rate, f.bits = word(0), word(2), float64(f.order.Uint32(chunk[4:])), word(14)
	if f.channels == 0 || f.rate == 0 {
		return fmt.Errorf("its WAV header is damaged: it states %d channels at %g Hz", f.channels, f.rate)
	}
	f.width = max(word(12)/f.channels, (f.bits+7)/8)
	if f.tag == tagExtensible && len(chunk) >= 28 {
		f.tag = int(f.order.Uint32(chunk[24:]) & 0xffff)
		if valid := word(18); valid > 0 {
			f.bits = min(f.bits, valid)
		}
	}
	return nil
}
