package harness

import (
	"fmt"
	"os"
)

func (c *cell) verify(r request) (reply, error) {
	return report(r, c.values[:c.decoded], c.texts)
}

// report answers verify, for the values and the texts that were encoded from them.
func report(r request, values []any, texts [][]byte) (reply, error) {
	digest, err := hashValue(values)
	if err != nil {
		return nil, err
	}
	if r.Values != "" {
		var text []byte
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
