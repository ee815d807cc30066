package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/basisbook/basisbook/core/cells/datacell"
	"github.com/basisbook/basisbook/core/view"
)

// commandLine is the words after the command. Flags and files come in any order.
type commandLine struct {
	files []string
	flags map[string][]string
	read  []string // paths that have been read, and so must not be written
}

func parseLine(kind *view.Kind, args []string) (*commandLine, error) {
	line := &commandLine{flags: map[string][]string{}}
	for len(args) > 0 {
		word := args[0]
		args = args[1:]
		if word == "--" {
			line.files = append(line.files, args...)
			break
		}
		if !strings.HasPrefix(word, "-") {
			line.files = append(line.files, word)
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimLeft(word, "-"), "=")
		switch setting := findSetting(kind, name); {
		case hasValue:
		case setting != nil && setting.Type == view.Switch && (len(args) == 0 || !accepts(setting, args[0])):
			value = "true"
		case len(args) == 0 || strings.HasPrefix(args[0], "--"):
			return nil, fmt.Errorf("--%s needs a value", name)
		default:
			value, args = args[0], args[1:]
		}
		line.flags[name] = append(line.flags[name], value)
	}
	return line, nil
}

func findSetting(kind *view.Kind, name string) *view.Setting {
	if setting := kind.Setting(name); setting != nil {
		return setting
	}
	return datacell.Kind.Setting(name[strings.LastIndex(name, ".")+1:])
}

func accepts(setting *view.Setting, word string) bool {
	_, err := setting.Check(word)
	return err == nil
}

// take removes a flag that is not a setting, and returns its values.
func (l *commandLine) take(name string) []string {
	values := l.flags[name]
	delete(l.flags, name)
	return values
}

var tableFormats = []string{"csv", "npy", "mat"}

func (l *commandLine) takeOutput() (*output, error) {
	dirs := l.take("out")
	if len(dirs) != 1 || dirs[0] == "" {
		return nil, errors.New("give one folder for the results, as in --out results")
	}
	out := &output{dir: dirs[0], formats: view.SplitList(strings.ToLower(strings.Join(l.take("format"), ",")))}
	if len(out.formats) == 0 {
		out.formats = tableFormats[:1]
	}
	for _, format := range out.formats {
		if !slices.Contains(tableFormats, format) {
			return nil, fmt.Errorf("--format takes %s, not %q", strings.Join(tableFormats, ", "), format)
		}
	}
	return out, nil
}

// settings returns the remaining flags. A repeated list adds up; otherwise the last value wins.
func (l *commandLine) settings(kind *view.Kind) map[string]string {
	settings := map[string]string{}
	for name, values := range l.flags {
		settings[name] = values[len(values)-1]
		if setting := findSetting(kind, name); setting != nil && setting.IsList() {
			settings[name] = strings.Join(values, ",")
		}
	}
	return settings
}
