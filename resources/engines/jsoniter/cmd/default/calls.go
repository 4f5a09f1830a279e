package main

import (
	"errors"
	"io"

	jsoniter "github.com/json-iterator/go"
)

func Unmarshal(text []byte, target any) error {
	return jsoniter.ConfigDefault.Unmarshal(text, target)
}

func Marshal(value any) ([]byte, error) {
	return jsoniter.ConfigDefault.Marshal(value)
}

func ReadOne(r io.Reader, target any) error {
	decoder := jsoniter.ConfigDefault.NewDecoder(r)
	if err := decoder.Decode(target); err != nil {
		return err
	}
	return expectEnd(decoder, r)
}

func WriteOne(w io.Writer, value any) error {
	return jsoniter.ConfigDefault.NewEncoder(w).Encode(value)
}

func ReadEach(r io.Reader, targets []any) error {
	decoder := jsoniter.ConfigDefault.NewDecoder(r)
	for _, target := range targets {
		if err := decoder.Decode(target); err != nil {
			return err
		}
	}
	return expectEnd(decoder, r)
}

func WriteEach(w io.Writer, values []any) error {
	encoder := jsoniter.ConfigDefault.NewEncoder(w)
	for _, value := range values {
		if err := encoder.Encode(value); err != nil {
			return err
		}
	}
	return nil
}

// expectEnd refuses trailing data, as Unmarshal does. A further Decode cannot tell, since whitespace makes it fail,
// and More overlooks both a closing bracket and the reader's error.
func expectEnd(decoder *jsoniter.Decoder, r io.Reader) error {
	more := decoder.More()
	var next [1]byte
	_, _ = decoder.Buffered().Read(next[:])
	if more || next[0] == ']' || next[0] == '}' {
		return errors.New("unexpected data after the value")
	}
	_, err := io.Copy(io.Discard, r)
	return err
}
