package harness

import "reflect"

// documentValues holds one value for each document: an `any`, or a value of the shape's type.
type documentValues struct {
	slice reflect.Value
	// generic is slice itself where that holds `any`.
	generic []any
	// targets point at the elements of slice. They are made once, so that an operation allocates none.
	targets []any
	// decoded counts the leading values that are results. A zero value alone could be JSON's null.
	decoded int
	// isOwn says that the type is the user's, and so may be anything.
	isOwn bool
	_     [paddingBytes]byte
}

func newDocumentValues(documentType reflect.Type, count int) *documentValues {
	padding := paddingBytes/max(int(documentType.Size()), 1) + 1
	v := &documentValues{
		slice:   reflect.MakeSlice(reflect.SliceOf(documentType), count, count+padding),
		targets: make([]any, count),
	}
	v.generic, _ = v.slice.Interface().([]any)
	for i := range v.targets {
		v.targets[i] = v.slice.Index(i).Addr().Interface()
	}
	return v
}

// empty zeroes every target, which leaves a codec no map, slice or pointer to fill again.
func (v *documentValues) empty() {
	if v.generic != nil {
		// Reflection would be a noticeable part of a tiny document's time.
		clear(v.generic)
	} else {
		v.slice.Clear()
	}
	v.decoded = 0
}

// encodable gives a generic value as it is, and a typed one by its address, as programs do.
func (v *documentValues) encodable() []any {
	if v.generic != nil {
		return v.generic
	}
	return v.targets
}

// walkable gives the results as hashValue and appendValue take them.
func (v *documentValues) walkable() []any {
	if v.generic != nil {
		return v.generic[:v.decoded]
	}
	keys := structKeys{}
	values := make([]any, v.decoded)
	for i := range values {
		if v.isOwn {
			values[i] = walkOwn(v.slice.Index(i))
		} else {
			values[i] = typedValue{v.slice.Index(i), keys}
		}
	}
	return values
}
