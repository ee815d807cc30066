// Code generated from loops/elementwise.tmpl. DO NOT EDIT.

package kernel

import "math"
import "unsafe"

// Exp sets dst[i] = exp(src[i]), to a few units in the last place. dst may be src.
func Exp[F Float](dst, src []F) {
	switch {
	case fast && single[F]():
		expSimd32(*(*[]float32)(unsafe.Pointer(&dst)), *(*[]float32)(unsafe.Pointer(&src)))
		leaveVectors()
	case fast:
		expSimd64(*(*[]float64)(unsafe.Pointer(&dst)), *(*[]float64)(unsafe.Pointer(&src)))
		leaveVectors()
	case single[F]():
		expPlain32(*(*[]float32)(unsafe.Pointer(&dst)), *(*[]float32)(unsafe.Pointer(&src)))
	default:
		expPlain64(*(*[]float64)(unsafe.Pointer(&dst)), *(*[]float64)(unsafe.Pointer(&src)))
	}
}

// Log sets dst[i] = log(src[i]), to a few units in the last place. dst may be src.
func Log[F Float](dst, src []F) {
	switch {
	case fast && single[F]():
		logSimd32(*(*[]float32)(unsafe.Pointer(&dst)), *(*[]float32)(unsafe.Pointer(&src)))
		leaveVectors()
	case fast:
		logSimd64(*(*[]float64)(unsafe.Pointer(&dst)), *(*[]float64)(unsafe.Pointer(&src)))
		leaveVectors()
	case single[F]():
		logPlain32(*(*[]float32)(unsafe.Pointer(&dst)), *(*[]float32)(unsafe.Pointer(&src)))
	default:
		logPlain64(*(*[]float64)(unsafe.Pointer(&dst)), *(*[]float64)(unsafe.Pointer(&src)))
	}
}

