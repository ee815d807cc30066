package notebook_test

import (
	"fmt"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/basisbook/basisbook/core/view"
)

func ExampleBundle_Link() {
	n := notebook.New("A cloud")
	cloud := n.Insert(0, notebook.Cell{Kind: "cloud"})
	n.Insert(1, notebook.Cell{Kind: "pca", Inputs: map[string]view.Ref{"data": {Cell: cloud}}})
	link, err := notebook.NewBundle(n).Link() // goes after "#s=" in the site's address
	if err != nil {
		panic(err)
	}
	opened, err := notebook.ParseLink(link)
	if err != nil {
		panic(err)
	}
	fmt.Println(opened.Notebook.Title, "has", len(opened.Notebook.Cells), "cells")
	// Output: A cloud has 2 cells
}
