package harness

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unsafe"
)

// A user's value may point back at its parent.
const deepestOwnValue = 4096

// ownWalk turns a value of the user's type into a generic one, by reflection and the type's own methods. It keeps what
// an encoder would hide: every field is there whatever its options, and nil is not empty.
type ownWalk struct {
	// open has the pointers between the root and the current value.
	open map[unsafe.Pointer]reflect.Type
}

func walkOwn(value reflect.Value) any {
	return ownWalk{map[unsafe.Pointer]reflect.Type{}}.value(value, 0)
}

func (w ownWalk) value(value reflect.Value, depth int) any {
	switch kind := value.Kind(); {
	case depth > deepestOwnValue:
		return "(too deep)"
	case kind == reflect.Pointer || kind == reflect.Interface || kind == reflect.Slice || kind == reflect.Map:
		if value.IsNil() {
			return nil
		}
	}
	value = addressable(value)
	// A string's own method may mask it, as a password's does.
	masks := value.Kind() == reflect.String && value.Type() != reflect.TypeFor[json.Number]()
	if written, ok := byOwnMethod(value); ok && !masks {
		if written == nil && value.Kind() == reflect.Slice && value.Len() > 0 {
			// A patch tells "set this to null" from "leave it" by whether its RawMessage is nil.
			return "(raw null)"
		}
		return written
	}
	switch value.Kind() {
	case reflect.Pointer:
		if w.open[value.UnsafePointer()] == value.Type() {
			return "(cycle)"
		}
		w.open[value.UnsafePointer()] = value.Type()
		defer delete(w.open, value.UnsafePointer())
		return w.value(value.Elem(), depth+1)
	case reflect.Interface:
		return w.value(value.Elem(), depth+1)
	case reflect.Slice, reflect.Array:
		return w.elements(value, depth)
	case reflect.Map:
		members := make(map[string]any, value.Len())
		for entry := value.MapRange(); entry.Next(); {
			members[keyText(entry.Key())] = w.value(entry.Value(), depth+1)
		}
		return members
	case reflect.Struct:
		members := map[string]any{}
		w.addFields(members, value, depth)
		return members
	default:
		return scalar(value)
	}
}

func (w ownWalk) elements(value reflect.Value, depth int) any {
	if value.Kind() == reflect.Slice && value.Type().Elem().Kind() == reflect.Uint8 {
		return base64.StdEncoding.EncodeToString(value.Bytes())
	}
	elements := make([]any, value.Len())
	for i := range elements {
		elements[i] = w.value(value.Index(i), depth+1)
	}
	return elements
}

// addFields names each field as JSON does. Those of an embedded struct join the others, unless their name is taken.
func (w ownWalk) addFields(members map[string]any, value reflect.Value, depth int) {
	var embedded []reflect.Value
	// Only a method can fill what tags cannot reach.
	keepsHidden := decodesItself(value.Type())
	for i := range value.NumField() {
		field := value.Type().Field(i)
		tag := field.Tag.Get("json")
		name, _, _ := strings.Cut(tag, ",")
		content := reflect.NewAt(field.Type, value.Field(i).Addr().UnsafePointer()).Elem()
		switch inner := reflect.Indirect(content); {
		case tag == "-":
			if keepsHidden {
				members[field.Name] = w.value(content, depth+1)
			}
		case field.Anonymous && name == "" && !inner.IsValid():
		case field.Anonymous && name == "" && inner.Kind() == reflect.Struct && depth < deepestOwnValue:
			embedded = append(embedded, inner)
		case field.IsExported() || keepsHidden:
			members[cmp.Or(name, field.Name)] = w.value(content, depth+1)
		}
	}
	for _, inner := range embedded {
		promoted := map[string]any{}
		w.addFields(promoted, inner, depth+1)
		for name, member := range promoted {
			if _, taken := members[name]; !taken {
				members[name] = member
			}
		}
	}
}

// addressable copies a value out of a map or an interface, so that methods on its pointer can be called.
func addressable(value reflect.Value) reflect.Value {
	if value.CanAddr() {
		return value
	}
	copied := reflect.New(value.Type()).Elem()
	copied.Set(value)
	return copied
}

// byOwnMethod is how a type such as time.Time shows itself.
func byOwnMethod(value reflect.Value) (shown any, ok bool) {
	// The method may not expect the zero value of a field that the corpus lacks.
	defer func() { ok = recover() == nil && ok }()
	switch typed := value.Addr().Interface().(type) {
	case json.Marshaler:
		text, err := typed.MarshalJSON()
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.UseNumber()
		if err == nil && decoder.Decode(&shown) == nil {
			return walkOwn(reflect.ValueOf(&shown).Elem()), true
		}
	case encoding.TextMarshaler:
		text, err := typed.MarshalText()
		return validText(string(text)), err == nil
	case *json.Number:
		return numberOf(*typed), true
	}
	return nil, false
}

func numberOf(number json.Number) any {
	if signed, err := number.Int64(); err == nil {
		return scalar(reflect.ValueOf(signed))
	}
	if unsigned, err := strconv.ParseUint(number.String(), 10, 64); err == nil {
		return scalar(reflect.ValueOf(unsigned))
	}
	double, _ := number.Float64()
	return double
}

func keyText(key reflect.Value) string {
	shown, _ := byOwnMethod(addressable(key))
	if text, ok := shown.(string); ok && key.Kind() != reflect.String {
		return text
	}
	switch {
	case key.Kind() == reflect.String:
		return validText(key.String())
	case key.CanInt():
		return strconv.FormatInt(key.Int(), 10)
	case key.CanUint():
		return strconv.FormatUint(key.Uint(), 10)
	default:
		return validText(fmt.Sprint(key))
	}
}

// scalar is nil for a channel, a function or a complex number, which JSON cannot hold.
func scalar(value reflect.Value) any {
	switch {
	case value.Kind() == reflect.Bool:
		return value.Bool()
	case value.Kind() == reflect.String:
		return validText(value.String())
	case value.CanInt():
		return typedValue{value: reflect.ValueOf(value.Int())}
	case value.CanUint():
		return typedValue{value: reflect.ValueOf(value.Uint())}
	case value.CanFloat() && math.IsNaN(value.Float()):
		return "NaN"
	case value.CanFloat():
		// The float32 0.1 is shown as 0.1.
		shortest, _ := strconv.ParseFloat(strconv.FormatFloat(value.Float(), 'g', -1, value.Type().Bits()), 64)
		return shortest
	default:
		return nil
	}
}

func validText(text string) string {
	return strings.ToValidUTF8(text, "\uFFFD")
}
