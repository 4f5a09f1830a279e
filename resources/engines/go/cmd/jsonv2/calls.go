//go:build go1.27 && goexperiment.jsonv2

package main

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"io"
)

func Unmarshal(text []byte, target any) error {
	return json.Unmarshal(text, target)
}

func Marshal(value any) ([]byte, error) {
	return json.Marshal(value)
}

func ReadOne(r io.Reader, target any) error {
	return json.UnmarshalRead(r, target)
}

func WriteOne(w io.Writer, value any) error {
	return json.MarshalWrite(w, value)
}

func ReadEach(r io.Reader, targets []any) error {
	decoder := jsontext.NewDecoder(r)
	for _, target := range targets {
		if err := json.UnmarshalDecode(decoder, target); err != nil {
			return err
		}
	}
	return expectEnd(decoder)
}

func WriteEach(w io.Writer, values []any) error {
	encoder := jsontext.NewEncoder(w)
	for _, value := range values {
		if err := json.MarshalEncode(encoder, value); err != nil {
			return err
		}
	}
	return nil
}

// expectEnd refuses trailing data, as UnmarshalRead does. UnmarshalDecode stops at the end of a value.
func expectEnd(decoder *jsontext.Decoder) error {
	if _, err := decoder.ReadToken(); err != io.EOF {
		return errors.New("unexpected data after the value")
	}
	return nil
}
