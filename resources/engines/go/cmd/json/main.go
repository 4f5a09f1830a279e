// Command json is the engine for encoding/json, in whichever toolchain builds it.
package main

import (
	"encoding/json"
	"errors"
	"io"

	"jsongauge/engines/harness"
)

const readCode = `	decoder := json.NewDecoder(body)
	if err := decoder.Decode(target); err != nil {
		return err
	}
	if _, err := decoder.Token(); err != io.EOF {
		return errors.New("unexpected data after the value")
	}
	return nil`

// read refuses trailing data, as Unmarshal does. Decode alone stops at the end of the first value.
func read(body io.Reader, target any) error {
	decoder := json.NewDecoder(body)
	if err := decoder.Decode(target); err != nil {
		return err
	}
	if _, err := decoder.Token(); err != io.EOF {
		return errors.New("unexpected data after the value")
	}
	return nil
}

func main() {
	harness.Main(harness.Codec{
		Package:   "encoding/json",
		Settings:  "default options: numbers become float64, map keys are sorted, HTML is escaped",
		Unmarshal: json.Unmarshal,
		Marshal:   json.Marshal,
		Stream: &harness.Stream{
			Read:      read,
			ReadCode:  readCode,
			Write:     func(w io.Writer, value any) error { return json.NewEncoder(w).Encode(value) },
			WriteCode: "\treturn json.NewEncoder(w).Encode(value)",
		},
	})
}
