// Package kernel holds the dense arithmetic that all solvers spend their time in.
//
// Operands are windows on the caller's memory. Only the functions that return a matrix allocate;
// all are safe to call from several goroutines, and panic if shapes do not fit. On one machine a
// result depends on the values and shapes alone, not on where they lie in memory.
//
// # Adding a loop
//
// Inner loops are written once, in loops/NAME.tmpl, and `go generate ./core/kernel` expands each
// file to NAME_gen.go: in both precisions, on vectors (WebAssembly, AVX2 with FMA, or NEON) and on
// plain numbers (other processors, and builds without GOEXPERIMENT=simd). For example:
//
//	// Energy multiplies x by gain, and returns its sum of squares.
//	func Energy(x, gain []F) F {
//		mustFit(len(gain) == len(x))
//		var sum0, sum1 V
//		for i := range vectors(len(x), 2) {
//			v := load(x, i).Mul(load(gain, i))
//			store(x, i, v)
//			sum# = v.MulAdd(v, sum#)
//		}
//		return total(sum0.Add(sum1))
//	}
//
// This becomes func Energy[F Float](x, gain []F) F. In a template:
//
//   - F is the precision, and V a vector of lanes values, with the methods Add, Sub, Mul, Div,
//     MulAdd, Sqrt, Abs, Neg, Min, Max, Less, Greater and IfElse. splat(x) fills a vector, and
//     total(v) sums one.
//   - A loop over vectors(n, u) is unrolled u times and finishes any n. In it, load(x, i) and
//     store(x, i, v) take a slice by name and check no bounds; sum# is sum0, sum1, ... by turns, or
//     sum#2 to take turns between two only. Lanes past n load as zero, and inside(v) zeroes them again.
//   - {{template "tanh" "v"}} replaces the variable v by its tanh, once {{template "tanhConstants"}}
//     has come before the loop; likewise exp and log. Files are text/template, with .Bits (32 or 64),
//     .Plain, and the functions seq, list, add, mul and div.
//
// For speed under WebAssembly: each turn of a loop costs an indirect jump, so unroll to some 50
// operations; call splat before the loop; keep at most 14 vectors alive; avoid Min and Max, which
// take eight instructions; and return within a millisecond or so, because a browser swaps in
// optimised code only between calls. The compiler hoists plain expressions above inlined calls, so
// do address arithmetic through the primitives in loops/vector.tmpl.
package kernel

//go:generate go run ./internal/generate
