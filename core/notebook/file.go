package notebook

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// File names data by its contents, by its place beside the site, or both. A path
// starts at the site's top, as in "examples/data/penguins.csv".
type File struct {
	Name   string `json:"name"`
	Size   int64  `json:"size,omitempty"`
	SHA256 string `json:"sha256,omitempty"`
	Path   string `json:"path,omitempty"`
}

var hashPattern = regexp.MustCompile(`^[0-9a-f]{64}$`)

// Check refuses a file that cannot be found, or whose path could lead to another site.
func (f File) Check() error {
	switch {
	case f.SHA256 != "" && !hashPattern.MatchString(f.SHA256), f.SHA256 == "" && f.Path == "":
		return fmt.Errorf("file %q needs a path or a valid sha256", f.Name)
	case strings.HasPrefix(f.Path, "/") || strings.HasPrefix(f.Path, " ") ||
		strings.ContainsFunc(f.Path, func(r rune) bool { return r < ' ' || r == ':' || r == '\\' }):
		return fmt.Errorf("%q is not a relative path: data can only come from beside the site", f.Path)
	}
	return nil
}

// Hash returns the name under which contents are known.
func Hash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

// MaxFileBytes bounds a file that the page opens: a tab's worker has 4 GB for the file and its numbers.
const MaxFileBytes = 1536 << 20

// CheckSize refuses a file that is too large for the page.
func CheckSize(name string, size int64) error {
	if size > MaxFileBytes {
		return fmt.Errorf("`%s` is %d MB, and the page opens files of up to %d MB: crop it, or use the command line", name, size>>20, MaxFileBytes>>20)
	}
	return nil
}

// Group sorts files that arrive together into data cells, by index: sound
// files are the channels of one recording, and any other file stands alone.
func Group(names []string) [][]int {
	var groups [][]int
	sounds := -1
	for i, name := range names {
		switch {
		case !isSound(name):
			groups = append(groups, []int{i})
		case sounds < 0:
			sounds, groups = len(groups), append(groups, []int{i})
		default:
			groups[sounds] = append(groups[sounds], i)
		}
	}
	return groups
}

func isSound(name string) bool {
	return slices.Contains([]string{".wav", ".wave", ".mp3", ".flac", ".ogg", ".oga", ".opus", ".webm", ".m4a", ".aac"}, strings.ToLower(path.Ext(name)))
}

// SafeName turns a title into a file name that is valid everywhere and cannot leave its folder.
func SafeName(title string) string {
	name := strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, title)
	const longest = 120
	if len(name) > longest {
		name = strings.ToValidUTF8(name[:longest], "")
	}
	if name = strings.Trim(name, ". "); name == "" {
		return "untitled"
	}
	return name
}
