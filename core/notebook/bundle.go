package notebook

// Bundle is a notebook with some or all of its data.
type Bundle struct {
	Notebook *Notebook
	Data     map[string][]byte // by SHA-256
}

// NewBundle returns a bundle with no data yet.
func NewBundle(n *Notebook) *Bundle { return &Bundle{Notebook: n, Data: map[string][]byte{}} }

// Add files contents under their own hash, so that nothing can pass for another file, and returns it.
func (b *Bundle) Add(content []byte) string {
	hash := Hash(content)
	b.Data[hash] = content
	return hash
}

// held returns the notebook's files whose contents are here, each once.
func (b *Bundle) held() []File {
	var files []File
	seen := map[string]bool{}
	for _, file := range b.Notebook.Files() {
		if _, ok := b.Data[file.SHA256]; ok && !seen[file.SHA256] {
			seen[file.SHA256] = true
			files = append(files, file)
		}
	}
	return files
}
