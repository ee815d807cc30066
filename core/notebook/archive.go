package notebook

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"path"
	"strings"
)

// Extension ends the name of a saved notebook.
const Extension = ".basisbook"

const notebookEntry = "notebook.json"

// IsNotebookName reports whether a file is to be opened as a notebook rather than read as data.
func IsNotebookName(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == Extension || extension == ".json" || strings.HasSuffix(strings.ToLower(name), Extension+".zip")
}

// Archive writes a ZIP file of notebook.json and data/HASH/NAME for each file.
// Nothing is compressed, so that saving a large recording is as quick as copying it.
func (b *Bundle) Archive() ([]byte, error) {
	names, contents := []string{notebookEntry}, [][]byte{b.Notebook.JSON()}
	for _, file := range b.held() {
		names = append(names, "data/"+file.SHA256[:12]+"/"+SafeName(file.Name))
		contents = append(contents, b.Data[file.SHA256])
	}
	const headerBytes = 256 // more than ZIP needs for an entry, besides its name twice
	size := 0
	for i := range names {
		size += len(contents[i]) + 2*len(names[i]) + headerBytes
	}
	if size > MaxFileBytes {
		return nil, fmt.Errorf("the notebook's data is over the limit of %d MB for one file: share a link and send the data beside it", MaxFileBytes>>20)
	}
	packed := bytes.NewBuffer(make([]byte, 0, size))
	archive := zip.NewWriter(packed)
	for i, name := range names {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err == nil {
			_, err = entry.Write(contents[i])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

// Open reads a saved notebook: an archive, or its JSON alone.
func Open(content []byte) (*Bundle, error) {
	if !bytes.HasPrefix(content, []byte("PK")) {
		notebook, err := Parse(bytes.TrimPrefix(content, []byte("\uFEFF")))
		if err != nil {
			return nil, err
		}
		return NewBundle(notebook), nil
	}
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, fmt.Errorf("the notebook file is cut off or damaged: %w", err)
	}
	room := uint64(MaxFileBytes)
	for _, entry := range archive.File {
		if entry.UncompressedSize64 > room {
			return nil, fmt.Errorf("the notebook file unpacks to more than the limit of %d MB", MaxFileBytes>>20)
		}
		room -= entry.UncompressedSize64
	}
	bundle := NewBundle(nil)
	for _, entry := range archive.File {
		content, err := readEntry(entry, len(content))
		switch {
		case err != nil:
			return nil, fmt.Errorf("%s in the notebook file is damaged: %w", entry.Name, err)
		case path.Base(entry.Name) != notebookEntry:
			bundle.Add(content)
		default:
			if bundle.Notebook, err = Parse(content); err != nil {
				return nil, err
			}
		}
	}
	if bundle.Notebook == nil {
		return nil, errors.New("this is not a Basisbook notebook: the archive has no " + notebookEntry)
	}
	return bundle, nil
}

// readEntry believes a claimed size only as far as the archive's own.
func readEntry(entry *zip.File, archiveSize int) ([]byte, error) {
	reader, err := entry.Open()
	if err != nil {
		return nil, err
	}
	content := bytes.NewBuffer(make([]byte, 0, min(int(entry.UncompressedSize64), archiveSize)+bytes.MinRead))
	_, err = content.ReadFrom(reader)
	return content.Bytes(), errors.Join(err, reader.Close())
}
