package harness

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
)

type ownType struct {
	goType reflect.Type
	name   string
}

// ownTypes are the user's, by their place, in a program that was built for some.
var ownTypes = map[int]ownType{}

// UseType makes T the type of the shape "own" that has this place. The host generates the call.
func UseType[T any](place int, name string) {
	ownTypes[place] = ownType{reflect.TypeFor[T](), name}
}

// askedOwnType reads a shape file, which is empty for the notes.
func askedOwnType(shapePath string) (place int, isOwn bool) {
	var root shape
	text, err := os.ReadFile(shapePath)
	isOwn = err == nil && json.Unmarshal(text, &root) == nil && root.Kind == "own"
	return root.Place, isOwn
}

// ownCorpus is what it takes to decode a corpus into the user's type again.
type ownCorpus struct {
	documentType reflect.Type
	documents    [][]byte
}

func newOwnCorpus(place int, documents [][]byte) (*ownCorpus, error) {
	own, built := ownTypes[place]
	if !built {
		return nil, errors.New("this program was built without a type of the user's")
	}
	return &ownCorpus{fitToArrays(own.goType, documents), documents}, nil
}

// fitToArrays gives []T where the documents are arrays of what T describes.
func fitToArrays(named reflect.Type, documents [][]byte) reflect.Type {
	depth, deepest := 0, []byte(nil)
	for _, text := range documents {
		opening := text[:len(text)-len(bytes.TrimLeft(text, "[ \t\r\n"))]
		if count := bytes.Count(opening, []byte{'['}); count > depth {
			depth, deepest = count, text
		}
	}
	leaf := named
	for depth > 0 && !decodesItself(leaf) && leaf.Kind() != reflect.Interface {
		switch leaf.Kind() {
		case reflect.Slice, reflect.Array:
			leaf, depth = leaf.Elem(), depth-1
		case reflect.Pointer:
			leaf = leaf.Elem()
		default:
			named, depth = reflect.SliceOf(named), depth-1
		}
	}
	// Only a trial shows whether a type with a method of its own takes an array.
	for ; depth > 0 && decodesItself(leaf); depth-- {
		if json.Unmarshal(deepest, reflect.New(named).Interface()) == nil {
			break
		}
		named = reflect.SliceOf(named)
	}
	return named
}

func decodesItself(goType reflect.Type) bool {
	for _, name := range []string{"UnmarshalJSON", "UnmarshalJSONFrom"} {
		if _, found := reflect.PointerTo(goType).MethodByName(name); found {
			return true
		}
	}
	return false
}

// reference answers verify with what encoding/json makes of the corpus, which is what the type's tags mean.
func (c *ownCorpus) reference(r request) (reply, error) {
	if c == nil {
		return nil, errors.New("only the user's own type has a reference")
	}
	t := thread{codec: Codec{Unmarshal: json.Unmarshal, Marshal: json.Marshal}, documents: c.documents,
		values: newDocumentValues(c.documentType, len(c.documents))}
	t.values.isOwn = true
	if err := t.decodeBuffers(); err != nil {
		return nil, err
	}
	if r.Output != "" {
		t.inputs = t.values.encodable()
		if err := t.encodeBuffers(); err != nil {
			return nil, err
		}
	}
	return report(r, t.values.walkable(), t.texts, 0)
}

// describeOwnType rewrites the typed cells of hello, whose code and notes are about inferred types and notes.
func describeOwnType(measured, served []reply) {
	if len(ownTypes) == 0 {
		return
	}
	name := ownTypes[0].name
	if len(ownTypes) > 1 {
		name = "yours for each file"
	}
	meaning := fmt.Sprintf("// T is %s, or a slice of it for an array.\n", name)
	for _, cell := range append(measured[:len(measured):len(measured)], served...) {
		if cell["model"] == "typed" {
			cell["note"] = fmt.Sprintf("The type is %s; members that it has no field for are skipped.", name)
			cell["code"] = strings.NewReplacer(
				inferredTypeComment, meaning,
				noteCode, meaning,
				"\t\"time\"\n", "", // Only the Note needed it.
				"Body(w http", "Body[T any](w http",
				"*Note", "*T",
				"[]Note", "*T",
			).Replace(cell["code"].(string))
		}
	}
}
