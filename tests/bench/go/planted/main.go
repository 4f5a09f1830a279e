// Command planted is an engine with a real slowdown of known size: encoding/json, which then spins for PLANTED_PERCENT
// of each decode's time.
package main

import (
	"encoding/json"
	"log"
	"os"
	"strconv"
	"time"

	"jsongauge/engines/harness"
)

func main() {
	percent, err := strconv.ParseFloat(os.Getenv("PLANTED_PERCENT"), 64)
	if err != nil {
		log.Fatal(err)
	}
	unmarshal := func(text []byte, target any) error {
		start := time.Now()
		err := json.Unmarshal(text, target)
		for total := time.Duration(float64(time.Since(start)) * (1 + percent/100)); time.Since(start) < total; {
		}
		return err
	}
	harness.Main(harness.Codec{Package: "encoding/json", Source: "package main", Unmarshal: unmarshal, Marshal: json.Marshal})
}
