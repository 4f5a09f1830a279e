// Package structgap measures what a codec gains or loses when its struct types are built at run time, as those of
// typed cells are. docs/performance.md has the command and the figures.
package structgap

import (
	"bytes"
	"encoding/json"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"syscall"
	"testing"
	"time"
	"unsafe"

	"jsongauge/engines/harness"
)

// Measure reports, for each op, how much longer the run-time types take than the compiled ones. One benchmark
// iteration is one pair of timings.
func Measure(b *testing.B, codec harness.Codec) {
	if codec.Unavailable != nil {
		b.Skip(codec.Unavailable)
	}
	compiled := reflect.TypeFor[[]record]()
	built, err := harness.TypeOfShape(mustMarshal(b, shapeOf(compiled)))
	if err != nil || built == compiled {
		b.Fatalf("no type was built: %v", err)
	}
	// About 500 KB, the sample's usual size.
	text := mustMarshal(b, generateRecords(1150))

	var decoders, encoders [2]func() error
	for side, goType := range []reflect.Type{compiled, built} {
		value := reflect.New(goType).Interface()
		if err := codec.Unmarshal(text, value); err != nil || !bytes.Equal(mustMarshal(b, value), text) {
			b.Fatalf("%v does not hold the records: %v", goType, err)
		}
		decoders[side] = func() error { return codec.Unmarshal(text, reflect.New(goType).Interface()) }
		encoders[side] = func() error {
			_, err := codec.Marshal(value)
			return err
		}
	}
	b.Run("decode", func(b *testing.B) { comparePairs(b, decoders) })
	b.Run("encode", func(b *testing.B) { comparePairs(b, encoders) })
}

// comparePairs reports the median ratio, with the 95% interval of the sign test.
func comparePairs(b *testing.B, sides [2]func() error) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	// Both types leave the same garbage, and a collection would charge it all to one side.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	dice := rand.New(rand.NewPCG(3, 4))
	var ratios []float64
	for b.Loop() {
		var elapsed [2]time.Duration
		first := dice.IntN(2)
		for _, side := range [2]int{first, 1 - first} {
			runtime.GC()
			start := threadTime(b)
			if err := sides[side](); err != nil {
				b.Fatal(err)
			}
			elapsed[side] = threadTime(b) - start
		}
		ratios = append(ratios, float64(elapsed[1])/float64(elapsed[0]))
	}
	slices.Sort(ratios)
	count := len(ratios)
	low := max(int(float64(count)/2-0.98*math.Sqrt(float64(count)))-1, 0)
	b.ReportMetric(100*(ratios[count/2]-1), "gap-%")
	b.ReportMetric(100*(ratios[low]-1), "low-%")
	b.ReportMetric(100*(ratios[count-1-low]-1), "high-%")
}

// threadTime leaves out the time that other programs take.
func threadTime(b *testing.B) time.Duration {
	const clockThreadCPUTime = 3
	var now syscall.Timespec
	_, _, errno := syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, clockThreadCPUTime, uintptr(unsafe.Pointer(&now)), 0)
	if errno != 0 {
		b.Fatal(errno)
	}
	return time.Duration(now.Nano())
}

// shapeOf describes a compiled type as the host would.
func shapeOf(goType reflect.Type) map[string]any {
	switch goType.Kind() {
	case reflect.Pointer:
		shape := shapeOf(goType.Elem())
		shape["nullable"] = true
		return shape
	case reflect.Slice:
		return map[string]any{"kind": "slice", "element": shapeOf(goType.Elem())}
	case reflect.Struct:
		var fields []any
		for field := range goType.Fields() {
			fields = append(fields,
				map[string]any{"key": field.Tag.Get("json"), "name": field.Name, "type": shapeOf(field.Type)})
		}
		return map[string]any{"kind": "struct", "fields": fields}
	default:
		return map[string]any{"kind": goType.Kind().String()}
	}
}

func mustMarshal(b *testing.B, value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		b.Fatal(err)
	}
	return text
}
