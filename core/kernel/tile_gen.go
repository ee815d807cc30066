// Code generated from loops/tile.tmpl. DO NOT EDIT.

package kernel

import "math"
import "unsafe"

// Multiply sets dst[i] = a[i] b[i]. dst may be a or b.
func Multiply[F Float](dst, a, b []F) {
	switch {
	case fast && single[F]():
		multiplySimd32(*(*[]float32)(unsafe.Pointer(&dst)), *(*[]float32)(unsafe.Pointer(&a)), *(*[]float32)(unsafe.Pointer(&b)))
		leaveVectors()
	case fast:
		multiplySimd64(*(*[]float64)(unsafe.Pointer(&dst)), *(*[]float64)(unsafe.Pointer(&a)), *(*[]float64)(unsafe.Pointer(&b)))
		leaveVectors()
	case single[F]():
		multiplyPlain32(*(*[]float32)(unsafe.Pointer(&dst)), *(*[]float32)(unsafe.Pointer(&a)), *(*[]float32)(unsafe.Pointer(&b)))
	default:
		multiplyPlain64(*(*[]float64)(unsafe.Pointer(&dst)), *(*[]float64)(unsafe.Pointer(&a)), *(*[]float64)(unsafe.Pointer(&b)))
	}
}

// Shift sets x[i] = (x[i] - origin) gain.
func Shift[F Float](x []F, origin, gain F) {
	switch {
	case fast && single[F]():
		shiftSimd32(*(*[]float32)(unsafe.Pointer(&x)), float32(origin), float32(gain))
		leaveVectors()
	case fast:
		shiftSimd64(*(*[]float64)(unsafe.Pointer(&x)), float64(origin), float64(gain))
		leaveVectors()
	case single[F]():
		shiftPlain32(*(*[]float32)(unsafe.Pointer(&x)), float32(origin), float32(gain))
	default:
		shiftPlain64(*(*[]float64)(unsafe.Pointer(&x)), float64(origin), float64(gain))
	}
}

// TanhEnergy sets dst[i] = tanh(src[i]), to a few units in the last place, and returns the sum of their squares. dst may be src.
func TanhEnergy[F Float](dst, src []F) F {
	switch {
	case fast && single[F]():
		out0 := tanhEnergySimd32(*(*[]float32)(unsafe.Pointer(&dst)), *(*[]float32)(unsafe.Pointer(&src)))
		leaveVectors()
		return F(out0)
	case fast:
		out0 := tanhEnergySimd64(*(*[]float64)(unsafe.Pointer(&dst)), *(*[]float64)(unsafe.Pointer(&src)))
		leaveVectors()
		return F(out0)
	case single[F]():
		out0 := tanhEnergyPlain32(*(*[]float32)(unsafe.Pointer(&dst)), *(*[]float32)(unsafe.Pointer(&src)))
		return F(out0)
	default:
		out0 := tanhEnergyPlain64(*(*[]float64)(unsafe.Pointer(&dst)), *(*[]float64)(unsafe.Pointer(&src)))
		return F(out0)
	}
}

// ShapeSums returns the sums of x³, x⁴, x exp(-x²/2) and exp(-x²/2) - 1. Each
// exponential is good to 4e-6, which is enough for statistics.
func ShapeSums[F Float](x []F) (F, F, F, F) {
	switch {
	case fast && single[F]():
		out0, out1, out2, out3 := shapeSumsSimd32(*(*[]float32)(unsafe.Pointer(&x)))
		leaveVectors()
		return F(out0), F(out1), F(out2), F(out3)
	case fast:
		out0, out1, out2, out3 := shapeSumsSimd64(*(*[]float64)(unsafe.Pointer(&x)))
		leaveVectors()
		return F(out0), F(out1), F(out2), F(out3)
	case single[F]():
		out0, out1, out2, out3 := shapeSumsPlain32(*(*[]float32)(unsafe.Pointer(&x)))
		return F(out0), F(out1), F(out2), F(out3)
	default:
		out0, out1, out2, out3 := shapeSumsPlain64(*(*[]float64)(unsafe.Pointer(&x)))
		return F(out0), F(out1), F(out2), F(out3)
	}
}

// mix2 is MixTile for 2 signals.
func mix2[F Float](dst, w, src *Matrix[F]) {
	switch {
	case fast && single[F]():
		mix2Simd32(*(**Matrix[float32])(unsafe.Pointer(&dst)), *(**Matrix[float32])(unsafe.Pointer(&w)), *(**Matrix[float32])(unsafe.Pointer(&src)))
		leaveVectors()
	case fast:
		mix2Simd64(*(**Matrix[float64])(unsafe.Pointer(&dst)), *(**Matrix[float64])(unsafe.Pointer(&w)), *(**Matrix[float64])(unsafe.Pointer(&src)))
		leaveVectors()
	case single[F]():
		mix2Plain32(*(**Matrix[float32])(unsafe.Pointer(&dst)), *(**Matrix[float32])(unsafe.Pointer(&w)), *(**Matrix[float32])(unsafe.Pointer(&src)))
	default:
		mix2Plain64(*(**Matrix[float64])(unsafe.Pointer(&dst)), *(**Matrix[float64])(unsafe.Pointer(&w)), *(**Matrix[float64])(unsafe.Pointer(&src)))
	}
}

// mix3 is MixTile for 3 signals.
func mix3[F Float](dst, w, src *Matrix[F]) {
	switch {
	case fast && single[F]():
		mix3Simd32(*(**Matrix[float32])(unsafe.Pointer(&dst)), *(**Matrix[float32])(unsafe.Pointer(&w)), *(**Matrix[float32])(unsafe.Pointer(&src)))
		leaveVectors()
	case fast:
		mix3Simd64(*(**Matrix[float64])(unsafe.Pointer(&dst)), *(**Matrix[float64])(unsafe.Pointer(&w)), *(**Matrix[float64])(unsafe.Pointer(&src)))
		leaveVectors()
	case single[F]():
		mix3Plain32(*(**Matrix[float32])(unsafe.Pointer(&dst)), *(**Matrix[float32])(unsafe.Pointer(&w)), *(**Matrix[float32])(unsafe.Pointer(&src)))
	default:
		mix3Plain64(*(**Matrix[float64])(unsafe.Pointer(&dst)), *(**Matrix[float64])(unsafe.Pointer(&w)), *(**Matrix[float64])(unsafe.Pointer(&src)))
	}
}

// mix4 is MixTile for 4 signals.
func mix4[F Float](dst, w, src *Matrix[F]) {
	switch {
	case fast && single[F]():
		mix4Simd32(*(**Matrix[float32])(unsafe.Pointer(&dst)), *(**Matrix[float32])(unsafe.Pointer(&w)), *(**Matrix[float32])(unsafe.Pointer(&src)))
		leaveVectors()
	case fast:
		mix4Simd64(*(**Matrix[float64])(unsafe.Pointer(&dst)), *(**Matrix[float64])(unsafe.Pointer(&w)), *(**Matrix[float64])(unsafe.Pointer(&src)))
		leaveVectors()
	case single[F]():
		mix4Plain32(*(**Matrix[float32])(unsafe.Pointer(&dst)), *(**Matrix[float32])(unsafe.Pointer(&w)), *(**Matrix[float32])(unsafe.Pointer(&src)))
	default:
		mix4Plain64(*(**Matrix[float64])(unsafe.Pointer(&dst)), *(**Matrix[float64])(unsafe.Pointer(&w)), *(**Matrix[float64])(unsafe.Pointer(&src)))
	}
}

// cross2 adds to sum the products of rows r and r+1 of a with the first count rows of b, 2 at a time.
func cross2[F Float](sum, a, b *Matrix[F], r, count int) {
	switch {
	case fast && single[F]():
		cross2Simd32(*(**Matrix[float32])(unsafe.Pointer(&sum)), *(**Matrix[float32])(unsafe.Pointer(&a)), *(**Matrix[float32])(unsafe.Pointer(&b)), r, count)
		leaveVectors()
	case fast:
		cross2Simd64(*(**Matrix[float64])(unsafe.Pointer(&sum)), *(**Matrix[float64])(unsafe.Pointer(&a)), *(**Matrix[float64])(unsafe.Pointer(&b)), r, count)
		leaveVectors()
	case single[F]():
		cross2Plain32(*(**Matrix[float32])(unsafe.Pointer(&sum)), *(**Matrix[float32])(unsafe.Pointer(&a)), *(**Matrix[float32])(unsafe.Pointer(&b)), r, count)
	default:
		cross2Plain64(*(**Matrix[float64])(unsafe.Pointer(&sum)), *(**Matrix[float64])(unsafe.Pointer(&a)), *(**Matrix[float64])(unsafe.Pointer(&b)), r, count)
	}
}

// cross4 adds to sum the products of rows r and r+1 of a with the first count rows of b, 4 at a time.
func cross4[F Float](sum, a, b *Matrix[F], r, count int) {
	switch {
	case fast && single[F]():
		cross4Simd32(*(**Matrix[float32])(unsafe.Pointer(&sum)), *(**Matrix[float32])(unsafe.Pointer(&a)), *(**Matrix[float32])(unsafe.Pointer(&b)), r, count)
		leaveVectors()
	case fast:
		cross4Simd64(*(**Matrix[float64])(unsafe.Pointer(&sum)), *(**Matrix[float64])(unsafe.Pointer(&a)), *(**Matrix[float64])(unsafe.Pointer(&b)), r, count)
		leaveVectors()
	case single[F]():
		cross4Plain32(*(**Matrix[float32])(unsafe.Pointer(&sum)), *(**Matrix[float32])(unsafe.Pointer(&a)), *(**Matrix[float32])(unsafe.Pointer(&b)), r, count)
	default:
		cross4Plain64(*(**Matrix[float64])(unsafe.Pointer(&sum)), *(**Matrix[float64])(unsafe.Pointer(&a)), *(**Matrix[float64])(unsafe.Pointer(&b)), r, count)
	}
}

func multiplySimd32(dst, a, b []float32) {
	mustFit(len(a) >= len(dst) && len(b) >= len(dst))
	{
		i, end := 0, len(dst)
		for ; i+8*lanesSimd32 <= end; i += 8 * lanesSimd32 {
			{
				storeSimd32(dst, i+0*lanesSimd32, loadSimd32(a, i+0*lanesSimd32).Mul(loadSimd32(b, i+0*lanesSimd32)))
			}
			{
				storeSimd32(dst, i+1*lanesSimd32, loadSimd32(a, i+1*lanesSimd32).Mul(loadSimd32(b, i+1*lanesSimd32)))
			}
			{
				storeSimd32(dst, i+2*lanesSimd32, loadSimd32(a, i+2*lanesSimd32).Mul(loadSimd32(b, i+2*lanesSimd32)))
			}
			{
				storeSimd32(dst, i+3*lanesSimd32, loadSimd32(a, i+3*lanesSimd32).Mul(loadSimd32(b, i+3*lanesSimd32)))
			}
			{
				storeSimd32(dst, i+4*lanesSimd32, loadSimd32(a, i+4*lanesSimd32).Mul(loadSimd32(b, i+4*lanesSimd32)))
			}
			{
				storeSimd32(dst, i+5*lanesSimd32, loadSimd32(a, i+5*lanesSimd32).Mul(loadSimd32(b, i+5*lanesSimd32)))
			}
			{
				storeSimd32(dst, i+6*lanesSimd32, loadSimd32(a, i+6*lanesSimd32).Mul(loadSimd32(b, i+6*lanesSimd32)))
			}
			{
				storeSimd32(dst, i+7*lanesSimd32, loadSimd32(a, i+7*lanesSimd32).Mul(loadSimd32(b, i+7*lanesSimd32)))
			}
		}
		for ; i+lanesSimd32 <= end; i += lanesSimd32 {
			storeSimd32(dst, i, loadSimd32(a, i).Mul(loadSimd32(b, i)))
		}
		if i < end {
			storePartSimd32(dst, i, end-i, loadPartSimd32(a, i, end-i).Mul(loadPartSimd32(b, i, end-i)))
		}
	}
}

