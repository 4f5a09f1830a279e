package harness

import (
	"reflect"
	"testing"
)

const everyKind = `{"kind":"struct","fields":[
	{"key":"i","name":"I","type":{"kind":"int64"}},
	{"key":"u","name":"U","type":{"kind":"uint64","nullable":true}},
	{"key":"f","name":"F","type":{"kind":"float64"}},
	{"key":"F","name":"F2","type":{"kind":"slice","nullable":true,"element":{"kind":"bool"}}},
	{"key":"m","name":"M","type":{"kind":"map","element":{"kind":"string"}}},
	{"key":"a","name":"A","type":{"kind":"any"}},
	{"key":"e","name":"E","type":{"kind":"struct","fields":[]}}]}`

func TestAShapeBuildsTheTypeThatOneWouldWrite(t *testing.T) {
	want := reflect.TypeFor[struct {
		I  int64             `json:"i"`
		U  *uint64           `json:"u"`
		F  float64           `json:"f"`
		F2 *[]bool           `json:"F"`
		M  map[string]string `json:"m"`
		A  any               `json:"a"`
		E  struct{}          `json:"e"`
	}]()
	if got := must(TypeOfShape([]byte(everyKind))); got.String() != want.String() {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestABadShapeIsAnError(t *testing.T) {
	const field = `{"key":"a","name":"A","type":{"kind":"bool"}}`
	for _, text := range []string{"", "null", `{"kind":"int8"}`, `{"kind":"slice"}`,
		`{"kind":"struct","fields":[{"key":"a","name":"a","type":{"kind":"bool"}}]}`,
		`{"kind":"struct","fields":[` + field + "," + field + "]}"} {
		if built, err := TypeOfShape([]byte(text)); err == nil {
			t.Errorf("%s gave %v", text, built)
		}
	}
}

func decoded(t *testing.T, model, document string) (digest any, values string) {
	c := cellOf(t, standard, request{Op: "decode", Model: model, IO: "buffer", Threads: 1, corpusFiles: corpusFiles{Shape: everyKind}}, document)
	must(c.sample(request{Iterations: 1}))
	digest, values, _ = verified(t, c)
	return digest, values
}

func TestTypedValuesKeepTheirIntegersAndShowNilAsNull(t *testing.T) {
	_, got := decoded(t, "typed", `{"i":-9007199254740993,"u":18446744073709551615,"f":2}`)
	want := `{"i":-9007199254740993,"u":18446744073709551615,"f":2.0,"F":null,"m":null,"a":null,"e":{}}` + "\n"
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTypedAndGenericValuesHaveOneDigest(t *testing.T) {
	for _, document := range []string{
		`{"i":-3,"u":7,"f":0.5,"F":[true,false],"m":{"k":"v","":""},"a":[1,{"b":null}],"e":{}}`,
		`{"i":3,"u":null,"f":-2,"F":[],"m":null,"a":null,"e":{}}`,
	} {
		typed, _ := decoded(t, "typed", document)
		if generic, _ := decoded(t, "generic", document); typed != generic {
			t.Errorf("%s: %v typed, %v generic", document, typed, generic)
		}
	}
}
