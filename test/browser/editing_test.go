package browser_test

import (
	"strings"
	"testing"

	"github.com/basisbook/basisbook/core/notebook"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestCellsAreEditedByMouseAndUndone(t *testing.T) {
	b := openSite(t, "")
	b.plantsWithPCA()
	b.menu(2, "Duplicate")
	b.menu(3, "Rename")
	b.focused("input")
	b.press("Unscaled\r")
	b.set(".cell[data-cell=c3]", "Scale", "none")
	b.wantOrder("plants.csv | PCA | Unscaled")
	b.menu(3, "Move up")
	b.wantOrder("plants.csv | Unscaled | PCA")
	if got := eval[string](b, `[...document.querySelectorAll("select[id$=-scale]")].map(e => e.value).join()`); got != "none,auto" {
		t.Errorf("after the move, the scales are %s", got)
	}
	b.menu(2, "Delete")
	b.wantOrder("plants.csv | PCA")
	b.menu(1, "Delete")
	b.sees(".trouble", "is gone")
	b.click("Undo")
	b.click("Undo")
	b.wantOrder("plants.csv | Unscaled | PCA")
	b.click("Redo")
	b.wantOrder("plants.csv | PCA")
	b.click("Collapse cell 2")
	b.until(`!document.querySelector(%s)`, cellOf("pca")+" figure")
}

func TestCellsAreEditedByKeyboardAlone(t *testing.T) {
	b := openSite(t, "")
	b.plantsWithPCA()
	b.focused(cellOf("pca"))
	b.press("n")
	b.focused("textarea")
	b.press("# Aim\rA **bold** <i>claim</i>" + kb.Escape)
	b.sees(".prose strong", "bold")
	b.sees(".prose", "<i>claim</i>")
	b.press(kb.ArrowUp, chromedp.ModifierAlt)
	b.wantOrder("plants.csv | Aim | PCA")
	b.press(kb.ArrowDown)
	b.focused(cellOf("pca"))
	b.press("d")
	b.wantOrder("plants.csv | Aim | PCA | PCA")
	b.press(kb.Delete)
	b.wantOrder("plants.csv | Aim | PCA")
	b.press("z", chromedp.ModifierCtrl)
	b.wantOrder("plants.csv | Aim | PCA | PCA")
	b.press("?")
	b.sees("dialog", "Duplicate")
}

func TestReplacingTheFileRerunsTheAnalysis(t *testing.T) {
	b := openSite(t, "")
	b.plantsWithPCA()
	before := b.text(cellOf("pca") + " .findings")
	b.replaceFile(b.write("spring.csv", plants(2)))
	b.wantOrder("spring.csv | PCA")
	if after := b.text(cellOf("pca") + " .findings"); after == before || !strings.Contains(after, "PC1 holds") {
		t.Errorf("the findings are now %q", after)
	}
}

func TestAFaultyMatrixIsExplainedAtItsField(t *testing.T) {
	b := newTab(t)
	b.open(siteURL + b.linkTo(notebook.Cell{ID: "mix", Kind: "mix"}))
	b.until(`document.querySelector("textarea")`)
	b.run(`const field = document.querySelector("textarea"); field.value = "1 2\n3"; field.dispatchEvent(new Event("change"))`)
	b.sees(".field-problem", "Row 2 has 1 number, but row 1 has 2")
}

func TestACellWhoseDataWasDeletedTakesAnotherFile(t *testing.T) {
	b := openSite(t, "")
	b.plantsWithPCA()
	b.menu(1, "Delete")
	b.run(withoutChooser)
	b.set(cellOf("pca"), "Data", "file")
	b.pick(b.write("corrected.csv", plants(2)))
	b.wantOrder("corrected.csv | PCA")
	b.sees(".cell[data-state=done] .finding", "PC1 holds")
}

func TestANewCellInheritsNothingFromADeletedOne(t *testing.T) {
	b := openSite(t, "")
	b.plantsWithPCA()
	b.set(cellOf("pca"), "Components", "-3")
	b.sees(".field-problem", "must be")
	b.menu(2, "Delete")
	b.click("ICA")
	if b.wantOrder("plants.csv | ICA"); b.text(".field-problem") != "" {
		t.Error("the new cell says:", b.text(".field-problem"))
	}
}
