package harness

import (
	"errors"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
)

func (c *cell) memory(r request) (reply, error) {
	share, err := c.share(r.Iterations)
	if err != nil {
		return nil, err
	}
	if r.Warmup < 0 {
		return nil, errors.New(`"warmup" cannot be negative`)
	}
	warmupShare := (r.Warmup + len(c.threads) - 1) / len(c.threads)
	warmUp := func(_ int, t *thread) error { return t.repeat(warmupShare) }
	work := func(_ int, t *thread) error { return t.repeat(share) }

	// What a sync.Pool holds survives one collection.
	runtime.GC()
	debug.FreeOSMemory()
	resident, knowsResident := statusBytes("VmRSS:")
	resetErr := os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)

	if _, err := c.together(warmUp); err != nil {
		return nil, err
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	if _, err := c.together(work); err != nil {
		return nil, err
	}
	runtime.ReadMemStats(&after)
	peak, knowsPeak := statusBytes("VmHWM:")

	answer := reply{
		"allocations": after.Mallocs - before.Mallocs,
		"bytes":       after.TotalAlloc - before.TotalAlloc,
		"gc_cycles":   after.NumGC - before.NumGC,
		"gc_pause_ns": after.PauseTotalNs - before.PauseTotalNs,
	}
	// Without the reset, the mark could be that of reading the corpus.
	if knowsResident && knowsPeak && resetErr == nil {
		answer["peak_rss_bytes"] = max(peak-resident, 0)
	}
	return answer, nil
}

func statusBytes(label string) (int64, bool) {
	text, _ := os.ReadFile("/proc/self/status")
	for line := range strings.Lines(string(text)) {
		if words := strings.Fields(line); len(words) == 3 && words[0] == label {
			kibibytes, err := strconv.ParseInt(words[1], 10, 64)
			return kibibytes << 10, err == nil
		}
	}
	return 0, false
}
