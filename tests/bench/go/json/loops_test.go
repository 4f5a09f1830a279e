package json

import (
	"encoding/json"
	"testing"

	"jsongauge/bench/plain"
)

func BenchmarkDecode(b *testing.B) { plain.Decode(b, json.Unmarshal) }
func BenchmarkEncode(b *testing.B) { plain.Encode(b, json.Unmarshal, json.Marshal) }