func shiftSimd32(x []float32, origin, gain float32) {
	o, g := splatSimd32(origin), splatSimd32(gain)
	{
		i, end := 0, len(x)
		for ; i+8*lanesSimd32 <= end; i += 8 * lanesSimd32 {
			{
				storeSimd32(x, i+0*lanesSimd32, loadSimd32(x, i+0*lanesSimd32).Sub(o).Mul(g))
			}
			{
				storeSimd32(x, i+1*lanesSimd32, loadSimd32(x, i+1*lanesSimd32).Sub(o).Mul(g))
			}
			{
				storeSimd32(x, i+2*lanesSimd32, loadSimd32(x, i+2*lanesSimd32).Sub(o).Mul(g))
			}
			{
				storeSimd32(x, i+3*lanesSimd32, loadSimd32(x, i+3*lanesSimd32).Sub(o).Mul(g))
			}
			{
				storeSimd32(x, i+4*lanesSimd32, loadSimd32(x, i+4*lanesSimd32).Sub(o).Mul(g))
			}
			{
				storeSimd32(x, i+5*lanesSimd32, loadSimd32(x, i+5*lanesSimd32).Sub(o).Mul(g))
			}
			{
				storeSimd32(x, i+6*lanesSimd32, loadSimd32(x, i+6*lanesSimd32).Sub(o).Mul(g))
			}
			{
				storeSimd32(x, i+7*lanesSimd32, loadSimd32(x, i+7*lanesSimd32).Sub(o).Mul(g))
			}
		}
		for ; i+lanesSimd32 <= end; i += lanesSimd32 {
			storeSimd32(x, i, loadSimd32(x, i).Sub(o).Mul(g))
		}
		if i < end {
			storePartSimd32(x, i, end-i, loadPartSimd32(x, i, end-i).Sub(o).Mul(g))
		}
	}
}

func tanhEnergySimd32(dst, src []float32) float32 {
	mustFit(len(dst) >= len(src))
	tanhSign := splatSimd32(float32(math.Copysign(0, -1)))
	tanhLimit, tanhOne := splatSimd32(9), splatSimd32(1)
	tanhP1, tanhP2, tanhP3, tanhP4 := splatSimd32(0.1338398041), splatSimd32(3.498996239e-3), splatSimd32(2.066126532e-5), splatSimd32(1.341982589e-8)
	tanhQ1, tanhQ2, tanhQ3, tanhQ4 := splatSimd32(0.4671730189), splatSimd32(2.589020699e-2), splatSimd32(3.291038642e-4), splatSimd32(7.804730968e-7)
	var sum vSimd32
	{
		i, end := 0, len(src)
		for ; i+4*lanesSimd32 <= end; i += 4 * lanesSimd32 {
			{
				v := loadSimd32(src, i+0*lanesSimd32)
				{
					signBit := bitAndSimd32(v, tanhSign)
					arg := bitXorSimd32(v, signBit)
					arg = tanhLimit.IfElse(arg.Greater(tanhLimit), arg)
					square := arg.Mul(arg)
					above := tanhP4.MulAdd(square, tanhP3).MulAdd(square, tanhP2).MulAdd(square, tanhP1).MulAdd(square, tanhOne)
					below := tanhQ4.MulAdd(square, tanhQ3).MulAdd(square, tanhQ2).MulAdd(square, tanhQ1).MulAdd(square, tanhOne)
					v = bitOrSimd32(arg.Mul(above).Div(below), signBit)
				}
				storeSimd32(dst, i+0*lanesSimd32, v)
				sum = v.MulAdd(v, sum)
			}
			{
				v := loadSimd32(src, i+1*lanesSimd32)
				{
					signBit := bitAndSimd32(v, tanhSign)
					arg := bitXorSimd32(v, signBit)
					arg = tanhLimit.IfElse(arg.Greater(tanhLimit), arg)
					square := arg.Mul(arg)
					above := tanhP4.MulAdd(square, tanhP3).MulAdd(square, tanhP2).MulAdd(square, tanhP1).MulAdd(square, tanhOne)
					below := tanhQ4.MulAdd(square, tanhQ3).MulAdd(square, tanhQ2).MulAdd(square, tanhQ1).MulAdd(square, tanhOne)
					v = bitOrSimd32(arg.Mul(above).Div(below), signBit)
				}
				storeSimd32(dst, i+1*lanesSimd32, v)
				sum = v.MulAdd(v, sum)
			}
			{
				v := loadSimd32(src, i+2*lanesSimd32)
				{
					signBit := bitAndSimd32(v, tanhSign)
					arg := bitXorSimd32(v, signBit)
					arg = tanhLimit.IfElse(arg.Greater(tanhLimit), arg)
					square := arg.Mul(arg)
					above := tanhP4.MulAdd(square, tanhP3).MulAdd(square, tanhP2).MulAdd(square, tanhP1).MulAdd(square, tanhOne)
					below := tanhQ4.MulAdd(square, tanhQ3).MulAdd(square, tanhQ2).MulAdd(square, tanhQ1).MulAdd(square, tanhOne)
					v = bitOrSimd32(arg.Mul(above).Div(below), signBit)
				}
				storeSimd32(dst, i+2*lanesSimd32, v)
				sum = v.MulAdd(v, sum)
			}
			{
				v := loadSimd32(src, i+3*lanesSimd32)
				{
					signBit := bitAndSimd32(v, tanhSign)
					arg := bitXorSimd32(v, signBit)
					arg = tanhLimit.IfElse(arg.Greater(tanhLimit), arg)
					square := arg.Mul(arg)
					above := tanhP4.MulAdd(square, tanhP3).MulAdd(square, tanhP2).MulAdd(square, tanhP1).MulAdd(square, tanhOne)
					below := tanhQ4.MulAdd(square, tanhQ3).MulAdd(square, tanhQ2).MulAdd(square, tanhQ1).MulAdd(square, tanhOne)
					v = bitOrSimd32(arg.Mul(above).Div(below), signBit)
				}
				storeSimd32(dst, i+3*lanesSimd32, v)
				sum = v.MulAdd(v, sum)
			}
		}
		for ; i+lanesSimd32 <= end; i += lanesSimd32 {
			v := loadSimd32(src, i)
			{
				signBit := bitAndSimd32(v, tanhSign)
				arg := bitXorSimd32(v, signBit)
				arg = tanhLimit.IfElse(arg.Greater(tanhLimit), arg)
				square := arg.Mul(arg)
				above := tanhP4.MulAdd(square, tanhP3).MulAdd(square, tanhP2).MulAdd(square, tanhP1).MulAdd(square, tanhOne)
				below := tanhQ4.MulAdd(square, tanhQ3).MulAdd(square, tanhQ2).MulAdd(square, tanhQ1).MulAdd(square, tanhOne)
				v = bitOrSimd32(arg.Mul(above).Div(below), signBit)
			}
			storeSimd32(dst, i, v)
			sum = v.MulAdd(v, sum)
		}
		if i < end {
			v := loadPartSimd32(src, i, end-i)
			{
				signBit := bitAndSimd32(v, tanhSign)
				arg := bitXorSimd32(v, signBit)
				arg = tanhLimit.IfElse(arg.Greater(tanhLimit), arg)
				square := arg.Mul(arg)
				above := tanhP4.MulAdd(square, tanhP3).MulAdd(square, tanhP2).MulAdd(square, tanhP1).MulAdd(square, tanhOne)
				below := tanhQ4.MulAdd(square, tanhQ3).MulAdd(square, tanhQ2).MulAdd(square, tanhQ1).MulAdd(square, tanhOne)
				v = bitOrSimd32(arg.Mul(above).Div(below), signBit)
			}
			storePartSimd32(dst, i, end-i, v)
			sum = v.MulAdd(v, sum)
		}
	}
	return totalSimd32(sum)
}

func shapeSumsSimd32(x []float32) (float32, float32, float32, float32) {
	var third, fourth, odd, even vSimd32
	one, limit := splatSimd32(1), splatSimd32(36)
	c1, c2, c3, c4, c5, c6 := splatSimd32(1.0/8), splatSimd32(1.0/(2<<6)), splatSimd32(1.0/(6<<9)), splatSimd32(1.0/(24<<12)), splatSimd32(1.0/(120<<15)), splatSimd32(1.25/(720<<18))
	{
		i, end := 0, len(x)
		for ; i+4*lanesSimd32 <= end; i += 4 * lanesSimd32 {
			{
				v := loadSimd32(x, i+0*lanesSimd32)
				s := v.Mul(v)
				third, fourth = s.MulAdd(v, third), s.MulAdd(s, fourth)
				s = limit.IfElse(s.Greater(limit), s)
				e := c6.MulAdd(s, c5).MulAdd(s, c4).MulAdd(s, c3).MulAdd(s, c2).MulAdd(s, c1).MulAdd(s, one)
				e = e.Mul(e)
				e = one.Div(e.Mul(e))
				odd, even = e.MulAdd(v, odd), e.Sub(one).Add(even)
			}
			{
				v := loadSimd32(x, i+1*lanesSimd32)
				s := v.Mul(v)
				third, fourth = s.MulAdd(v, third), s.MulAdd(s, fourth)
				s = limit.IfElse(s.Greater(limit), s)
				e := c6.MulAdd(s, c5).MulAdd(s, c4).MulAdd(s, c3).MulAdd(s, c2).MulAdd(s, c1).MulAdd(s, one)
				e = e.Mul(e)
				e = one.Div(e.Mul(e))
				odd, even = e.MulAdd(v, odd), e.Sub(one).Add(even)
			}
			{
				v := loadSimd32(x, i+2*lanesSimd32)
				s := v.Mul(v)
				third, fourth = s.MulAdd(v, third), s.MulAdd(s, fourth)
				s = limit.IfElse(s.Greater(limit), s)
				e := c6.MulAdd(s, c5).MulAdd(s, c4).MulAdd(s, c3).MulAdd(s, c2).MulAdd(s, c1).MulAdd(s, one)
				e = e.Mul(e)
				e = one.Div(e.Mul(e))
				odd, even = e.MulAdd(v, odd), e.Sub(one).Add(even)
			}
			{
				v := loadSimd32(x, i+3*lanesSimd32)
				s := v.Mul(v)
				third, fourth = s.MulAdd(v, third), s.MulAdd(s, fourth)
				s = limit.IfElse(s.Greater(limit), s)
				e := c6.MulAdd(s, c5).MulAdd(s, c4).MulAdd(s, c3).MulAdd(s, c2).MulAdd(s, c1).MulAdd(s, one)
				e = e.Mul(e)
				e = one.Div(e.Mul(e))
				odd, even = e.MulAdd(v, odd), e.Sub(one).Add(even)
			}
		}
		for ; i+lanesSimd32 <= end; i += lanesSimd32 {
			v := loadSimd32(x, i)
			s := v.Mul(v)
			third, fourth = s.MulAdd(v, third), s.MulAdd(s, fourth)
			s = limit.IfElse(s.Greater(limit), s)
			e := c6.MulAdd(s, c5).MulAdd(s, c4).MulAdd(s, c3).MulAdd(s, c2).MulAdd(s, c1).MulAdd(s, one)
			e = e.Mul(e)
			e = one.Div(e.Mul(e))
			odd, even = e.MulAdd(v, odd), e.Sub(one).Add(even)
		}
		if i < end {
			v := loadPartSimd32(x, i, end-i)
			s := v.Mul(v)
			third, fourth = s.MulAdd(v, third), s.MulAdd(s, fourth)
			s = limit.IfElse(s.Greater(limit), s)
			e := c6.MulAdd(s, c5).MulAdd(s, c4).MulAdd(s, c3).MulAdd(s, c2).MulAdd(s, c1).MulAdd(s, one)
			e = e.Mul(e)
			e = one.Div(e.Mul(e))
			odd, even = e.MulAdd(v, odd), e.Sub(one).Add(even)
		}
	}
	return totalSimd32(third), totalSimd32(fourth), totalSimd32(odd), totalSimd32(even)
}

