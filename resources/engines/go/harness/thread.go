package harness

import (
	"bytes"
	"time"
)

// Memory that one thread writes ends in this much padding, so that no other thread's shares a cache line with it.
const paddingBytes = 128

// thread is one goroutine's part of a cell.
type thread struct {
	codec     Codec
	documents [][]byte
	// operate is one timed operation.
	operate func() error
	values  *documentValues
	// inputs are the values as an encoder is given them.
	inputs []any
	texts  [][]byte
	reader memoryReader
	writer memoryWriter
	_      [paddingBytes]byte
}

func (t *thread) choose(encodes, streams bool) {
	switch {
	case encodes && streams:
		t.writer.text = make([]byte, 0, paddingBytes)
		t.operate = t.encodeStream
	case encodes:
		t.texts = make([][]byte, 0, len(t.documents)+paddingBytes/8)
		t.operate = t.encodeBuffers
	case streams:
		t.operate = t.decodeStream
	default:
		t.operate = t.decodeBuffers
	}
}

func (t *thread) decodeBuffers() error {
	t.values.empty()
	for i, text := range t.documents {
		if err := t.codec.Unmarshal(text, t.values.targets[i]); err != nil {
			return err
		}
		t.values.decoded++
	}
	return nil
}

func (t *thread) decodeStream() (err error) {
	t.values.empty()
	t.reader.offset = 0
	targets := t.values.targets
	if len(targets) == 1 {
		err = t.codec.ReadOne(&t.reader, targets[0])
	} else {
		err = t.codec.ReadEach(&t.reader, targets)
	}
	if err == nil {
		t.values.decoded = len(targets)
	}
	return err
}

func (t *thread) encodeBuffers() error {
	clear(t.texts)
	t.texts = t.texts[:0]
	for _, value := range t.inputs {
		text, err := t.codec.Marshal(value)
		if err != nil {
			return err
		}
		t.texts = append(t.texts, text)
	}
	return nil
}

func (t *thread) encodeStream() error {
	t.writer.text = t.writer.text[:0]
	if len(t.inputs) == 1 {
		return t.codec.WriteOne(&t.writer, t.inputs[0])
	}
	return t.codec.WriteEach(&t.writer, t.inputs)
}

// output is what the last operation encoded, in pieces that each lack their final newline.
func (t *thread) output() [][]byte {
	if len(t.writer.text) > 0 {
		return [][]byte{bytes.TrimSuffix(t.writer.text, []byte{'\n'})}
	}
	return t.texts
}

func (t *thread) repeat(iterations int) error {
	for range iterations {
		if err := t.operate(); err != nil {
			return err
		}
	}
	return nil
}

// timeEach reads the clock once between each two operations.
func (t *thread) timeEach(each []time.Duration, read func() time.Duration) error {
	last := read()
	for i := range each {
		if err := t.operate(); err != nil {
			return err
		}
		now := read()
		each[i], last = now-last, now
	}
	return nil
}