func expSimd32(dst, src []float32) {
	mustFit(len(dst) >= len(src))
	expLow, expHigh, expRound := splatSimd32(-104), splatSimd32(89), splatSimd32(0x1.8p23+127)
	expHalf := splatSimd32(0.5)
	expLog2, expLn2, expLn2Rest := splatSimd32(math.Log2E), splatSimd32(-0x1.62ep-1), splatSimd32(0x1.62ep-1-math.Ln2)
	expTerm0 := splatSimd32(1.0 / 1)
	expTerm1 := splatSimd32(1.0 / 2)
	expTerm2 := splatSimd32(1.0 / 6)
	expTerm3 := splatSimd32(1.0 / 24)
	expTerm4 := splatSimd32(1.0 / 120)
	expTerm5 := splatSimd32(1.0 / 720)
	expTerm6 := splatSimd32(1.0 / 5040)
	{
		i, end := 0, len(src)
		for ; i+2*lanesSimd32 <= end; i += 2 * lanesSimd32 {
			{
				v := loadSimd32(src, i+0*lanesSimd32)
				{
					arg := expLow.IfElse(v.Less(expLow), expHigh.IfElse(v.Greater(expHigh), v))
					biased := arg.MulAdd(expLog2, expRound)
					whole := biased.Sub(expRound)
					rest := whole.MulAdd(expLn2Rest, whole.MulAdd(expLn2, arg))
					square := rest.Mul(rest)
					even := expTerm5.MulAdd(square, expTerm3).MulAdd(square, expTerm1)
					odd := expTerm6.MulAdd(square, expTerm4).MulAdd(square, expTerm2)
					series := odd.MulAdd(rest, even).MulAdd(square, rest)
					first := whole.MulAdd(expHalf, expRound)
					second := biased.Sub(first).Add(expRound)
					v = series.Add(expTerm0).Mul(shiftUpSimd32(first, 23)).Mul(shiftUpSimd32(second, 23))
				}
				storeSimd32(dst, i+0*lanesSimd32, v)
			}
			{
				v := loadSimd32(src, i+1*lanesSimd32)
				{
					arg := expLow.IfElse(v.Less(expLow), expHigh.IfElse(v.Greater(expHigh), v))
					biased := arg.MulAdd(expLog2, expRound)
					whole := biased.Sub(expRound)
					rest := whole.MulAdd(expLn2Rest, whole.MulAdd(expLn2, arg))
					square := rest.Mul(rest)
					even := expTerm5.MulAdd(square, expTerm3).MulAdd(square, expTerm1)
					odd := expTerm6.MulAdd(square, expTerm4).MulAdd(square, expTerm2)
					series := odd.MulAdd(rest, even).MulAdd(square, rest)
					first := whole.MulAdd(expHalf, expRound)
					second := biased.Sub(first).Add(expRound)
					v = series.Add(expTerm0).Mul(shiftUpSimd32(first, 23)).Mul(shiftUpSimd32(second, 23))
				}
				storeSimd32(dst, i+1*lanesSimd32, v)
			}
		}
		for ; i+lanesSimd32 <= end; i += lanesSimd32 {
			v := loadSimd32(src, i)
			{
				arg := expLow.IfElse(v.Less(expLow), expHigh.IfElse(v.Greater(expHigh), v))
				biased := arg.MulAdd(expLog2, expRound)
				whole := biased.Sub(expRound)
				rest := whole.MulAdd(expLn2Rest, whole.MulAdd(expLn2, arg))
				square := rest.Mul(rest)
				even := expTerm5.MulAdd(square, expTerm3).MulAdd(square, expTerm1)
				odd := expTerm6.MulAdd(square, expTerm4).MulAdd(square, expTerm2)
				series := odd.MulAdd(rest, even).MulAdd(square, rest)
				first := whole.MulAdd(expHalf, expRound)
				second := biased.Sub(first).Add(expRound)
				v = series.Add(expTerm0).Mul(shiftUpSimd32(first, 23)).Mul(shiftUpSimd32(second, 23))
			}
			storeSimd32(dst, i, v)
		}
		if i < end {
			v := loadPartSimd32(src, i, end-i)
			{
				arg := expLow.IfElse(v.Less(expLow), expHigh.IfElse(v.Greater(expHigh), v))
				biased := arg.MulAdd(expLog2, expRound)
				whole := biased.Sub(expRound)
				rest := whole.MulAdd(expLn2Rest, whole.MulAdd(expLn2, arg))
				square := rest.Mul(rest)
				even := expTerm5.MulAdd(square, expTerm3).MulAdd(square, expTerm1)
				odd := expTerm6.MulAdd(square, expTerm4).MulAdd(square, expTerm2)
				series := odd.MulAdd(rest, even).MulAdd(square, rest)
				first := whole.MulAdd(expHalf, expRound)
				second := biased.Sub(first).Add(expRound)
				v = series.Add(expTerm0).Mul(shiftUpSimd32(first, 23)).Mul(shiftUpSimd32(second, 23))
			}
			storePartSimd32(dst, i, end-i, v)
		}
	}
}

