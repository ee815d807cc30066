package dictionary

import (
	"context"
)

// Steady seeks lines that last through a record too long for a dictionary. Shorter
// frames of it are known to hold about so many lines and so much noise. The
// reading is Refined only if steady lines explain the record as well as that.
func (s Spec) Steady(ctx context.Context, signals Matrix, options ReadOptions, lines int, noise float64) (Reading, Scan, error) {
	const mostSlots, mostWork = 1 << 18, 1 << 23
	d := &Dictionary{Spec: s.completed()}
	search := newSearch(d, signals, options)
	affordable := func(waves int) bool { return len(search.y.Data)*waves*waves <= mostWork }
	if search.slots() > mostSlots || lines > MostWaves/2 || !affordable(lines) || !(search.energy > 0) {
		return Reading{}, Scan{}, nil
	}
	explains := func(m *model) bool {
		return m.rss <= search.floor || search.noise(m) <= 1.15*noise
	}
	m := search.fit(nil, nil)
	for affordable(len(m.cycles)+1) && (len(m.cycles) < 2*lines+2 || explains(m)) {
		next := search.grow(ctx, m)
		if next == nil {
			break
		}
		m = next
	}
	if !explains(m) {
		return Reading{}, Scan{}, ctx.Err()
	}
	m = search.prune(ctx, m)
	waves, _ := search.hits(m)
	return d.described(search.reading(m), waves), d.Scan(signals), ctx.Err()
}
