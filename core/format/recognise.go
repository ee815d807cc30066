package format

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"regexp"

	"golang.org/x/text/encoding/charmap"

	"github.com/basisbook/basisbook/core/format/csv"
	"github.com/basisbook/basisbook/core/format/edf"
	"github.com/basisbook/basisbook/core/format/flac"
	"github.com/basisbook/basisbook/core/format/internal/load"
	"github.com/basisbook/basisbook/core/format/mat"
	"github.com/basisbook/basisbook/core/format/mp3"
	"github.com/basisbook/basisbook/core/format/npy"
	"github.com/basisbook/basisbook/core/format/wav"
	"github.com/basisbook/basisbook/core/format/xlsx"
)

const supported = "Basisbook reads CSV, TSV, XLSX, NPY, NPZ, MAT, EDF, BDF, WAV, FLAC and MP3"

// decode hands the content to the reader of its format.
func decode(ctx context.Context, content []byte, options Options) (*load.Result, error) {
	if bytes.HasPrefix(content, []byte("\x1f\x8b\x08")) {
		var err error
		if content, err = options.Budget(len(content)).Gunzip(content); err != nil {
			return nil, err
		}
	}
	switch {
	case len(content) == 0:
		return nil, errors.New("it is empty (0 bytes); save or copy it again")
	case wav.Is(content):
		return wav.Read(ctx, content, options)
	case edf.Is(content):
		return edf.Read(ctx, content, options)
	case npy.Is(content):
		return npy.Read(ctx, content, options)
	case mat.Is(content):
		return mat.Read(ctx, content, options)
	case flac.Is(content):
		return flac.Read(ctx, content, options)
	case bytes.HasPrefix(content, []byte("PK\x03\x04")):
		return decodeArchive(ctx, content, options)
	}
	if err := refuse(content); err != nil {
		return nil, err
	}
	if mp3.Is(content) {
		return mp3.Read(ctx, content, options)
	}
	result, err := csv.Read(ctx, content, options)
	if errors.Is(err, csv.ErrNotText) {
		return nil, errors.New("it is in no known format, nor text in the `encoding` that is set (such as utf-8 or utf-16le); " + supported)
	}
	return result, err
}

func decodeArchive(ctx context.Context, content []byte, options Options) (*load.Result, error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	switch {
	case err != nil:
		return nil, load.Damaged(err)
	case xlsx.Is(archive):
		return xlsx.Read(ctx, archive, options.Budget(len(content)), options)
	case npy.IsArchive(archive):
		return npy.ReadArchive(ctx, archive, options.Budget(len(content)), options)
	case bytes.Contains(content[:min(len(content), 100)], []byte("opendocument")):
		return nil, errors.New("it is an OpenDocument file; save it as XLSX or CSV")
	}
	return nil, errors.New("it is a zip archive, or a document that is no XLSX workbook; unpack it, or save its table as XLSX or CSV")
}

// foreign lists files that people bring by mistake, by how they begin in Latin-1.
var foreign = []struct {
	start *regexp.Regexp
	text  string
}{
	{regexp.MustCompile(`^(?s)(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|BM....\x00{4}|RIFF....WEBP|....ftyp(heic|heix|mif1|avif))`), "it is a picture, not a table or a recording; " + supported},
	{regexp.MustCompile(`^%PDF-`), "it is a PDF document; copy its table into a spreadsheet, and open that"},
	{regexp.MustCompile(`^\xd0\xcf\x11\xe0`), "it is an old or password-protected Office file, such as XLS; save it as XLSX without a password, or as CSV"},
	{regexp.MustCompile(`^\x89HDF`), "it is an HDF5 file; save the matrix as NPY, or as MAT with `-v7`"},
	{regexp.MustCompile(`^# Created by Octave`), "it is in Octave's own format; save it with `save -v7`"},
	{regexp.MustCompile(`^(RD[AX][23]\n|X\n\x00\x00)`), "it is an R data file; save the table with `write.csv`"},
	{regexp.MustCompile(`^(PAR1\x15|ARROW1\x00|\x80[\x02-\x05])`), "it is a Parquet, Arrow or pickle file; save the table with `to_csv` or `numpy.save`"},
	{regexp.MustCompile(`^(?s)FORM....AIF[FC]`), "it is an AIFF sound; convert it to WAV or FLAC"},
	{regexp.MustCompile(`^(?i)(\xef\xbb\xbf)?\s*(<\?xml|<!doctype|<html|<svg|<table|\{\\rtf)`), "it is a web page, an XML file or rich text; save its table as CSV or XLSX"},
	{regexp.MustCompile(`^(\xef\xbb\xbf)?\s*(\[\s*)?(\{\s*"|\[\s*\[)`), "it is JSON; save its table as CSV"},
	{regexp.MustCompile(`^version https://git-lfs`), "it is a Git LFS pointer, not the data; fetch the file itself with `git lfs pull`"},
}

// refuse returns the reason for a known format that is not read here, and nil for any other.
func refuse(content []byte) error {
	start, _ := charmap.ISO8859_1.NewDecoder().Bytes(content[:min(len(content), 64)]) // patterns match letters, not bytes
	for _, kind := range foreign {
		if kind.start.Match(start) {
			return errors.New(kind.text)
		}
	}
	return browserAudio(content)
}