func mix2Simd32(dst, w, src *Matrix[float32]) {
	x0 := src.Row(0)
	x1 := src.Row(1)
	for r := range dst.Rows {
		y, weights := dst.Row(r), w.Row(r)
		w0 := splatSimd32(weights[0])
		w1 := splatSimd32(weights[1])
		{
			i, end := 0, len(y)
			for ; i+8*lanesSimd32 <= end; i += 8 * lanesSimd32 {
				{
					v := w0.Mul(loadSimd32(x0, i+0*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+0*lanesSimd32), v)
					storeSimd32(y, i+0*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+1*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+1*lanesSimd32), v)
					storeSimd32(y, i+1*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+2*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+2*lanesSimd32), v)
					storeSimd32(y, i+2*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+3*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+3*lanesSimd32), v)
					storeSimd32(y, i+3*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+4*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+4*lanesSimd32), v)
					storeSimd32(y, i+4*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+5*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+5*lanesSimd32), v)
					storeSimd32(y, i+5*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+6*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+6*lanesSimd32), v)
					storeSimd32(y, i+6*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+7*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+7*lanesSimd32), v)
					storeSimd32(y, i+7*lanesSimd32, v)
				}
			}
			for ; i+lanesSimd32 <= end; i += lanesSimd32 {
				v := w0.Mul(loadSimd32(x0, i))
				v = w1.MulAdd(loadSimd32(x1, i), v)
				storeSimd32(y, i, v)
			}
			if i < end {
				v := w0.Mul(loadPartSimd32(x0, i, end-i))
				v = w1.MulAdd(loadPartSimd32(x1, i, end-i), v)
				storePartSimd32(y, i, end-i, v)
			}
		}
	}
}

func mix3Simd32(dst, w, src *Matrix[float32]) {
	x0 := src.Row(0)
	x1 := src.Row(1)
	x2 := src.Row(2)
	for r := range dst.Rows {
		y, weights := dst.Row(r), w.Row(r)
		w0 := splatSimd32(weights[0])
		w1 := splatSimd32(weights[1])
		w2 := splatSimd32(weights[2])
		{
			i, end := 0, len(y)
			for ; i+8*lanesSimd32 <= end; i += 8 * lanesSimd32 {
				{
					v := w0.Mul(loadSimd32(x0, i+0*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+0*lanesSimd32), v)
					v = w2.MulAdd(loadSimd32(x2, i+0*lanesSimd32), v)
					storeSimd32(y, i+0*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+1*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+1*lanesSimd32), v)
					v = w2.MulAdd(loadSimd32(x2, i+1*lanesSimd32), v)
					storeSimd32(y, i+1*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+2*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+2*lanesSimd32), v)
					v = w2.MulAdd(loadSimd32(x2, i+2*lanesSimd32), v)
					storeSimd32(y, i+2*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+3*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+3*lanesSimd32), v)
					v = w2.MulAdd(loadSimd32(x2, i+3*lanesSimd32), v)
					storeSimd32(y, i+3*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+4*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+4*lanesSimd32), v)
					v = w2.MulAdd(loadSimd32(x2, i+4*lanesSimd32), v)
					storeSimd32(y, i+4*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+5*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+5*lanesSimd32), v)
					v = w2.MulAdd(loadSimd32(x2, i+5*lanesSimd32), v)
					storeSimd32(y, i+5*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+6*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+6*lanesSimd32), v)
					v = w2.MulAdd(loadSimd32(x2, i+6*lanesSimd32), v)
					storeSimd32(y, i+6*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+7*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+7*lanesSimd32), v)
					v = w2.MulAdd(loadSimd32(x2, i+7*lanesSimd32), v)
					storeSimd32(y, i+7*lanesSimd32, v)
				}
			}
			for ; i+lanesSimd32 <= end; i += lanesSimd32 {
				v := w0.Mul(loadSimd32(x0, i))
				v = w1.MulAdd(loadSimd32(x1, i), v)
				v = w2.MulAdd(loadSimd32(x2, i), v)
				storeSimd32(y, i, v)
			}
			if i < end {
				v := w0.Mul(loadPartSimd32(x0, i, end-i))
				v = w1.MulAdd(loadPartSimd32(x1, i, end-i), v)
				v = w2.MulAdd(loadPartSimd32(x2, i, end-i), v)
				storePartSimd32(y, i, end-i, v)
			}
		}
	}
}

func mix4Simd32(dst, w, src *Matrix[float32]) {
	x0 := src.Row(0)
	x1 := src.Row(1)
	x2 := src.Row(2)
	x3 := src.Row(3)
	for r := range dst.Rows {
		y, weights := dst.Row(r), w.Row(r)
		w0 := splatSimd32(weights[0])
		w1 := splatSimd32(weights[1])
		w2 := splatSimd32(weights[2])
		w3 := splatSimd32(weights[3])
		{
			i, end := 0, len(y)
			for ; i+8*lanesSimd32 <= end; i += 8 * lanesSimd32 {
				{
					v := w0.Mul(loadSimd32(x0, i+0*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+0*lanesSimd32), v)
					v = w2.MulAdd(loadSimd32(x2, i+0*lanesSimd32), v)
					v = w3.MulAdd(loadSimd32(x3, i+0*lanesSimd32), v)
					storeSimd32(y, i+0*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+1*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+1*lanesSimd32), v)
					v = w2.MulAdd(loadSimd32(x2, i+1*lanesSimd32), v)
					v = w3.MulAdd(loadSimd32(x3, i+1*lanesSimd32), v)
					storeSimd32(y, i+1*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+2*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+2*lanesSimd32), v)
					v = w2.MulAdd(loadSimd32(x2, i+2*lanesSimd32), v)
					v = w3.MulAdd(loadSimd32(x3, i+2*lanesSimd32), v)
					storeSimd32(y, i+2*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+3*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+3*lanesSimd32), v)
					v = w2.MulAdd(loadSimd32(x2, i+3*lanesSimd32), v)
					v = w3.MulAdd(loadSimd32(x3, i+3*lanesSimd32), v)
					storeSimd32(y, i+3*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+4*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+4*lanesSimd32), v)
					v = w2.MulAdd(loadSimd32(x2, i+4*lanesSimd32), v)
					v = w3.MulAdd(loadSimd32(x3, i+4*lanesSimd32), v)
					storeSimd32(y, i+4*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+5*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+5*lanesSimd32), v)
					v = w2.MulAdd(loadSimd32(x2, i+5*lanesSimd32), v)
					v = w3.MulAdd(loadSimd32(x3, i+5*lanesSimd32), v)
					storeSimd32(y, i+5*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+6*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+6*lanesSimd32), v)
					v = w2.MulAdd(loadSimd32(x2, i+6*lanesSimd32), v)
					v = w3.MulAdd(loadSimd32(x3, i+6*lanesSimd32), v)
					storeSimd32(y, i+6*lanesSimd32, v)
				}
				{
					v := w0.Mul(loadSimd32(x0, i+7*lanesSimd32))
					v = w1.MulAdd(loadSimd32(x1, i+7*lanesSimd32), v)
					v = w2.MulAdd(loadSimd32(x2, i+7*lanesSimd32), v)
					v = w3.MulAdd(loadSimd32(x3, i+7*lanesSimd32), v)
					storeSimd32(y, i+7*lanesSimd32, v)
				}
			}
			for ; i+lanesSimd32 <= end; i += lanesSimd32 {
				v := w0.Mul(loadSimd32(x0, i))
				v = w1.MulAdd(loadSimd32(x1, i), v)
				v = w2.MulAdd(loadSimd32(x2, i), v)
				v = w3.MulAdd(loadSimd32(x3, i), v)
				storeSimd32(y, i, v)
			}
			if i < end {
				v := w0.Mul(loadPartSimd32(x0, i, end-i))
				v = w1.MulAdd(loadPartSimd32(x1, i, end-i), v)
				v = w2.MulAdd(loadPartSimd32(x2, i, end-i), v)
				v = w3.MulAdd(loadPartSimd32(x3, i, end-i), v)
				storePartSimd32(y, i, end-i, v)
			}
		}
	}
}

func cross2Simd32(sum, a, b *Matrix[float32], r, count int) {
	both := r+1 < a.Rows
	a0, a1 := a.Row(r), a.Row(min(r+1, a.Rows-1))
	for c, last := 0, count-1; c <= last; c += 2 {
		b0 := b.Data[min(c+0, last)*b.Stride:]
		var sum00, sum10 vSimd32
		b1 := b.Data[min(c+1, last)*b.Stride:]
		var sum01, sum11 vSimd32
		{
			i, end := 0, len(a0)
			for ; i+8*lanesSimd32 <= end; i += 8 * lanesSimd32 {
				{
					x0, x1 := loadSimd32(a0, i+0*lanesSimd32), loadSimd32(a1, i+0*lanesSimd32)
					y0 := loadSimd32(b0, i+0*lanesSimd32)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd32(b1, i+0*lanesSimd32)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				}
				{
					x0, x1 := loadSimd32(a0, i+1*lanesSimd32), loadSimd32(a1, i+1*lanesSimd32)
					y0 := loadSimd32(b0, i+1*lanesSimd32)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd32(b1, i+1*lanesSimd32)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				}
				{
					x0, x1 := loadSimd32(a0, i+2*lanesSimd32), loadSimd32(a1, i+2*lanesSimd32)
					y0 := loadSimd32(b0, i+2*lanesSimd32)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd32(b1, i+2*lanesSimd32)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				}
				{
					x0, x1 := loadSimd32(a0, i+3*lanesSimd32), loadSimd32(a1, i+3*lanesSimd32)
					y0 := loadSimd32(b0, i+3*lanesSimd32)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd32(b1, i+3*lanesSimd32)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				}
				{
					x0, x1 := loadSimd32(a0, i+4*lanesSimd32), loadSimd32(a1, i+4*lanesSimd32)
					y0 := loadSimd32(b0, i+4*lanesSimd32)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd32(b1, i+4*lanesSimd32)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				}
				{
					x0, x1 := loadSimd32(a0, i+5*lanesSimd32), loadSimd32(a1, i+5*lanesSimd32)
					y0 := loadSimd32(b0, i+5*lanesSimd32)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd32(b1, i+5*lanesSimd32)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				}
				{
					x0, x1 := loadSimd32(a0, i+6*lanesSimd32), loadSimd32(a1, i+6*lanesSimd32)
					y0 := loadSimd32(b0, i+6*lanesSimd32)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd32(b1, i+6*lanesSimd32)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				}
				{
					x0, x1 := loadSimd32(a0, i+7*lanesSimd32), loadSimd32(a1, i+7*lanesSimd32)
					y0 := loadSimd32(b0, i+7*lanesSimd32)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd32(b1, i+7*lanesSimd32)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				}
			}
			for ; i+lanesSimd32 <= end; i += lanesSimd32 {
				x0, x1 := loadSimd32(a0, i), loadSimd32(a1, i)
				y0 := loadSimd32(b0, i)
				sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
				y1 := loadSimd32(b1, i)
				sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
			}
			if i < end {
				x0, x1 := loadPartSimd32(a0, i, end-i), loadPartSimd32(a1, i, end-i)
				y0 := loadPartSimd32(b0, i, end-i)
				sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
				y1 := loadPartSimd32(b1, i, end-i)
				sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
			}
		}
		upper := [2]float32{totalSimd32(sum00), totalSimd32(sum01)}
		lower := [2]float32{totalSimd32(sum10), totalSimd32(sum11)}
		to := sum.Data[r*sum.Stride+c:]
		if both && c+2 <= count {
			first, second := (*[2]float32)(to), (*[2]float32)(to[sum.Stride:])
			first[0] += upper[0]
			second[0] += lower[0]
			first[1] += upper[1]
			second[1] += lower[1]
			continue
		}
		for j := range min(2, count-c) {
			if to[j] += upper[j]; both {
				to[sum.Stride+j] += lower[j]
			}
		}
	}
}

