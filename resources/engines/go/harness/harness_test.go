package harness

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
)

func TestEveryIterationStartsFromAnEmptyTarget(t *testing.T) {
	calls := 0
	c := prepared(t, Codec{Unmarshal: func(text []byte, target any) error {
		calls++
		if old := *target.(*any); old != nil {
			t.Errorf("call %d found %v in its target", calls, old)
		}
		return json.Unmarshal(text, target)
	}})
	for _, timeEach := range []bool{false, true} {
		calls = 0
		if _, err := c.sample(request{Iterations: 3, TimeEach: timeEach}); err != nil || calls != 6 {
			t.Errorf("time_each %v: %d calls, error %v; want 6 calls", timeEach, calls, err)
		}
	}
	if threads := runtime.GOMAXPROCS(0); threads != 1 {
		t.Errorf("GOMAXPROCS is %d, want 1", threads)
	}
}

func TestAnErrorInALaterIterationIsReported(t *testing.T) {
	calls, broken := 0, errors.New("broken")
	c := prepared(t, Codec{Unmarshal: func([]byte, any) error {
		if calls++; calls == 4 {
			return broken
		}
		return nil
	}})
	if _, err := c.sample(request{Iterations: 5}); err != broken {
		t.Errorf("got %v, want the codec's error", err)
	}
}

func TestACodecThatAllocatesNothingHasNoGCPeriod(t *testing.T) {
	c := prepared(t, Codec{Unmarshal: func([]byte, any) error { return nil }})
	// The count covers the whole process, and the test runner may allocate during one sample.
	for range 10 {
		if answer, err := c.sample(request{Iterations: 100}); err == nil && answer["gc_period_ops"] == nil {
			return
		}
	}
	t.Error("every sample had a gc_period_ops")
}

func TestGCPeriod(t *testing.T) {
	for _, c := range []struct {
		name  string
		after heapState
		want  float64
	}{
		{"predicted", heapState{allocated: 1000, live: 600, goal: 1000, cycles: 2}, 40},
		{"observed", heapState{allocated: 1000, live: 600, goal: 1000, cycles: 50}, 2},
		{"over the limit", heapState{allocated: 1000, live: 600, goal: 500}, 1},
		{"collector off", heapState{allocated: 1000, goal: math.MaxInt64}, 0},
	} {
		if got, ok := gcPeriod(heapState{}, c.after, 100); got != c.want || ok != (c.want > 0) {
			t.Errorf("%s: got %v, %v; want %v", c.name, got, ok, c.want)
		}
	}
}

func TestSettingsAreTheRuntimesOwn(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(1 << 30))
	if got := runtimeSettings(); !strings.Contains(got, "GOGC=off, GOMEMLIMIT=1073741824B") {
		t.Errorf("got %q", got)
	}
}

func TestValuesText(t *testing.T) {
	value := []any{2.0, 1e21, math.Inf(-1), "\"\n,", map[string]any{"k": []any{}}, nil, true}
	want := `[2.0,1e+21,-1e999,"\"\u000a,",{"k":[]},null,true]`
	if got := string(appendValue(nil, value)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAForeignTypeHasNoDigest(t *testing.T) {
	if _, err := hashValue([]any{map[string]any{"k": int8(1)}}); err == nil || !strings.Contains(err.Error(), "int8") {
		t.Errorf("got %v, want an error that names the type", err)
	}
}

func TestAMalformedLineGetsAnErrorAndTheNextAnAnswer(t *testing.T) {
	var replies bytes.Buffer
	if err := converse(standard, strings.NewReader("{\n"+`{"type":"hello"}`+"\n"), &replies); err != nil {
		t.Fatal(err)
	}
	first, second, _ := strings.Cut(replies.String(), "\n")
	if !strings.Contains(first, `"type":"error"`) || !strings.Contains(second, `"type":"hello"`) {
		t.Errorf("got %s", &replies)
	}
}
