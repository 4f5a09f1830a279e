package harness

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unsafe"
)

const wordsShape = `{"kind":"struct","fields":[
	{"key":"w","name":"W","type":{"kind":"slice","element":{"kind":"string"}}}]}`

// watched calls its hooks before each document that it decodes or encodes.
func watched(beforeDecode func(target any) error, beforeEncode func(value any) error) Codec {
	codec := standard
	codec.Unmarshal = func(text []byte, target any) error {
		return errors.Join(beforeDecode(target), json.Unmarshal(text, target))
	}
	codec.ReadEach = func(r io.Reader, targets []any) error {
		return errors.Join(forEach(targets, beforeDecode), standard.ReadEach(r, targets))
	}
	codec.Marshal = func(value any) ([]byte, error) { return must(json.Marshal(value)), beforeEncode(value) }
	codec.WriteEach = func(w io.Writer, values []any) error {
		return errors.Join(forEach(values, beforeEncode), standard.WriteEach(w, values))
	}
	return codec
}

func TestEveryCellGivesItsDocumentsBack(t *testing.T) {
	forEveryCell(t, wordsShape, func(t *testing.T, r request) {
		for _, documents := range [][]string{{`{"w":["a"]}`}, {`{"w":["b","c"]}`, `{"w":[]}`, `{"w":null}`}} {
			c := cellOf(t, standard, r, documents...)
			answer := must(c.sample(request{Iterations: 6, TimeEach: true}))
			want := strings.Join(documents, "\n") + "\n"
			if _, values, output := verified(t, c); values != want || (r.Op == "encode" && output != want) {
				t.Errorf("values %q and output %q, want %q", values, output, want)
			}
			if len(answer["each_ns"].([]time.Duration)) != 6 || answer["clock_ns"] == nil {
				t.Errorf("got %v, want six durations and the clock's cost", answer)
			}
			if got := runtime.GOMAXPROCS(0); got != r.Threads {
				t.Errorf("GOMAXPROCS is %d", got)
			}
		}
	})
}

func TestEveryCellEmptiesItsTargetsAndChecksEachError(t *testing.T) {
	forEveryCell(t, wordsShape, func(t *testing.T, r request) {
		var left atomic.Int64
		broken := errors.New("broken")
		countDown := func(any) error {
			if left.Add(-1) == 0 {
				return broken
			}
			return nil
		}
		c := cellOf(t, watched(func(target any) error {
			if !reflect.ValueOf(target).Elem().IsZero() {
				t.Errorf("the target holds %v", target)
			}
			return countDown(target)
		}, countDown), r, `{"w":["a"]}`, `{"w":["b"]}`)

		left.Store(13)
		if _, err := c.sample(request{Iterations: 6}); err != nil || left.Load() != 1 {
			t.Errorf("%d calls and error %v, want 12 calls", 13-left.Load(), err)
		}
		left.Store(9)
		if _, err := c.sample(request{Iterations: 6}); !errors.Is(err, broken) {
			t.Errorf("got %v, want the codec's error", err)
		}
	})
}

func TestTheLoopAllocatesNothing(t *testing.T) {
	idle := Codec{
		Unmarshal: func([]byte, any) error { return nil },
		Marshal:   func(any) ([]byte, error) { return nil, nil },
		ReadEach:  func(io.Reader, []any) error { return nil },
		WriteEach: func(io.Writer, []any) error { return nil },
	}
	forEveryCell(t, wordsShape, func(t *testing.T, r request) {
		thread := cellOf(t, idle, r, "{}", "{}").threads[0]
		if count := testing.AllocsPerRun(100, func() { _ = thread.operate() }); count != 0 {
			t.Errorf("%v allocations in each operation", count)
		}
	})
}

func TestStreamCallsAreCountedForEachSample(t *testing.T) {
	codec := standard
	codec.ReadOne = func(r io.Reader, _ any) error {
		_, err := io.CopyBuffer(struct{ io.Writer }{io.Discard}, r, make([]byte, 4))
		return err
	}
	reading := cellOf(t, codec, request{Op: "decode", Model: "generic", IO: "stream", Threads: 2}, "[1,2,3]")
	writing := cellOf(t, codec, request{Op: "encode", Model: "generic", IO: "stream", Threads: 2}, "1", "2")
	for range 2 {
		// Two full buffers and the end.
		if got := must(reading.sample(request{Iterations: 4}))["reads"]; got != 4*3 {
			t.Errorf("%v reads, want 12", got)
		}
		if got := must(writing.sample(request{Iterations: 4}))["writes"]; got != 4*2 {
			t.Errorf("%v writes, want 8", got)
		}
	}
	if _, err := reading.sample(request{Iterations: 3}); err == nil {
		t.Error("two threads shared three iterations")
	}
}

func TestAliasedInputAndAReusedOutputBufferAreReportedRight(t *testing.T) {
	codec := standard
	codec.Unmarshal = func(text []byte, target any) error {
		*target.(*any) = unsafe.String(&text[1], len(text)-2)
		return nil
	}
	var reused []byte
	codec.WriteEach = func(w io.Writer, values []any) error {
		return forEach(values, func(value any) error {
			reused = append(appendValue(reused[:0], value), '\n')
			_, err := w.Write(reused)
			clear(reused)
			return err
		})
	}
	c := cellOf(t, codec, request{Op: "encode", Model: "generic", IO: "stream", Threads: 1}, `"one"`, `"two"`)
	must(c.sample(request{Iterations: 3}))
	runtime.GC()
	if _, values, output := verified(t, c); values != "\"one\"\n\"two\"\n" || output != values {
		t.Errorf("values %q and output %q", values, output)
	}
}

func TestVerifyReportsTheThreadThatDiffers(t *testing.T) {
	r := request{Op: "decode", Model: "generic", IO: "buffer", Threads: 3}
	c := cellOf(t, standard, r, "true")
	must(c.sample(request{Iterations: 3}))
	*c.threads[2].values.targets[0].(*any) = false
	if _, values, _ := verified(t, c); values != "false\n" {
		t.Errorf("got %q", values)
	}

	r.Op = "encode"
	c = cellOf(t, standard, r, `{"a":[1,2],"b":"},\""}`)
	must(c.sample(request{Iterations: 3}))
	// Another order of keys must not hide the thread after it.
	c.threads[1].texts[0] = []byte(`{"b":"},\"","a":[1,2]}`)
	c.threads[2].texts[0] = bytes.Replace(c.threads[2].texts[0], []byte("1,2"), []byte("2,1"), 1)
	if _, _, output := verified(t, c); !strings.Contains(output, "[2,1]") {
		t.Errorf("got %q", output)
	}
}

func TestMemoryCountsTheIterationsAndNotTheWarmUp(t *testing.T) {
	const size = 8 << 20
	c := prepared(t, Codec{Unmarshal: func(_ []byte, target any) error {
		*target.(*any) = strings.Repeat("x", size)
		return nil
	}})
	answer := must(c.memory(request{Warmup: 2, Iterations: 5}))
	if got := answer["bytes"].(uint64) / size; got != 10 {
		t.Errorf("%d blocks were counted, want 10", got)
	}
	if answer["allocations"].(uint64) < 10 || answer["gc_cycles"].(uint32) == 0 {
		t.Errorf("got %v, want allocations and collections", answer)
	}
	// The results alone are two blocks.
	if peak, known := answer["peak_rss_bytes"].(int64); known && peak < size {
		t.Errorf("the peak is only %d bytes", peak)
	}
}
