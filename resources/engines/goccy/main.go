// Command goccy is the engine for goccy/go-json.
package main

import (
	_ "embed"

	"jsongauge/engines/harness"
)

//go:embed calls.go
var source string

var codec = harness.Codec{
	Package:   "github.com/goccy/go-json",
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
