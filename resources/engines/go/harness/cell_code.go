package harness

import "strings"

const inferredTypeComment = "// T is the type of one document: the shape inferred from the corpus.\n"

// The code of typed cells, by op and io. That of generic cells is the same with `any` for T.
var cellCode = map[[2]string]string{
	{"decode", "buffer"}: `func Decode[T any](text []byte) (T, error) {
	var value T
	err := Unmarshal(text, &value)
	return value, err
}
`,
	{"encode", "buffer"}: `func Encode[T any](value *T) ([]byte, error) {
	return Marshal(value)
}
`,
	{"decode", "stream"}: `func Decode[T any](r io.Reader, documents int) ([]T, error) {
	values := make([]T, documents)
	if documents == 1 {
		return values, ReadOne(r, &values[0])
	}
	targets := make([]any, documents)
	for i := range values {
		targets[i] = &values[i]
	}
	return values, ReadEach(r, targets)
}
`,
	{"encode", "stream"}: `func Encode[T any](w io.Writer, values []*T) error {
	if len(values) == 1 {
		return WriteOne(w, values[0])
	}
	inputs := make([]any, len(values))
	for i, value := range values {
		inputs[i] = value
	}
	return WriteEach(w, inputs)
}
`,
}

func measuredCells(source quoter, typedNotes map[string]string) []reply {
	withAny := strings.NewReplacer("[T any]", "", "*T", "any", "T", "any")
	var cells []reply
	for _, model := range []string{"generic", "typed"} {
		for _, io := range []string{"buffer", "stream"} {
			for _, op := range []string{"decode", "encode"} {
				cell := reply{"op": op, "model": model, "io": io, "parallel": true}
				code := cellCode[[2]string{op, io}]
				if model == "generic" {
					code = withAny.Replace(code)
				} else {
					code = inferredTypeComment + code
					if note := typedNotes[op]; note != "" {
						cell["note"] = note
					}
				}
				cell["code"] = source.file(code)
				cells = append(cells, cell)
			}
		}
	}
	return cells
}
