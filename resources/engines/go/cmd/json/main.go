// Command json is the engine for encoding/json, in whichever toolchain builds it.
package main

import (
	"encoding/json"

	"jsongauge/engines/harness"
)

func main() {
	harness.Main(harness.Codec{
		Package:   "encoding/json",
		Settings:  "default options: numbers become float64, map keys are sorted, HTML is escaped",
		Unmarshal: json.Unmarshal,
		Marshal:   json.Marshal,
	})
}
