// Command std is the engine for Sonic's ConfigStd.
package main

import (
	_ "embed"

	"github.com/bytedance/sonic"

	"jsongauge/engines/harness"
	"jsongauge/engines/sonic/fallback"
	"jsongauge/engines/sonic/remedies"
)

//go:embed calls.go
var source string

var codec = harness.Codec{
	Package:     "github.com/bytedance/sonic",
	Settings:    "ConfigStd: map keys are sorted, HTML is escaped, strings are validated and copied",
	Unavailable: fallback.Check(),
	Source:      source,
	Unmarshal:   Unmarshal,
	Marshal:     Marshal,
	ReadOne:     ReadOne,
	WriteOne:    WriteOne,
	ReadEach:    ReadEach,
	WriteEach:   WriteEach,
}

func main() {
	// A frozen configuration does not tell its switches.
	config := sonic.Config{EscapeHTML: true, SortMapKeys: true, CompactMarshaler: true, CopyString: true, ValidateString: true}
	harness.Main(remedies.Offer(codec, config, expectEnd))
}
