// Command std is the engine for Sonic's ConfigStd.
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
	harness.Main(codec)
}
