package main

import (
	"fmt"
	"io"

	json "github.com/goccy/go-json"

	"jsongauge/engines/harness"
)

var options = []struct {
	harness.Remedy
	// One of the two is nil.
	encode json.EncodeOptionFunc
	decode json.DecodeOptionFunc
}{
	{harness.Remedy{Code: "json.DisableHTMLEscape()", Cause: "HTML escaping"}, json.DisableHTMLEscape(), nil},
	{harness.Remedy{Code: "json.DisableNormalizeUTF8()", Cause: "JavaScript escaping"}, json.DisableNormalizeUTF8(), nil},
	{harness.Remedy{Code: "json.DecodeFieldPriorityFirstWin()", Cause: "a duplicate key"}, nil, json.DecodeFieldPriorityFirstWin()},
}

const remediedCode = `func Unmarshal(text []byte, target any) error {
	return json.UnmarshalWithOption(text, target%s)
}

func Marshal(value any) ([]byte, error) {
	return json.MarshalWithOption(value%s)
}
`

func init() {
	codec = withRemedies(codec)
}

func withRemedies(plain harness.Codec) harness.Codec {
	var remedies []harness.Remedy
	for _, each := range options {
		remedies = append(remedies, each.Remedy)
	}
	return plain.Offering(remedies, func(chosen []int) harness.Calls {
		var encoding []json.EncodeOptionFunc
		var decoding []json.DecodeOptionFunc
		var encodingCode, decodingCode string
		for _, place := range chosen {
			if each := options[place]; each.encode != nil {
				encoding, encodingCode = append(encoding, each.encode), encodingCode+", "+each.Code
			} else {
				decoding, decodingCode = append(decoding, each.decode), decodingCode+", "+each.Code
			}
		}
		return harness.Calls{
			Imports:   "\tjson \"github.com/goccy/go-json\"\n",
			Code:      fmt.Sprintf(remediedCode, decodingCode, encodingCode),
			Unmarshal: func(text []byte, target any) error { return json.UnmarshalWithOption(text, target, decoding...) },
			Marshal:   func(value any) ([]byte, error) { return json.MarshalWithOption(value, encoding...) },
			NewDecoder: func(r io.Reader) (func(any) error, func() error) {
				decoder := json.NewDecoder(r)
				return func(target any) error { return decoder.DecodeWithOption(target, decoding...) },
					func() error { return expectEnd(decoder) }
			},
			NewEncoder: func(w io.Writer) func(any) error {
				encoder := json.NewEncoder(w)
				return func(value any) error { return encoder.EncodeWithOption(value, encoding...) }
			},
		}
	})
}