func logSimd32(dst, src []float32) {
	mustFit(len(dst) >= len(src))
	logTiny, logLift, logBias, logLiftedBias := splatSimd32(0x1p-126), splatSimd32(0x1p23), splatSimd32(0x1p23+127), splatSimd32(0x1p23+127+23)
	logFraction := splatSimd32(math.Float32frombits(1<<23 - 1))
	logZero, logOne, logHalf, logRoot, logLn2 := splatSimd32(0), splatSimd32(1), splatSimd32(0.5), splatSimd32(math.Sqrt2), splatSimd32(math.Ln2)
	logInf, logMinusInf, logNaN := splatSimd32(float32(math.Inf(1))), splatSimd32(float32(math.Inf(-1))), splatSimd32(float32(math.NaN()))
	logTerm0 := splatSimd32(2.0 / 3)
	logTerm1 := splatSimd32(2.0 / 5)
	logTerm2 := splatSimd32(2.0 / 7)
	logTerm3 := splatSimd32(2.0 / 9)
	{
		i, end := 0, len(src)
		for ; i+2*lanesSimd32 <= end; i += 2 * lanesSimd32 {
			{
				v := loadSimd32(src, i+0*lanesSimd32)
				{
					subnormal := v.Less(logTiny)
					arg := v.Mul(logLift.IfElse(subnormal, logOne))
					exponent := bitOrSimd32(shiftDownSimd32(arg, 23), logLift).Sub(logLiftedBias.IfElse(subnormal, logBias))
					fraction := bitOrSimd32(bitAndSimd32(arg, logFraction), logOne)
					large := fraction.Greater(logRoot)
					fraction = fraction.Mul(logHalf).IfElse(large, fraction)
					exponent = exponent.Add(logOne).IfElse(large, exponent)
					ratio := fraction.Sub(logOne).Div(fraction.Add(logOne))
					square := ratio.Mul(ratio)
					fourth := square.Mul(square)
					even, odd := logTerm2.MulAdd(fourth, logTerm0), logTerm3.MulAdd(fourth, logTerm1)
					finite := exponent.MulAdd(logLn2, odd.MulAdd(square, even).MulAdd(square.Mul(ratio), ratio.Add(ratio)))
					finite = finite.IfElse(v.Greater(logZero), logNaN.IfElse(v.Less(logZero), logMinusInf))
					v = finite.IfElse(v.Less(logInf), v)
				}
				storeSimd32(dst, i+0*lanesSimd32, v)
			}
			{
				v := loadSimd32(src, i+1*lanesSimd32)
				{
					subnormal := v.Less(logTiny)
					arg := v.Mul(logLift.IfElse(subnormal, logOne))
					exponent := bitOrSimd32(shiftDownSimd32(arg, 23), logLift).Sub(logLiftedBias.IfElse(subnormal, logBias))
					fraction := bitOrSimd32(bitAndSimd32(arg, logFraction), logOne)
					large := fraction.Greater(logRoot)
					fraction = fraction.Mul(logHalf).IfElse(large, fraction)
					exponent = exponent.Add(logOne).IfElse(large, exponent)
					ratio := fraction.Sub(logOne).Div(fraction.Add(logOne))
					square := ratio.Mul(ratio)
					fourth := square.Mul(square)
					even, odd := logTerm2.MulAdd(fourth, logTerm0), logTerm3.MulAdd(fourth, logTerm1)
					finite := exponent.MulAdd(logLn2, odd.MulAdd(square, even).MulAdd(square.Mul(ratio), ratio.Add(ratio)))
					finite = finite.IfElse(v.Greater(logZero), logNaN.IfElse(v.Less(logZero), logMinusInf))
					v = finite.IfElse(v.Less(logInf), v)
				}
				storeSimd32(dst, i+1*lanesSimd32, v)
			}
		}
		for ; i+lanesSimd32 <= end; i += lanesSimd32 {
			v := loadSimd32(src, i)
			{
				subnormal := v.Less(logTiny)
				arg := v.Mul(logLift.IfElse(subnormal, logOne))
				exponent := bitOrSimd32(shiftDownSimd32(arg, 23), logLift).Sub(logLiftedBias.IfElse(subnormal, logBias))
				fraction := bitOrSimd32(bitAndSimd32(arg, logFraction), logOne)
				large := fraction.Greater(logRoot)
				fraction = fraction.Mul(logHalf).IfElse(large, fraction)
				exponent = exponent.Add(logOne).IfElse(large, exponent)
				ratio := fraction.Sub(logOne).Div(fraction.Add(logOne))
				square := ratio.Mul(ratio)
				fourth := square.Mul(square)
				even, odd := logTerm2.MulAdd(fourth, logTerm0), logTerm3.MulAdd(fourth, logTerm1)
				finite := exponent.MulAdd(logLn2, odd.MulAdd(square, even).MulAdd(square.Mul(ratio), ratio.Add(ratio)))
				finite = finite.IfElse(v.Greater(logZero), logNaN.IfElse(v.Less(logZero), logMinusInf))
				v = finite.IfElse(v.Less(logInf), v)
			}
			storeSimd32(dst, i, v)
		}
		if i < end {
			v := loadPartSimd32(src, i, end-i)
			{
				subnormal := v.Less(logTiny)
				arg := v.Mul(logLift.IfElse(subnormal, logOne))
				exponent := bitOrSimd32(shiftDownSimd32(arg, 23), logLift).Sub(logLiftedBias.IfElse(subnormal, logBias))
				fraction := bitOrSimd32(bitAndSimd32(arg, logFraction), logOne)
				large := fraction.Greater(logRoot)
				fraction = fraction.Mul(logHalf).IfElse(large, fraction)
				exponent = exponent.Add(logOne).IfElse(large, exponent)
				ratio := fraction.Sub(logOne).Div(fraction.Add(logOne))
				square := ratio.Mul(ratio)
				fourth := square.Mul(square)
				even, odd := logTerm2.MulAdd(fourth, logTerm0), logTerm3.MulAdd(fourth, logTerm1)
				finite := exponent.MulAdd(logLn2, odd.MulAdd(square, even).MulAdd(square.Mul(ratio), ratio.Add(ratio)))
				finite = finite.IfElse(v.Greater(logZero), logNaN.IfElse(v.Less(logZero), logMinusInf))
				v = finite.IfElse(v.Less(logInf), v)
			}
			storePartSimd32(dst, i, end-i, v)
		}
	}
}