func cross4Simd32(sum, a, b *Matrix[float32], r, count int) {
	both := r+1 < a.Rows
	a0, a1 := a.Row(r), a.Row(min(r+1, a.Rows-1))
	for c, last := 0, count-1; c <= last; c += 4 {
		b0 := b.Data[min(c+0, last)*b.Stride:]
		var sum00, sum10 vSimd32
		b1 := b.Data[min(c+1, last)*b.Stride:]
		var sum01, sum11 vSimd32
		b2 := b.Data[min(c+2, last)*b.Stride:]
		var sum02, sum12 vSimd32
		b3 := b.Data[min(c+3, last)*b.Stride:]
		var sum03, sum13 vSimd32
		{
			i, end := 0, len(a0)
			for ; i+8*lanesSimd32 <= end; i += 8 * lanesSimd32 {
				{
					x0, x1 := loadSimd32(a0, i+0*lanesSimd32), loadSimd32(a1, i+0*lanesSimd32)
					y0 := loadSimd32(b0, i+0*lanesSimd32)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd32(b1, i+0*lanesSimd32)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
					y2 := loadSimd32(b2, i+0*lanesSimd32)
					sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
					y3 := loadSimd32(b3, i+0*lanesSimd32)
					sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
				}
				{
					x0, x1 := loadSimd32(a0, i+1*lanesSimd32), loadSimd32(a1, i+1*lanesSimd32)
					y0 := loadSimd32(b0, i+1*lanesSimd32)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd32(b1, i+1*lanesSimd32)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
					y2 := loadSimd32(b2, i+1*lanesSimd32)
					sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
					y3 := loadSimd32(b3, i+1*lanesSimd32)
					sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
				}
				{
					x0, x1 := loadSimd32(a0, i+2*lanesSimd32), loadSimd32(a1, i+2*lanesSimd32)
					y0 := loadSimd32(b0, i+2*lanesSimd32)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd32(b1, i+2*lanesSimd32)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
					y2 := loadSimd32(b2, i+2*lanesSimd32)
					sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
					y3 := loadSimd32(b3, i+2*lanesSimd32)
					sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
				}
				{
					x0, x1 := loadSimd32(a0, i+3*lanesSimd32), loadSimd32(a1, i+3*lanesSimd32)
					y0 := loadSimd32(b0, i+3*lanesSimd32)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd32(b1, i+3*lanesSimd32)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
					y2 := loadSimd32(b2, i+3*lanesSimd32)
					sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
					y3 := loadSimd32(b3, i+3*lanesSimd32)
					sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
				}
				{
					x0, x1 := loadSimd32(a0, i+4*lanesSimd32), loadSimd32(a1, i+4*lanesSimd32)
					y0 := loadSimd32(b0, i+4*lanesSimd32)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd32(b1, i+4*lanesSimd32)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
					y2 := loadSimd32(b2, i+4*lanesSimd32)
					sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
					y3 := loadSimd32(b3, i+4*lanesSimd32)
					sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
				}
				{
					x0, x1 := loadSimd32(a0, i+5*lanesSimd32), loadSimd32(a1, i+5*lanesSimd32)
					y0 := loadSimd32(b0, i+5*lanesSimd32)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd32(b1, i+5*lanesSimd32)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
					y2 := loadSimd32(b2, i+5*lanesSimd32)
					sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
					y3 := loadSimd32(b3, i+5*lanesSimd32)
					sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
				}
				{
					x0, x1 := loadSimd32(a0, i+6*lanesSimd32), loadSimd32(a1, i+6*lanesSimd32)
					y0 := loadSimd32(b0, i+6*lanesSimd32)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd32(b1, i+6*lanesSimd32)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
					y2 := loadSimd32(b2, i+6*lanesSimd32)
					sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
					y3 := loadSimd32(b3, i+6*lanesSimd32)
					sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
				}
				{
					x0, x1 := loadSimd32(a0, i+7*lanesSimd32), loadSimd32(a1, i+7*lanesSimd32)
					y0 := loadSimd32(b0, i+7*lanesSimd32)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd32(b1, i+7*lanesSimd32)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
					y2 := loadSimd32(b2, i+7*lanesSimd32)
					sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
					y3 := loadSimd32(b3, i+7*lanesSimd32)
					sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
				}
			}
			for ; i+lanesSimd32 <= end; i += lanesSimd32 {
				x0, x1 := loadSimd32(a0, i), loadSimd32(a1, i)
				y0 := loadSimd32(b0, i)
				sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
				y1 := loadSimd32(b1, i)
				sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				y2 := loadSimd32(b2, i)
				sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
				y3 := loadSimd32(b3, i)
				sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
			}
			if i < end {
				x0, x1 := loadPartSimd32(a0, i, end-i), loadPartSimd32(a1, i, end-i)
				y0 := loadPartSimd32(b0, i, end-i)
				sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
				y1 := loadPartSimd32(b1, i, end-i)
				sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				y2 := loadPartSimd32(b2, i, end-i)
				sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
				y3 := loadPartSimd32(b3, i, end-i)
				sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
			}
		}
		upper := [4]float32{totalSimd32(sum00), totalSimd32(sum01), totalSimd32(sum02), totalSimd32(sum03)}
		lower := [4]float32{totalSimd32(sum10), totalSimd32(sum11), totalSimd32(sum12), totalSimd32(sum13)}
		to := sum.Data[r*sum.Stride+c:]
		if both && c+4 <= count {
			first, second := (*[4]float32)(to), (*[4]float32)(to[sum.Stride:])
			first[0] += upper[0]
			second[0] += lower[0]
			first[1] += upper[1]
			second[1] += lower[1]
			first[2] += upper[2]
			second[2] += lower[2]
			first[3] += upper[3]
			second[3] += lower[3]
			continue
		}
		for j := range min(4, count-c) {
			if to[j] += upper[j]; both {
				to[sum.Stride+j] += lower[j]
			}
		}
	}
}

func multiplySimd64(dst, a, b []float64) {
	mustFit(len(a) >= len(dst) && len(b) >= len(dst))
	{
		i, end := 0, len(dst)
		for ; i+8*lanesSimd64 <= end; i += 8 * lanesSimd64 {
			{
				storeSimd64(dst, i+0*lanesSimd64, loadSimd64(a, i+0*lanesSimd64).Mul(loadSimd64(b, i+0*lanesSimd64)))
			}
			{
				storeSimd64(dst, i+1*lanesSimd64, loadSimd64(a, i+1*lanesSimd64).Mul(loadSimd64(b, i+1*lanesSimd64)))
			}
			{
				storeSimd64(dst, i+2*lanesSimd64, loadSimd64(a, i+2*lanesSimd64).Mul(loadSimd64(b, i+2*lanesSimd64)))
			}
			{
				storeSimd64(dst, i+3*lanesSimd64, loadSimd64(a, i+3*lanesSimd64).Mul(loadSimd64(b, i+3*lanesSimd64)))
			}
			{
				storeSimd64(dst, i+4*lanesSimd64, loadSimd64(a, i+4*lanesSimd64).Mul(loadSimd64(b, i+4*lanesSimd64)))
			}
			{
				storeSimd64(dst, i+5*lanesSimd64, loadSimd64(a, i+5*lanesSimd64).Mul(loadSimd64(b, i+5*lanesSimd64)))
			}
			{
				storeSimd64(dst, i+6*lanesSimd64, loadSimd64(a, i+6*lanesSimd64).Mul(loadSimd64(b, i+6*lanesSimd64)))
			}
			{
				storeSimd64(dst, i+7*lanesSimd64, loadSimd64(a, i+7*lanesSimd64).Mul(loadSimd64(b, i+7*lanesSimd64)))
			}
		}
		for ; i+lanesSimd64 <= end; i += lanesSimd64 {
			storeSimd64(dst, i, loadSimd64(a, i).Mul(loadSimd64(b, i)))
		}
		if i < end {
			storePartSimd64(dst, i, end-i, loadPartSimd64(a, i, end-i).Mul(loadPartSimd64(b, i, end-i)))
		}
	}
}

func shiftSimd64(x []float64, origin, gain float64) {
	o, g := splatSimd64(origin), splatSimd64(gain)
	{
		i, end := 0, len(x)
		for ; i+8*lanesSimd64 <= end; i += 8 * lanesSimd64 {
			{
				storeSimd64(x, i+0*lanesSimd64, loadSimd64(x, i+0*lanesSimd64).Sub(o).Mul(g))
			}
			{
				storeSimd64(x, i+1*lanesSimd64, loadSimd64(x, i+1*lanesSimd64).Sub(o).Mul(g))
			}
			{
				storeSimd64(x, i+2*lanesSimd64, loadSimd64(x, i+2*lanesSimd64).Sub(o).Mul(g))
			}
			{
				storeSimd64(x, i+3*lanesSimd64, loadSimd64(x, i+3*lanesSimd64).Sub(o).Mul(g))
			}
			{
				storeSimd64(x, i+4*lanesSimd64, loadSimd64(x, i+4*lanesSimd64).Sub(o).Mul(g))
			}
			{
				storeSimd64(x, i+5*lanesSimd64, loadSimd64(x, i+5*lanesSimd64).Sub(o).Mul(g))
			}
			{
				storeSimd64(x, i+6*lanesSimd64, loadSimd64(x, i+6*lanesSimd64).Sub(o).Mul(g))
			}
			{
				storeSimd64(x, i+7*lanesSimd64, loadSimd64(x, i+7*lanesSimd64).Sub(o).Mul(g))
			}
		}
		for ; i+lanesSimd64 <= end; i += lanesSimd64 {
			storeSimd64(x, i, loadSimd64(x, i).Sub(o).Mul(g))
		}
		if i < end {
			storePartSimd64(x, i, end-i, loadPartSimd64(x, i, end-i).Sub(o).Mul(g))
		}
	}
}

