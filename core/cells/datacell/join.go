package datacell

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/format"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/signal"
	"github.com/basisbook/basisbook/core/view"
)

// join reads sounds as the channels of one. They take the lowest rate, since
// a band that only some channels have cannot be unmixed, and the shortest length.
func join(ctx context.Context, files []cell.File, options format.Options) (*cell.Result, error) {
	roles := options.Roles
	options.Roles = nil
	sounds, findings, err := readSounds(ctx, files, options)
	if err != nil {
		return nil, err
	}
	result := &cell.Result{Findings: findings}
	rate, seconds, longest, columns := math.Inf(1), math.Inf(1), 0.0, 0
	for _, sound := range sounds {
		length := float64(sound.Rows) / sound.SampleRate
		rate, seconds, longest, columns = min(rate, sound.SampleRate), min(seconds, length), max(longest, length), columns+sound.Columns
	}
	d := data.New("recordings", int(math.Round(seconds*rate)), columns, nil)
	d.Origin, d.SampleRate, d.Start, d.Column = data.Audio, rate, sounds[0].Start, nil
	var resampled []string
	for i, sound := range sounds {
		if err := job.Report(ctx, "Joining", 0.8+0.2*float64(i)/float64(len(sounds))); err != nil {
			return nil, err
		}
		if sound.SampleRate != rate {
			resampled = append(resampled, fmt.Sprintf("`%s` from %g Hz", files[i].Name, sound.SampleRate))
			sound.Values = signal.Resample(sound.Values, sound.Columns, sound.SampleRate, rate)
		}
		appendChannels(d, sound)
	}
	if resampled != nil {
		result.Notef(view.Info, "resampled", "The files have different sample rates. Resampled to %g Hz: %s.", rate, strings.Join(resampled, ", "))
	}
	if (longest-seconds)*rate >= 1 {
		result.Notef(view.Info, "trimmed", "The files have different lengths, up to %.6g s. All are trimmed to the shortest, %.6g s.", longest, seconds)
	}
	format.DistinctColumns(d)
	result.Tables = []*data.Dataset{d}
	return result, d.ChooseRoles(roles)
}

func readSounds(ctx context.Context, files []cell.File, options format.Options) (sounds []*data.Dataset, findings []view.Finding, err error) {
	share := 0.8 / float64(len(files))
	for i, file := range files {
		tables, own, err := format.Read(job.Part(ctx, share*float64(i), share*float64(i+1)), file.Name, file.Bytes, options)
		if err != nil {
			return nil, nil, err
		}
		if tables[0].Origin != data.Audio {
			return nil, nil, fmt.Errorf("only sounds can be joined as channels, and `%s` is not one; open it on its own", file.Name)
		}
		findings = append(findings, view.About(file.Name, own)...)
		sounds, options.MaxValues = append(sounds, tables[0]), max(options.Limit()-len(tables[0].Values), 1)
	}
	return sounds, findings, nil
}

// appendChannels copies a sound into the next columns of d, and names them after it.
func appendChannels(d, sound *data.Dataset) {
	first := len(d.Column)
	for i := range min(d.Rows, len(sound.Values)/sound.Columns) {
		copy(d.Row(i)[first:], sound.Row(i))
	}
	for j, column := range sound.Column {
		column.Name = sound.Name
		if sound.Columns > 1 {
			column.Name = fmt.Sprintf("%s %d", sound.Name, j+1)
		}
		d.Column = append(d.Column, column)
	}
}
