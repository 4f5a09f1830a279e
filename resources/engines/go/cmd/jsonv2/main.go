//go:build go1.27 && goexperiment.jsonv2

// Command jsonv2 is the engine for encoding/json/v2.
package main

import (
	"encoding/json/v2"
	"io"

	"jsongauge/engines/harness"
)

func main() {
	harness.Main(harness.Codec{
		Package:   "encoding/json/v2",
		Settings:  "default options: numbers become float64, map keys are not sorted, duplicate keys are rejected",
		Unmarshal: func(text []byte, target any) error { return json.Unmarshal(text, target) },
		Marshal:   func(value any) ([]byte, error) { return json.Marshal(value) },
		Stream: &harness.Stream{
			Read:      func(body io.Reader, target any) error { return json.UnmarshalRead(body, target) },
			ReadCode:  "\treturn json.UnmarshalRead(body, target)",
			Write:     func(w io.Writer, value any) error { return json.MarshalWrite(w, value) },
			WriteCode: "\treturn json.MarshalWrite(w, value)",
		},
	})
}
