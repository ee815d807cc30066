package parallel_test

import (
	"context"
	"fmt"

	"github.com/basisbook/basisbook/core/parallel"
)

var sumPass = parallel.NewPass("example.sum", func(block *parallel.Span, power *int, sum *int) {
	*sum = 0
	for i := block.From; i < block.To; i++ {
		term := 1
		for range *power {
			term *= i
		}
		*sum += term
	}
})

func ExampleSpread() {
	blocks := parallel.Spread(context.Background(), parallel.Cut(8, 2))
	defer blocks.Release()
	for power := 1; power <= 2; power++ {
		sums, err := sumPass.Run(blocks, &power, nil)
		fmt.Println(sums, err)
	}
	// Output:
	// [1 5 9 13] <nil>
	// [1 13 41 85] <nil>
}
