package harness

import (
	"bytes"
	"fmt"
	"os"
	"runtime"
	"strconv"
)

// cell is one prepared piece of work, and the results of its last operation.
type cell struct {
	codec     Codec
	documents [][]byte
	// operate is decode or encode: one timed operation.
	operate func() error
	values  []any
	// decoded counts the leading values that are results. A nil value alone could be JSON's null.
	decoded int
	texts   [][]byte
}

func prepare(codec Codec, r request) (*cell, error) {
	if (r.Op != "decode" && r.Op != "encode") || r.Model != "generic" || r.IO != "buffer" || r.Threads != 1 {
		return nil, unsupported(r)
	}
	// With more, the collector would work on a core that the cell does not count.
	runtime.GOMAXPROCS(r.Threads)

	documents, err := readDocuments(r.Corpus, r.Documents)
	if err != nil {
		return nil, err
	}
	c := &cell{codec: codec, documents: documents, values: make([]any, len(documents))}
	c.operate = c.decode
	if r.Op == "encode" {
		c.operate = c.encode
		if err := c.decode(); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func unsupported(r request) error {
	return fmt.Errorf("unsupported cell: op %s, model %s, io %s, threads %d", r.Op, r.Model, r.IO, r.Threads)
}

func (c *cell) decode() error {
	clear(c.values)
	c.decoded = 0
	for i, text := range c.documents {
		if err := c.codec.Unmarshal(text, &c.values[i]); err != nil {
			return err
		}
		c.decoded++
	}
	return nil
}

func (c *cell) encode() error {
	clear(c.texts)
	c.texts = c.texts[:0]
	for _, value := range c.values {
		text, err := c.codec.Marshal(value)
		if err != nil {
			return err
		}
		c.texts = append(c.texts, text)
	}
	return nil
}

func readDocuments(corpusPath, indexPath string) ([][]byte, error) {
	corpus, err := os.ReadFile(corpusPath)
	if err != nil {
		return nil, err
	}
	index, err := os.ReadFile(indexPath)
	if err != nil {
		return nil, err
	}
	documents := make([][]byte, 0, bytes.Count(index, []byte{'\n'}))
	for line := range bytes.Lines(index) {
		first, second, _ := bytes.Cut(bytes.TrimSpace(line), []byte{' '})
		offset, offsetErr := strconv.ParseUint(string(first), 10, 63)
		length, lengthErr := strconv.ParseUint(string(second), 10, 63)
		end := offset + length
		if offsetErr != nil || lengthErr != nil || end > uint64(len(corpus)) {
			return nil, fmt.Errorf("line %d of the document list is not a part of the corpus", len(documents)+1)
		}
		documents = append(documents, corpus[offset:end:end])
	}
	return documents, nil
}
