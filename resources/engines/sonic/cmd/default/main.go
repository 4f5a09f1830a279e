// Command default is the engine for Sonic's ConfigDefault.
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
	Settings:    "ConfigDefault: map keys are not sorted, HTML is not escaped, strings are not validated or copied",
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
