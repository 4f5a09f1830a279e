package harness

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
)

var standard = Codec{
	Package:   "encoding/json",
	Unmarshal: json.Unmarshal,
	Marshal:   json.Marshal,
	ReadOne:   func(r io.Reader, target any) error { return json.NewDecoder(r).Decode(target) },
	WriteOne:  func(w io.Writer, value any) error { return json.NewEncoder(w).Encode(value) },
	ReadEach:  func(r io.Reader, targets []any) error { return forEach(targets, json.NewDecoder(r).Decode) },
	WriteEach: func(w io.Writer, values []any) error { return forEach(values, json.NewEncoder(w).Encode) },
}

func forEach(values []any, call func(any) error) error {
	for _, value := range values {
		if err := call(value); err != nil {
			return err
		}
	}
	return nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func writeFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// cellOf prepares r on the documents. r.Shape is the shape's text.
func cellOf(t *testing.T, codec Codec, r request, documents ...string) *cell {
	t.Helper()
	corpus, index := "", ""
	for _, document := range documents {
		index += fmt.Sprintln(len(corpus), len(document))
		corpus += document + "\n"
	}
	r.Corpus, r.Documents, r.Shape = writeFile(t, corpus), writeFile(t, index), writeFile(t, r.Shape)
	return must(prepare(codec, r))
}

// prepared gives a decoding cell of the documents [1] and null.
func prepared(t *testing.T, codec Codec) *cell {
	t.Helper()
	return cellOf(t, codec, request{Op: "decode", Model: "generic", IO: "buffer", Threads: 1}, "[1]", "null")
}

func verified(t *testing.T, c *cell) (digest any, values, output string) {
	t.Helper()
	r := request{Values: writeFile(t, ""), Output: writeFile(t, "")}
	return must(c.verify(r))["digest"], string(must(os.ReadFile(r.Values))), string(must(os.ReadFile(r.Output)))
}

// forEveryCell covers op, model and io, on one thread and on three.
func forEveryCell(t *testing.T, shape string, test func(*testing.T, request)) {
	for _, cell := range measuredCells(quoter{}, nil) {
		for _, threads := range []int{1, 3} {
			r := request{Op: cell["op"].(string), Model: cell["model"].(string), IO: cell["io"].(string),
				Threads: threads, corpusFiles: corpusFiles{Shape: shape}}
			t.Run(fmt.Sprint(r.Op, "-", r.Model, "-", r.IO, "-", threads), func(t *testing.T) { test(t, r) })
		}
	}
}
