package harness

import (
	"bytes"
	"iter"
	"reflect"
	"strconv"
	"time"
)

// structKeys remembers the JSON keys of struct types, since parsing a tag is slow.
type structKeys map[reflect.Type][]string

func (k structKeys) of(structType reflect.Type) []string {
	keys, known := k[structType]
	if !known {
		for i := range structType.NumField() {
			keys = append(keys, structType.Field(i).Tag.Get("json"))
		}
		k[structType] = keys
	}
	return keys
}

// typedValue is the neutral walk of a value whose type came from a shape.
type typedValue struct {
	value reflect.Value
	keys  structKeys
}

func (t typedValue) at(value reflect.Value) typedValue {
	if value.Type() == timeType {
		value = reflect.ValueOf(value.Interface().(time.Time).Format(time.RFC3339Nano))
	}
	return typedValue{value, t.keys}
}

func (t typedValue) isNull() bool {
	kind := t.value.Kind()
	return (kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map) && t.value.IsNil()
}

// members are those of a map or a struct.
func (t typedValue) members() iter.Seq2[string, typedValue] {
	return func(yield func(string, typedValue) bool) {
		if t.value.Kind() == reflect.Map {
			for entry := t.value.MapRange(); entry.Next(); {
				if !yield(entry.Key().String(), t.at(entry.Value())) {
					return
				}
			}
			return
		}
		for i, key := range t.keys.of(t.value.Type()) {
			if !yield(key, t.at(t.value.Field(i))) {
				return
			}
		}
	}
}

func (t typedValue) hash() (uint64, error) {
	if t.isNull() {
		return tagNull, nil
	}
	switch value := t.value; value.Kind() {
	case reflect.Pointer:
		return t.at(value.Elem()).hash()
	case reflect.Int64:
		if value.Int() < 0 {
			return mix(tagNegative, uint64(value.Int())), nil
		}
		return mix(tagNatural, uint64(value.Int())), nil
	case reflect.Uint64:
		return mix(tagNatural, value.Uint()), nil
	case reflect.Float64:
		return hashNumber(value.Float()), nil
	case reflect.String:
		return hashString(value.String()), nil
	case reflect.Slice:
		return t.hashElements()
	case reflect.Map, reflect.Struct:
		return t.hashMembers()
	default:
		return hashValue(value.Interface())
	}
}

func (t typedValue) hashElements() (uint64, error) {
	state := tagArray
	for i := range t.value.Len() {
		hash, err := t.at(t.value.Index(i)).hash()
		if err != nil {
			return 0, err
		}
		state = mix(state, hash)
	}
	return state, nil
}

func (t typedValue) hashMembers() (uint64, error) {
	var sum uint64
	for key, member := range t.members() {
		hash, err := member.hash()
		if err != nil {
			return 0, err
		}
		sum += mix(hashString(key), hash)
	}
	return mix(tagObject, sum), nil
}

func (t typedValue) appendTo(text []byte) []byte {
	if t.isNull() {
		return append(text, "null"...)
	}
	switch value := t.value; value.Kind() {
	case reflect.Pointer:
		return t.at(value.Elem()).appendTo(text)
	case reflect.Int64:
		return strconv.AppendInt(text, value.Int(), 10)
	case reflect.Uint64:
		return strconv.AppendUint(text, value.Uint(), 10)
	case reflect.Slice:
		text = append(text, '[')
		for i := range value.Len() {
			text = append(t.at(value.Index(i)).appendTo(text), ',')
		}
		return append(bytes.TrimSuffix(text, []byte{','}), ']')
	case reflect.Map, reflect.Struct:
		return t.appendMembers(text)
	default:
		return appendValue(text, value.Interface())
	}
}

func (t typedValue) appendMembers(text []byte) []byte {
	text = append(text, '{')
	for key, member := range t.members() {
		text = append(appendQuoted(text, key), ':')
		text = append(member.appendTo(text), ',')
	}
	return append(bytes.TrimSuffix(text, []byte{','}), '}')
}
