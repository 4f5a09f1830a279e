package harness

import (
	"runtime"
	"runtime/metrics"
)

// A goal this high means that the collector is off.
const unreachableGoal = 1 << 50

// Fewer cycles than this give too coarse a period.
const enoughCycles = 8

type heapState struct {
	allocated, live, goal uint64
	cycles                uint32
}

// readHeap allocates nothing once it has run, so it does not count itself.
func readHeap() heapState {
	live := readMetric("/gc/heap/live:bytes")
	// runtime/metrics counts allocations only as whole spans fill, and would miss a small document's.
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return heapState{allocated: stats.TotalAlloc, live: live, goal: stats.NextGC, cycles: stats.NumGC}
}

var metricSample [1]metrics.Sample

func readMetric(name string) uint64 {
	metricSample[0].Name = name
	metrics.Read(metricSample[:])
	return metricSample[0].Value.Uint64()
}

func collections() uint64 {
	return readMetric("/gc/cycles/total:gc-cycles")
}

// gcPeriod is the number of operations between two collections, if any will come.
func gcPeriod(before, after heapState, operations int) (float64, bool) {
	allocated, cycles := after.allocated-before.allocated, after.cycles-before.cycles
	switch {
	case allocated == 0 || after.goal >= unreachableGoal:
		return 0, false
	case cycles >= enoughCycles:
		return float64(operations) / float64(cycles), true
	case after.goal <= after.live:
		// Over its memory limit, the runtime collects without a pause.
		return 1, true
	default:
		return float64(after.goal-after.live) * float64(operations) / float64(allocated), true
	}
}
