// Package mp3 reads MPEG-1 Layer III. It finds the frames itself and has go-mp3 decode them.
package mp3

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	gomp3 "github.com/hajimehoshi/go-mp3"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/format/internal/load"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/view"
)

const (
	fullScale = math.MaxInt16 // of the decoder's output, which is cut off there
	faint     = 512           // a peak below this wastes too many of its 16 bits
)

// Is reports whether the content is an MP3 file.
func Is(content []byte) bool {
	untagged, reach := SkipTags(content), 1<<16
	if len(untagged) < len(content) || bytes.HasPrefix(content, []byte("APETAGEX")) {
		reach = len(untagged)
	}
	return findFrames(untagged, reach) >= 0
}

// Read decodes a file, without the silence that its encoder says it added, and without clipping.
func Read(ctx context.Context, content []byte, options load.Options) (*load.Result, error) {
	s := scan(content)
	sound, err := s.describe()
	if err != nil {
		return nil, err
	}
	s.readEncoderFrame()
	if len(s.frames) < s.promised {
		s.padding = 0
	}
	sound.Samples = max(len(s.frames)*frameSamples-s.delay-s.padding, 0)
	d, first, err := options.Allocate(sound)
	if err != nil {
		return nil, err
	}
	if err := s.decodeToFit(ctx, d, s.delay+first); err != nil {
		return nil, err
	}
	result := &load.Result{Tables: []*data.Dataset{d}}
	if s.damaged {
		result.Notef(view.Warning, "damaged", "Part of this MP3 is damaged and was skipped, so the sound after it comes early. Copy the file again if you can.")
	} else if len(s.frames)+1 < s.promised {
		result.Notef(view.Warning, "cut-off", "This MP3 is cut off: its header promises %.4g s, and it holds %.4g s. Copy the file again if you can.",
			float64(s.promised*frameSamples)/sound.Rate, float64(sound.Samples)/sound.Rate)
	}
	return result, nil
}

// describe returns the rate and channels, or refuses what go-mp3 would get wrong.
func (s *stream) describe() (sound load.Sound, err error) {
	if len(s.frames) == 0 {
		return sound, load.Damaged(errors.New("no MP3 frames"))
	}
	sound.Rate = float64(headerAt(s.frames[0], 0).rate())
	for _, frame := range s.frames {
		switch h := headerAt(frame, 0); {
		case float64(h.rate()) != sound.Rate:
			return sound, fmt.Errorf("its sample rate changes from %g to %d Hz part-way; convert it to WAV", sound.Rate, h.rate())
		case h.version() != mpeg1:
			return sound, load.BrowserOnly("an MPEG-2 MP3 (below 32 kHz)", sound.Rate)
		case h.intensity():
			return sound, load.BrowserOnly("an MP3 with intensity stereo", sound.Rate)
		default:
			sound.Channels = max(sound.Channels, h.channels())
		}
	}
	return sound, nil
}

// decodeToFit decodes at a gain that suits the decoder's 16 bits, and then undoes the gain.
// Loud music overshoots full scale, and clipping would make a mixture non-linear.
func (s *stream) decodeToFit(ctx context.Context, d *data.Dataset, skip int) error {
	const quietest = -3
	shift := 0
	peak, err := s.decode(ctx, d, skip, shift)
	if err == nil && peak < faint {
		shift = int(math.Log2(fullScale / 2 / float64(peak+1)))
		peak, err = s.decode(ctx, d, skip, shift)
	}
	for err == nil && peak == fullScale {
		if shift = min(shift, 0) - 1; shift < quietest {
			return load.Damaged(errors.New("it decodes to noise far beyond full scale"))
		}
		peak, err = s.decode(ctx, d, skip, shift)
	}
	for j := range d.Column {
		d.Column[j].Step = math.Ldexp(1.0/fullScale, -shift)
	}
	return err
}

// decode fills d from the given sample on, and returns the largest output of the decoder. It gives up on reaching full scale.
func (s *stream) decode(ctx context.Context, d *data.Dataset, skip, shift int) (peak int, err error) {
	defer func() {
		if cause := recover(); cause != nil { // go-mp3 trusts its input
			err = load.Damaged(errors.New("an MP3 frame is invalid"))
		}
	}()
	// Hiding Seek spares the decoder a pass that measures the length.
	decoder, err := gomp3.NewDecoder(struct{ io.Reader }{bytes.NewReader(s.assemble(shift))})
	if err != nil {
		return 0, load.Damaged(err)
	}
	scale, pcm := math.Ldexp(1.0/fullScale, -shift), make([]byte, 4*frameSamples)
	for row := -skip; row < d.Rows && peak < fullScale; row += frameSamples {
		if err := job.Report(ctx, "Decoding", float64(row+skip)/float64(d.Rows+skip)); err != nil {
			return 0, err
		}
		if _, err := io.ReadFull(decoder, pcm); err != nil {
			return 0, load.Damaged(err)
		}
		for i := max(-row, 0); i < min(frameSamples, d.Rows-row); i++ {
			for j := range d.Columns {
				x := int(int16(binary.LittleEndian.Uint16(pcm[4*i+2*j:])))
				peak = max(peak, x, -x)
				// The decoder rounds towards zero, so half a step goes back on.
				d.Values[(row+i)*d.Columns+j] = (float64(x) + float64(min(max(x, -1), 1))/2) * scale
			}
		}
	}
	return peak, nil
}
