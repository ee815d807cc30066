package sparse

import (
	"math"
)

// Levels of the residual's energy, as shares of the signals'.
const (
	negligible  = 1e-24             // arithmetic alone can leave this much
	nearlyExact = 1e-7              // input rounded to four digits leaves less
	closeFit    = 100 * nearlyExact // a fit that leaves more is never taken for exact
)

// leastGain is the smallest fall in the criterion that counts, so that rounding cannot make moves go in circles.
const leastGain = 1e-6

// criterion scores a fit on so many columns: about −2 ln of its posterior probability, so lower
// is better. With T the signals' energy, n samples, k columns and L independent signals it is
//
//	L·(k·ln((T−RSS)/k) + (n−k)·ln(RSS/(n−k))) + ln nL + 2·ln C(M, atoms)
//
// The first term charges each weight for the digits it takes to state, so
// that the cleaner the signal, the less a chance atom can pay its way.
func (s *system) criterion(columns int, rss float64) float64 {
	return s.fitTerm(columns, rss) + s.sizeTerm(columns)
}

func (s *system) fitTerm(columns int, rss float64) float64 {
	if columns > s.capacity() && !s.beyondChance(columns, rss) {
		return math.Inf(1)
	}
	n, k, signals := float64(s.samples()), float64(columns), s.witnesses()
	rss = max(rss, negligible*s.Energy)
	explained := max(s.Energy-rss, 0) / max(k, 1)
	switch noise := s.Variance * float64(s.Signals.Rows); {
	case noise > 0 && explained > noise:
		return signals * (rss/noise + k*math.Log(explained/noise) + k)
	case noise > 0:
		return signals * s.Energy / noise
	case explained > rss/(n-k):
		return signals * (k*math.Log(explained) + (n-k)*math.Log(rss/(n-k)))
	}
	return signals * n * math.Log(s.Energy/n)
}

func (s *system) sizeTerm(columns int) float64 {
	if columns == 0 {
		return 0
	}
	// With few samples ln nL is too low a bar, and one noise in ten would pass for a signal.
	values := max(s.samples()*s.Signals.Rows, min(60*s.count(), 300))
	return math.Log(float64(values)) + 2*s.logSupports(columns)
}

func (f *subset) score() float64 { return f.criterion(f.size(), f.rss) }

// capacity is the most columns that a noisy fit may have: with more, chance alone fits too well.
// Chance has less scope where there are many signals, or fewer columns than samples.
func (s *system) capacity() int {
	n := s.samples()
	if s.Atoms.Rows <= n-max(5, n/10) {
		return s.Atoms.Rows
	}
	free := max(0.4/math.Sqrt(s.witnesses()), 0.1)
	return min(s.Atoms.Rows, int(float64(n)*(1-free)+1e-9))
}

// logSupports returns ln of the number of supports with so many columns.
func (s *system) logSupports(columns int) float64 {
	logFactorial := func(n int) float64 {
		value, _ := math.Lgamma(float64(n + 1))
		return value
	}
	atoms := min((columns+s.Width-1)/s.Width, s.count())
	return logFactorial(s.count()) - logFactorial(atoms) - logFactorial(s.count()-atoms)
}

// beyondChance reports whether a fit is nearly exact, and closer than any support of its size would come by luck.
func (s *system) beyondChance(columns int, rss float64) bool {
	share := max(rss/s.Energy, negligible)
	const logLuck = -12 // of the expected number of supports that come so close
	freedom := float64(s.samples()-columns) * (1 + s.Extra)
	return share <= closeFit && s.logSupports(columns)+freedom*math.Log(share)/2 < logLuck
}

func (f *subset) tooCloseForLuck() bool { return f.beyondChance(f.size(), f.rss) }

func (f *subset) isExact() bool { return f.rss <= negligible*f.Energy }

func (f *subset) noiseVariance() float64 {
	return f.rss / float64(max(f.samples()-f.size(), 1)*f.Signals.Rows)
}
