package voicecell

import (
	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/sampleview"
	"github.com/basisbook/basisbook/core/cells/soundview"
	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
)

func show(call *cell.Call, result *cell.Result) []view.Output {
	const mostSpectrograms = 9
	m, input := result.Model.(*model), call.Data()
	player := &view.Player{Title: "Mixture and sources", Tracks: []view.Track{soundview.Track("Mixture", view.InputPrefix+cell.MainInput, input, m.Columns[0])}}
	for k, source := range result.Tables {
		player.Tracks = append(player.Tracks, soundview.Track(sourceName(k), source.Name, source, 0))
	}
	outputs := []view.Output{{Section: "Listen", Player: player}}
	if m.ByLevel {
		channels := signal.Interleaved(input.Values, input.Columns)
		a, b := m.Columns[0], m.Columns[1]
		outputs = append(outputs,
			scatter("scatter-mixture", "Mixture", "Samples of two channels. In a mix by level, each sound draws a line in its own direction.",
				input.ColumnName(a), input.ColumnName(b), channels[a], channels[b]),
			scatter("scatter-sources", "Sources", "The same samples after unmixing. Sounds that came apart each move along one axis.",
				sourceName(0), sourceName(1), signal.Mono(result.Tables[0].Values), signal.Mono(result.Tables[1].Values)))
	}
	for _, track := range player.Tracks[:min(len(player.Tracks), mostSpectrograms)] {
		figure := *track.Spectrogram
		figure.Title = track.Label
		outputs = append(outputs, view.Output{Section: "Spectrograms", Figure: &figure})
	}
	return outputs
}

func scatter(name, title, caption, xLabel, yLabel string, x, y signal.Channel) view.Output {
	return view.Output{Section: "Listen", Half: true, Figure: &view.Figure{
		Name: name, Title: title, Caption: caption, Aspect: 1, X: view.Axis{Label: xLabel}, Y: view.Axis{Label: yLabel},
		Layers: []view.Layer{sampleview.Cloud(x, y, 0, 0)},
	}}
}
