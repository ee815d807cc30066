package wire

import (
	"strings"
	"unsafe"
)

// Unset returns n numbers of no particular value, for a caller that will set them all.
// Clearing a large array takes half as long as filling it.
func Unset[T float32 | float64](n int) []T {
	size := n * int(unsafe.Sizeof(T(0)))
	if size < largeArray {
		return make([]T, n)
	}
	return unsafe.Slice((*T)(unsetBytes(size)), n)
}

// largeArray is a size at which an allocation starts on a page of its own, and so is aligned.
const largeArray = 64 << 10

// unsetBytes takes the memory of a Builder, which is the one allocation that Go does not clear.
// The collector does not scan it, so it must never hold pointers. Writing to it is safe because
// no string that points to it is left. Were Go to clear it after all, only time would be lost.
func unsetBytes(size int) unsafe.Pointer {
	var room strings.Builder
	room.Grow(size)
	room.WriteByte(0)
	return unsafe.Pointer(unsafe.StringData(room.String()))
}