func tanhEnergySimd64(dst, src []float64) float64 {
	mustFit(len(dst) >= len(src))
	tanhSign := splatSimd64(float64(math.Copysign(0, -1)))
	tanhLimit, tanhTwo, tanhRound := splatSimd64(20), splatSimd64(2), splatSimd64(0x1.8p52+1023)
	tanhLog2, tanhLn2, tanhLn2Rest := splatSimd64(math.Log2E), splatSimd64(-0x1.62e42feep-1), splatSimd64(0x1.62e42feep-1-math.Ln2)
	tanhTerm0 := splatSimd64(1.0 / 1)
	tanhTerm1 := splatSimd64(1.0 / 2)
	tanhTerm2 := splatSimd64(1.0 / 6)
	tanhTerm3 := splatSimd64(1.0 / 24)
	tanhTerm4 := splatSimd64(1.0 / 120)
	tanhTerm5 := splatSimd64(1.0 / 720)
	tanhTerm6 := splatSimd64(1.0 / 5040)
	tanhTerm7 := splatSimd64(1.0 / 40320)
	tanhTerm8 := splatSimd64(1.0 / 362880)
	tanhTerm9 := splatSimd64(1.0 / 3628800)
	tanhTerm10 := splatSimd64(1.0 / 39916800)
	tanhTerm11 := splatSimd64(1.0 / 479001600)
	tanhTerm12 := splatSimd64(1.0 / 6227020800)
	var sum vSimd64
	{
		i, end := 0, len(src)
		for ; i+4*lanesSimd64 <= end; i += 4 * lanesSimd64 {
			{
				v := loadSimd64(src, i+0*lanesSimd64)
				{
					signBit := bitAndSimd64(v, tanhSign)
					arg := bitXorSimd64(v, signBit)
					arg = tanhLimit.IfElse(arg.Greater(tanhLimit), arg)
					arg = arg.Add(arg)
					biased := arg.MulAdd(tanhLog2, tanhRound)
					whole := biased.Sub(tanhRound)
					rest := whole.MulAdd(tanhLn2Rest, whole.MulAdd(tanhLn2, arg))
					square := rest.Mul(rest)
					even := tanhTerm11.MulAdd(square, tanhTerm9).MulAdd(square, tanhTerm7).MulAdd(square, tanhTerm5).MulAdd(square, tanhTerm3).MulAdd(square, tanhTerm1)
					odd := tanhTerm12.MulAdd(square, tanhTerm10).MulAdd(square, tanhTerm8).MulAdd(square, tanhTerm6).MulAdd(square, tanhTerm4).MulAdd(square, tanhTerm2)
					series := odd.MulAdd(rest, even).MulAdd(square, rest)
					power := shiftUpSimd64(biased, 52)
					grown := series.MulAdd(power, power.Sub(tanhTerm0))
					v = bitOrSimd64(grown.Div(grown.Add(tanhTwo)), signBit)
				}
				storeSimd64(dst, i+0*lanesSimd64, v)
				sum = v.MulAdd(v, sum)
			}
			{
				v := loadSimd64(src, i+1*lanesSimd64)
				{
					signBit := bitAndSimd64(v, tanhSign)
					arg := bitXorSimd64(v, signBit)
					arg = tanhLimit.IfElse(arg.Greater(tanhLimit), arg)
					arg = arg.Add(arg)
					biased := arg.MulAdd(tanhLog2, tanhRound)
					whole := biased.Sub(tanhRound)
					rest := whole.MulAdd(tanhLn2Rest, whole.MulAdd(tanhLn2, arg))
					square := rest.Mul(rest)
					even := tanhTerm11.MulAdd(square, tanhTerm9).MulAdd(square, tanhTerm7).MulAdd(square, tanhTerm5).MulAdd(square, tanhTerm3).MulAdd(square, tanhTerm1)
					odd := tanhTerm12.MulAdd(square, tanhTerm10).MulAdd(square, tanhTerm8).MulAdd(square, tanhTerm6).MulAdd(square, tanhTerm4).MulAdd(square, tanhTerm2)
					series := odd.MulAdd(rest, even).MulAdd(square, rest)
					power := shiftUpSimd64(biased, 52)
					grown := series.MulAdd(power, power.Sub(tanhTerm0))
					v = bitOrSimd64(grown.Div(grown.Add(tanhTwo)), signBit)
				}
				storeSimd64(dst, i+1*lanesSimd64, v)
				sum = v.MulAdd(v, sum)
			}
			{
				v := loadSimd64(src, i+2*lanesSimd64)
				{
					signBit := bitAndSimd64(v, tanhSign)
					arg := bitXorSimd64(v, signBit)
					arg = tanhLimit.IfElse(arg.Greater(tanhLimit), arg)
					arg = arg.Add(arg)
					biased := arg.MulAdd(tanhLog2, tanhRound)
					whole := biased.Sub(tanhRound)
					rest := whole.MulAdd(tanhLn2Rest, whole.MulAdd(tanhLn2, arg))
					square := rest.Mul(rest)
					even := tanhTerm11.MulAdd(square, tanhTerm9).MulAdd(square, tanhTerm7).MulAdd(square, tanhTerm5).MulAdd(square, tanhTerm3).MulAdd(square, tanhTerm1)
					odd := tanhTerm12.MulAdd(square, tanhTerm10).MulAdd(square, tanhTerm8).MulAdd(square, tanhTerm6).MulAdd(square, tanhTerm4).MulAdd(square, tanhTerm2)
					series := odd.MulAdd(rest, even).MulAdd(square, rest)
					power := shiftUpSimd64(biased, 52)
					grown := series.MulAdd(power, power.Sub(tanhTerm0))
					v = bitOrSimd64(grown.Div(grown.Add(tanhTwo)), signBit)
				}
				storeSimd64(dst, i+2*lanesSimd64, v)
				sum = v.MulAdd(v, sum)
			}
			{
				v := loadSimd64(src, i+3*lanesSimd64)
				{
					signBit := bitAndSimd64(v, tanhSign)
					arg := bitXorSimd64(v, signBit)
					arg = tanhLimit.IfElse(arg.Greater(tanhLimit), arg)
					arg = arg.Add(arg)
					biased := arg.MulAdd(tanhLog2, tanhRound)
					whole := biased.Sub(tanhRound)
					rest := whole.MulAdd(tanhLn2Rest, whole.MulAdd(tanhLn2, arg))
					square := rest.Mul(rest)
					even := tanhTerm11.MulAdd(square, tanhTerm9).MulAdd(square, tanhTerm7).MulAdd(square, tanhTerm5).MulAdd(square, tanhTerm3).MulAdd(square, tanhTerm1)
					odd := tanhTerm12.MulAdd(square, tanhTerm10).MulAdd(square, tanhTerm8).MulAdd(square, tanhTerm6).MulAdd(square, tanhTerm4).MulAdd(square, tanhTerm2)
					series := odd.MulAdd(rest, even).MulAdd(square, rest)
					power := shiftUpSimd64(biased, 52)
					grown := series.MulAdd(power, power.Sub(tanhTerm0))
					v = bitOrSimd64(grown.Div(grown.Add(tanhTwo)), signBit)
				}
				storeSimd64(dst, i+3*lanesSimd64, v)
				sum = v.MulAdd(v, sum)
			}
		}
		for ; i+lanesSimd64 <= end; i += lanesSimd64 {
			v := loadSimd64(src, i)
			{
				signBit := bitAndSimd64(v, tanhSign)
				arg := bitXorSimd64(v, signBit)
				arg = tanhLimit.IfElse(arg.Greater(tanhLimit), arg)
				arg = arg.Add(arg)
				biased := arg.MulAdd(tanhLog2, tanhRound)
				whole := biased.Sub(tanhRound)
				rest := whole.MulAdd(tanhLn2Rest, whole.MulAdd(tanhLn2, arg))
				square := rest.Mul(rest)
				even := tanhTerm11.MulAdd(square, tanhTerm9).MulAdd(square, tanhTerm7).MulAdd(square, tanhTerm5).MulAdd(square, tanhTerm3).MulAdd(square, tanhTerm1)
				odd := tanhTerm12.MulAdd(square, tanhTerm10).MulAdd(square, tanhTerm8).MulAdd(square, tanhTerm6).MulAdd(square, tanhTerm4).MulAdd(square, tanhTerm2)
				series := odd.MulAdd(rest, even).MulAdd(square, rest)
				power := shiftUpSimd64(biased, 52)
				grown := series.MulAdd(power, power.Sub(tanhTerm0))
				v = bitOrSimd64(grown.Div(grown.Add(tanhTwo)), signBit)
			}
			storeSimd64(dst, i, v)
			sum = v.MulAdd(v, sum)
		}
		if i < end {
			v := loadPartSimd64(src, i, end-i)
			{
				signBit := bitAndSimd64(v, tanhSign)
				arg := bitXorSimd64(v, signBit)
				arg = tanhLimit.IfElse(arg.Greater(tanhLimit), arg)
				arg = arg.Add(arg)
				biased := arg.MulAdd(tanhLog2, tanhRound)
				whole := biased.Sub(tanhRound)
				rest := whole.MulAdd(tanhLn2Rest, whole.MulAdd(tanhLn2, arg))
				square := rest.Mul(rest)
				even := tanhTerm11.MulAdd(square, tanhTerm9).MulAdd(square, tanhTerm7).MulAdd(square, tanhTerm5).MulAdd(square, tanhTerm3).MulAdd(square, tanhTerm1)
				odd := tanhTerm12.MulAdd(square, tanhTerm10).MulAdd(square, tanhTerm8).MulAdd(square, tanhTerm6).MulAdd(square, tanhTerm4).MulAdd(square, tanhTerm2)
				series := odd.MulAdd(rest, even).MulAdd(square, rest)
				power := shiftUpSimd64(biased, 52)
				grown := series.MulAdd(power, power.Sub(tanhTerm0))
				v = bitOrSimd64(grown.Div(grown.Add(tanhTwo)), signBit)
			}
			storePartSimd64(dst, i, end-i, v)
			sum = v.MulAdd(v, sum)
		}
	}
	return totalSimd64(sum)
}

func shapeSumsSimd64(x []float64) (float64, float64, float64, float64) {
	var third, fourth, odd, even vSimd64
	one, limit := splatSimd64(1), splatSimd64(36)
	c1, c2, c3, c4, c5, c6 := splatSimd64(1.0/8), splatSimd64(1.0/(2<<6)), splatSimd64(1.0/(6<<9)), splatSimd64(1.0/(24<<12)), splatSimd64(1.0/(120<<15)), splatSimd64(1.25/(720<<18))
	{
		i, end := 0, len(x)
		for ; i+4*lanesSimd64 <= end; i += 4 * lanesSimd64 {
			{
				v := loadSimd64(x, i+0*lanesSimd64)
				s := v.Mul(v)
				third, fourth = s.MulAdd(v, third), s.MulAdd(s, fourth)
				s = limit.IfElse(s.Greater(limit), s)
				e := c6.MulAdd(s, c5).MulAdd(s, c4).MulAdd(s, c3).MulAdd(s, c2).MulAdd(s, c1).MulAdd(s, one)
				e = e.Mul(e)
				e = one.Div(e.Mul(e))
				odd, even = e.MulAdd(v, odd), e.Sub(one).Add(even)
			}
			{
				v := loadSimd64(x, i+1*lanesSimd64)
				s := v.Mul(v)
				third, fourth = s.MulAdd(v, third), s.MulAdd(s, fourth)
				s = limit.IfElse(s.Greater(limit), s)
				e := c6.MulAdd(s, c5).MulAdd(s, c4).MulAdd(s, c3).MulAdd(s, c2).MulAdd(s, c1).MulAdd(s, one)
				e = e.Mul(e)
				e = one.Div(e.Mul(e))
				odd, even = e.MulAdd(v, odd), e.Sub(one).Add(even)
			}
			{
				v := loadSimd64(x, i+2*lanesSimd64)
				s := v.Mul(v)
				third, fourth = s.MulAdd(v, third), s.MulAdd(s, fourth)
				s = limit.IfElse(s.Greater(limit), s)
				e := c6.MulAdd(s, c5).MulAdd(s, c4).MulAdd(s, c3).MulAdd(s, c2).MulAdd(s, c1).MulAdd(s, one)
				e = e.Mul(e)
				e = one.Div(e.Mul(e))
				odd, even = e.MulAdd(v, odd), e.Sub(one).Add(even)
			}
			{
				v := loadSimd64(x, i+3*lanesSimd64)
				s := v.Mul(v)
				third, fourth = s.MulAdd(v, third), s.MulAdd(s, fourth)
				s = limit.IfElse(s.Greater(limit), s)
				e := c6.MulAdd(s, c5).MulAdd(s, c4).MulAdd(s, c3).MulAdd(s, c2).MulAdd(s, c1).MulAdd(s, one)
				e = e.Mul(e)
				e = one.Div(e.Mul(e))
				odd, even = e.MulAdd(v, odd), e.Sub(one).Add(even)
			}
		}
		for ; i+lanesSimd64 <= end; i += lanesSimd64 {
			v := loadSimd64(x, i)
			s := v.Mul(v)
			third, fourth = s.MulAdd(v, third), s.MulAdd(s, fourth)
			s = limit.IfElse(s.Greater(limit), s)
			e := c6.MulAdd(s, c5).MulAdd(s, c4).MulAdd(s, c3).MulAdd(s, c2).MulAdd(s, c1).MulAdd(s, one)
			e = e.Mul(e)
			e = one.Div(e.Mul(e))
			odd, even = e.MulAdd(v, odd), e.Sub(one).Add(even)
		}
		if i < end {
			v := loadPartSimd64(x, i, end-i)
			s := v.Mul(v)
			third, fourth = s.MulAdd(v, third), s.MulAdd(s, fourth)
			s = limit.IfElse(s.Greater(limit), s)
			e := c6.MulAdd(s, c5).MulAdd(s, c4).MulAdd(s, c3).MulAdd(s, c2).MulAdd(s, c1).MulAdd(s, one)
			e = e.Mul(e)
			e = one.Div(e.Mul(e))
			odd, even = e.MulAdd(v, odd), e.Sub(one).Add(even)
		}
	}
	return totalSimd64(third), totalSimd64(fourth), totalSimd64(odd), totalSimd64(even)
}

