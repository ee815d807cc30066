package xlsx

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// numberFormat says whether a number is a date, which only its cell's format tells.
type numberFormat int

const (
	plainNumber numberFormat = iota
	date
	clock
)

// literals are the parts of a format code that are shown as they are, or that set a colour or a language.
var literals = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^hms\]][^\]]*\]|\[magenta\]|general|e[+-]`)

func formatOf(id int, code string) numberFormat {
	code = literals.ReplaceAllString(strings.ToLower(code), "")
	switch {
	case strings.ContainsAny(code, "yd") || strings.Contains(code, "mmm"):
		return date
	case strings.ContainsAny(code, "hs"):
		return clock
	case code != "":
		return plainNumber
	case id >= 18 && id <= 21 || id >= 45 && id <= 47: // the built-in formats of ECMA-376
		return clock
	case id >= 14 && id <= 22 || id >= 27 && id <= 36 || id >= 50 && id <= 58:
		return date
	}
	return plainNumber
}

func (b *workbook) readStyles(ctx context.Context, part string) error {
	codes, inCells := map[string]string{}, false
	return b.walk(ctx, part, func(t *token) error {
		if string(t.end) == "cellXfs" {
			return errEnough
		}
		switch string(t.start) {
		case "numFmt":
			codes[t.attribute("numFmtId")] = t.attribute("formatCode")
		case "cellXfs":
			inCells = true
		case "xf":
			if id, _ := strconv.Atoi(t.attribute("numFmtId")); inCells {
				b.formats = append(b.formats, formatOf(id, codes[t.attribute("numFmtId")]))
			}
		}
		return nil
	})
}

// show writes a count of days as an ISO 8601 date, or as hours, minutes and seconds.
func (f numberFormat) show(days float64, from1904 bool) string {
	const day, lastDay = 86_400_000, 2_958_466 // in milliseconds; the end of the year 9999
	if !(days >= 0 && days < lastDay) {
		return strconv.FormatFloat(days, 'g', -1, 64)
	}
	elapsed := int64(math.Round(days * day))
	if f == clock {
		return fmt.Sprintf("%02d:%s", elapsed/3_600_000, time.UnixMilli(elapsed).UTC().Format("04:05.999"))
	}
	epoch := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	if from1904 {
		epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	} else if days < 60 { // Excel counts a 29 February 1900
		elapsed += day
	}
	return strings.TrimSuffix(time.UnixMilli(epoch.UnixMilli()+elapsed).UTC().Format("2006-01-02 15:04:05.999"), " 00:00:00")
}
