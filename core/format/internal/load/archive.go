package load

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// deflateRatio is the most that deflate can shrink anything by.
const deflateRatio = 1032

// Budget counts the bytes that a file's compressed parts unpack to.
type Budget struct {
	limit, possible, spent float64
}

// Budget returns the allowance for unpacking a file of that size.
func (o Options) Budget(packed int) *Budget {
	const valueBytes, headers = 8, 1 << 20
	return &Budget{limit: valueBytes*float64(o.Limit()) + headers, possible: deflateRatio * float64(packed)}
}

// Spend takes a part's stated size from the budget, before anything is unpacked.
func (b *Budget) Spend(size uint64) error {
	switch b.spent += float64(size); {
	case b.spent > b.limit:
		return fmt.Errorf("it unpacks to at least %.0f MB, and the limit is %.0f MB; save the part you need in a file of its own", b.spent/1e6, b.limit/1e6)
	case b.spent > b.possible:
		return Damaged(fmt.Errorf("a header promises %d bytes, more than the file can hold", size))
	}
	return nil
}

// Take reads a part of the stated size.
func (b *Budget) Take(packed io.Reader, size uint64) ([]byte, error) {
	if err := b.Spend(size); err != nil {
		return nil, err
	}
	content := make([]byte, size)
	if _, err := io.ReadFull(packed, content); err != nil {
		return nil, Damaged(err)
	}
	// Checksums are verified on reaching the end.
	if _, err := io.CopyN(io.Discard, packed, 64); err != nil && !errors.Is(err, io.EOF) {
		return nil, Damaged(err)
	}
	return content, nil
}

// Unzip reads a member of an archive.
func (b *Budget) Unzip(member *zip.File) ([]byte, error) {
	packed, err := member.Open()
	if err != nil {
		return nil, Damaged(err)
	}
	defer func() { _ = packed.Close() }()
	return b.Take(packed, member.UncompressedSize64)
}

// Gunzip reads a gzip file, which may be several joined end to end, as bgzip writes them.
func (b *Budget) Gunzip(content []byte) ([]byte, error) {
	packed, err := gzip.NewReader(bytes.NewReader(content))
	if err != nil {
		return nil, Damaged(err)
	}
	// The last four bytes state the size of the last part only, and in a file that is cut off they are noise.
	stated := int64(binary.LittleEndian.Uint32(content[len(content)-4:]))
	if refusal := b.Spend(uint64(stated)); refusal != nil {
		if _, err := io.CopyN(io.Discard, packed, int64(b.limit)); err != nil {
			return nil, Damaged(err)
		}
		return nil, refusal
	}
	unpacked := bytes.NewBuffer(make([]byte, 0, stated+bytes.MinRead))
	size, err := unpacked.ReadFrom(io.LimitReader(packed, int64(b.limit)+1))
	if err != nil {
		return nil, Damaged(err)
	}
	return unpacked.Bytes(), b.Spend(uint64(size - stated))
}
