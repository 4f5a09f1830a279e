package harness

import "io"

// memoryReader offers Read alone: a codec that recognized a bytes.Buffer or a WriterTo would skip its streaming.
type memoryReader struct {
	text          []byte
	offset, reads int
}

func (r *memoryReader) Read(buffer []byte) (int, error) {
	r.reads++
	if r.offset == len(r.text) {
		return 0, io.EOF
	}
	count := copy(buffer, r.text[r.offset:])
	r.offset += count
	return count, nil
}

// memoryWriter copies what it is given, since a codec may reuse its buffer as soon as Write returns.
type memoryWriter struct {
	text   []byte
	writes int
}

func (w *memoryWriter) Write(piece []byte) (int, error) {
	w.writes++
	w.text = append(w.text, piece...)
	return len(piece), nil
}
