package voicecell

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/mixcell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/iva"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/parallel"
	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
)

// model is what the views need beyond the tables.
type model struct {
	Columns []int // of the input, that were used
	ByLevel bool
}

// separation is a run in progress.
type separation struct {
	*cell.Result
	settings  cell.Settings
	input     *data.Dataset
	columns   []int
	channels  []signal.Channel // one for each of the columns
	stretches []parallel.Span  // in which every channel has sound of its own
	sources   [][]float64
	heardAt   []int
	likeness  float64
	noise     []int // the sources that are steady noise
}

func run(ctx context.Context, call *cell.Call) (*cell.Result, error) {
	s := &separation{Result: &cell.Result{Summary: map[string]any{}}, settings: call.Settings, input: call.Data()}
	if err := job.Report(ctx, "Listening for echoes", 0); err != nil {
		return nil, err
	}
	if err := s.chooseChannels(); err != nil {
		return nil, err
	}
	if wanted := s.settings.Int("sources"); wanted > len(s.channels) {
		return nil, &view.Problem{
			Text:    fmt.Sprintf("%d channels cannot give %d sources: each source takes a microphone", len(s.channels), wanted),
			Actions: []view.Action{view.SetAction("Count the voices", "sources", view.Auto)},
		}
	}
	if err := s.synchronise(); err != nil {
		return nil, err
	}
	if err := s.separateAroundDropouts(ctx); err != nil {
		return nil, err
	}
	s.judge()
	s.addTables()
	return s.Result, nil
}

func (s *separation) nearest() bool { return s.settings["heard-at"] == "nearest" }

// keep records the sources, and how alike they are.
func (s *separation) keep(method string, sources [][]float64, heardAt []int) error {
	survey, err := iva.Compare(s.sound(signal.Channels(sources)), s.input.SampleRate)
	if err != nil {
		return err
	}
	s.sources, s.heardAt, s.likeness, s.noise = sources, heardAt, slices.Max(survey.Likeness), survey.Noise
	s.Model = &model{Columns: s.columns, ByLevel: method == byLevel}
	s.Summary["method"], s.Summary["sources"], s.Summary["likeness"] = method, len(sources), s.likeness
	return nil
}

// hasOneSource reports whether all but the loudest source are 40 dB down.
func (s *separation) hasOneSource() bool {
	return kernel.Norm(s.sources[1]) < 0.01*kernel.Norm(s.sources[0])
}

// changedNothing reports whether every source is within 26 dB of being a channel as it came.
func (s *separation) changedNothing() bool {
	const compared = 1 << 14 // samples
	for k, source := range s.sources {
		change := signal.Mono(source).Spaced(compared)
		size := kernel.Norm(change)
		if kernel.Axpy(-1, s.channels[s.heardAt[k]].Spaced(compared), change); kernel.Norm(change) > 0.05*size {
			return false
		}
	}
	return true
}

// judge says how far the sources came apart, which can be told without the truth.
func (s *separation) judge() {
	const scale = "where 0 is unrelated and 1 is the same"
	switch likeness := s.likeness; {
	case s.hasOneSource():
		s.Notef(view.Warning, "one-source", "Source 1 holds nearly all the sound, and the rest is over 40 dB quieter. This may be one mono recording, duplicated, with a little noise. %s.", needsMicrophones)
	case len(s.noise) == len(s.sources):
		s.Notef(view.Warning, "no-voice", "No voice was found: every source is steady noise, such as hiss. Check that this is the right recording, and the right stretch of it.")
	case likeness < partly && s.changedNothing():
		s.Notef(view.Warning, "nothing-shared", "The channels have next to no sound in common, so the sources are just the channels. Either each holds one voice already, or the recorders were started over 2 s apart: then trim the files to within a second of each other.")
	case likeness < partly && len(s.noise) == len(s.sources)-1:
		s.Notef(view.Warning, "one-source", "Only one voice came apart from the noise. If it holds several speakers, the microphones hear them alike. %s.", needsMicrophones)
	case likeness >= iva.Alike && s.Summary["room"] == true && s.Summary["method"] == byLevel: // the finding on the room gives the cause
		s.Notef(view.Info, "still-alike", "The sources still sound alike: their spectrograms correlate by %.2f, %s.", likeness, scale)
	case likeness >= iva.Alike:
		s.Notef(view.Warning, "still-alike", "The sources still sound alike: their spectrograms correlate by %.2f, %s. There may be only one voice, more voices than microphones, or speakers who move or stand in line. Try a stretch in which they keep still, or add a microphone.", likeness, scale)
	case likeness >= partly:
		s.Notef(view.Info, "partly-separated", "The sources came partly apart: their spectrograms correlate by %.2f, %s. Noise, or more voices than microphones, leaves some of each in the other. A longer recording or another microphone would help.", likeness, scale)
	default:
		s.Notef(view.Good, "separated", "The %d sources came apart: their spectrograms correlate by %.2f, %s. Listen to each, and save it as WAV.", len(s.sources), likeness, scale)
	}
	if s.likeness >= partly {
		s.noteClipping()
	}
	for _, k := range s.noise {
		if len(s.noise) < len(s.sources) {
			s.Notef(view.Info, "steady-noise", "Source %d is steady noise, such as hiss or a fan, and no voice.", k+1)
		}
	}
	for k, c := range s.heardAt {
		if c != 0 && !s.nearest() {
			s.Notef(view.Info, "heard-elsewhere", "Source %d can hardly be heard in `%s`, so it is given as heard in `%s`.", k+1, s.name(0), s.name(c))
		}
	}
}

func sourceTable(k int) string { return "source-" + strconv.Itoa(k+1) }

func sourceName(k int) string { return "Source " + strconv.Itoa(k+1) }

func (s *separation) addTables() {
	for k, values := range s.sources {
		table := data.New(sourceTable(k), len(values), 1, values).Named(sourceName(k)).Timed(s.input)
		table.Origin = data.Audio
		s.Tables = append(s.Tables, table)
	}
	if s.input.Truth != nil {
		together := sideBySide(signal.Channels(s.sources))
		mixcell.Score(s.Result, s.input, data.New("", together.Rows, together.Cols, together.Data).Numbered("Source "))
	}
}
