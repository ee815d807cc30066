package voicecell

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/ica"
	"github.com/basisbook/basisbook/core/iva"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/view"
)

// partly is the likeness from which some of each source is plainly left in another.
const partly = iva.Alike / 2

const roomText, levelText = "The channels differ by delays and echoes, as in a room", "The channels differ by level alone, with no delays or echoes"

// separate tests for delays, and takes the method that was asked for or that suits.
func (s *separation) separate(ctx context.Context) error {
	delays, err := iva.FindDelays(s.sound(s.channels), s.input.SampleRate)
	if err != nil {
		return err
	}
	room, method := delays.Found(), s.settings["method"]
	s.Summary["room"], s.Summary["delay_strength"] = room, delays.Strength
	if room && method != byLevel {
		s.Notef(view.Info, "room", roomText+", so each frequency was separated on its own.")
		return s.separateRoom(ctx)
	}
	fit, err := s.fitLevels(ctx)
	if err != nil {
		return err
	}
	switch {
	case room:
		s.Findings = append(s.Findings, view.Findingf(view.Warning, "room", roomText+". Plain ICA cannot undo those, so take a method for rooms.").Offer("Use a method for rooms", "method", view.Auto))
	case method != view.Auto && method != byLevel:
		s.Findings = append(s.Findings, view.Findingf(view.Info, "level-mix", levelText+". ICA would separate them more cleanly.").Offer("Use ICA", "method", view.Auto))
		return s.separateRoom(ctx)
	case method == view.Auto:
		return s.useLevelsOrBetter(ctx, fit)
	default:
		s.Notef(view.Info, "level-mix", levelText+", which suits ICA.")
	}
	return s.useLevels(fit)
}

// fork returns a copy in which to try something else.
func (s *separation) fork() separation {
	other := *s
	other.Result = &cell.Result{Findings: slices.Clone(s.Findings), Summary: maps.Clone(s.Summary)}
	return other
}

// useLevelsOrBetter tries a room method too if ICA leaves the sources alike. The test
// for delays misses those longer than its window, and filters that shift no phase.
func (s *separation) useLevelsOrBetter(ctx context.Context, fit *ica.Result) error {
	other := s.fork()
	s.Notef(view.Info, "level-mix", levelText+", so ICA separated them.")
	if err := s.useLevels(fit); err != nil || s.likeness < partly || s.hasOneSource() || len(s.sources) > iva.MaxChannels {
		return err
	}
	other.Notef(view.Info, "by-frequency", "No delays were found, but ICA left the sources alike, so each frequency was separated on its own.")
	if err := other.separateRoom(ctx); err != nil {
		return err
	}
	if other.likeness < s.likeness/2 {
		*s = other
	}
	return nil
}

func (s *separation) separateRoom(ctx context.Context) error {
	method := iva.ILRMA
	if s.settings["method"] == string(iva.AuxIVA) {
		method = iva.AuxIVA
	}
	if len(s.channels) > iva.MaxChannels {
		s.channels = s.channels[:iva.MaxChannels]
		s.Notef(view.Info, "too-many-channels", "Only the first %d channels were used. To pick others, set the rest to “ignore” in the data cell.", iva.MaxChannels)
	}
	asked := s.settings.Number("window") / 1000
	found, err := iva.Separate(ctx, s.channels, s.input.SampleRate, iva.Options{
		Method: method, Sources: s.settings.Int("sources"), Window: asked, Iterations: s.settings.Int("iterations"), Nearest: s.nearest(),
		Learn: s.sound(s.channels),
	})
	if err != nil {
		return err
	}
	s.Summary["window_ms"] = 1000 * found.Window
	if found.Window < asked/1.5 {
		s.Notef(view.Info, "window-shortened", "The window was cut to %.0f ms: a longer one would leave too few frames to learn from.", 1000*found.Window)
	}
	if count := len(found.Sources); count < len(s.channels) && s.settings.IsAuto("sources") {
		s.Findings = append(s.Findings, view.Findingf(view.Info, "counted", "The %d channels hold %d distinct sounds. The rest was echo or noise.", len(s.channels), count).
			Offer(fmt.Sprintf("Look for %d", count+1), "sources", strconv.Itoa(count+1)))
	} else if count > 2 && s.settings.IsAuto("sources") && kernel.Norm(found.Sources[count-1]) < kernel.Norm(found.Sources[count-2])/4 {
		s.Findings = append(s.Findings, view.Findingf(view.Info, "faint-source", "Source %d is over 12 dB quieter than the rest. If it is only their echo, ask for fewer voices.", count).
			Offer(fmt.Sprintf("Look for %d", count-1), "sources", strconv.Itoa(count-1)))
	}
	return s.keep(string(method), found.Sources, found.HeardAt)
}
