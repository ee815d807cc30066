// Package xlsx reads the values in an Excel workbook. It runs no formula, and takes the stored result instead.
package xlsx

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/basisbook/basisbook/core/format/internal/load"
	"github.com/basisbook/basisbook/core/format/internal/table"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/view"
)

const workbookPart = "xl/workbook.xml"

// Is reports whether a zip archive is a workbook.
func Is(archive *zip.Reader) bool { return find(archive, workbookPart) != nil }

func find(archive *zip.Reader, name string) *zip.File {
	for _, member := range archive.File {
		if strings.EqualFold(strings.ReplaceAll(member.Name, `\`, "/"), name) {
			return member
		}
	}
	return nil
}

type workbook struct {
	archive  *zip.Reader
	budget   *load.Budget
	sheets   []sheetEntry
	strings  []string
	formats  []numberFormat // by style
	from1904 bool
}

type sheetEntry struct{ name, part string }

// Read reads each sheet that holds a table.
func Read(ctx context.Context, archive *zip.Reader, budget *load.Budget, options load.Options) (*load.Result, error) {
	book := &workbook{archive: archive, budget: budget}
	if err := book.open(ctx); err != nil {
		return nil, err
	}
	tables, count := options.Collect(), float64(len(book.sheets))
	for i, entry := range book.sheets {
		part := job.Part(ctx, float64(i)/count, float64(i+1)/count)
		cells, err := book.readSheet(part, entry.part, tables.Left())
		if err != nil {
			return nil, fmt.Errorf("sheet `%s`: %w", entry.name, err)
		}
		sheet, err := table.Read(job.Part(part, 1, 1), cells, cells.style(), tables.Left())
		if _, remedy := errors.AsType[*view.Problem](err); remedy || ctx.Err() != nil {
			return nil, fmt.Errorf("sheet `%s`: %w", entry.name, err)
		}
		if err != nil {
			reason, aboutSheet := strings.CutPrefix(err.Error(), "it ")
			if !aboutSheet {
				reason = "gives no table: " + reason
			}
			tables.Skip(entry.name, reason)
			continue
		}
		if sheet.Tables[0].Name = entry.name; count > 1 {
			sheet.Findings = view.About(entry.name, sheet.Findings)
		}
		tables.Add(sheet.Tables[0])
		tables.Findings = append(tables.Findings, sheet.Findings...)
	}
	return tables.Finish()
}

// open reads the list of sheets, and the parts that they share.
func (b *workbook) open(ctx context.Context) error {
	parts, shared := map[string]string{}, map[string]string{}
	err := b.walk(ctx, "xl/_rels/workbook.xml.rels", func(t *token) error {
		if string(t.start) == "Relationship" {
			part, absolute := strings.CutPrefix(t.attribute("Target"), "/")
			if !absolute {
				part = path.Join("xl", part)
			}
			parts[t.attribute("Id")], shared[path.Base(t.attribute("Type"))] = part, part
		}
		return nil
	})
	if err != nil {
		return err
	}
	err = b.walk(ctx, workbookPart, func(t *token) error {
		switch name := string(t.start); {
		case name == "sheet" && len(b.sheets) == load.MaxTables:
			return fmt.Errorf("it has more than %d sheets; save the ones you need in a file of their own", load.MaxTables)
		case name == "sheet":
			b.sheets = append(b.sheets, sheetEntry{t.attribute("name"), parts[t.attribute("id")]})
		case name == "workbookPr" && (t.attribute("date1904") == "1" || t.attribute("date1904") == "true"):
			b.from1904 = true
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := b.readStyles(ctx, shared["styles"]); err != nil {
		return err
	}
	return b.readStrings(ctx, shared["sharedStrings"])
}

func (b *workbook) readStrings(ctx context.Context, part string) error {
	var text content
	return b.walk(ctx, part, func(t *token) error {
		if string(t.end) == "si" {
			b.strings = append(b.strings, text.take())
		}
		text.see(t)
		return nil
	})
}
