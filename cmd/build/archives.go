package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path"
	"testing/fstest"
	"time"
)

// inFolder is the files under one top folder, with programs marked as such.
func inFolder(folder string, contents files) fstest.MapFS {
	tree := fstest.MapFS{folder: {Mode: os.ModeDir | 0o755, ModTime: time.Now()}}
	for name, content := range contents {
		file := &fstest.MapFile{Data: content, Mode: 0o644, ModTime: time.Now()}
		if name == "basisbook" {
			file.Mode = 0o755
		}
		tree[folder+"/"+name] = file
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			tree[folder+"/"+dir] = tree[folder]
		}
	}
	return tree
}

func zipped(folder string, contents files) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := errors.Join(archive.AddFS(inFolder(folder, contents)), archive.Close())
	return packed.Bytes(), err
}

func tarred(folder string, contents files) ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	err := errors.Join(archive.AddFS(inFolder(folder, contents)), archive.Close(), compressor.Close())
	return packed.Bytes(), err
}
