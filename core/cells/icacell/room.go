package icacell

import (
	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/iva"
	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
)

// isRoom reports whether the data is sound that reached its channels with delays or echoes.
func isRoom(d *data.Dataset) bool {
	if d.Origin != data.Audio || d.SampleRate <= 0 {
		return false
	}
	delays, err := iva.FindDelays(signal.Interleaved(d.Values, d.Columns), d.SampleRate)
	return err == nil && delays.Found()
}

func (m *model) aboutRoom() []view.Finding {
	if !m.Room {
		return nil
	}
	f := view.Findingf(view.Warning, "room", "The channels differ by delays and echoes, as in a room. ICA cannot undo those, so each component still holds every sound. Use “Separate voices” instead.")
	step := &view.Step{Kind: "separate", Inputs: map[string]view.Ref{cell.MainInput: {Table: view.InputPrefix + cell.MainInput}}}
	f.Actions = []view.Action{{Label: "Separate voices instead", Add: step}}
	return []view.Finding{f}
}
