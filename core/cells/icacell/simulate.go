package icacell

import (
	"context"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/eeg"
	"github.com/basisbook/basisbook/core/view"
)

// SimulatedEEG makes a recording to practise on.
var SimulatedEEG = &cell.Kind{
	Kind: view.Kind{
		Name:      "simulated-eeg",
		Title:     "Simulated EEG",
		Help:      "Makes up a 19-channel EEG of brain rhythms, blinks, glances and jaw tension.",
		Generates: true,
		Settings: []view.Setting{
			{Name: "seconds", Label: "Length (s)", Type: view.Integer, Default: "120", Min: 5, Max: 3600, Primary: true, Help: "How long the recording is. ICA does better with more."},
			cell.SeedSetting("Each seed gives another recording.").AsPrimary(),
		},
	},
	Run: simulate,
	Show: func(*cell.Call, *cell.Result) []view.Output {
		return []view.Output{{Traces: &view.Traces{
			Name: "eeg", Title: "Simulated EEG", Table: "eeg", Seconds: firstWindow, SharedScale: true,
			Caption: "The 19 channels of the 10-20 system, with each blink marked as an event.",
		}}}
	},
}

func simulate(_ context.Context, call *cell.Call) (*cell.Result, error) {
	s := eeg.Simulate(call.Settings.Seed(), call.Settings.Int("seconds")*eeg.SimulatedRate)
	recording := data.New("eeg", s.Values.Rows, s.Values.Cols, s.Values.Data).Named(s.Labels...)
	recording.Origin, recording.SampleRate = data.Recording, eeg.SimulatedRate
	for j := range recording.Column {
		recording.Column[j].Unit = "uV"
	}
	for _, onset := range s.Blinks {
		recording.Events = append(recording.Events, data.Event{Onset: onset, Duration: eeg.BlinkSeconds, Text: "blink"})
	}
	return &cell.Result{Tables: []*data.Dataset{recording}}, nil
}
