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
	var each []time.Duration
	work := func(_ int, t *thread) error { return t.repeat(share) }
	if r.TimeEach {
		each = make([]time.Duration, r.Iterations)
		work = func(index int, t *thread) error { return t.timeEach(each[index*share:][:share]) }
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
	if r.TimeEach {
		answer["each_ns"], answer["clock_ns"] = each, clockCost()
		if len(c.threads) == 1 {
			// The loop's own readings already span it.
			answer["elapsed_ns"] = sum(each)
		}
	}
	if c.streams {
		c.addStreamCalls(answer)
	}
	if period, ok := gcPeriod(before, after, r.Iterations); ok {
		answer["gc_period_ops"] = period
	}
	return answer, nil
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

// clockCost takes the fastest of several batches, since an interruption only ever adds time.
func clockCost() time.Duration {
	const batches, readings = 8, 64
	fastest := time.Duration(math.MaxInt64)
	for range batches {
		var elapsed time.Duration
		start := time.Now()
		for range readings {
			elapsed = time.Since(start)
		}
		fastest = min(fastest, elapsed)
	}
	return (fastest + readings - 1) / readings
}
