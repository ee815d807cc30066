// Package soundview describes players and spectrograms for any cell that shows sound.
package soundview

import (
	"fmt"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
)

// spectrogram pictures one column of a table, at a size that does not grow
// with its length. For view.AllColumns it pictures the first. It is nil if the
// table is empty or has no sample rate.
func spectrogram(sound *data.Dataset, column int) *view.Figure {
	if sound.SampleRate <= 0 || sound.Rows == 0 || sound.Columns == 0 {
		return nil
	}
	column = max(column, 0)
	picture := signal.NewSpectrogram(signal.Channel{Values: sound.Values, Index: column, Count: sound.Columns}, sound.SampleRate)
	seconds, top := float64(sound.Rows)/sound.SampleRate, picture.Top/1000
	return &view.Figure{
		Name:    fmt.Sprintf("spectrogram-%s-%d", sound.Name, column+1),
		Caption: "Spectrogram: the power at each time and frequency, in decibels below the loudest.",
		X:       view.Axis{Label: "Time (s)", Max: seconds},
		Y:       view.Axis{Label: "Frequency (kHz)", Max: top},
		Aspect:  0.25,
		Layers: []view.Layer{{Mark: view.Heat, Grid: &view.Grid{
			Rows: picture.Bands, Columns: picture.Times, Values: picture.Decibels,
			X1: seconds, Y1: top, Min: signal.FloorDecibels, Smooth: true, Label: "dB",
		}}},
	}
}

// Track plays one column of a table, with its spectrogram. Table is the name by which views know it.
func Track(label, table string, sound *data.Dataset, column int) view.Track {
	return view.Track{Label: label, Table: table, Column: column, Spectrogram: spectrogram(sound, column)}
}
