package main

import (
	"errors"
	"io"

	json "github.com/goccy/go-json"
)

func Unmarshal(text []byte, target any) error {
	return json.Unmarshal(text, target)
}

func Marshal(value any) ([]byte, error) {
	return json.Marshal(value)
}

func ReadOne(r io.Reader, target any) error {
	decoder := json.NewDecoder(r)
	if err := decoder.Decode(target); err != nil {
		return err
	}
	return expectEnd(decoder)
}

func WriteOne(w io.Writer, value any) error {
	return json.NewEncoder(w).Encode(value)
}

func ReadEach(r io.Reader, targets []any) error {
	decoder := json.NewDecoder(r)
	for _, target := range targets {
		if err := decoder.Decode(target); err != nil {
			return err
		}
	}
	return expectEnd(decoder)
}

func WriteEach(w io.Writer, values []any) error {
	encoder := json.NewEncoder(w)
	for _, value := range values {
		if err := encoder.Encode(value); err != nil {
			return err
		}
	}
	return nil
}

// expectEnd refuses trailing data, as Unmarshal does. Decode alone stops at the end of a value.
func expectEnd(decoder *json.Decoder) error {
	if decoder.More() || decoder.Decode(new(any)) != io.EOF {
		return errors.New("unexpected data after the value")
	}
	return nil
}
