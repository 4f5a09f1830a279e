//go:build go1.27 && goexperiment.jsonv2

package main

import (
	jsonv1 "encoding/json"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"io"

	"jsongauge/engines/harness"
)

// These are the options that make up jsonv1.DefaultOptionsV1.
var options = []struct {
	name   string
	option func(bool) json.Options
	cause  string
	tag    string
}{
	{"jsonv1.ReportErrorsWithLegacySemantics", jsonv1.ReportErrorsWithLegacySemantics, "a tag or type that v2 refuses", ""},
	{"jsonv1.CallMethodsWithLegacySemantics", jsonv1.CallMethodsWithLegacySemantics, "when a type's own method is called", ""},
	{"jsonv1.MergeWithLegacySemantics", jsonv1.MergeWithLegacySemantics, "a value that is decoded over another", ""},
	{"jsonv1.StringifyWithLegacySemantics", jsonv1.StringifyWithLegacySemantics, "the string option", ""},
	{"jsonv1.ParseBytesWithLooseRFC4648", jsonv1.ParseBytesWithLooseRFC4648, "line breaks in base64", ""},
	{"jsonv1.ParseTimeWithLooseRFC3339", jsonv1.ParseTimeWithLooseRFC3339, "time format", ""},
	{"jsonv1.UnmarshalArrayFromAnyLength", jsonv1.UnmarshalArrayFromAnyLength, "an array of another length", ""},
	{"jsonv1.FormatByteArrayAsArray", jsonv1.FormatByteArrayAsArray, "bytes as base64", ""},
	{"jsonv1.FormatBytesWithLegacySemantics", jsonv1.FormatBytesWithLegacySemantics, "bytes as base64", ""},
	{"jsonv1.FormatDurationAsNano", jsonv1.FormatDurationAsNano, "a duration", ""},
	{"jsonv1.OmitEmptyWithLegacySemantics", jsonv1.OmitEmptyWithLegacySemantics, "omitempty", "omitzero"},
	{"jsonv1.MatchCaseSensitiveDelimiter", jsonv1.MatchCaseSensitiveDelimiter, "dashes and underscores in a key", ""},
	{"json.MatchCaseInsensitiveNames", json.MatchCaseInsensitiveNames, "field case", ""},
	{"json.FormatNilSliceAsNull", json.FormatNilSliceAsNull, "a nil slice", ""},
	{"json.FormatNilMapAsNull", json.FormatNilMapAsNull, "a nil map", ""},
	{"json.Deterministic", json.Deterministic, "key order", ""},
	{"jsontext.AllowDuplicateNames", jsontext.AllowDuplicateNames, "a duplicate key", ""},
	{"jsontext.AllowInvalidUTF8", jsontext.AllowInvalidUTF8, "invalid UTF-8", ""},
	{"jsontext.PreserveRawStrings", jsontext.PreserveRawStrings, "string escapes", ""},
	{"jsontext.EscapeForHTML", jsontext.EscapeForHTML, "HTML escaping", ""},
	{"jsontext.EscapeForJS", jsontext.EscapeForJS, "JavaScript escaping", ""},
}

const imports = `	jsonv1 "encoding/json"
	"encoding/json/jsontext"
	"encoding/json/v2"
`

const remediedCode = `var options = json.JoinOptions(
%s)

func Unmarshal(text []byte, target any) error {
	return json.Unmarshal(text, target, options)
}

func Marshal(value any) ([]byte, error) {
	return json.Marshal(value, options)
}

func Write(w io.Writer, value any) error {
	return %s
}
`

// Unlike MarshalWrite, an encoder ends each value with a newline.
const (
	plainWrite   = "json.MarshalWrite(w, value, options)"
	encoderWrite = "json.MarshalEncode(jsontext.NewEncoder(w, options), value, options)"
)

func init() {
	codec = withRemedies(codec)
}

func withRemedies(plain harness.Codec) harness.Codec {
	var remedies []harness.Remedy
	for _, each := range options {
		remedies = append(remedies, harness.Remedy{Code: each.name + "(true)", Cause: each.cause, Tag: each.tag})
	}
	remedies = append(remedies, harness.Remedy{Code: "json.MarshalEncode, not MarshalWrite", Cause: "the trailing newline"})
	return plain.Offering(remedies, func(chosen []int) harness.Calls {
		var all []json.Options
		lines, write := "", plainWrite
		for _, place := range chosen {
			if place == len(options) {
				write = encoderWrite
				continue
			}
			all = append(all, options[place].option(true))
			lines += "\t" + remedies[place].Code + ",\n"
		}
		joined := json.JoinOptions(all...)
		calls := callsWith(joined)
		calls.Code = fmt.Sprintf(remediedCode, lines, write)
		if write == plainWrite {
			calls.WriteOne = func(w io.Writer, value any) error { return json.MarshalWrite(w, value, joined) }
		}
		return calls
	})
}

func callsWith(joined json.Options) harness.Calls {
	return harness.Calls{
		Imports:   imports,
		Unmarshal: func(text []byte, target any) error { return json.Unmarshal(text, target, joined) },
		Marshal:   func(value any) ([]byte, error) { return json.Marshal(value, joined) },
		NewDecoder: func(r io.Reader) (func(any) error, func() error) {
			decoder := jsontext.NewDecoder(r, joined)
			return func(target any) error { return json.UnmarshalDecode(decoder, target, joined) },
				func() error { return expectEnd(decoder) }
		},
		NewEncoder: func(w io.Writer) func(any) error {
			encoder := jsontext.NewEncoder(w, joined)
			return func(value any) error { return json.MarshalEncode(encoder, value, joined) }
		},
	}
}
