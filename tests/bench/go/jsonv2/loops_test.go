//go:build go1.27 && goexperiment.jsonv2

package jsonv2

import (
	"encoding/json/v2"
	"testing"

	"jsongauge/bench/plain"
)

func unmarshal(text []byte, target any) error { return json.Unmarshal(text, target) }
func marshal(value any) ([]byte, error)       { return json.Marshal(value) }

func BenchmarkDecode(b *testing.B) { plain.Decode(b, unmarshal) }
func BenchmarkEncode(b *testing.B) { plain.Encode(b, unmarshal, marshal) }
