// Command fastest is the engine for Sonic's ConfigFastest.
package main

import (
	_ "embed"

	"jsongauge/engines/harness"
	"jsongauge/engines/sonic/fallback"
)

//go:embed calls.go
var source string

var codec = harness.Codec{
	Package:     "github.com/bytedance/sonic",
	Settings:    "ConfigFastest: as ConfigDefault, and skipped values and the output of Marshalers are not validated",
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
	harness.Main(codec)
}
