package browser_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/basisbook/basisbook/test/shared"
)

// giveInput chooses a file for one of the PCA cell's further inputs.
func (b *tab) giveInput(label, path string) {
	b.Helper()
	b.clickIn(cellOf("pca"), "All settings")
	b.run(withoutChooser)
	b.set(cellOf("pca"), label, "file")
	b.pick(path)
}

func TestExcludedRowsAreFoundAgainInAnotherFile(t *testing.T) {
	b := openSite(t, "")
	b.plantsWithPCA()
	scores, findings := firstPlot("pca"), cellOf("pca")+" .finding"
	b.within(scores)
	first, _ := b.reading(scores, ".")
	b.dragMouse(first.plus(-4, -4), first.plus(4, 4), chromedp.ModifierShift)
	b.sees(".output-selection tbody", "p0")
	b.reading(scores, ".\r")
	b.sees(".output-selection", "2 selected")
	b.audit()
	b.click("Exclude and refit")
	b.sees(cellOf("pca")+" figcaption", "38 samples")
	b.sees(findings, "You excluded 2 rows: p0 and p1")
	b.focused(scores)

	lines := strings.Fields(string(plants(1)))
	fit := b.text("[data-finding=variance]")
	slices.Reverse(lines[1:])
	b.replaceFile(b.write("reversed.csv", []byte(strings.Join(lines, "\n"))))
	if b.sees(findings, "You excluded 2 rows: p1 and p0"); b.text("[data-finding=variance]") != fit {
		t.Error("the fit changed with the order of the rows")
	}
	b.replaceFile(b.write("fewer.csv", []byte(strings.Join(lines[:40], "\n"))))
	b.sees(findings, "no row to match p0")
	b.click("Put back")
	b.sees(cellOf("pca")+" figcaption", "39 samples")

	b.settle()
	_, before := b.reading(scores, ".")
	b.click("Flip PC1")
	b.settle()
	if _, after := b.reading(scores, ".,"); after == before || strings.ReplaceAll(after, "−", "") != strings.ReplaceAll(before, "−", "") {
		t.Errorf("a flip turns %q into %q", before, after)
	}
}

func TestGenesInRowsAreSwappedAndAnnotated(t *testing.T) {
	genes := []byte("gene,c1,c2,c3,t1,t2,t3")
	for i := range 200 * 6 {
		if i%6 == 0 {
			genes = fmt.Appendf(genes, "\ng%d", i/6)
		}
		genes = fmt.Appendf(genes, ",%.2f", 8+math.Sin(float64(i/6))*float64(i%6/3)+math.Sin(float64(i*i))/4)
	}
	b := openSite(t, "")
	b.pick(b.write("genes.csv", genes))
	b.click("PCA")
	b.sees("[data-finding=orientation]", "200 rows")
	b.click("Swap: one dot per column")
	b.sees(cellOf("pca")+" figcaption", "6 samples × 200 variables")
	b.giveInput("Annotations", b.write("samples.csv", []byte("sample,arm\nt1,treated\nt2,treated\nt3,treated\nc1,control\nc2,control\nc3,control\n")))
	b.sees(cellOf("pca")+" figcaption", "coloured by arm. Ellipses hold 95%")
	b.screenshot(t.Name())
}

func TestRealTablesGiveTheirKnownPictures(t *testing.T) {
	b := analyse(t, "PCA", shared.Path(t, "real/USArrests.csv"))
	b.clickIn(cellOf("pca"), "Export")
	b.click("One column")
	d := b.exportSVG()
	for _, state := range b.read("USArrests.csv", shared.Bytes(t, "real/USArrests.csv")).RowNames {
		if d.fontSize(state) < 5 {
			t.Errorf("%s is not printed legibly in one column", state)
		}
	}
	b.click("Close")
	for _, file := range [][]string{
		{"wine.csv", "PC1 holds 36.2%", "coloured by Class"},
		{"golub_leukemia.csv", "38 samples × 3051 variables", "coloured by class"},
		{"gasoline_nir.csv", "PC1 holds 72.6%", "Left out: 1 numeric column (octane)"},
	} {
		b.replaceFile(shared.Path(t, "real/"+file[0]))
		b.sees(cellOf("pca"), file[1])
		b.sees(cellOf("pca"), file[2])
		b.screenshot(file[0])
	}
	b.clickIn(cellOf("pca"), "Loadings")
	b.until(`document.querySelector(%s).ariaLabel === "Loadings: Loading against Wavelength (nm)"`, firstPlot("pca"))
}

func TestNewSamplesAreProjectedAndScoresFeedAnotherCell(t *testing.T) {
	b := openSite(t, "")
	b.plantsWithPCA()
	b.giveInput("New samples", b.write("later.csv", plants(2)))
	b.sees(cellOf("pca")+" figcaption", "Rings are new samples")
	b.set(cellOf("pca"), "Rebuild from", "2")
	b.sees("[data-finding=rebuilt]", "Rebuilt from 2 components")
	b.settle()
	b.click("Analyse the result further")
	b.choose("ICA")
	b.until(`document.querySelector(%s)?.ariaLabel.endsWith("PC2 against PC1")`, firstPlot("ica"))
	b.screenshot(t.Name())
}
