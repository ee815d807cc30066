package main

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/format"
	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/test/shared"
)

// cross has variances 6 and 2/3.
const cross = "name,a,b\np,3,0\nq,-3,0\nr,0,1\ns,0,-1\n"

// inFolder moves to a new folder that holds these files.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.WriteFile(name, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func basisbook(t *testing.T, line string, more ...string) string {
	t.Helper()
	var stdout bytes.Buffer
	if err := run(t.Context(), append(strings.Fields(line), more...), &stdout); err != nil {
		t.Fatal(err)
	}
	return stdout.String()
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// wantColumn checks a column of a CSV file, by its name or, given "", the first after the labels.
func wantColumn(t *testing.T, path, name string, want ...float64) {
	t.Helper()
	rows, err := csv.NewReader(bytes.NewReader(contents(t, path))).ReadAll()
	if err != nil || len(rows) != len(want)+1 {
		t.Fatalf("%s is %v (%v)", path, rows, err)
	}
	column := max(slices.Index(rows[0], name), 1)
	for i, row := range rows[1:] {
		if got, _ := strconv.ParseFloat(row[column], 64); math.Abs(got-want[i]) > 1e-9 {
			t.Errorf("%s, row %d: %s, want %v", path, i+1, row[column], want[i])
		}
	}
}

func TestACellWritesTablesFiguresAndASummary(t *testing.T) {
	inFolder(t, map[string]string{"cross.csv": cross})
	basisbook(t, "pca --scale=none cross.csv --components 2 --out out --format csv,npy")
	wantColumn(t, "out/variance.csv", "variance", 6, 2.0/3)
	wantColumn(t, "out/variance.csv", "share", 0.9, 0.1)
	wantColumn(t, "out/loadings.csv", "PC1", 1, 0)
	var summary struct{ Findings []view.Finding }
	if err := json.Unmarshal(contents(t, "out/summary.json"), &summary); err != nil || len(summary.Findings) == 0 || summary.Findings[0].ID == "" {
		t.Errorf("the summary has %+v (%v)", summary, err)
	}
	if !bytes.Contains(contents(t, "out/scores.svg"), []byte("PC1")) || !bytes.HasPrefix(contents(t, "out/scores.npy"), []byte("\x93NUMPY")) {
		t.Error("the scores' figure or array is wrong")
	}
}

func TestADictionaryAndItsSignalCanBeTwoFiles(t *testing.T) {
	inFolder(t, map[string]string{
		"atoms.csv":  "1,0,0,0,0.5,0.3\n0,1,0,0,0.5,-0.9\n0,0,1,0,0.5,0.2\n0,0,0,1,-0.5,0.7\n",
		"signal.csv": "1\n1\n1\n-1\n",
	})
	for _, line := range []string{"signal.csv --dictionary atoms.csv", "atoms.csv signal.csv", "signal.csv --dictionary atoms.csv --dictionary.header none --method omp"} {
		basisbook(t, "sparse --out out "+line)
		wantColumn(t, "out/weights.csv", "", 0, 0, 0, 0, 2, 0)
	}
}

func TestInfoDescribesAFileAsItIsToldToReadIt(t *testing.T) {
	inFolder(t, map[string]string{"t.txt": "a;b\n3;1,5\n-4;NA\n"})
	var report struct{ Datasets []datasetInfo }
	if err := json.Unmarshal([]byte(basisbook(t, "info t.txt --separator semicolon")), &report); err != nil {
		t.Fatal(err)
	}
	if d := report.Datasets[0]; d.Rows != 2 || d.Columns != 2 || *d.Mean[0] != -0.5 || *d.Mean[1] != 1.5 || math.Abs(*d.RMS[0]-math.Sqrt(12.5)) > 1e-12 || d.Missing[1] != 1 {
		t.Errorf("got %+v", d)
	}
}

func TestHelpIsGivenWhereverItIsAsked(t *testing.T) {
	for _, line := range []string{"help pca", "pca -h", "pca --help table.csv"} {
		if printed := basisbook(t, line); !strings.Contains(printed, "--scale") {
			t.Errorf("basisbook %s printed %q", line, printed)
		}
	}
}

func TestRunTakesOtherData(t *testing.T) {
	inFolder(t, map[string]string{"cross.csv": cross, "wide.csv": strings.ReplaceAll(cross, "3", "6"),
		"n.json": `{"format": "basisbook", "version": 1, "cells": [{"id": "d", "kind": "data", "files": [{"name": "cross.csv", "path": "cross.csv"}]},
			{"id": "p", "kind": "pca", "inputs": {"data": {"cell": "d"}}, "settings": {"scale": "none"}}]}`})
	basisbook(t, "run n.json --out out")
	wantColumn(t, "out/02-pca/variance.csv", "variance", 6, 2.0/3)
	basisbook(t, "run n.json --data wide.csv --out out")
	wantColumn(t, "out/02-pca/variance.csv", "variance", 24, 2.0/3)
}

func TestAnExampleRunsFromTheCheckout(t *testing.T) {
	if printed := basisbook(t, "run --out", t.TempDir(), filepath.Join(shared.Root(t), "static", "examples", "penguins.json")); !strings.Contains(printed, "68.8%") {
		t.Error(printed)
	}
}

func TestMistakesAreNamedAndNothingIsLost(t *testing.T) {
	inFolder(t, map[string]string{"scores.csv": cross, "more.csv": cross, "empty.csv": ""})
	for line, want := range map[string]string{
		"":                                             "name a command",
		"pcb scores.csv --out o":                       "no kind of cell named `pcb`",
		"pca scores.csv":                               "--out",
		"pca --out o":                                  "needs the input",
		"pca absent.csv --out o":                       "absent.csv",
		"pca empty.csv --out o":                        "empty",
		"pca scores.csv --scale big --out o":           "auto, none, unit or pareto",
		"pca scores.csv --sclae none --out o":          "no setting `sclae`",
		"pca scores.csv --out o --components":          "--components needs a value",
		"pca scores.csv more.csv --out o":              "no use for `more.csv`",
		"pca scores.csv --table other --out o":         "no table named `other`",
		"data scores.csv --table other --out o":        "no table named `other`",
		"cloud scores.csv --out o":                     "takes no input",
		"pca scores.csv --out=":                        "give one folder",
		"pca scores.csv --dictionary.header 1 --out o": "no file for it",
		"sparse scores.csv --dictionary scores.csv --dictionary more.csv --out o": "no use for `more.csv`",
		"pca scores.csv --out .": "would overwrite the input",
		"run scores.csv --out o": "not a Basisbook notebook",
	} {
		if err := run(t.Context(), strings.Fields(line), new(bytes.Buffer)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("basisbook %s: got %v, want %q", line, err, want)
		}
	}
	if left, _ := os.ReadDir("."); len(left) != 3 || string(contents(t, "scores.csv")) != cross {
		t.Errorf("the folder now holds %v", left)
	}
}

func TestNamesThatDifferOnlyInCaseGetFilesOfTheirOwn(t *testing.T) {
	var both bytes.Buffer
	for i, name := range []string{"X", "x"} {
		var one bytes.Buffer
		if err := format.Write(&one, data.New(name, 1, 1, []float64{float64(i)}), "mat"); err != nil {
			t.Fatal(err)
		}
		const header = 128
		both.Write(one.Bytes()[i*header:])
	}
	inFolder(t, map[string]string{"both.mat": both.String()})
	basisbook(t, "data both.mat --out out")
	wantColumn(t, "out/X.csv", "", 0)
	wantColumn(t, "out/x-2.csv", "", 1)
}
