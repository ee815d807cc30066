package engine_test

import (
	"context"
	"fmt"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells"
	"github.com/basisbook/basisbook/core/engine"
)

func ExampleRunOne() {
	file := cell.File{Name: "points.csv", Bytes: []byte("x,y\n3,0\n-3,0\n0,1\n0,-1\n")}
	inputs := map[string]engine.Source{cell.MainInput: {Files: []cell.File{file}}}
	outcome, err := engine.RunOne(context.Background(), cells.Find("pca"), inputs, map[string]string{"scale": "none"})
	if err != nil {
		panic(err)
	}
	variance := outcome.Table("variance")
	fmt.Printf("%.2f\n", variance.ColumnValues(variance.Find("share")))
	// Output: [0.90 0.10]
}