func mix2Simd64(dst, w, src *Matrix[float64]) {
	x0 := src.Row(0)
	x1 := src.Row(1)
	for r := range dst.Rows {
		y, weights := dst.Row(r), w.Row(r)
		w0 := splatSimd64(weights[0])
		w1 := splatSimd64(weights[1])
		{
			i, end := 0, len(y)
			for ; i+8*lanesSimd64 <= end; i += 8 * lanesSimd64 {
				{
					v := w0.Mul(loadSimd64(x0, i+0*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+0*lanesSimd64), v)
					storeSimd64(y, i+0*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+1*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+1*lanesSimd64), v)
					storeSimd64(y, i+1*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+2*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+2*lanesSimd64), v)
					storeSimd64(y, i+2*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+3*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+3*lanesSimd64), v)
					storeSimd64(y, i+3*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+4*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+4*lanesSimd64), v)
					storeSimd64(y, i+4*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+5*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+5*lanesSimd64), v)
					storeSimd64(y, i+5*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+6*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+6*lanesSimd64), v)
					storeSimd64(y, i+6*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+7*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+7*lanesSimd64), v)
					storeSimd64(y, i+7*lanesSimd64, v)
				}
			}
			for ; i+lanesSimd64 <= end; i += lanesSimd64 {
				v := w0.Mul(loadSimd64(x0, i))
				v = w1.MulAdd(loadSimd64(x1, i), v)
				storeSimd64(y, i, v)
			}
			if i < end {
				v := w0.Mul(loadPartSimd64(x0, i, end-i))
				v = w1.MulAdd(loadPartSimd64(x1, i, end-i), v)
				storePartSimd64(y, i, end-i, v)
			}
		}
	}
}

func mix3Simd64(dst, w, src *Matrix[float64]) {
	x0 := src.Row(0)
	x1 := src.Row(1)
	x2 := src.Row(2)
	for r := range dst.Rows {
		y, weights := dst.Row(r), w.Row(r)
		w0 := splatSimd64(weights[0])
		w1 := splatSimd64(weights[1])
		w2 := splatSimd64(weights[2])
		{
			i, end := 0, len(y)
			for ; i+8*lanesSimd64 <= end; i += 8 * lanesSimd64 {
				{
					v := w0.Mul(loadSimd64(x0, i+0*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+0*lanesSimd64), v)
					v = w2.MulAdd(loadSimd64(x2, i+0*lanesSimd64), v)
					storeSimd64(y, i+0*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+1*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+1*lanesSimd64), v)
					v = w2.MulAdd(loadSimd64(x2, i+1*lanesSimd64), v)
					storeSimd64(y, i+1*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+2*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+2*lanesSimd64), v)
					v = w2.MulAdd(loadSimd64(x2, i+2*lanesSimd64), v)
					storeSimd64(y, i+2*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+3*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+3*lanesSimd64), v)
					v = w2.MulAdd(loadSimd64(x2, i+3*lanesSimd64), v)
					storeSimd64(y, i+3*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+4*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+4*lanesSimd64), v)
					v = w2.MulAdd(loadSimd64(x2, i+4*lanesSimd64), v)
					storeSimd64(y, i+4*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+5*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+5*lanesSimd64), v)
					v = w2.MulAdd(loadSimd64(x2, i+5*lanesSimd64), v)
					storeSimd64(y, i+5*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+6*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+6*lanesSimd64), v)
					v = w2.MulAdd(loadSimd64(x2, i+6*lanesSimd64), v)
					storeSimd64(y, i+6*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+7*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+7*lanesSimd64), v)
					v = w2.MulAdd(loadSimd64(x2, i+7*lanesSimd64), v)
					storeSimd64(y, i+7*lanesSimd64, v)
				}
			}
			for ; i+lanesSimd64 <= end; i += lanesSimd64 {
				v := w0.Mul(loadSimd64(x0, i))
				v = w1.MulAdd(loadSimd64(x1, i), v)
				v = w2.MulAdd(loadSimd64(x2, i), v)
				storeSimd64(y, i, v)
			}
			if i < end {
				v := w0.Mul(loadPartSimd64(x0, i, end-i))
				v = w1.MulAdd(loadPartSimd64(x1, i, end-i), v)
				v = w2.MulAdd(loadPartSimd64(x2, i, end-i), v)
				storePartSimd64(y, i, end-i, v)
			}
		}
	}
}

func mix4Simd64(dst, w, src *Matrix[float64]) {
	x0 := src.Row(0)
	x1 := src.Row(1)
	x2 := src.Row(2)
	x3 := src.Row(3)
	for r := range dst.Rows {
		y, weights := dst.Row(r), w.Row(r)
		w0 := splatSimd64(weights[0])
		w1 := splatSimd64(weights[1])
		w2 := splatSimd64(weights[2])
		w3 := splatSimd64(weights[3])
		{
			i, end := 0, len(y)
			for ; i+8*lanesSimd64 <= end; i += 8 * lanesSimd64 {
				{
					v := w0.Mul(loadSimd64(x0, i+0*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+0*lanesSimd64), v)
					v = w2.MulAdd(loadSimd64(x2, i+0*lanesSimd64), v)
					v = w3.MulAdd(loadSimd64(x3, i+0*lanesSimd64), v)
					storeSimd64(y, i+0*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+1*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+1*lanesSimd64), v)
					v = w2.MulAdd(loadSimd64(x2, i+1*lanesSimd64), v)
					v = w3.MulAdd(loadSimd64(x3, i+1*lanesSimd64), v)
					storeSimd64(y, i+1*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+2*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+2*lanesSimd64), v)
					v = w2.MulAdd(loadSimd64(x2, i+2*lanesSimd64), v)
					v = w3.MulAdd(loadSimd64(x3, i+2*lanesSimd64), v)
					storeSimd64(y, i+2*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+3*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+3*lanesSimd64), v)
					v = w2.MulAdd(loadSimd64(x2, i+3*lanesSimd64), v)
					v = w3.MulAdd(loadSimd64(x3, i+3*lanesSimd64), v)
					storeSimd64(y, i+3*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+4*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+4*lanesSimd64), v)
					v = w2.MulAdd(loadSimd64(x2, i+4*lanesSimd64), v)
					v = w3.MulAdd(loadSimd64(x3, i+4*lanesSimd64), v)
					storeSimd64(y, i+4*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+5*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+5*lanesSimd64), v)
					v = w2.MulAdd(loadSimd64(x2, i+5*lanesSimd64), v)
					v = w3.MulAdd(loadSimd64(x3, i+5*lanesSimd64), v)
					storeSimd64(y, i+5*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+6*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+6*lanesSimd64), v)
					v = w2.MulAdd(loadSimd64(x2, i+6*lanesSimd64), v)
					v = w3.MulAdd(loadSimd64(x3, i+6*lanesSimd64), v)
					storeSimd64(y, i+6*lanesSimd64, v)
				}
				{
					v := w0.Mul(loadSimd64(x0, i+7*lanesSimd64))
					v = w1.MulAdd(loadSimd64(x1, i+7*lanesSimd64), v)
					v = w2.MulAdd(loadSimd64(x2, i+7*lanesSimd64), v)
					v = w3.MulAdd(loadSimd64(x3, i+7*lanesSimd64), v)
					storeSimd64(y, i+7*lanesSimd64, v)
				}
			}
			for ; i+lanesSimd64 <= end; i += lanesSimd64 {
				v := w0.Mul(loadSimd64(x0, i))
				v = w1.MulAdd(loadSimd64(x1, i), v)
				v = w2.MulAdd(loadSimd64(x2, i), v)
				v = w3.MulAdd(loadSimd64(x3, i), v)
				storeSimd64(y, i, v)
			}
			if i < end {
				v := w0.Mul(loadPartSimd64(x0, i, end-i))
				v = w1.MulAdd(loadPartSimd64(x1, i, end-i), v)
				v = w2.MulAdd(loadPartSimd64(x2, i, end-i), v)
				v = w3.MulAdd(loadPartSimd64(x3, i, end-i), v)
				storePartSimd64(y, i, end-i, v)
			}
		}
	}
}

func cross2Simd64(sum, a, b *Matrix[float64], r, count int) {
	both := r+1 < a.Rows
	a0, a1 := a.Row(r), a.Row(min(r+1, a.Rows-1))
	for c, last := 0, count-1; c <= last; c += 2 {
		b0 := b.Data[min(c+0, last)*b.Stride:]
		var sum00, sum10 vSimd64
		b1 := b.Data[min(c+1, last)*b.Stride:]
		var sum01, sum11 vSimd64
		{
			i, end := 0, len(a0)
			for ; i+8*lanesSimd64 <= end; i += 8 * lanesSimd64 {
				{
					x0, x1 := loadSimd64(a0, i+0*lanesSimd64), loadSimd64(a1, i+0*lanesSimd64)
					y0 := loadSimd64(b0, i+0*lanesSimd64)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd64(b1, i+0*lanesSimd64)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				}
				{
					x0, x1 := loadSimd64(a0, i+1*lanesSimd64), loadSimd64(a1, i+1*lanesSimd64)
					y0 := loadSimd64(b0, i+1*lanesSimd64)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd64(b1, i+1*lanesSimd64)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				}
				{
					x0, x1 := loadSimd64(a0, i+2*lanesSimd64), loadSimd64(a1, i+2*lanesSimd64)
					y0 := loadSimd64(b0, i+2*lanesSimd64)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd64(b1, i+2*lanesSimd64)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				}
				{
					x0, x1 := loadSimd64(a0, i+3*lanesSimd64), loadSimd64(a1, i+3*lanesSimd64)
					y0 := loadSimd64(b0, i+3*lanesSimd64)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd64(b1, i+3*lanesSimd64)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				}
				{
					x0, x1 := loadSimd64(a0, i+4*lanesSimd64), loadSimd64(a1, i+4*lanesSimd64)
					y0 := loadSimd64(b0, i+4*lanesSimd64)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd64(b1, i+4*lanesSimd64)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				}
				{
					x0, x1 := loadSimd64(a0, i+5*lanesSimd64), loadSimd64(a1, i+5*lanesSimd64)
					y0 := loadSimd64(b0, i+5*lanesSimd64)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd64(b1, i+5*lanesSimd64)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				}
				{
					x0, x1 := loadSimd64(a0, i+6*lanesSimd64), loadSimd64(a1, i+6*lanesSimd64)
					y0 := loadSimd64(b0, i+6*lanesSimd64)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd64(b1, i+6*lanesSimd64)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				}
				{
					x0, x1 := loadSimd64(a0, i+7*lanesSimd64), loadSimd64(a1, i+7*lanesSimd64)
					y0 := loadSimd64(b0, i+7*lanesSimd64)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd64(b1, i+7*lanesSimd64)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				}
			}
			for ; i+lanesSimd64 <= end; i += lanesSimd64 {
				x0, x1 := loadSimd64(a0, i), loadSimd64(a1, i)
				y0 := loadSimd64(b0, i)
				sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
				y1 := loadSimd64(b1, i)
				sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
			}
			if i < end {
				x0, x1 := loadPartSimd64(a0, i, end-i), loadPartSimd64(a1, i, end-i)
				y0 := loadPartSimd64(b0, i, end-i)
				sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
				y1 := loadPartSimd64(b1, i, end-i)
				sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
			}
		}
		upper := [2]float64{totalSimd64(sum00), totalSimd64(sum01)}
		lower := [2]float64{totalSimd64(sum10), totalSimd64(sum11)}
		to := sum.Data[r*sum.Stride+c:]
		if both && c+2 <= count {
			first, second := (*[2]float64)(to), (*[2]float64)(to[sum.Stride:])
			first[0] += upper[0]
			second[0] += lower[0]
			first[1] += upper[1]
			second[1] += lower[1]
			continue
		}
		for j := range min(2, count-c) {
			if to[j] += upper[j]; both {
				to[sum.Stride+j] += lower[j]
			}
		}
	}
}

