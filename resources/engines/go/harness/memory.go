package harness

import (
	"errors"
	"runtime"
	"runtime/debug"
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
	resident, knowsResident := resetPeakResident()

	if _, err := c.together(warmUp); err != nil {
		return nil, err
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	if _, err := c.together(work); err != nil {
		return nil, err
	}
	runtime.ReadMemStats(&after)
	peak, knowsPeak := peakResident()

	answer := reply{
		"allocations": after.Mallocs - before.Mallocs,
		"bytes":       after.TotalAlloc - before.TotalAlloc,
		"gc_cycles":   after.NumGC - before.NumGC,
		"gc_pause_ns": after.PauseTotalNs - before.PauseTotalNs,
	}
	if knowsResident && knowsPeak {
		answer["peak_rss_bytes"] = max(peak-resident, 0)
	}
	return answer, nil
}
