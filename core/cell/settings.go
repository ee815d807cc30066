package cell

import (
	"strconv"

	"github.com/basisbook/basisbook/core/view"
)

// Settings are checked and complete values, so reading them cannot fail.
type Settings map[string]string

// IsAuto reports whether the setting is left to the cell.
func (s Settings) IsAuto(name string) bool { return s[name] == view.Auto }

// Number returns a number, or 0 for a word such as "auto".
func (s Settings) Number(name string) float64 {
	x, _ := strconv.ParseFloat(s[name], 64)
	return x
}

// Int returns a whole number, or 0 for a word such as "auto".
func (s Settings) Int(name string) int { return int(s.Number(name)) }

// On returns a switch.
func (s Settings) On(name string) bool { return s[name] == "true" }

// List returns the items of a list.
func (s Settings) List(name string) []string { return view.SplitList(s[name]) }

// Matrix returns the rows of a matrix.
func (s Settings) Matrix(name string) [][]float64 {
	rows, _ := view.ParseMatrix(s[name])
	return rows
}

const largestSeed = 1 << 32

// SeedSetting declares the setting "seed". The help says what it picks.
func SeedSetting(help string) view.Setting {
	return view.Setting{Name: "seed", Label: "Seed", Type: view.Integer, Default: "1", Max: largestSeed, Help: help}
}

// Seed returns the setting that SeedSetting declares.
func (s Settings) Seed() uint64 { return uint64(s.Number("seed")) }

// NextSeed returns the value to offer for another try.
func NextSeed(seed uint64) string { return strconv.FormatUint(seed%largestSeed+1, 10) }
