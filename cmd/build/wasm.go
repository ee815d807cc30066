package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/basisbook/basisbook/core/notebook"
)

// forBrowser takes the smaller of Go's two JSON implementations, which spares 0.5 MB of the download.
var forBrowser = []string{"GOOS=js", "GOARCH=wasm", "GOEXPERIMENT=simd,nojsonv2"}

// goCommand runs go with more in its environment, and returns what it printed.
func goCommand(env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(output)), nil
}

// compileWasm returns a main package of wasm/, compiled and gzipped.
func compileWasm(name string) ([]byte, error) {
	binary := filepath.Join(".cache", "wasm", name+".wasm")
	if _, err := goCommand(forBrowser, "build", "-trimpath", "-ldflags=-s -w", "-o", binary, "./wasm/"+name); err != nil {
		return nil, err
	}
	content, err := os.ReadFile(binary)
	if err == nil {
		content, err = mergeSegments(content)
	}
	if err != nil {
		return nil, err
	}
	return compress(content, binary+".gz")
}

// compress gzips content. That takes seconds, so the last result is kept in a file, with the hash of what it holds.
func compress(content []byte, cache string) ([]byte, error) {
	hash := notebook.Hash(content)
	if kept, err := os.ReadFile(cache); err == nil {
		if reader, err := gzip.NewReader(bytes.NewReader(kept)); err == nil && reader.Comment == hash {
			return kept, nil
		}
	}
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	writer.Comment = hash
	_, err := writer.Write(content)
	if err = errors.Join(err, writer.Close(), os.WriteFile(cache+".part", packed.Bytes(), 0o666)); err != nil {
		return nil, err
	}
	return packed.Bytes(), os.Rename(cache+".part", cache)
}

// goRuntime returns the JavaScript half of Go's runtime, which must match the compiler.
func goRuntime() ([]byte, error) {
	root, err := goCommand(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
}
