package harness

import "fmt"

const noteCode = "type Note struct {\n" +
	"\tID        int64     `json:\"id\"`\n" +
	"\tTitle     string    `json:\"title\"`\n" +
	"\tBody      string    `json:\"body\"`\n" +
	"\tTags      []string  `json:\"tags\"`\n" +
	"\tDone      bool      `json:\"done\"`\n" +
	"\tCreatedAt time.Time `json:\"created_at\"`\n" +
	"}\n"

const readBufferCode = `	text, err := io.ReadAll(body)
	if err != nil {
		return err
	}
	return Unmarshal(text, target)`

const writeBufferCode = `	text, err := Marshal(value)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(text)))
	w.WriteHeader(status)
	_, err = w.Write(text)
	return err`

const readBodyCode = `func ReadBody(w http.ResponseWriter, r *http.Request, limit int64, target *%s) error {
	body := http.MaxBytesReader(w, r.Body, limit)
%s
}
`

const writeBodyCode = `func WriteBody(w http.ResponseWriter, status int, value %s) error {
	w.Header().Set("Content-Type", "application/json")
%s
}
`

func servedCells(source quoter) []reply {
	var cells []reply
	for _, way := range []struct{ io, read, write string }{
		{"buffer", readBufferCode, writeBufferCode},
		{"stream", "\treturn ReadOne(body, target)", "\tw.WriteHeader(status)\n\treturn WriteOne(w, value)"},
	} {
		read := func(goType string) string { return fmt.Sprintf(readBodyCode, goType, way.read) }
		write := func(goType string) string { return fmt.Sprintf(writeBodyCode, goType, way.write) }
		add := func(op, model string, declarations ...string) {
			cells = append(cells, reply{"op": op, "model": model, "io": way.io, "code": source.file(declarations...)})
		}
		add("decode", "typed", noteCode, read("Note"), write("*Note"))
		add("encode", "typed", noteCode, write("[]Note"))
		add("decode", "generic", read("any"))
		add("encode", "generic", write("any"))
	}
	return cells
}
