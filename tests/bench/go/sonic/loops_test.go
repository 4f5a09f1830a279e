package sonic

import (
	"testing"

	"github.com/bytedance/sonic"

	"jsongauge/bench/plain"
)

func BenchmarkDecode(b *testing.B) { plain.Decode(b, sonic.Unmarshal) }
func BenchmarkEncode(b *testing.B) { plain.Encode(b, sonic.Unmarshal, sonic.Marshal) }
