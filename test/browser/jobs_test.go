package browser_test

import (
	"math"
	"os/exec"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/test/shared"
)

// analyse opens the site, picks files and takes a step.
func analyse(t *testing.T, step string, paths ...string) *tab {
	t.Helper()
	b := openSite(t, "")
	b.pick(paths...)
	b.click(step)
	b.settle()
	b.screenshot(t.Name())
	return b
}

// save looks through a cell's tabs for the button whose name matches, presses it, and reads the file.
func (b *tab) save(kind, pattern, extension string) *data.Dataset {
	b.Helper()
	b.run(`const cell = document.querySelector(%s), pattern = new RegExp(%s, "i");
		for (const tab of [undefined, ...cell.querySelectorAll("[role=tab]")]) {
			tab?.click();
			while (tab && tab.ariaSelected !== "true") await new Promise(r => setTimeout(r, 20));
			const button = [...cell.querySelectorAll("button")].find(e => pattern.test(e.ariaLabel ?? e.innerText));
			if (button) { button.click(); return true }
		}
		throw new Error("no button matches " + pattern)`, cellOf(kind), pattern)
	return b.read("saved."+extension, b.downloaded("."+extension))
}

func TestArrestsMatchPrcomp(t *testing.T) {
	b := analyse(t, "PCA", shared.Path(t, "real/USArrests.csv"))
	table := b.save("pca", "^Save Variance.* as CSV", "csv")
	for i, want := range []float64{1.575, 0.995, 0.597, 0.416} {
		if got := math.Sqrt(table.At(i, table.Find("variance"))); math.Abs(got-want) > 5e-4 {
			t.Errorf("deviation %d is %v, want %v", i+1, got, want)
		}
	}
}

func TestPenguinsAreColouredAndAccountedFor(t *testing.T) {
	b := analyse(t, "PCA", shared.Path(t, "real/penguins.csv"))
	b.sees(cellOf("pca")+" figcaption", "coloured by species")
	b.sees(cellOf("pca")+" .finding", "2 of the 344 rows")
}

// period is the lag, from 60 to 260 samples, at which a signal's energy best repeats.
func period(signal []float64) (best int) {
	energy, mean := make([]float64, len(signal)), stat.Mean(signal, nil)
	for i, x := range signal {
		energy[i] = (x - mean) * (x - mean)
	}
	highest := 0.0
	for lag := 60; lag <= 260; lag++ {
		if r := stat.Correlation(energy[lag:], energy[:len(energy)-lag], nil); r > highest {
			best, highest = lag, r
		}
	}
	return best
}

func TestICAFindsTheFetalHeartbeat(t *testing.T) {
	b := analyse(t, "ICA", shared.Path(t, "real/foetal_ecg.dat"))
	b.sees(cellOf("data"), "8 channels")
	leads := b.read("ecg.dat", shared.Bytes(t, "real/foetal_ecg.dat"))
	for j := 1; j < leads.Columns; j++ {
		if p := period(leads.ColumnValues(j)); p < 177 || p > 195 { // within 5% of 186: a heart is no clock
			t.Errorf("lead %d repeats every %d samples", j, p)
		}
	}
	sources := b.save("ica", "^Save Sources.* as CSV", "csv")
	var periods []int
	for j := range sources.Columns {
		periods = append(periods, period(sources.ColumnValues(j)))
	}
	if !slices.ContainsFunc(periods, func(p int) bool { return p >= 110 && p <= 114 }) {
		t.Errorf("the sources repeat every %v samples", periods)
	}
}

// mixClips mixes real clips at 16 kHz, and returns them too.
func mixClips(b *tab, mixing [][]float64, names ...string) (*data.Dataset, [][]float64) {
	var clips [][]float64
	for _, name := range names {
		clips = append(clips, b.read(name, shared.Bytes(b.T, "real/"+name)).Values)
	}
	mix := data.New("mix", len(clips[0]), len(clips), nil)
	mix.Origin, mix.SampleRate = data.Audio, 16000
	for i := range mix.Rows {
		for c, weights := range mixing {
			for s, weight := range weights {
				mix.Row(i)[c] += weight * clips[s][i]
			}
		}
	}
	return mix, clips
}

// wantSeparated checks that each source is in some estimate, with all else that far below it.
func wantSeparated(t *testing.T, estimates *data.Dataset, sources [][]float64, decibels float64) {
	t.Helper()
	for s, source := range sources {
		best := math.Inf(-1)
		for _, j := range estimates.Variables() {
			r := stat.Correlation(estimates.ColumnValues(j)[:len(source)], source, nil)
			best = max(best, 10*math.Log10(r*r/(1-r*r)))
		}
		if t.Logf("source %d: %.1f dB", s+1, best); best < decibels {
			t.Errorf("that is under %v dB", decibels)
		}
	}
}

func TestThreeMixedClipsComeApart(t *testing.T) {
	b := openSite(t, "")
	mix, clips := mixClips(b, [][]float64{{0.6, 0.3, 0.4}, {0.2, 0.7, -0.3}, {0.4, -0.2, 0.8}}, "speech_libri_198.wav", "speech_libri_3436.wav", "music_brahms_strings.wav")
	b.pick(b.encode("mix.wav", mix))
	b.click("ICA")
	b.settle()
	wantSeparated(t, b.save("ica", "^Save Sources.* as NPY", "npy"), clips, 30)
}

func TestATwoVoiceMP3ComesApart(t *testing.T) {
	if _, err := exec.LookPath("lame"); err != nil {
		t.Skip("lame is not installed, so there is no MP3 to test on")
	}
	b := openSite(t, "")
	mix, voices := mixClips(b, [][]float64{{0.7, 0.4}, {0.3, 0.8}}, "speech_libri_198.wav", "speech_libri_3436.wav")
	mix.SampleRate = 32000 // the same samples, at a rate that makes it MPEG-1
	wav := b.encode("voices.wav", mix)
	b.must(exec.Command("lame", "--quiet", "-b", "320", wav, wav+".mp3").Run())
	b.pick(wav + ".mp3")
	b.click("ICA")
	b.settle()
	wantSeparated(t, b.save("ica", "^Save Sources.* as NPY", "npy"), voices, 15) // the coder's own noise counts against it
}

func TestBlinksAreRemovedInThreeClicks(t *testing.T) {
	b := analyse(t, "ICA", shared.Path(t, "real/eeglab_32ch.edf"))
	b.run(`[...document.querySelectorAll(".finding button")].find(e => /^Remove/.test(e.innerText)).click()`)
	cleaned, original := b.saveWhenOffered("EDF", "edf"), b.read("eeg.edf", shared.Bytes(t, "real/eeglab_32ch.edf"))
	peak := func(d *data.Dataset) float64 { return slices.Max(d.ColumnValues(d.Find("FPz"))) }
	if len(cleaned.Events) != 154 || cleaned.Rows != original.Rows || peak(cleaned) > peak(original)/2 {
		t.Errorf("%d events and %d rows; the frontal peak went from %.0f to %.0f", len(cleaned.Events), cleaned.Rows, peak(original), peak(cleaned))
	}
}

func (b *tab) saveWhenOffered(word, extension string) *data.Dataset {
	b.Helper()
	const button = `[...document.querySelectorAll(".finding button")].find(e => e.innerText.includes(%s))`
	b.until(button, word)
	b.run(button+".click()", word)
	return b.read("saved."+extension, b.downloaded("."+extension))
}
