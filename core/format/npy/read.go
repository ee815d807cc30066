// Package npy reads NumPy's NPY and NPZ files, and writes NPY.
package npy

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/basisbook/basisbook/core/format/internal/load"
	"github.com/basisbook/basisbook/core/job"
)

const magic = "\x93NUMPY"

// The entries of the header, which is a Python dictionary.
var (
	typeEntry  = regexp.MustCompile(`['"]descr['"]\s*:\s*['"]([<>|=]?)([biufc])(\d+)['"]`)
	orderEntry = regexp.MustCompile(`['"]fortran_order['"]\s*:\s*True`)
	shapeEntry = regexp.MustCompile(`['"]shape['"]\s*:\s*\(([\d\s,L]*)\)`)
)

var errHeader = load.Damaged(errors.New("no NPY header"))

// Is reports whether the content is an NPY file.
func Is(content []byte) bool { return bytes.HasPrefix(content, []byte(magic)) }

// Read reads an NPY file.
func Read(_ context.Context, content []byte, options load.Options) (*load.Result, error) {
	arrays := options.Collect()
	if err := add(arrays, "", content); err != nil {
		return nil, err
	}
	return arrays.Finish()
}

// IsArchive reports whether a zip archive is an NPZ file.
func IsArchive(archive *zip.Reader) bool {
	return len(archive.File) > 0 && strings.HasSuffix(archive.File[0].Name, ".npy")
}

// ReadArchive reads each array of an NPZ file.
func ReadArchive(ctx context.Context, archive *zip.Reader, budget *load.Budget, options load.Options) (*load.Result, error) {
	if slices.ContainsFunc(archive.File, func(member *zip.File) bool { return member.Name == "format.npy" }) {
		if result, err := readSparse(archive, budget, options); result != nil || err != nil {
			return result, err
		}
	}
	arrays := options.Collect()
	for i, member := range archive.File {
		if err := job.Report(ctx, "Reading", float64(i)/float64(len(archive.File))); err != nil {
			return nil, err
		}
		name, isArray := strings.CutSuffix(member.Name, ".npy")
		if !isArray {
			continue
		}
		content, err := budget.Unzip(member)
		if err == nil {
			err = add(arrays, name, content)
		}
		if err != nil {
			return nil, err
		}
	}
	return arrays.Finish()
}

func add(arrays *load.Collection, name string, content []byte) error {
	header, body, err := split(content)
	if err != nil {
		return err
	}
	array := load.Array{Name: name, ColumnMajor: orderEntry.MatchString(header), Order: binary.LittleEndian}
	shape := shapeEntry.FindStringSubmatch(header)
	if shape == nil {
		return errHeader
	}
	for field := range strings.FieldsFuncSeq(shape[1], func(r rune) bool { return r < '0' || r > '9' }) {
		n, err := strconv.Atoi(field)
		if err != nil {
			return errHeader
		}
		array.Shape = append(array.Shape, n)
	}
	if !setType(&array, typeEntry.FindStringSubmatch(header), body) {
		arrays.Skip(name, "holds text, objects, records or extended-precision numbers: save it after `.astype(float)`")
		return nil
	}
	return arrays.AddArray(array)
}

// split parts the header from the numbers. Its length takes two bytes in version 1, and four later.
func split(content []byte) (header string, body []byte, err error) {
	if !Is(content) || len(content) < 12 {
		return "", nil, errHeader
	}
	start, length := 10, int(binary.LittleEndian.Uint16(content[8:]))
	if content[6] > 1 {
		start, length = 12, int(binary.LittleEndian.Uint32(content[8:]))
	}
	if start+length > len(content) {
		return "", nil, errHeader
	}
	return string(content[start : start+length]), content[start+length:], nil
}

// setType reads a type such as "<f8", matched by typeEntry, and reports whether it is a known one.
func setType(array *load.Array, entry []string, body []byte) bool {
	if entry == nil {
		return false
	}
	if entry[1] == ">" {
		array.Order = binary.BigEndian
	}
	size, _ := strconv.Atoi(entry[3]) // a size out of range is not Valid
	array.Real = load.Block{Number: load.Number{Kind: entry[2][0], Size: size}, Bytes: body}
	switch entry[2] {
	case "b":
		array.Real.Kind = 'u'
	case "c":
		array.Real.Number, array.Real.Step = load.Number{Kind: 'f', Size: size / 2}, 2
		array.Imag = array.Real
		array.Imag.Bytes = body[min(size/2, len(body)):]
	}
	array.Class = array.Real.Number
	return array.Class.Valid()
}
