package browser_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/test/shared"
)

func TestBadFilesAreExplainedAndHarmNothing(t *testing.T) {
	b := openSite(t, "")
	b.plantsWithPCA()
	before := b.text(".findings")
	var picture bytes.Buffer
	b.must(png.Encode(&picture, image.NewGray(image.Rect(0, 0, 9, 9))))
	tone := data.New("tone", 800, 2, nil)
	tone.SampleRate = 8000
	wav, err := os.ReadFile(b.encode("tone.wav", tone))
	b.must(err)
	for name, c := range map[string]struct {
		content []byte
		says    string
	}{"empty.csv": {nil, "empty"}, "photo.png": {picture.Bytes(), "picture"}, "cut.wav": {wav[:30], "cut off"}} {
		b.pick(b.write(name, c.content))
		if said := b.text(".trouble"); !strings.Contains(said, name) || !strings.Contains(strings.Replace(said, name, "", 1), c.says) || b.text(".findings") != before {
			t.Errorf("for %s the page says %q", name, said)
		}
		b.click("Remove this cell")
		b.wantOrder("plants.csv | PCA")
	}
}

func TestPastedCellsAndOldEncodingsOpen(t *testing.T) {
	b := openSite(t, "")
	b.run(`const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", "a\tb\r\n1,5\t2\r\n3,25\t4\r\n");
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}))`)
	b.sees(".output-table", "3.25")
	b.pick(b.write("old.csv", []byte("Gr\xf6\xdfe,b\n1,2\n3,5\n")))
	b.clickIn(".trouble", "Text encoding")
	b.focused("[id$=-encoding]")
	b.click("Read as Windows-1252")
	b.sees(".output-table", "Größe")
}

func TestTheBrowserDecodesWhatWeDoNot(t *testing.T) {
	var expected map[string]struct {
		Rows, Columns int
		SampleRate    float64 `json:"sample_rate"`
		RMS           []float64
		CrossCheck    map[string]struct {
			Rows int
			RMS  []float64
		} `json:"cross_check"`
	}
	_ = json.Unmarshal(shared.Bytes(t, "formats/expected.json"), &expected) // other formats' entries have other shapes
	b := scriptTab(t)
	for _, name := range []string{"ogg/mono.ogg", "ogg/speech.ogg", "ogg/trumpet-stereo.ogg", "mp3/M2L3_compl24.mp3", "mp3/M2L3_noise.mp3", "mp3/mpeg25-8k-speech.mp3", "mp3/silence-44-s-mpeg25.mp3"} {
		got := eval[[4]float64](b, `(async () => {
			const file = new File([Uint8Array.from(atob(%s), c => c.charCodeAt(0))], %s);
			const [sound] = Object.values((await basisbook.run("data", {data: file})).tables);
			const squares = sound.values.reduce((sum, x, i) => i % sound.columns ? sum : sum + x * x, 0);
			return [sound.rows, sound.columns, sound.sampleRate, Math.sqrt(squares / sound.rows)];
		})()`, shared.Bytes(t, "formats/"+name), name)
		want := expected[name]
		for _, other := range want.CrossCheck { // the reference decoders differ in what they trim from one Vorbis file
			if got[0] == float64(other.Rows) && other.RMS != nil {
				want.Rows, want.RMS = other.Rows, other.RMS
			}
		}
		if got[0] != float64(want.Rows) || got[1] != float64(want.Columns) || got[2] != want.SampleRate || math.Abs(got[3]-want.RMS[0]) > 1e-3*want.RMS[0]+1e-5 {
			t.Errorf("%s gives rows, columns, rate and level %v, want %+v", name, got, want)
		}
	}
}

func TestDataOpensDespiteAJSONFileBesideIt(t *testing.T) {
	b := openSite(t, "")
	b.pick(b.write("sidecar.json", []byte(`{"Units": "cm"}`)), b.write("plants.csv", plants(1)))
	b.wantOrder("plants.csv")
	b.sees(".notice", "sidecar.json")
}
