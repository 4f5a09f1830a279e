// Command default is the engine for Sonic's ConfigDefault.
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
	// A frozen configuration does not tell its switches.
	config := sonic.Config{}
	harness.Main(remedies.Offer(codec, config, expectEnd))
}
