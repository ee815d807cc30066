package kernel

import "unsafe"

// Float is a precision that the kernels work in.
type Float interface{ float32 | float64 }

// single reports, at compile time, whether F is float32.
func single[F Float]() bool { return unsafe.Sizeof(F(0)) == 4 }

// lanes is the number of values in a vector.
func lanes[F Float]() int {
	switch {
	case !fast:
		return 1
	case single[F]():
		return lanesSimd32
	}
	return lanesSimd64
}
