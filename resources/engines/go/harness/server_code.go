package harness

import (
	"fmt"
	"strings"
)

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
	return json.Unmarshal(text, target)`

const writeBufferCode = `	text, err := json.Marshal(value)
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

func servedCells(codec Codec, heading string) []reply {
	type calls struct{ io, read, write string }
	ways := []calls{{"buffer", readBufferCode, writeBufferCode}}
	if stream := codec.Stream; stream != nil {
		ways = append(ways, calls{"stream", stream.ReadCode, "\tw.WriteHeader(status)\n" + stream.WriteCode})
	}
	var cells []reply
	for _, way := range ways {
		read := func(goType string) string { return fmt.Sprintf(readBodyCode, goType, way.read) }
		write := func(goType string) string { return fmt.Sprintf(writeBodyCode, goType, way.write) }
		add := func(op, model string, declarations ...string) {
			code := sourceFile(heading, codec.Package, strings.Join(declarations, "\n"))
			cells = append(cells, reply{"op": op, "model": model, "io": way.io, "code": code})
		}
		add("decode", "typed", noteCode, read("Note"), write("*Note"))
		add("encode", "typed", noteCode, write("[]Note"))
		add("decode", "generic", read("any"))
		add("encode", "generic", write("any"))
	}
	return cells
}

// sourceFile imports only what the declarations use, since Go refuses any other import.
func sourceFile(heading, codecPackage, declarations string) string {
	imports := fmt.Sprintf("\t%q\n", codecPackage)
	for _, path := range []string{"errors", "io", "net/http", "strconv", "time"} {
		if strings.Contains(declarations, strings.TrimPrefix(path, "net/")+".") {
			imports += fmt.Sprintf("\t%q\n", path)
		}
	}
	return fmt.Sprintf("// %s\npackage codec\n\nimport (\n%s)\n\n%s", heading, imports, declarations)
}
