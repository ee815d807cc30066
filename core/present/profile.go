package present

import (
	"maps"
	"slices"

	"github.com/basisbook/basisbook/core/data"
)

const (
	histogramBars = 16
	// profiledRows bounds the rows that a histogram reads; it is only a thumbnail.
	profiledRows = 20000
)

func profileNumbers(table *data.Dataset, j int) (missing int, histogram []float32) {
	s := summarise(table)
	whole, counts := s.whole[j], make([]int, histogramBars)
	for i := 0; i < table.Rows; i += table.Rows/profiledRows | 1 { // an odd stride is less apt to beat with the data
		if x := table.At(i, j); x >= whole.low && x <= whole.high {
			share := 0.5
			if width := whole.high/2 - whole.low/2; width > 0 {
				share = (x/2 - whole.low/2) / width
			}
			counts[min(int(share*histogramBars), histogramBars-1)]++
		}
	}
	return s.missing[j], heights(counts)
}

// profileText has a bar for each of the commonest words.
func profileText(values []string) (missing int, histogram []float32) {
	uses, stride := map[string]int{}, len(values)/profiledRows|1
	for i, value := range values {
		if value == "" {
			missing++
		} else if i%stride == 0 {
			uses[value]++
		}
	}
	counts := slices.Sorted(maps.Values(uses))
	slices.Reverse(counts)
	return missing, heights(counts[:min(len(counts), histogramBars)])
}

func heights(counts []int) []float32 {
	if len(counts) == 0 || slices.Max(counts) == 0 {
		return nil
	}
	bars, tallest := make([]float32, len(counts)), float32(slices.Max(counts))
	for i, count := range counts {
		bars[i] = float32(count) / tallest
	}
	return bars
}