func expSimd64(dst, src []float64) {
	mustFit(len(dst) >= len(src))
	expLow, expHigh, expRound := splatSimd64(-746), splatSimd64(710), splatSimd64(0x1.8p52+1023)
	expHalf := splatSimd64(0.5)
	expLog2, expLn2, expLn2Rest := splatSimd64(math.Log2E), splatSimd64(-0x1.62e42feep-1), splatSimd64(0x1.62e42feep-1-math.Ln2)
	expTerm0 := splatSimd64(1.0 / 1)
	expTerm1 := splatSimd64(1.0 / 2)
	expTerm2 := splatSimd64(1.0 / 6)
	expTerm3 := splatSimd64(1.0 / 24)
	expTerm4 := splatSimd64(1.0 / 120)
	expTerm5 := splatSimd64(1.0 / 720)
	expTerm6 := splatSimd64(1.0 / 5040)
	expTerm7 := splatSimd64(1.0 / 40320)
	expTerm8 := splatSimd64(1.0 / 362880)
	expTerm9 := splatSimd64(1.0 / 3628800)
	expTerm10 := splatSimd64(1.0 / 39916800)
	expTerm11 := splatSimd64(1.0 / 479001600)
	expTerm12 := splatSimd64(1.0 / 6227020800)
	{
		i, end := 0, len(src)
		for ; i+2*lanesSimd64 <= end; i += 2 * lanesSimd64 {
			{
				v := loadSimd64(src, i+0*lanesSimd64)
				{
					arg := expLow.IfElse(v.Less(expLow), expHigh.IfElse(v.Greater(expHigh), v))
					biased := arg.MulAdd(expLog2, expRound)
					whole := biased.Sub(expRound)
					rest := whole.MulAdd(expLn2Rest, whole.MulAdd(expLn2, arg))
					square := rest.Mul(rest)
					even := expTerm11.MulAdd(square, expTerm9).MulAdd(square, expTerm7).MulAdd(square, expTerm5).MulAdd(square, expTerm3).MulAdd(square, expTerm1)
					odd := expTerm12.MulAdd(square, expTerm10).MulAdd(square, expTerm8).MulAdd(square, expTerm6).MulAdd(square, expTerm4).MulAdd(square, expTerm2)
					series := odd.MulAdd(rest, even).MulAdd(square, rest)
					first := whole.MulAdd(expHalf, expRound)
					second := biased.Sub(first).Add(expRound)
					v = series.Add(expTerm0).Mul(shiftUpSimd64(first, 52)).Mul(shiftUpSimd64(second, 52))
				}
				storeSimd64(dst, i+0*lanesSimd64, v)
			}
			{
				v := loadSimd64(src, i+1*lanesSimd64)
				{
					arg := expLow.IfElse(v.Less(expLow), expHigh.IfElse(v.Greater(expHigh), v))
					biased := arg.MulAdd(expLog2, expRound)
					whole := biased.Sub(expRound)
					rest := whole.MulAdd(expLn2Rest, whole.MulAdd(expLn2, arg))
					square := rest.Mul(rest)
					even := expTerm11.MulAdd(square, expTerm9).MulAdd(square, expTerm7).MulAdd(square, expTerm5).MulAdd(square, expTerm3).MulAdd(square, expTerm1)
					odd := expTerm12.MulAdd(square, expTerm10).MulAdd(square, expTerm8).MulAdd(square, expTerm6).MulAdd(square, expTerm4).MulAdd(square, expTerm2)
					series := odd.MulAdd(rest, even).MulAdd(square, rest)
					first := whole.MulAdd(expHalf, expRound)
					second := biased.Sub(first).Add(expRound)
					v = series.Add(expTerm0).Mul(shiftUpSimd64(first, 52)).Mul(shiftUpSimd64(second, 52))
				}
				storeSimd64(dst, i+1*lanesSimd64, v)
			}
		}
		for ; i+lanesSimd64 <= end; i += lanesSimd64 {
			v := loadSimd64(src, i)
			{
				arg := expLow.IfElse(v.Less(expLow), expHigh.IfElse(v.Greater(expHigh), v))
				biased := arg.MulAdd(expLog2, expRound)
				whole := biased.Sub(expRound)
				rest := whole.MulAdd(expLn2Rest, whole.MulAdd(expLn2, arg))
				square := rest.Mul(rest)
				even := expTerm11.MulAdd(square, expTerm9).MulAdd(square, expTerm7).MulAdd(square, expTerm5).MulAdd(square, expTerm3).MulAdd(square, expTerm1)
				odd := expTerm12.MulAdd(square, expTerm10).MulAdd(square, expTerm8).MulAdd(square, expTerm6).MulAdd(square, expTerm4).MulAdd(square, expTerm2)
				series := odd.MulAdd(rest, even).MulAdd(square, rest)
				first := whole.MulAdd(expHalf, expRound)
				second := biased.Sub(first).Add(expRound)
				v = series.Add(expTerm0).Mul(shiftUpSimd64(first, 52)).Mul(shiftUpSimd64(second, 52))
			}
			storeSimd64(dst, i, v)
		}
		if i < end {
			v := loadPartSimd64(src, i, end-i)
			{
				arg := expLow.IfElse(v.Less(expLow), expHigh.IfElse(v.Greater(expHigh), v))
				biased := arg.MulAdd(expLog2, expRound)
				whole := biased.Sub(expRound)
				rest := whole.MulAdd(expLn2Rest, whole.MulAdd(expLn2, arg))
				square := rest.Mul(rest)
				even := expTerm11.MulAdd(square, expTerm9).MulAdd(square, expTerm7).MulAdd(square, expTerm5).MulAdd(square, expTerm3).MulAdd(square, expTerm1)
				odd := expTerm12.MulAdd(square, expTerm10).MulAdd(square, expTerm8).MulAdd(square, expTerm6).MulAdd(square, expTerm4).MulAdd(square, expTerm2)
				series := odd.MulAdd(rest, even).MulAdd(square, rest)
				first := whole.MulAdd(expHalf, expRound)
				second := biased.Sub(first).Add(expRound)
				v = series.Add(expTerm0).Mul(shiftUpSimd64(first, 52)).Mul(shiftUpSimd64(second, 52))
			}
			storePartSimd64(dst, i, end-i, v)
		}
	}
}

