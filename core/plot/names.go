package plot

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// SharedStarts returns, for each name, how many of its first bytes do nothing to
// tell it from the names that begin like it. They are the first to go when it is too long.
func SharedStarts(names []string) []int {
	const alike = 8 // bytes
	type family struct {
		start  string
		varied bool
	}
	families := map[string]family{}
	for _, name := range names {
		if len(name) <= alike {
			continue
		}
		f, ok := families[name[:alike]]
		if !ok {
			f.start = name
		}
		f.varied = f.varied || name != f.start
		f.start = commonStart(f.start, name)
		families[name[:alike]] = f
	}
	shared := make([]int, len(names))
	for i, name := range names {
		if f := families[name[:min(len(name), alike)]]; len(name) > alike && f.varied {
			shared[i] = wordStart(f.start)
		}
	}
	return shared
}

func commonStart(a, b string) string {
	for i, r := range a {
		if !strings.HasPrefix(b[min(i, len(b)):], string(r)) {
			return a[:i]
		}
	}
	return a
}

// wordStart returns where the word at a text's end begins, looking back a few letters at most.
func wordStart(text string) int {
	const most = 3
	for range most {
		r, size := utf8.DecodeLastRuneInString(text)
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			break
		}
		text = text[:len(text)-size]
	}
	return len(text)
}

// abridge is like shorten, but keeps what tells a name from others: its end,
// and what follows its shared start (see SharedStarts).
func abridge(name string, shared int, size, width float64) string {
	runes := []rune(name)
	if textWidth(name, size) <= width+1e-6 || len(runes) < 8 || width < 5*size {
		return shorten(name, size, width)
	}
	if textWidth(name[:shared], size) > width/3 {
		rest := abridge(name[shared:], 0, size, min(0.75*width, width-2*size))
		return shorten(name[:shared], size, width-textWidth(rest, size)) + rest
	}
	end := string(runes[len(runes)-3:])
	return shorten(name, size, width-textWidth(end, size)) + end
}

// sharedStartsOf is SharedStarts for things that have names.
func sharedStartsOf[T any](things []T, name func(T) string) []int {
	names := make([]string, len(things))
	for i, thing := range things {
		names[i] = name(thing)
	}
	return SharedStarts(names)
}
