// Command knownsplit profiles itself into the file named, and prints the CPU seconds that it spent in a codec, on
// memory and in system calls.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/pprof"
	"strings"
	"syscall"
	"time"
)

var kept []byte

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func cpuSeconds() float64 {
	var usage syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}

func spend(seconds float64, work func()) float64 {
	start := cpuSeconds()
	for cpuSeconds()-start < seconds {
		work()
	}
	return cpuSeconds() - start
}

func main() {
	runtime.GOMAXPROCS(1)
	// Collecting only on request keeps the collector out of the other two phases.
	debug.SetGCPercent(-1)
	text := []byte("[" + strings.Repeat(`{"key": [1, 2.5, "text"]},`, 10_000) + "0]")
	buffer := make([]byte, 4<<20)
	zeros, err := os.Open("/dev/zero")
	check(err)
	profile, err := os.Create(os.Args[1])
	check(err)

	check(pprof.StartCPUProfile(profile))
	codec := spend(1.5, func() { json.Valid(text) })
	memory := spend(0.9, func() {
		for i := 0; i < 20_000; i++ {
			kept = make([]byte, 1000)
		}
		runtime.GC()
	})
	kernel := spend(0.6, func() {
		_, err := zeros.Read(buffer)
		check(err)
	})
	pprof.StopCPUProfile()
	check(profile.Close())
	fmt.Println(codec, memory, kernel)
}
