package browser_test

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"math"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/basisbook/basisbook/core/plot"
)

type drawing struct {
	Width   string `xml:"width,attr"`
	Caption string `xml:"desc"`
	Texts   []struct {
		Size float64 `xml:"font-size,attr"`
		Text string  `xml:",chardata"`
	} `xml:"text"`
	Circles []struct {
		X float64 `xml:"cx,attr"`
		Y float64 `xml:"cy,attr"`
	} `xml:"g>circle"`
}

func (b *tab) exportSVG() (d drawing) {
	b.Helper()
	b.click("Download SVG")
	b.must(xml.Unmarshal(b.downloaded("scores.svg"), &d))
	return d
}

// fontSize returns the size in points at which a text is set, or 0.
func (d drawing) fontSize(text string) float64 {
	for _, t := range d.Texts {
		if strings.HasPrefix(t.Text, text) {
			return t.Size / plot.FontPoint
		}
	}
	return 0
}

func TestAnExportMatchesTheScreenOrTheChosenSize(t *testing.T) {
	b := openSite(t, "")
	b.plantsWithPCA()
	scores := firstPlot("pca")
	corner := b.within(scores)(0, 0)
	b.focus(scores)
	b.press("-")
	point, _ := b.reading(scores, ".")
	point = point.plus(-corner.X, -corner.Y)
	b.clickIn(cellOf("pca"), "Export")
	d, nearest := b.exportSVG(), math.Inf(1)
	for _, circle := range d.Circles {
		nearest = min(nearest, math.Hypot(circle.X-point.X, circle.Y-point.Y))
	}
	if nearest > 0.6 || !strings.Contains(b.text(cellOf("pca")+" figcaption"), d.Caption) || !strings.Contains(d.Caption, "40 samples × 3 variables") {
		t.Errorf("the SVG has no dot within %.2f pixels of the screen's, or its caption is %q", nearest, d.Caption)
	}
	b.click("Download PNG (300 dpi)")
	picture, err := png.Decode(bytes.NewReader(b.downloaded("scores.png")))
	b.must(err)
	if red, _, blue, _ := picture.At(int(point.X*plot.PrintResolution), int(point.Y*plot.PrintResolution)).RGBA(); blue < 2*red {
		t.Error("the PNG has no blue dot where the screen has")
	}

	b.click("One column")
	if d = b.exportSVG(); d.Width != "85mm" || math.Abs(d.fontSize("PC1 (")-7) > 0.01 {
		t.Errorf("one column is %s wide, in %.2f points", d.Width, d.fontSize("PC1 ("))
	}
	b.focus("dialog [name=width]")
	b.press("a", chromedp.ModifierCtrl)
	b.press("9")
	b.sees("dialog", "Width (mm) must be from 30 to 400")
	b.press("0")
	b.click("Download PNG (300 dpi)")
	file := b.downloaded("scores.png")
	if size, err := png.DecodeConfig(bytes.NewReader(file)); err != nil || size.Width != 1063 || !bytes.Contains(file, []byte("pHYs\x00\x00\x2e\x23")) {
		t.Errorf("90 mm is %d pixels, or the file does not state 11811 pixels a metre (error %v)", size.Width, err)
	}
	b.click("Copy caption")
	b.sees("dialog", "Copied.")
	b.audit()
}

func TestPrintShowsResultsAndNoControls(t *testing.T) {
	b := openSite(t, "#example=penguins")
	b.settle()
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	b.must(err)
	visible := func(selector string) int {
		return eval[int](b, `[...document.querySelectorAll(%s)].filter(e => e.checkVisibility()).length`, selector)
	}
	if visible("button.button, .outline") > 0 || visible("figure") == 0 || visible(".finding") == 0 {
		t.Errorf("%d controls and %d figures are printed", visible("button.button, .outline"), visible("figure"))
	}
	b.sees(".output-scroller", "Adelie")
	b.run(`document.querySelector("main").style.width = "600px"; // paper is narrower, and no script runs to suit it
		window.overhang = (box => box.querySelector("table").offsetWidth - box.clientWidth)(document.querySelector(".output-scroller"))`)
	b.wantTrue(map[string]string{
		"a table fits the paper":      `overhang <= 0`,
		"it says which rows it shows": `(e => e.checkVisibility() && getComputedStyle(e, "::before").content.includes("Rows 1–10 of 344"))(document.querySelector(".output-extent"))`,
	})
}