func cross4Simd64(sum, a, b *Matrix[float64], r, count int) {
	both := r+1 < a.Rows
	a0, a1 := a.Row(r), a.Row(min(r+1, a.Rows-1))
	for c, last := 0, count-1; c <= last; c += 4 {
		b0 := b.Data[min(c+0, last)*b.Stride:]
		var sum00, sum10 vSimd64
		b1 := b.Data[min(c+1, last)*b.Stride:]
		var sum01, sum11 vSimd64
		b2 := b.Data[min(c+2, last)*b.Stride:]
		var sum02, sum12 vSimd64
		b3 := b.Data[min(c+3, last)*b.Stride:]
		var sum03, sum13 vSimd64
		{
			i, end := 0, len(a0)
			for ; i+8*lanesSimd64 <= end; i += 8 * lanesSimd64 {
				{
					x0, x1 := loadSimd64(a0, i+0*lanesSimd64), loadSimd64(a1, i+0*lanesSimd64)
					y0 := loadSimd64(b0, i+0*lanesSimd64)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd64(b1, i+0*lanesSimd64)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
					y2 := loadSimd64(b2, i+0*lanesSimd64)
					sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
					y3 := loadSimd64(b3, i+0*lanesSimd64)
					sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
				}
				{
					x0, x1 := loadSimd64(a0, i+1*lanesSimd64), loadSimd64(a1, i+1*lanesSimd64)
					y0 := loadSimd64(b0, i+1*lanesSimd64)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd64(b1, i+1*lanesSimd64)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
					y2 := loadSimd64(b2, i+1*lanesSimd64)
					sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
					y3 := loadSimd64(b3, i+1*lanesSimd64)
					sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
				}
				{
					x0, x1 := loadSimd64(a0, i+2*lanesSimd64), loadSimd64(a1, i+2*lanesSimd64)
					y0 := loadSimd64(b0, i+2*lanesSimd64)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd64(b1, i+2*lanesSimd64)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
					y2 := loadSimd64(b2, i+2*lanesSimd64)
					sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
					y3 := loadSimd64(b3, i+2*lanesSimd64)
					sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
				}
				{
					x0, x1 := loadSimd64(a0, i+3*lanesSimd64), loadSimd64(a1, i+3*lanesSimd64)
					y0 := loadSimd64(b0, i+3*lanesSimd64)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd64(b1, i+3*lanesSimd64)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
					y2 := loadSimd64(b2, i+3*lanesSimd64)
					sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
					y3 := loadSimd64(b3, i+3*lanesSimd64)
					sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
				}
				{
					x0, x1 := loadSimd64(a0, i+4*lanesSimd64), loadSimd64(a1, i+4*lanesSimd64)
					y0 := loadSimd64(b0, i+4*lanesSimd64)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd64(b1, i+4*lanesSimd64)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
					y2 := loadSimd64(b2, i+4*lanesSimd64)
					sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
					y3 := loadSimd64(b3, i+4*lanesSimd64)
					sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
				}
				{
					x0, x1 := loadSimd64(a0, i+5*lanesSimd64), loadSimd64(a1, i+5*lanesSimd64)
					y0 := loadSimd64(b0, i+5*lanesSimd64)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd64(b1, i+5*lanesSimd64)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
					y2 := loadSimd64(b2, i+5*lanesSimd64)
					sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
					y3 := loadSimd64(b3, i+5*lanesSimd64)
					sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
				}
				{
					x0, x1 := loadSimd64(a0, i+6*lanesSimd64), loadSimd64(a1, i+6*lanesSimd64)
					y0 := loadSimd64(b0, i+6*lanesSimd64)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd64(b1, i+6*lanesSimd64)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
					y2 := loadSimd64(b2, i+6*lanesSimd64)
					sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
					y3 := loadSimd64(b3, i+6*lanesSimd64)
					sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
				}
				{
					x0, x1 := loadSimd64(a0, i+7*lanesSimd64), loadSimd64(a1, i+7*lanesSimd64)
					y0 := loadSimd64(b0, i+7*lanesSimd64)
					sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
					y1 := loadSimd64(b1, i+7*lanesSimd64)
					sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
					y2 := loadSimd64(b2, i+7*lanesSimd64)
					sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
					y3 := loadSimd64(b3, i+7*lanesSimd64)
					sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
				}
			}
			for ; i+lanesSimd64 <= end; i += lanesSimd64 {
				x0, x1 := loadSimd64(a0, i), loadSimd64(a1, i)
				y0 := loadSimd64(b0, i)
				sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
				y1 := loadSimd64(b1, i)
				sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				y2 := loadSimd64(b2, i)
				sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
				y3 := loadSimd64(b3, i)
				sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
			}
			if i < end {
				x0, x1 := loadPartSimd64(a0, i, end-i), loadPartSimd64(a1, i, end-i)
				y0 := loadPartSimd64(b0, i, end-i)
				sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
				y1 := loadPartSimd64(b1, i, end-i)
				sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				y2 := loadPartSimd64(b2, i, end-i)
				sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
				y3 := loadPartSimd64(b3, i, end-i)
				sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
			}
		}
		upper := [4]float64{totalSimd64(sum00), totalSimd64(sum01), totalSimd64(sum02), totalSimd64(sum03)}
		lower := [4]float64{totalSimd64(sum10), totalSimd64(sum11), totalSimd64(sum12), totalSimd64(sum13)}
		to := sum.Data[r*sum.Stride+c:]
		if both && c+4 <= count {
			first, second := (*[4]float64)(to), (*[4]float64)(to[sum.Stride:])
			first[0] += upper[0]
			second[0] += lower[0]
			first[1] += upper[1]
			second[1] += lower[1]
			first[2] += upper[2]
			second[2] += lower[2]
			first[3] += upper[3]
			second[3] += lower[3]
			continue
		}
		for j := range min(4, count-c) {
			if to[j] += upper[j]; both {
				to[sum.Stride+j] += lower[j]
			}
		}
	}
}

func multiplyPlain32(dst, a, b []float32) {
	mustFit(len(a) >= len(dst) && len(b) >= len(dst))
	{
		i, end := 0, len(dst)
		for ; i+lanesPlain32 <= end; i += lanesPlain32 {
			storePlain32(dst, i, loadPlain32(a, i).Mul(loadPlain32(b, i)))
		}
	}
}

func shiftPlain32(x []float32, origin, gain float32) {
	o, g := splatPlain32(origin), splatPlain32(gain)
	{
		i, end := 0, len(x)
		for ; i+lanesPlain32 <= end; i += lanesPlain32 {
			storePlain32(x, i, loadPlain32(x, i).Sub(o).Mul(g))
		}
	}
}

func tanhEnergyPlain32(dst, src []float32) float32 {
	mustFit(len(dst) >= len(src))
	var sum vPlain32
	{
		i, end := 0, len(src)
		for ; i+lanesPlain32 <= end; i += lanesPlain32 {
			v := loadPlain32(src, i)
			v = vPlain32(math.Tanh(float64(v)))
			storePlain32(dst, i, v)
			sum = v.MulAdd(v, sum)
		}
	}
	return totalPlain32(sum)
}

func shapeSumsPlain32(x []float32) (float32, float32, float32, float32) {
	var third, fourth, odd, even vPlain32
	one, limit := splatPlain32(1), splatPlain32(36)
	c1, c2, c3, c4, c5, c6 := splatPlain32(1.0/8), splatPlain32(1.0/(2<<6)), splatPlain32(1.0/(6<<9)), splatPlain32(1.0/(24<<12)), splatPlain32(1.0/(120<<15)), splatPlain32(1.25/(720<<18))
	{
		i, end := 0, len(x)
		for ; i+lanesPlain32 <= end; i += lanesPlain32 {
			v := loadPlain32(x, i)
			s := v.Mul(v)
			third, fourth = s.MulAdd(v, third), s.MulAdd(s, fourth)
			s = limit.IfElse(s.Greater(limit), s)
			e := c6.MulAdd(s, c5).MulAdd(s, c4).MulAdd(s, c3).MulAdd(s, c2).MulAdd(s, c1).MulAdd(s, one)
			e = e.Mul(e)
			e = one.Div(e.Mul(e))
			odd, even = e.MulAdd(v, odd), e.Sub(one).Add(even)
		}
	}
	return totalPlain32(third), totalPlain32(fourth), totalPlain32(odd), totalPlain32(even)
}

func mix2Plain32(dst, w, src *Matrix[float32]) {
	x0 := src.Row(0)
	x1 := src.Row(1)
	for r := range dst.Rows {
		y, weights := dst.Row(r), w.Row(r)
		w0 := splatPlain32(weights[0])
		w1 := splatPlain32(weights[1])
		{
			i, end := 0, len(y)
			for ; i+lanesPlain32 <= end; i += lanesPlain32 {
				v := w0.Mul(loadPlain32(x0, i))
				v = w1.MulAdd(loadPlain32(x1, i), v)
				storePlain32(y, i, v)
			}
		}
	}
}

func mix3Plain32(dst, w, src *Matrix[float32]) {
	x0 := src.Row(0)
	x1 := src.Row(1)
	x2 := src.Row(2)
	for r := range dst.Rows {
		y, weights := dst.Row(r), w.Row(r)
		w0 := splatPlain32(weights[0])
		w1 := splatPlain32(weights[1])
		w2 := splatPlain32(weights[2])
		{
			i, end := 0, len(y)
			for ; i+lanesPlain32 <= end; i += lanesPlain32 {
				v := w0.Mul(loadPlain32(x0, i))
				v = w1.MulAdd(loadPlain32(x1, i), v)
				v = w2.MulAdd(loadPlain32(x2, i), v)
				storePlain32(y, i, v)
			}
		}
	}
}

func mix4Plain32(dst, w, src *Matrix[float32]) {
	x0 := src.Row(0)
	x1 := src.Row(1)
	x2 := src.Row(2)
	x3 := src.Row(3)
	for r := range dst.Rows {
		y, weights := dst.Row(r), w.Row(r)
		w0 := splatPlain32(weights[0])
		w1 := splatPlain32(weights[1])
		w2 := splatPlain32(weights[2])
		w3 := splatPlain32(weights[3])
		{
			i, end := 0, len(y)
			for ; i+lanesPlain32 <= end; i += lanesPlain32 {
				v := w0.Mul(loadPlain32(x0, i))
				v = w1.MulAdd(loadPlain32(x1, i), v)
				v = w2.MulAdd(loadPlain32(x2, i), v)
				v = w3.MulAdd(loadPlain32(x3, i), v)
				storePlain32(y, i, v)
			}
		}
	}
}

