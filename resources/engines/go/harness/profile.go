package harness

import (
	"bytes"
	"os"
	"runtime"
	"runtime/pprof"
	"sync/atomic"
	"time"
)

// CPU-time timers tick at 250 Hz on common kernels, so a higher rate would bring no more samples.
const profileHz = 250

// profileInto writes the stacks of the whole process, for as long as work takes.
func profileInto(path string, work func() error) error {
	// pprof keeps this rate in place of its own 100 Hz, and the runtime remarks on that on stderr.
	runtime.SetCPUProfileRate(profileHz)
	var stacks bytes.Buffer
	if err := pprof.StartCPUProfile(&stacks); err != nil {
		return err
	}
	err := work()
	pprof.StopCPUProfile()
	if err != nil {
		return err
	}
	return os.WriteFile(path, stacks.Bytes(), 0o600)
}

func (c *cell) profile(r request) (reply, error) {
	answer := reply{"format": "pprof"}
	return answer, profileInto(r.Path, func() (err error) {
		answer["iterations"], err = c.operateFor(time.Duration(r.DurationNs))
		return err
	})
}

func (c *cell) operateFor(duration time.Duration) (int64, error) {
	var total atomic.Int64
	_, err := c.together(func(_ int, t *thread) error {
		iterations := 0
		for start := time.Now(); iterations == 0 || time.Since(start) < duration; {
			// Batches of a sixteenth of the work so far keep the clock out of a tiny document's profile.
			batch := iterations/16 + 1
			if err := t.repeat(batch); err != nil {
				return err
			}
			iterations += batch
		}
		total.Add(int64(iterations))
		return nil
	})
	return total.Load(), err
}
