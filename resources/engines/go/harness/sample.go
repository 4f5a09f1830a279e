package harness

import (
	"errors"
	"time"
)

func (c *cell) sample(r request) (reply, error) {
	if r.Iterations < 1 {
		return nil, errors.New(`the request needs an integer "iterations" of at least 1`)
	}
	var each []time.Duration
	if r.TimeEach {
		each = make([]time.Duration, r.Iterations)
	}

	before := readHeap()
	var elapsed time.Duration
	var err error
	if r.TimeEach {
		elapsed, err = c.timeEach(each)
	} else {
		elapsed, err = c.timeAll(r.Iterations)
	}
	if err != nil {
		return nil, err
	}
	after := readHeap()

	answer := reply{"elapsed_ns": elapsed}
	if r.TimeEach {
		answer["each_ns"] = each
	}
	if period, ok := gcPeriod(before, after, r.Iterations); ok {
		answer["gc_period_ops"] = period
	}
	return answer, nil
}

func (c *cell) timeAll(iterations int) (time.Duration, error) {
	start := time.Now()
	for range iterations {
		if err := c.operate(); err != nil {
			return 0, err
		}
	}
	return time.Since(start), nil
}

func (c *cell) timeEach(each []time.Duration) (time.Duration, error) {
	var elapsed time.Duration
	start := time.Now()
	for i := range each {
		if err := c.operate(); err != nil {
			return 0, err
		}
		now := time.Since(start)
		each[i], elapsed = now-elapsed, now
	}
	return elapsed, nil
}
