package npy

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/basisbook/basisbook/core/data"
)

// Write saves the numeric columns as a two-dimensional array of float64 or complex128.
func Write(w io.Writer, d *data.Dataset) error {
	const alignment, preamble = 64, len(magic) + 4
	kind := "<f8"
	if d.Imag != nil {
		kind = "<c16"
	}
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': (%d, %d), }", kind, d.Rows, d.Columns)
	header += strings.Repeat(" ", alignment-1-(preamble+len(header))%alignment) + "\n"
	out := bufio.NewWriterSize(w, 1<<16) // Flush reports a failed write
	_, _ = out.Write(append(binary.LittleEndian.AppendUint16([]byte(magic+"\x01\x00"), uint16(len(header))), header...))
	var value []byte
	for i, x := range d.Values {
		value = binary.LittleEndian.AppendUint64(value[:0], math.Float64bits(x))
		if d.Imag != nil {
			value = binary.LittleEndian.AppendUint64(value, math.Float64bits(d.Imag[i]))
		}
		_, _ = out.Write(value)
	}
	return out.Flush()
}
