//go:build js

package session

import (
	"slices"
	"syscall/js"

	"github.com/basisbook/basisbook/core/notebook"
)

// Missing is a file that a cell names and that is not here.
type Missing struct {
	notebook.File
	Why string
}

func (s *Session) missing(c *notebook.Cell) (missing []Missing) {
	for _, file := range c.Files {
		if !s.blobs[file.SHA256].Truthy() {
			missing = append(missing, Missing{file, s.absent[file.SHA256+file.Path]})
		}
	}
	return missing
}

// Admit takes in the user's files, and returns those that no cell was waiting for. It blocks.
func (s *Session) Admit(files []js.Value) (fresh []notebook.File, err error) {
	var awaited []string
	for _, c := range s.Notebook().Cells {
		for _, file := range s.missing(&c) {
			awaited = append(awaited, file.SHA256)
		}
	}
	for _, file := range files {
		named, failure := admit(file, s.blobs)
		switch {
		case failure != nil:
			err = failure
		case slices.Contains(awaited, named.SHA256):
			s.Keep()
			s.reconcile()
		default:
			fresh = append(fresh, named)
		}
	}
	return fresh, err
}

// OwnBytes returns the size of the files that are here and that a link cannot fetch from the site.
func (s *Session) OwnBytes() (bytes int64, count int) {
	for _, file := range s.Notebook().Files() {
		if file.Path == "" && s.blobs[file.SHA256].Truthy() {
			bytes, count = bytes+file.Size, count+1
		}
	}
	return bytes, count
}
