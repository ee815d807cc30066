package browser_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/mixcell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/test/shared"
)

// mixed runs the mix cell natively.
func (b *tab) mixed(settings cell.Settings, clips *data.Dataset) *data.Dataset {
	b.Helper()
	result, err := mixcell.Kind.Solve(b.Context(), &cell.Call{Settings: settings, Inputs: map[string]*data.Dataset{"data": clips}})
	b.must(err)
	return result.Tables[0]
}

func TestARemovedComponentIsMatchedOrAskedAboutWhenTheFileIsReplaced(t *testing.T) {
	b := openSite(t, "")
	recording := func(name, seed, matrix string) string {
		return b.encode(name, b.mixed(cell.Settings{"signals": "laplace, uniform, uniform", "samples": "20000", "seed": seed, "matrix": matrix}, nil))
	}
	b.pick(recording("monday.csv", "1", "6, 1, 1; 2, 5, -2; -2, 2, 4"))
	b.click("ICA")
	b.clickIn(cellOf("ica")+" [role=tablist]", "Components")
	b.click("Keep IC3")
	b.sees(cellOf("ica"), "is the input without IC3.")

	b.replaceFile(recording("louder.csv", "2", "6, 1, 2; 2, 5, -4; -2, 2, 8"))
	b.sees(cellOf("ica"), "is the input without IC1. The fit has changed")

	b.replaceFile(recording("unrelated.csv", "3", "9, 1, 1; -3, 4, 1; 5, -2, 0.3"))
	b.sees(cellOf("ica"), "has no clear match")
	b.sees(cellOf("ica"), "No component is removed")
	b.screenshot("ica-asks")
	b.click("Forget it")
	b.until(`!document.querySelector(%s).innerText.includes("no clear match")`, cellOf("ica"))
}

func TestUntickingInTheBlinkExampleChangesTheSavedRecording(t *testing.T) {
	b := openSite(t, "#example=blink-removal")
	b.sees(cellOf("ica"), "is the input without IC1.")
	b.click("Save cleaned EDF")
	without := b.read("cleaned.edf", b.downloaded(".edf"))
	b.click("Keep IC2")
	b.sees(cellOf("ica"), "is the input without IC1 and IC2.")
	b.click("Save cleaned EDF")
	withoutBoth := b.read("cleaned.edf", b.downloaded(".edf"))
	peak := func(d *data.Dataset, channel string) float64 { return slices.Max(d.ColumnValues(d.Find(channel))) }
	if peak(without, "Fp1") > 80 || peak(withoutBoth, "Pz") > peak(without, "Pz")/2 || len(without.Events) == 0 {
		t.Errorf("Fp1 peaks at %.0f µV; Pz at %.0f, and then %.0f", peak(without, "Fp1"), peak(without, "Pz"), peak(withoutBoth, "Pz"))
	}
	b.sees(cellOf("ica"), "Every component came back")
}

func TestTwoVoicesInARoomAreSavedAsWAV(t *testing.T) {
	b := openSite(t, "")
	voices := data.New("", 136000, 2, nil)
	for j, name := range []string{"reader.wav", "cards.wav"} {
		content, err := os.ReadFile(filepath.Join(shared.Root(t), "static", "examples", "data", name))
		b.must(err)
		for i, x := range b.read(name, content).Values {
			voices.Row(i)[j] = x
		}
	}
	voices.Origin, voices.SampleRate = data.Audio, 16000
	room := b.mixed(cell.Settings{"room": "200"}, voices)
	b.pick(b.encode("left.wav", room.PickColumns([]int{0})), b.encode("right.wav", room.PickColumns([]int{1})))
	b.click("ICA")
	b.click("Separate voices instead")
	b.sees(cellOf("separate"), "The 2 sources came apart")
	saved := data.New("", room.Rows, 2, nil)
	for j, name := range []string{"Source 1", "Source 2"} {
		b.click("Save " + name + " as WAV")
		for i, x := range b.read("voice.wav", b.downloaded(".wav")).Values {
			saved.Row(i)[j] = x
		}
	}
	heard := room.Truth[0]
	wantSeparated(t, saved, [][]float64{heard.ColumnValues(0), heard.ColumnValues(1)}, 16)
}
