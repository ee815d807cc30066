package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/basisbook/basisbook/core/notebook"
)

var targets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}

// release writes the site, the single-file page and the command line for each target, with checksums.
func release(site files, dir string) error {
	version := releaseVersion()
	prefix := "basisbook-" + version
	siteArchive, err := zipped(prefix+"-site", site)
	if err != nil {
		return err
	}
	out := files{prefix + "-site.zip": siteArchive, prefix + ".html": site[singleFile]}
	for _, target := range targets {
		system, processor, _ := strings.Cut(target, "/")
		contents, err := commandLine(system, processor, version)
		if err != nil {
			return err
		}
		name := prefix + "-" + strings.Replace(system, "darwin", "macos", 1) + "-" + processor
		if system == "windows" {
			out[name+".zip"], err = zipped(name, contents)
		} else {
			out[name+".tar.gz"], err = tarred(name, contents)
		}
		if err != nil {
			return err
		}
	}
	var sums []byte
	for _, name := range out.names() {
		sums = fmt.Appendf(sums, "%s  %s\n", notebook.Hash(out[name]), name)
		fmt.Println(filepath.Join(dir, name))
	}
	out["SHA256SUMS"] = sums
	return out.write(dir)
}

func releaseVersion() string {
	described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return "development" // a source archive has no history
	}
	return notebook.SafeName(strings.TrimSpace(string(described)))
}

func commandLine(system, processor, version string) (files, error) {
	name := "basisbook"
	if system == "windows" {
		name += ".exe"
	}
	env := []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0"}
	binary := filepath.Join(".cache", "release", system+"-"+processor, name)
	if _, err := goCommand(env, "build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", binary, "./cmd/basisbook"); err != nil {
		return nil, err
	}
	program, programErr := os.ReadFile(binary)
	manual, manualErr := os.ReadFile("docs/command-line.md")
	notices, err := licences(env, "./cmd/basisbook")
	return files{name: program, "README.md": manual, licencesFile: notices}, errors.Join(programErr, manualErr, err)
}
