package harness

import (
	"bytes"
	"fmt"
	"os"
)

func (c *cell) verify(r request) (reply, error) {
	if r.Reference {
		return c.own.reference(r)
	}
	t, err := c.threadToReport()
	if err != nil {
		return nil, err
	}
	answer, err := report(r, t.values.walkable(), t.output(), len(t.reader.text))
	if err == nil && c.encodes && c.streams {
		answer["final_newline"] = bytes.HasSuffix(t.writer.text, []byte{'\n'})
	}
	return answer, err
}

// threadToReport is the first thread, unless another's result differs from its own.
func (c *cell) threadToReport() (*thread, error) {
	first := c.threads[0]
	if len(c.threads) == 1 {
		return first, nil
	}
	want, err := c.fingerprint(first)
	if err != nil {
		return nil, err
	}
	for _, t := range c.threads[1:] {
		if got, err := c.fingerprint(t); err != nil || got != want {
			return t, nil
		}
	}
	return first, nil
}

// fingerprint is the same for two threads with the same result.
func (c *cell) fingerprint(t *thread) (uint64, error) {
	if !c.encodes {
		return hashValue(t.values.walkable())
	}
	return hashOutput(t.output()), nil
}

// report answers verify, for the values and the texts that were encoded from them. size is about that of
// the values as text.
func report(r request, values []any, texts [][]byte, size int) (reply, error) {
	digest, err := hashValue(values)
	if err != nil {
		return nil, err
	}
	if r.Values != "" {
		// Growing by steps would make the collector walk a large result several times.
		text := make([]byte, 0, size+size/8)
		for _, value := range values {
			text = append(appendValue(text, value), '\n')
		}
		if err := os.WriteFile(r.Values, text, 0o600); err != nil {
			return nil, err
		}
	}
	if r.Output != "" {
		var text []byte
		for _, document := range texts {
			text = append(append(text, document...), '\n')
		}
		if err := os.WriteFile(r.Output, text, 0o600); err != nil {
			return nil, err
		}
	}
	return reply{"digest": fmt.Sprintf("%016x", digest)}, nil
}
