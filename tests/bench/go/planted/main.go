// Command planted is an engine with a real slowdown of known size: encoding/json, which then spins for PLANTED_PERCENT
// of each decode's CPU time.
package main

import (
	"encoding/json"
	"log"
	"os"
	"strconv"
	"syscall"
	"unsafe"

	"jsongauge/engines/harness"
)

func cpuTime() float64 {
	const processClock = 2
	var now syscall.Timespec
	syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, processClock, uintptr(unsafe.Pointer(&now)), 0)
	return float64(now.Nano())
}

func main() {
	percent, err := strconv.ParseFloat(os.Getenv("PLANTED_PERCENT"), 64)
	if err != nil {
		log.Fatal(err)
	}
	unmarshal := func(text []byte, target any) error {
		start := cpuTime()
		err := json.Unmarshal(text, target)
		for end := start + (cpuTime()-start)*(1+percent/100); cpuTime() < end; {
		}
		return err
	}
	harness.Main(harness.Codec{Package: "encoding/json", Source: "package main", Unmarshal: unmarshal, Marshal: json.Marshal})
}
