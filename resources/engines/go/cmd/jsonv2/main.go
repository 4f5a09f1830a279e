//go:build go1.27 && goexperiment.jsonv2

// Command jsonv2 is the engine for encoding/json/v2.
package main

import (
	_ "embed"

	"jsongauge/engines/harness"
)

//go:embed calls.go
var source string

var codec = harness.Codec{
	Package:   "encoding/json/v2",
	Settings:  "default options: generic numbers become float64, map keys are not sorted, duplicate keys are rejected",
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