func logSimd64(dst, src []float64) {
	mustFit(len(dst) >= len(src))
	logTiny, logLift, logBias, logLiftedBias := splatSimd64(0x1p-1022), splatSimd64(0x1p52), splatSimd64(0x1p52+1023), splatSimd64(0x1p52+1023+52)
	logFraction := splatSimd64(math.Float64frombits(1<<52 - 1))
	logZero, logOne, logHalf, logRoot, logLn2 := splatSimd64(0), splatSimd64(1), splatSimd64(0.5), splatSimd64(math.Sqrt2), splatSimd64(math.Ln2)
	logInf, logMinusInf, logNaN := splatSimd64(float64(math.Inf(1))), splatSimd64(float64(math.Inf(-1))), splatSimd64(float64(math.NaN()))
	logTerm0 := splatSimd64(2.0 / 3)
	logTerm1 := splatSimd64(2.0 / 5)
	logTerm2 := splatSimd64(2.0 / 7)
	logTerm3 := splatSimd64(2.0 / 9)
	logTerm4 := splatSimd64(2.0 / 11)
	logTerm5 := splatSimd64(2.0 / 13)
	logTerm6 := splatSimd64(2.0 / 15)
	logTerm7 := splatSimd64(2.0 / 17)
	logTerm8 := splatSimd64(2.0 / 19)
	logTerm9 := splatSimd64(2.0 / 21)
	{
		i, end := 0, len(src)
		for ; i+2*lanesSimd64 <= end; i += 2 * lanesSimd64 {
			{
				v := loadSimd64(src, i+0*lanesSimd64)
				{
					subnormal := v.Less(logTiny)
					arg := v.Mul(logLift.IfElse(subnormal, logOne))
					exponent := bitOrSimd64(shiftDownSimd64(arg, 52), logLift).Sub(logLiftedBias.IfElse(subnormal, logBias))
					fraction := bitOrSimd64(bitAndSimd64(arg, logFraction), logOne)
					large := fraction.Greater(logRoot)
					fraction = fraction.Mul(logHalf).IfElse(large, fraction)
					exponent = exponent.Add(logOne).IfElse(large, exponent)
					ratio := fraction.Sub(logOne).Div(fraction.Add(logOne))
					square := ratio.Mul(ratio)
					fourth := square.Mul(square)
					even := logTerm8.MulAdd(fourth, logTerm6).MulAdd(fourth, logTerm4).MulAdd(fourth, logTerm2).MulAdd(fourth, logTerm0)
					odd := logTerm9.MulAdd(fourth, logTerm7).MulAdd(fourth, logTerm5).MulAdd(fourth, logTerm3).MulAdd(fourth, logTerm1)
					finite := exponent.MulAdd(logLn2, odd.MulAdd(square, even).MulAdd(square.Mul(ratio), ratio.Add(ratio)))
					finite = finite.IfElse(v.Greater(logZero), logNaN.IfElse(v.Less(logZero), logMinusInf))
					v = finite.IfElse(v.Less(logInf), v)
				}
				storeSimd64(dst, i+0*lanesSimd64, v)
			}
			{
				v := loadSimd64(src, i+1*lanesSimd64)
				{
					subnormal := v.Less(logTiny)
					arg := v.Mul(logLift.IfElse(subnormal, logOne))
					exponent := bitOrSimd64(shiftDownSimd64(arg, 52), logLift).Sub(logLiftedBias.IfElse(subnormal, logBias))
					fraction := bitOrSimd64(bitAndSimd64(arg, logFraction), logOne)
					large := fraction.Greater(logRoot)
					fraction = fraction.Mul(logHalf).IfElse(large, fraction)
					exponent = exponent.Add(logOne).IfElse(large, exponent)
					ratio := fraction.Sub(logOne).Div(fraction.Add(logOne))
					square := ratio.Mul(ratio)
					fourth := square.Mul(square)
					even := logTerm8.MulAdd(fourth, logTerm6).MulAdd(fourth, logTerm4).MulAdd(fourth, logTerm2).MulAdd(fourth, logTerm0)
					odd := logTerm9.MulAdd(fourth, logTerm7).MulAdd(fourth, logTerm5).MulAdd(fourth, logTerm3).MulAdd(fourth, logTerm1)
					finite := exponent.MulAdd(logLn2, odd.MulAdd(square, even).MulAdd(square.Mul(ratio), ratio.Add(ratio)))
					finite = finite.IfElse(v.Greater(logZero), logNaN.IfElse(v.Less(logZero), logMinusInf))
					v = finite.IfElse(v.Less(logInf), v)
				}
				storeSimd64(dst, i+1*lanesSimd64, v)
			}
		}
		for ; i+lanesSimd64 <= end; i += lanesSimd64 {
			v := loadSimd64(src, i)
			{
				subnormal := v.Less(logTiny)
				arg := v.Mul(logLift.IfElse(subnormal, logOne))
				exponent := bitOrSimd64(shiftDownSimd64(arg, 52), logLift).Sub(logLiftedBias.IfElse(subnormal, logBias))
				fraction := bitOrSimd64(bitAndSimd64(arg, logFraction), logOne)
				large := fraction.Greater(logRoot)
				fraction = fraction.Mul(logHalf).IfElse(large, fraction)
				exponent = exponent.Add(logOne).IfElse(large, exponent)
				ratio := fraction.Sub(logOne).Div(fraction.Add(logOne))
				square := ratio.Mul(ratio)
				fourth := square.Mul(square)
				even := logTerm8.MulAdd(fourth, logTerm6).MulAdd(fourth, logTerm4).MulAdd(fourth, logTerm2).MulAdd(fourth, logTerm0)
				odd := logTerm9.MulAdd(fourth, logTerm7).MulAdd(fourth, logTerm5).MulAdd(fourth, logTerm3).MulAdd(fourth, logTerm1)
				finite := exponent.MulAdd(logLn2, odd.MulAdd(square, even).MulAdd(square.Mul(ratio), ratio.Add(ratio)))
				finite = finite.IfElse(v.Greater(logZero), logNaN.IfElse(v.Less(logZero), logMinusInf))
				v = finite.IfElse(v.Less(logInf), v)
			}
			storeSimd64(dst, i, v)
		}
		if i < end {
			v := loadPartSimd64(src, i, end-i)
			{
				subnormal := v.Less(logTiny)
				arg := v.Mul(logLift.IfElse(subnormal, logOne))
				exponent := bitOrSimd64(shiftDownSimd64(arg, 52), logLift).Sub(logLiftedBias.IfElse(subnormal, logBias))
				fraction := bitOrSimd64(bitAndSimd64(arg, logFraction), logOne)
				large := fraction.Greater(logRoot)
				fraction = fraction.Mul(logHalf).IfElse(large, fraction)
				exponent = exponent.Add(logOne).IfElse(large, exponent)
				ratio := fraction.Sub(logOne).Div(fraction.Add(logOne))
				square := ratio.Mul(ratio)
				fourth := square.Mul(square)
				even := logTerm8.MulAdd(fourth, logTerm6).MulAdd(fourth, logTerm4).MulAdd(fourth, logTerm2).MulAdd(fourth, logTerm0)
				odd := logTerm9.MulAdd(fourth, logTerm7).MulAdd(fourth, logTerm5).MulAdd(fourth, logTerm3).MulAdd(fourth, logTerm1)
				finite := exponent.MulAdd(logLn2, odd.MulAdd(square, even).MulAdd(square.Mul(ratio), ratio.Add(ratio)))
				finite = finite.IfElse(v.Greater(logZero), logNaN.IfElse(v.Less(logZero), logMinusInf))
				v = finite.IfElse(v.Less(logInf), v)
			}
			storePartSimd64(dst, i, end-i, v)
		}
	}
}

