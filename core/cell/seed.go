package cell

import (
	"strconv"

	"github.com/basisbook/basisbook/core/view"
)

const largestSeed = 1 << 32

// SeedSetting declares the setting "seed". The help says what it picks.
func SeedSetting(help string) view.Setting {
	return view.Setting{Name: "seed", Label: "Seed", Type: view.Integer, Default: "1", Max: largestSeed, Help: help}
}

// Seed returns the setting that SeedSetting declares.
func (s Settings) Seed() uint64 { return uint64(s.Number("seed")) }

// NextSeed returns the value to offer for another try.
func NextSeed(seed uint64) string { return strconv.FormatUint(seed%largestSeed+1, 10) }
