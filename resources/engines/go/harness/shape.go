package harness

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/token"
	"reflect"
	"time"
)

// shape is the protocol's description of a type.
type shape struct {
	Kind     string       `json:"kind"`
	Nullable bool         `json:"nullable"`
	Element  *shape       `json:"element,omitempty"`
	Fields   []shapeField `json:"fields,omitempty"`
	// Place says which of the user's types "own" means.
	Place int `json:"place,omitempty"`
	// Example is a JSON text that a described type takes, where its kind does not tell.
	Example string `json:"example,omitempty"`
	// Required says that its zero value cannot be encoded.
	Required bool `json:"required,omitempty"`
}

type shapeField struct {
	Key  string `json:"key"`
	Name string `json:"name"`
	Type *shape `json:"type"`
	// Retag names a described field with its package's path, if omitzero would omit what its omitempty does.
	Retag string `json:"retag,omitempty"`
}

var (
	anyType  = reflect.TypeFor[any]()
	timeType = reflect.TypeFor[time.Time]()
)

var leafTypes = map[string]reflect.Type{
	"any":     anyType,
	"bool":    reflect.TypeFor[bool](),
	"int64":   reflect.TypeFor[int64](),
	"uint64":  reflect.TypeFor[uint64](),
	"float64": reflect.TypeFor[float64](),
	"string":  reflect.TypeFor[string](),
	"time":    timeType,
}

// TypeOfShape builds the type that a shape file describes.
func TypeOfShape(text []byte) (built reflect.Type, err error) {
	var root *shape
	if err = json.Unmarshal(text, &root); err == nil {
		built, err = root.goType()
	}
	if err != nil {
		return nil, fmt.Errorf("bad shape: %w", err)
	}
	return built, nil
}

func (s *shape) goType() (reflect.Type, error) {
	if s == nil {
		return nil, errors.New("a type is missing")
	}
	built, err := s.valueType()
	if err != nil || !s.Nullable || built == anyType {
		return built, err
	}
	return reflect.PointerTo(built), nil
}

func (s *shape) valueType() (reflect.Type, error) {
	switch s.Kind {
	case "struct":
		return structOf(s.Fields)
	case "slice", "map":
		element, err := s.Element.goType()
		if err != nil {
			return nil, err
		}
		if s.Kind == "map" {
			return reflect.MapOf(leafTypes["string"], element), nil
		}
		return reflect.SliceOf(element), nil
	}
	if leaf, ok := leafTypes[s.Kind]; ok {
		return leaf, nil
	}
	return nil, fmt.Errorf("unknown kind %q", s.Kind)
}

func structOf(described []shapeField) (reflect.Type, error) {
	fields := make([]reflect.StructField, len(described))
	taken := map[string]bool{}
	for i, field := range described {
		// StructOf would panic.
		if !token.IsIdentifier(field.Name) || !token.IsExported(field.Name) || taken[field.Name] {
			return nil, fmt.Errorf("%q is not a unique exported name", field.Name)
		}
		taken[field.Name] = true
		fieldType, err := field.Type.goType()
		if err != nil {
			return nil, err
		}
		tag := reflect.StructTag(fmt.Sprintf("json:%q", field.Key))
		fields[i] = reflect.StructField{Name: field.Name, Type: fieldType, Tag: tag}
	}
	return reflect.StructOf(fields), nil
}