func expPlain32(dst, src []float32) {
	mustFit(len(dst) >= len(src))
	{
		i, end := 0, len(src)
		for ; i+lanesPlain32 <= end; i += lanesPlain32 {
			v := loadPlain32(src, i)
			v = vPlain32(math.Exp(float64(v)))
			storePlain32(dst, i, v)
		}
	}
}

func logPlain32(dst, src []float32) {
	mustFit(len(dst) >= len(src))
	{
		i, end := 0, len(src)
		for ; i+lanesPlain32 <= end; i += lanesPlain32 {
			v := loadPlain32(src, i)
			{
				fraction, exponent := math.Frexp(float64(v))
				if exponent > -1000 {
					fraction, exponent = float64(v), 0
				}
				v = vPlain32(math.Log(fraction) + float64(exponent)*math.Ln2)
			}
			storePlain32(dst, i, v)
		}
	}
}

func expPlain64(dst, src []float64) {
	mustFit(len(dst) >= len(src))
	{
		i, end := 0, len(src)
		for ; i+lanesPlain64 <= end; i += lanesPlain64 {
			v := loadPlain64(src, i)
			v = vPlain64(math.Exp(float64(v)))
			storePlain64(dst, i, v)
		}
	}
}

func logPlain64(dst, src []float64) {
	mustFit(len(dst) >= len(src))
	{
		i, end := 0, len(src)
		for ; i+lanesPlain64 <= end; i += lanesPlain64 {
			v := loadPlain64(src, i)
			{
				fraction, exponent := math.Frexp(float64(v))
				if exponent > -1000 {
					fraction, exponent = float64(v), 0
				}
				v = vPlain64(math.Log(fraction) + float64(exponent)*math.Ln2)
			}
			storePlain64(dst, i, v)
		}
	}
}
