// Command jsoniter is the engine for json-iterator.
package main

import (
	_ "embed"

	"jsongauge/engines/harness"
)

//go:embed calls.go
var source string

var codec = harness.Codec{
	Package:   "github.com/json-iterator/go",
	Settings:  "ConfigCompatibleWithStandardLibrary: map keys are sorted, HTML is escaped",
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
