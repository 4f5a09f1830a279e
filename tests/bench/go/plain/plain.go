// Package plain has the loops that an engineer would write with testing.B, on the file that CORPUS names. It shares no
// code with the engines.
package plain

import (
	"net/http"
	"os"
	"testing"
)

// Serve keeps net/http in the program, as it is in an engine or a service. Every collection scans its globals, which
// costs Sonic up to 5%.
var Serve any

func init() {
	Serve = http.ListenAndServe
}

func corpus(b *testing.B) []byte {
	text, err := os.ReadFile(os.Getenv("CORPUS"))
	if err != nil {
		b.Fatal(err)
	}
	return text
}

func loop(b *testing.B, operation func() error) {
	// The first operation is not timed: at 100 MB it would be a large part of a short benchmark.
	err := operation()
	for err == nil && b.Loop() {
		err = operation()
	}
	if err != nil {
		b.Fatal(err)
	}
}

// Decode times unmarshalling into an empty interface.
func Decode(b *testing.B, unmarshal func([]byte, any) error) {
	text := corpus(b)
	var value any
	loop(b, func() error {
		value = nil
		return unmarshal(text, &value)
	})
}

// Encode times marshalling what Decode gives.
func Encode(b *testing.B, unmarshal func([]byte, any) error, marshal func(any) ([]byte, error)) {
	var value any
	if err := unmarshal(corpus(b), &value); err != nil {
		b.Fatal(err)
	}
	loop(b, func() error {
		_, err := marshal(value)
		return err
	})
}
