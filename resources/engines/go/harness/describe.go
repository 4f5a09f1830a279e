package harness

import (
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"time"
)

// A type that refers to many others would otherwise have no end.
const (
	deepestDescribed    = 12
	mostDescribedFields = 3000
)

var examples = map[reflect.Type]string{
	reflect.TypeFor[time.Time]():       `"2026-01-02T03:04:05.5Z"`,
	reflect.TypeFor[json.Number]():     `1.5`,
	reflect.TypeFor[json.RawMessage](): `{"b": 1, "a": "<"}`,
}

// describe gives the shape of the user's type, from which the host makes the inputs that the type allows.
func (c *cell) describe(request) (reply, error) {
	if c.own == nil {
		return nil, errors.New("only the user's own type is described")
	}
	d := describer{seen: map[reflect.Type]string{}}
	for _, text := range c.own.documents {
		if document := reflect.New(c.own.documentType); json.Unmarshal(text, document.Interface()) == nil {
			d.noteExamples(document, 0)
		}
	}
	return reply{"shape": cmp.Or(d.shapeOf(c.own.documentType, ""), &shape{Kind: "any"})}, nil
}

// noteExamples keeps a value from the payload of each type that has rules of its own, such as an enumeration.
func (d *describer) noteExamples(value reflect.Value, depth int) {
	if !value.IsValid() || !value.CanInterface() || depth > 2*deepestDescribed || d.seen[value.Type()] != "" {
		return
	}
	if hasOwnRules(value.Type()) && !value.IsZero() {
		d.seen[value.Type()] = roundTrip(addressable(value).Addr())
	}
	switch value.Kind() {
	case reflect.Pointer:
		d.noteExamples(value.Elem(), depth+1)
	case reflect.Struct:
		for i := range value.NumField() {
			d.noteExamples(value.Field(i), depth+1)
		}
	case reflect.Slice, reflect.Map:
		for _, element := range value.Seq2() {
			d.noteExamples(element, depth+1)
		}
	}
}

func hasOwnRules(goType reflect.Type) bool {
	kind := goType.Kind()
	return decodesItself(goType) || isText(goType) || kind == reflect.Array || kind == reflect.Map && isText(goType.Key())
}

type describer struct {
	// open has the types between the root and the current one.
	open   []reflect.Type
	fields int
	seen   map[reflect.Type]string
}

// shapeOf is nil for a type of which no value can be made. owner is the nearest named type around it, with its path.
func (d *describer) shapeOf(goType reflect.Type, owner string) *shape {
	if slices.Contains(d.open, goType) || len(d.open) > deepestDescribed {
		return nil
	}
	d.open = append(d.open, goType)
	defer func() { d.open = d.open[:len(d.open)-1] }()
	kind := goType.Kind()
	if example, known := examples[goType]; known {
		return &shape{Kind: "any", Example: example}
	}
	switch {
	case kind == reflect.Pointer:
		pointed := d.shapeOf(goType.Elem(), owner)
		if pointed != nil {
			pointed.Required = false
		}
		return pointed
	case hasOwnRules(goType):
		return d.byExample(goType)
	case kind == reflect.Slice && goType.Elem().Kind() == reflect.Uint8:
		return &shape{Kind: "any", Example: `"AQID"`}
	case kind == reflect.Slice || kind == reflect.Map:
		if element := d.shapeOf(goType.Elem(), owner); element != nil {
			return &shape{Kind: kind.String(), Element: element}
		}
		return d.byExample(goType)
	case kind == reflect.Struct:
		fields := d.fieldsOf(goType, owner)
		required := slices.ContainsFunc(fields, func(field shapeField) bool { return field.Type.Required })
		return &shape{Kind: "struct", Fields: fields, Required: required}
	case kind == reflect.Interface && goType.NumMethod() == 0:
		return &shape{Kind: "any"}
	case kind == reflect.Bool || kind == reflect.String:
		return &shape{Kind: kind.String()}
	case kind == reflect.Float32 || kind == reflect.Float64:
		return &shape{Kind: "float64"}
	case kind >= reflect.Int && kind <= reflect.Uintptr:
		return &shape{Kind: "int64"}
	}
	return nil
}

func (d *describer) fieldsOf(record reflect.Type, owner string) (fields []shapeField) {
	if record.Name() != "" {
		owner = record.PkgPath() + "." + record.Name()
	}
	var promoted []shapeField
	for i := range record.NumField() {
		field := record.Field(i)
		tag := field.Tag.Get("json")
		options := strings.Split(tag, ",")
		if tag == "-" || (!field.IsExported() && !field.Anonymous) || d.fields >= mostDescribedFields {
			continue
		}
		d.fields++
		held := d.shapeOf(field.Type, owner)
		if held == nil {
			continue
		}
		if field.Anonymous && options[0] == "" && held.Kind == "struct" {
			promoted = append(promoted, held.Fields...)
			continue
		}
		quoted := map[string]string{"bool": `"true"`, "int64": `"1"`, "float64": `"1.5"`, "string": `"\"a\""`}[held.Kind]
		if quoted != "" && slices.Contains(options[1:], "string") {
			held = &shape{Kind: "any", Example: quoted}
		}
		path := owner + "." + field.Name
		described := shapeField{Key: cmp.Or(options[0], field.Name), Name: withoutPackage(path), Type: held}
		if slices.Contains(options[1:], "omitempty") && isEmptyOnlyWhenZero(field.Type) {
			described.Retag = path
		}
		fields = append(fields, described)
	}
	for _, each := range promoted {
		if !slices.ContainsFunc(fields, func(own shapeField) bool { return own.Key == each.Key }) {
			fields = append(fields, each)
		}
	}
	return fields
}

// withoutPackage gives "Order.Tags" for "example.com/shop.Order.Tags".
func withoutPackage(path string) string {
	parts := strings.Split(path, ".")
	return strings.Join(parts[max(len(parts)-2, 0):], ".")
}

func isEmptyOnlyWhenZero(goType reflect.Type) bool {
	_, judgesItself := reflect.PointerTo(goType).MethodByName("IsZero")
	kind := goType.Kind()
	return !judgesItself && (kind <= reflect.Float64 || kind == reflect.String || kind == reflect.Pointer || kind == reflect.Interface)
}

func isText(goType reflect.Type) bool {
	return reflect.PointerTo(goType).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

// byExample takes a value that the payload has, or else the zero value.
func (d *describer) byExample(goType reflect.Type) *shape {
	zero := roundTrip(reflect.New(goType))
	if example := cmp.Or(d.seen[goType], zero); example != "" {
		return &shape{Kind: "any", Example: example, Required: zero == ""}
	}
	return nil
}

// roundTrip is what a value is written as, if its type also reads that.
func roundTrip(pointer reflect.Value) (text string) {
	// The type's methods may not expect a zero value.
	defer func() { _ = recover() }()
	written, err := json.Marshal(pointer.Interface())
	if err != nil || json.Unmarshal(written, reflect.New(pointer.Type().Elem()).Interface()) != nil {
		return ""
	}
	return string(written)
}