func cross2Plain32(sum, a, b *Matrix[float32], r, count int) {
	both := r+1 < a.Rows
	a0, a1 := a.Row(r), a.Row(min(r+1, a.Rows-1))
	for c, last := 0, count-1; c <= last; c += 2 {
		b0 := b.Data[min(c+0, last)*b.Stride:]
		var sum00, sum10 vPlain32
		b1 := b.Data[min(c+1, last)*b.Stride:]
		var sum01, sum11 vPlain32
		{
			i, end := 0, len(a0)
			for ; i+lanesPlain32 <= end; i += lanesPlain32 {
				x0, x1 := loadPlain32(a0, i), loadPlain32(a1, i)
				y0 := loadPlain32(b0, i)
				sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
				y1 := loadPlain32(b1, i)
				sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
			}
		}
		upper := [2]float32{totalPlain32(sum00), totalPlain32(sum01)}
		lower := [2]float32{totalPlain32(sum10), totalPlain32(sum11)}
		to := sum.Data[r*sum.Stride+c:]
		if both && c+2 <= count {
			first, second := (*[2]float32)(to), (*[2]float32)(to[sum.Stride:])
			first[0] += upper[0]
			second[0] += lower[0]
			first[1] += upper[1]
			second[1] += lower[1]
			continue
		}
		for j := range min(2, count-c) {
			if to[j] += upper[j]; both {
				to[sum.Stride+j] += lower[j]
			}
		}
	}
}

func cross4Plain32(sum, a, b *Matrix[float32], r, count int) {
	both := r+1 < a.Rows
	a0, a1 := a.Row(r), a.Row(min(r+1, a.Rows-1))
	for c, last := 0, count-1; c <= last; c += 4 {
		b0 := b.Data[min(c+0, last)*b.Stride:]
		var sum00, sum10 vPlain32
		b1 := b.Data[min(c+1, last)*b.Stride:]
		var sum01, sum11 vPlain32
		b2 := b.Data[min(c+2, last)*b.Stride:]
		var sum02, sum12 vPlain32
		b3 := b.Data[min(c+3, last)*b.Stride:]
		var sum03, sum13 vPlain32
		{
			i, end := 0, len(a0)
			for ; i+lanesPlain32 <= end; i += lanesPlain32 {
				x0, x1 := loadPlain32(a0, i), loadPlain32(a1, i)
				y0 := loadPlain32(b0, i)
				sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
				y1 := loadPlain32(b1, i)
				sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				y2 := loadPlain32(b2, i)
				sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
				y3 := loadPlain32(b3, i)
				sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
			}
		}
		upper := [4]float32{totalPlain32(sum00), totalPlain32(sum01), totalPlain32(sum02), totalPlain32(sum03)}
		lower := [4]float32{totalPlain32(sum10), totalPlain32(sum11), totalPlain32(sum12), totalPlain32(sum13)}
		to := sum.Data[r*sum.Stride+c:]
		if both && c+4 <= count {
			first, second := (*[4]float32)(to), (*[4]float32)(to[sum.Stride:])
			first[0] += upper[0]
			second[0] += lower[0]
			first[1] += upper[1]
			second[1] += lower[1]
			first[2] += upper[2]
			second[2] += lower[2]
			first[3] += upper[3]
			second[3] += lower[3]
			continue
		}
		for j := range min(4, count-c) {
			if to[j] += upper[j]; both {
				to[sum.Stride+j] += lower[j]
			}
		}
	}
}

func multiplyPlain64(dst, a, b []float64) {
	mustFit(len(a) >= len(dst) && len(b) >= len(dst))
	{
		i, end := 0, len(dst)
		for ; i+lanesPlain64 <= end; i += lanesPlain64 {
			storePlain64(dst, i, loadPlain64(a, i).Mul(loadPlain64(b, i)))
		}
	}
}

func shiftPlain64(x []float64, origin, gain float64) {
	o, g := splatPlain64(origin), splatPlain64(gain)
	{
		i, end := 0, len(x)
		for ; i+lanesPlain64 <= end; i += lanesPlain64 {
			storePlain64(x, i, loadPlain64(x, i).Sub(o).Mul(g))
		}
	}
}

func tanhEnergyPlain64(dst, src []float64) float64 {
	mustFit(len(dst) >= len(src))
	var sum vPlain64
	{
		i, end := 0, len(src)
		for ; i+lanesPlain64 <= end; i += lanesPlain64 {
			v := loadPlain64(src, i)
			v = vPlain64(math.Tanh(float64(v)))
			storePlain64(dst, i, v)
			sum = v.MulAdd(v, sum)
		}
	}
	return totalPlain64(sum)
}

func shapeSumsPlain64(x []float64) (float64, float64, float64, float64) {
	var third, fourth, odd, even vPlain64
	one, limit := splatPlain64(1), splatPlain64(36)
	c1, c2, c3, c4, c5, c6 := splatPlain64(1.0/8), splatPlain64(1.0/(2<<6)), splatPlain64(1.0/(6<<9)), splatPlain64(1.0/(24<<12)), splatPlain64(1.0/(120<<15)), splatPlain64(1.25/(720<<18))
	{
		i, end := 0, len(x)
		for ; i+lanesPlain64 <= end; i += lanesPlain64 {
			v := loadPlain64(x, i)
			s := v.Mul(v)
			third, fourth = s.MulAdd(v, third), s.MulAdd(s, fourth)
			s = limit.IfElse(s.Greater(limit), s)
			e := c6.MulAdd(s, c5).MulAdd(s, c4).MulAdd(s, c3).MulAdd(s, c2).MulAdd(s, c1).MulAdd(s, one)
			e = e.Mul(e)
			e = one.Div(e.Mul(e))
			odd, even = e.MulAdd(v, odd), e.Sub(one).Add(even)
		}
	}
	return totalPlain64(third), totalPlain64(fourth), totalPlain64(odd), totalPlain64(even)
}

func mix2Plain64(dst, w, src *Matrix[float64]) {
	x0 := src.Row(0)
	x1 := src.Row(1)
	for r := range dst.Rows {
		y, weights := dst.Row(r), w.Row(r)
		w0 := splatPlain64(weights[0])
		w1 := splatPlain64(weights[1])
		{
			i, end := 0, len(y)
			for ; i+lanesPlain64 <= end; i += lanesPlain64 {
				v := w0.Mul(loadPlain64(x0, i))
				v = w1.MulAdd(loadPlain64(x1, i), v)
				storePlain64(y, i, v)
			}
		}
	}
}

func mix3Plain64(dst, w, src *Matrix[float64]) {
	x0 := src.Row(0)
	x1 := src.Row(1)
	x2 := src.Row(2)
	for r := range dst.Rows {
		y, weights := dst.Row(r), w.Row(r)
		w0 := splatPlain64(weights[0])
		w1 := splatPlain64(weights[1])
		w2 := splatPlain64(weights[2])
		{
			i, end := 0, len(y)
			for ; i+lanesPlain64 <= end; i += lanesPlain64 {
				v := w0.Mul(loadPlain64(x0, i))
				v = w1.MulAdd(loadPlain64(x1, i), v)
				v = w2.MulAdd(loadPlain64(x2, i), v)
				storePlain64(y, i, v)
			}
		}
	}
}

func mix4Plain64(dst, w, src *Matrix[float64]) {
	x0 := src.Row(0)
	x1 := src.Row(1)
	x2 := src.Row(2)
	x3 := src.Row(3)
	for r := range dst.Rows {
		y, weights := dst.Row(r), w.Row(r)
		w0 := splatPlain64(weights[0])
		w1 := splatPlain64(weights[1])
		w2 := splatPlain64(weights[2])
		w3 := splatPlain64(weights[3])
		{
			i, end := 0, len(y)
			for ; i+lanesPlain64 <= end; i += lanesPlain64 {
				v := w0.Mul(loadPlain64(x0, i))
				v = w1.MulAdd(loadPlain64(x1, i), v)
				v = w2.MulAdd(loadPlain64(x2, i), v)
				v = w3.MulAdd(loadPlain64(x3, i), v)
				storePlain64(y, i, v)
			}
		}
	}
}

func cross2Plain64(sum, a, b *Matrix[float64], r, count int) {
	both := r+1 < a.Rows
	a0, a1 := a.Row(r), a.Row(min(r+1, a.Rows-1))
	for c, last := 0, count-1; c <= last; c += 2 {
		b0 := b.Data[min(c+0, last)*b.Stride:]
		var sum00, sum10 vPlain64
		b1 := b.Data[min(c+1, last)*b.Stride:]
		var sum01, sum11 vPlain64
		{
			i, end := 0, len(a0)
			for ; i+lanesPlain64 <= end; i += lanesPlain64 {
				x0, x1 := loadPlain64(a0, i), loadPlain64(a1, i)
				y0 := loadPlain64(b0, i)
				sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
				y1 := loadPlain64(b1, i)
				sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
			}
		}
		upper := [2]float64{totalPlain64(sum00), totalPlain64(sum01)}
		lower := [2]float64{totalPlain64(sum10), totalPlain64(sum11)}
		to := sum.Data[r*sum.Stride+c:]
		if both && c+2 <= count {
			first, second := (*[2]float64)(to), (*[2]float64)(to[sum.Stride:])
			first[0] += upper[0]
			second[0] += lower[0]
			first[1] += upper[1]
			second[1] += lower[1]
			continue
		}
		for j := range min(2, count-c) {
			if to[j] += upper[j]; both {
				to[sum.Stride+j] += lower[j]
			}
		}
	}
}

func cross4Plain64(sum, a, b *Matrix[float64], r, count int) {
	both := r+1 < a.Rows
	a0, a1 := a.Row(r), a.Row(min(r+1, a.Rows-1))
	for c, last := 0, count-1; c <= last; c += 4 {
		b0 := b.Data[min(c+0, last)*b.Stride:]
		var sum00, sum10 vPlain64
		b1 := b.Data[min(c+1, last)*b.Stride:]
		var sum01, sum11 vPlain64
		b2 := b.Data[min(c+2, last)*b.Stride:]
		var sum02, sum12 vPlain64
		b3 := b.Data[min(c+3, last)*b.Stride:]
		var sum03, sum13 vPlain64
		{
			i, end := 0, len(a0)
			for ; i+lanesPlain64 <= end; i += lanesPlain64 {
				x0, x1 := loadPlain64(a0, i), loadPlain64(a1, i)
				y0 := loadPlain64(b0, i)
				sum00, sum10 = x0.MulAdd(y0, sum00), x1.MulAdd(y0, sum10)
				y1 := loadPlain64(b1, i)
				sum01, sum11 = x0.MulAdd(y1, sum01), x1.MulAdd(y1, sum11)
				y2 := loadPlain64(b2, i)
				sum02, sum12 = x0.MulAdd(y2, sum02), x1.MulAdd(y2, sum12)
				y3 := loadPlain64(b3, i)
				sum03, sum13 = x0.MulAdd(y3, sum03), x1.MulAdd(y3, sum13)
			}
		}
		upper := [4]float64{totalPlain64(sum00), totalPlain64(sum01), totalPlain64(sum02), totalPlain64(sum03)}
		lower := [4]float64{totalPlain64(sum10), totalPlain64(sum11), totalPlain64(sum12), totalPlain64(sum13)}
		to := sum.Data[r*sum.Stride+c:]
		if both && c+4 <= count {
			first, second := (*[4]float64)(to), (*[4]float64)(to[sum.Stride:])
			first[0] += upper[0]
			second[0] += lower[0]
			first[1] += upper[1]
			second[1] += lower[1]
			first[2] += upper[2]
			second[2] += lower[2]
			first[3] += upper[3]
			second[3] += lower[3]
			continue
		}
		for j := range min(4, count-c) {
			if to[j] += upper[j]; both {
				to[sum.Stride+j] += lower[j]
			}
		}
	}
}
