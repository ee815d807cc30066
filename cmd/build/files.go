package main

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/basisbook/basisbook/core/notebook"
)

// files are contents by slash-separated path.
type files map[string][]byte

func readTree(root string) (files, error) {
	tree, dir := files{}, os.DirFS(root)
	return tree, fs.WalkDir(dir, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			tree[name], err = fs.ReadFile(dir, name)
		}
		return err
	})
}

func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

// write replaces an earlier build, and leaves alone whatever else is in the folder.
func (f files) write(dir string) error {
	old, err := filepath.Glob(filepath.Join(dir, "app-*", notebook.PageTemplate))
	for _, template := range old {
		err = errors.Join(err, os.RemoveAll(filepath.Dir(template)))
	}
	for name, content := range f {
		target := filepath.Join(dir, filepath.FromSlash(name))
		err = errors.Join(err, os.MkdirAll(filepath.Dir(target), 0o777), os.WriteFile(target, content, 0o666))
	}
	return err
}
