package harness

import (
	"math"
	"time"
)

func (c *cell) sample(r request) (reply, error) {
	share, err := c.share(r.Iterations)
	if err != nil {
		return nil, err
	}
	byCPU := r.CPUEach && len(c.threads) == 1
	read := wallTime
	if byCPU {
		read = cpuTime
	}
	most := r.Iterations
	if len(c.threads) == 1 {
		most += max(r.UntilGC, 0)
	}
	var each []time.Duration
	run := func(t *thread, _, count int) error { return t.repeat(count) }
	if r.TimeEach || byCPU {
		each = make([]time.Duration, most)
		run = func(t *thread, first, count int) error { return t.timeEach(each[first:][:count], read) }
	}
	done := r.Iterations
	work := func(index int, t *thread) error { return run(t, index*share, share) }
	if most > r.Iterations {
		work = func(_ int, t *thread) (err error) {
			done, err = untilCollected(r.Iterations, most, func(first, count int) error { return run(t, first, count) })
			return err
		}
	}
	for _, t := range c.threads {
		t.reader.reads, t.writer.writes = 0, 0
	}

	before := readHeap()
	elapsed, err := c.together(work)
	if err != nil {
		return nil, err
	}
	after := readHeap()

	answer := reply{"elapsed_ns": elapsed}
	if most > r.Iterations {
		answer["iterations"], each = done, each[:min(done, len(each))]
	}
	if byCPU {
		answer["each_cpu_ns"], answer["clock_ns"] = each, clockCost(read, 4)
	} else if r.TimeEach {
		answer["each_ns"], answer["clock_ns"] = each, clockCost(read, 64)
		if len(c.threads) == 1 {
			// The loop's own readings already span it.
			answer["elapsed_ns"] = sum(each)
		}
	}
	if c.streams {
		c.addStreamCalls(answer)
	}
	if period, ok := gcPeriod(before, after, done); ok {
		answer["gc_period_ops"] = period
	}
	return answer, nil
}

// untilCollected runs from least to most operations, and stops just after a collection has ended. Samples that start
// and end there hold whole cycles of the collector.
func untilCollected(least, most int, run func(first, count int) error) (int, error) {
	batch := (most-least)/64 + 1
	done := max(least-batch, 0)
	err := run(0, done)
	for before := collections(); err == nil && done < most; {
		count := min(batch, most-done)
		err = run(done, count)
		done += count
		if collections() != before {
			break
		}
	}
	return done, err
}

func (c *cell) addStreamCalls(answer reply) {
	reads, writes := 0, 0
	for _, t := range c.threads {
		reads, writes = reads+t.reader.reads, writes+t.writer.writes
	}
	if c.encodes {
		answer["writes"] = writes
	} else {
		answer["reads"] = reads
	}
}

func sum(durations []time.Duration) (total time.Duration) {
	for _, duration := range durations {
		total += duration
	}
	return total
}

var started = time.Now()

func wallTime() time.Duration {
	return time.Since(started)
}

// clockCost takes the fastest of several batches, since an interruption only ever adds time.
func clockCost(read func() time.Duration, readings time.Duration) time.Duration {
	const batches = 8
	fastest := time.Duration(math.MaxInt64)
	for range batches {
		start := read()
		end := start
		for range readings {
			end = read()
		}
		fastest = min(fastest, end-start)
	}
	return (fastest + readings - 1) / readings
}
