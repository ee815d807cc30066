// Package wire carries plain Go data between workers that run the same release.
//
// A value becomes a Packet: one part for its structure, and one for each long
// slice of numbers. Those parts alias the value's memory, so a large matrix is
// copied once on leaving a worker and once on entering the next.
//
// Exported fields of structs, numbers, strings, slices, arrays, maps and
// pointers are carried, and interfaces that hold a registered type. An empty
// slice or map arrives as nil. Packets are trusted and are never stored.
package wire

import (
	"reflect"
	"unsafe"
)

// Packet is an encoded value.
type Packet [][]byte

// Source is a packet that may lie outside Go's memory.
type Source interface {
	Size(part int) int
	CopyTo(dst []byte, part int)
}

// Size returns the length of a part.
func (p Packet) Size(part int) int { return len(p[part]) }

// CopyTo copies a part into dst.
func (p Packet) CopyTo(dst []byte, part int) { copy(dst, p[part]) }

// ownPart is the size from which a slice gets its own part. Below it, the call
// into JavaScript that each part needs costs more than a second copy.
const ownPart = 8 << 10

var registered = map[string]reflect.Type{}

// Register lets the type of example travel inside an interface. Call it at start-up.
func Register(example any) {
	t := reflect.TypeOf(example)
	registered[typeName(t)] = t
}

func typeName(t reflect.Type) string {
	if t.Kind() == reflect.Pointer {
		return "*" + typeName(t.Elem())
	}
	return t.PkgPath() + "." + t.String()
}

// isFlat reports whether values of a type are just their bytes.
func isFlat(t reflect.Type) bool {
	return t.Kind() >= reflect.Bool && t.Kind() <= reflect.Complex128 || t.Kind() == reflect.Array && isFlat(t.Elem())
}

func bytesOfValue(v reflect.Value) []byte {
	return unsafe.Slice((*byte)(v.Addr().UnsafePointer()), v.Type().Size())
}

func bytesOfSlice(v reflect.Value) []byte {
	return unsafe.Slice((*byte)(v.UnsafePointer()), v.Len()*int(v.Type().Elem().Size()))
}

// Bytes views numbers as their memory.
func Bytes[T float32 | float64 | uint32](values []T) []byte {
	return bytesOfSlice(reflect.ValueOf(values))
}
