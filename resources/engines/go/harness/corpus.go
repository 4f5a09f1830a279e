package harness

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
)

// readCorpus gives the whole text and its documents. Nothing writes to them afterwards, so results may alias them.
func readCorpus(corpusPath, indexPath string) ([]byte, [][]byte, error) {
	corpus, err := os.ReadFile(corpusPath)
	if err != nil {
		return nil, nil, err
	}
	index, err := os.ReadFile(indexPath)
	if err != nil {
		return nil, nil, err
	}
	documents := make([][]byte, 0, bytes.Count(index, []byte{'\n'}))
	for line := range bytes.Lines(index) {
		first, second, _ := bytes.Cut(bytes.TrimSpace(line), []byte{' '})
		offset, offsetErr := strconv.ParseUint(string(first), 10, 63)
		length, lengthErr := strconv.ParseUint(string(second), 10, 63)
		end := offset + length
		if offsetErr != nil || lengthErr != nil || end > uint64(len(corpus)) {
			return nil, nil, fmt.Errorf("line %d of the document list is not a part of the corpus", len(documents)+1)
		}
		documents = append(documents, corpus[offset:end:end])
	}
	return corpus, documents, nil
}
