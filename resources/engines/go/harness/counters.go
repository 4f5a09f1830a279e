package harness

import (
	"io"
	"sync/atomic"
)

// traffic holds a server's totals. Each response adds to them once, however often it writes.
type traffic struct {
	responses, writes, bytes atomic.Int64
}

func (t *traffic) addBody(writes, bytes int) {
	t.writes.Add(int64(writes))
	t.bytes.Add(int64(bytes))
}

// countingWriter goes between a codec and its target. It passes each call on as it came.
type countingWriter struct {
	target        io.Writer
	writes, bytes int
}

func (c *countingWriter) Write(text []byte) (int, error) {
	written, err := c.target.Write(text)
	c.writes++
	c.bytes += written
	return written, err
}
