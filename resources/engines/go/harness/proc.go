package harness

// All that the harness asks of Linux. Where the kernel does not say, the second result is false.

import (
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
	"unsafe"
)

// cpuTime is that of the whole process, so it includes the collector and stands still while others have the CPU.
func cpuTime() time.Duration {
	const processClock = 2
	var now syscall.Timespec
	syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, processClock, uintptr(unsafe.Pointer(&now)), 0)
	return time.Duration(now.Nano())
}

// resetPeakResident gives the resident bytes, and starts peakResident again from there. Without that, the peak could
// be that of reading the corpus.
func resetPeakResident() (int64, bool) {
	kibibytes, known := procNumber("status", "VmRSS:")
	err := os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
	return kibibytes << 10, known && err == nil
}

func peakResident() (int64, bool) {
	kibibytes, known := procNumber("status", "VmHWM:")
	return kibibytes << 10, known
}

// writeSyscalls asks the kernel, which costs the server nothing and sees the calls that a full socket splits.
func writeSyscalls() (int64, bool) {
	return procNumber("io", "syscw:")
}

// procNumber is the number after a label in one of the files that describe this process.
func procNumber(file, label string) (int64, bool) {
	text, _ := os.ReadFile("/proc/self/" + file)
	for line := range strings.Lines(string(text)) {
		if words := strings.Fields(line); len(words) >= 2 && words[0] == label {
			number, err := strconv.ParseInt(words[1], 10, 64)
			return number, err == nil
		}
	}
	return 0, false
}
