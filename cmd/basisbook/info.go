package main

import (
	"context"
	"errors"
	"io"
	"math"

	"github.com/basisbook/basisbook/core/cells/datacell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/engine"
	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
)

type datasetInfo struct {
	Name        string     `json:"name"`
	Rows        int        `json:"rows"`
	Columns     int        `json:"columns"`
	SampleRate  *float64   `json:"sample_rate"`
	Names       []string   `json:"column_names"`
	Roles       []string   `json:"roles"`
	Missing     []int      `json:"missing"`
	Mean        []*float64 `json:"mean"`
	RMS         []*float64 `json:"rms"`
	TextColumns []string   `json:"text_columns,omitempty"`
	Complex     bool       `json:"complex,omitempty"`
	Events      int        `json:"events,omitempty"`
}

func info(ctx context.Context, args []string, stdout io.Writer) error {
	kind := datacell.Kind
	line, err := parseLine(&kind.Kind, args)
	if err != nil {
		return err
	}
	if len(line.files) == 0 {
		return errors.New("name a file, as in `basisbook info table.csv`")
	}
	report := struct {
		Datasets []datasetInfo  `json:"datasets"`
		Findings []view.Finding `json:"findings"`
	}{Findings: []view.Finding{}}
	for _, path := range line.files {
		outcome, err := solve(ctx, kind, &commandLine{files: []string{path}, flags: line.flags})
		if err != nil {
			return err
		}
		tables := outcome.Result.Tables
		if chosen := outcome.Call.Settings[notebook.TableSetting]; chosen != "" {
			tables = []*data.Dataset{outcome.Result.Table(chosen)}
		}
		for _, table := range tables {
			report.Datasets = append(report.Datasets, describe(table))
		}
		report.Findings = append(report.Findings, outcome.Result.Findings...)
	}
	return writeJSON(stdout, report)
}

func describe(d *data.Dataset) datasetInfo {
	about := datasetInfo{Name: d.Name, Rows: d.Rows, Columns: d.Columns, Names: d.ColumnNames(), Complex: d.Imag != nil, Events: len(d.Events)}
	if d.SampleRate > 0 {
		about.SampleRate = &d.SampleRate
	}
	if d.RowNames != nil {
		about.TextColumns = []string{d.RowTitle}
	}
	for _, text := range d.Text {
		about.TextColumns = append(about.TextColumns, text.Name)
	}
	about.Missing = make([]int, d.Columns)
	peak, sum, squares := make([]float64, d.Columns), make([]float64, d.Columns), make([]float64, d.Columns)
	for i := range d.Rows {
		for j, x := range d.Row(i) {
			if math.IsNaN(x) {
				about.Missing[j]++
				continue
			}
			// Squares are kept relative to the peak so far, so that they neither overflow nor vanish.
			if size := math.Abs(x); size > peak[j] {
				squares[j], peak[j] = squares[j]*(peak[j]/size)*(peak[j]/size)+1, size
			} else if size > 0 {
				squares[j] += (size / peak[j]) * (size / peak[j])
			}
			sum[j] += x
		}
	}
	for j, column := range d.Column {
		present := float64(d.Rows - about.Missing[j])
		about.Mean = append(about.Mean, engine.Finite(sum[j]/present))
		about.RMS = append(about.RMS, engine.Finite(peak[j]*math.Sqrt(squares[j]/present)))
		about.Roles = append(about.Roles, column.Role.Name())
	}
	return about
}
