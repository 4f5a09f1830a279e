package main

import (
	"errors"
	"io"

	"github.com/bytedance/sonic"
)

func Unmarshal(text []byte, target any) error {
	return sonic.ConfigStd.Unmarshal(text, target)
}

func Marshal(value any) ([]byte, error) {
	return sonic.ConfigStd.Marshal(value)
}

func ReadOne(r io.Reader, target any) error {
	decoder := sonic.ConfigStd.NewDecoder(r)
	if err := decoder.Decode(target); err != nil {
		return err
	}
	return expectEnd(decoder)
}

func WriteOne(w io.Writer, value any) error {
	return sonic.ConfigStd.NewEncoder(w).Encode(value)
}

func ReadEach(r io.Reader, targets []any) error {
	decoder := sonic.ConfigStd.NewDecoder(r)
	for _, target := range targets {
		if err := decoder.Decode(target); err != nil {
			return err
		}
	}
	return expectEnd(decoder)
}

func WriteEach(w io.Writer, values []any) error {
	encoder := sonic.ConfigStd.NewEncoder(w)
	for _, value := range values {
		if err := encoder.Encode(value); err != nil {
			return err
		}
	}
	return nil
}

// expectEnd refuses trailing data, as Unmarshal does. Decode alone stops at the end of a value.
func expectEnd(decoder sonic.Decoder) error {
	if decoder.More() || decoder.Decode(new(any)) != io.EOF {
		return errors.New("unexpected data after the value")
	}
	return nil
}
