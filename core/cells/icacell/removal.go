package icacell

import (
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/view"
)

// removal is the setting `remove`, understood in terms of one fit.
type removal struct {
	Asked   bool // the setting is not empty, so there is a cleaned table
	Blinks  bool // it asks for whatever looks like blinks
	Choices []choice
}

// choice is one component that the user wants gone.
type choice struct {
	Key      string  // its mixing column, as it is stored
	Nearest  int     // the component most like it, or -1
	Likeness float64 // the cosine between their mixing columns
	Matched  bool
}

// components lists those to remove, in order.
func (r *removal) components() (indices []int) {
	for _, c := range r.Choices {
		if c.Matched {
			indices = append(indices, c.Nearest)
		}
	}
	slices.Sort(indices)
	return slices.Compact(indices)
}

// without returns the action that drops some choices, and adds others.
func (r *removal) without(label string, drop func(choice) bool, added ...string) view.Action {
	var keys []string
	for _, c := range r.Choices {
		if !drop(c) {
			keys = append(keys, c.Key)
		}
	}
	if keys = append(keys, added...); keys == nil {
		keys = []string{none} // later cells may be reading the cleaned table
	}
	return view.SetAction(label, "remove", view.JoinList(keys))
}

// removeAction returns the action that removes components.
func (m *model) removeAction(label string, indices ...int) view.Action {
	keys := make([]string, len(indices))
	for k, i := range indices {
		keys[k] = m.key(i)
	}
	return view.Action{Label: label, Append: map[string][]string{"remove": keys}}
}

// key writes a mixing column as "Fp1=12.3;Fp2=11.8;...".
func (m *model) key(i int) string {
	pairs := make([]string, len(m.Channels))
	for j, x := range m.pattern(i) {
		pairs[j] = url.QueryEscape(m.Channels[j]) + "=" + strconv.FormatFloat(x, 'g', 5, 64)
	}
	return strings.Join(pairs, ";")
}

func parseKey(key string) (channels []string, pattern []float64, ok bool) {
	for pair := range strings.SplitSeq(key, ";") {
		escaped, number, _ := strings.Cut(pair, "=")
		name, badName := url.QueryUnescape(escaped)
		x, badNumber := strconv.ParseFloat(number, 64)
		if badName != nil || badNumber != nil || math.IsNaN(x) || math.IsInf(x, 0) {
			return nil, nil, false
		}
		channels, pattern = append(channels, name), append(pattern, x)
	}
	return channels, pattern, true
}

// resolve reads the items of the setting `remove`: stored mixing columns, numbers or words.
func (m *model) resolve(items []string) (removal, error) {
	r := removal{Asked: items != nil}
	if len(items) > 2*mostComponents {
		return r, fmt.Errorf("`remove` lists %d components, which is more than any fit has", len(items))
	}
	certain := func(i int) {
		r.Choices = append(r.Choices, choice{Key: m.key(i), Nearest: i, Likeness: 1, Matched: true})
	}
	for _, item := range items {
		number, notNumber := strconv.Atoi(strings.TrimPrefix(strings.ToUpper(item), componentPrefix))
		channels, pattern, isKey := parseKey(item)
		switch {
		case strings.EqualFold(item, none):
		case strings.EqualFold(item, "blinks"):
			r.Blinks = true
			for _, i := range m.blinks() {
				certain(i)
			}
		case notNumber == nil && (number < 1 || number > len(m.Fit.Components)):
			return r, fmt.Errorf("there is no component %d to remove; they run from 1 to %d", number, len(m.Fit.Components))
		case notNumber == nil:
			certain(number - 1)
		case isKey:
			c := m.match(channels, pattern)
			c.Key = item
			r.Choices = append(r.Choices, c)
		default:
			return r, fmt.Errorf("`remove` takes component numbers, `blinks` or `none`, not %.40q", item)
		}
	}
	return r, nil
}

// match looks for a stored mixing column in this fit, on the channels that they
// share, each in proportion to its spread. It accepts only a close likeness with no rival.
func (m *model) match(channels []string, pattern []float64) choice {
	var stored []float64
	own := kernel.New[float64](len(channels), m.Fit.Mixing.Cols)
	for k, j := range findChannels(m.Channels, channels) {
		if j < 0 {
			continue
		}
		if spread := kernel.Norm(m.Fit.Mixing.Row(j)); spread > 0 {
			kernel.Axpy(1/spread, m.Fit.Mixing.Row(j), own.Row(len(stored)))
			stored = append(stored, pattern[k]/spread)
		}
	}
	c, rival := choice{Nearest: -1}, 0.0
	if len(stored) < 2 {
		return c
	}
	own = kernel.Transposed(own.Slice(0, len(stored), 0, own.Cols))
	for i := range own.Rows {
		likeness := math.Abs(kernel.Dot(own.Row(i), stored)) / kernel.Norm(own.Row(i)) / kernel.Norm(stored)
		if likeness > c.Likeness {
			c.Nearest, c.Likeness, rival = i, min(likeness, 1), c.Likeness
		} else if likeness > rival {
			rival = likeness
		}
	}
	// In few dimensions directions are alike by chance, so each channel fewer allows a quarter of the gap.
	const widestGap, gapOfTwoChannels = 0.02, 1e-4 // 1 - cosine
	allowed := min(widestGap, gapOfTwoChannels*math.Pow(4, float64(len(stored)-2)))
	shared := 2*len(stored) > min(len(channels), len(m.Channels))
	c.Matched = c.Nearest >= 0 && shared && 1-c.Likeness < allowed && 1-c.Likeness <= (1-rival)/4
	return c
}
