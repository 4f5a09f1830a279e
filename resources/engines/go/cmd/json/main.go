// Command json is the engine for encoding/json, in whichever toolchain builds it.
package main

import (
	_ "embed"

	"jsongauge/engines/harness"
)

//go:embed calls.go
var source string

var codec = harness.Codec{
	Package:   "encoding/json",
	Settings:  "default options: generic numbers become float64, map keys are sorted, HTML is escaped",
	Source:    source,
	Unmarshal: Unmarshal,
	Marshal:   Marshal,
	ReadOne:   ReadOne,
	WriteOne:  WriteOne,
	ReadEach:  ReadEach,
	WriteEach: WriteEach,
}

func main() {
	harness.Main(codec)
}
