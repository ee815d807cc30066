package dictionary_test

import (
	"fmt"

	"github.com/basisbook/basisbook/core/dictionary"
)

func ExampleSpec_Build() {
	times := make([]float64, 64) // a second at 64 Hz
	for i := range times {
		times[i] = float64(i) / 64
	}
	d, err := dictionary.Spec{Families: []dictionary.Family{dictionary.DCT, dictionary.Spikes}, Times: times}.Build()
	if err != nil {
		panic(err)
	}
	fmt.Println(d.Re.Rows, "×", d.Re.Cols, "with", d.Atoms[64+16].Name())
	// Output: 64 × 128 with spike at 0.25
}
