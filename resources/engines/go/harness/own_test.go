package harness

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"
)

type point struct{ x, y int }

func (p *point) UnmarshalJSON(text []byte) error {
	var pair [2]int
	err := json.Unmarshal(text, &pair)
	p.x, p.y = pair[0], pair[1]
	return err
}

type base struct {
	ID   uint8 `json:"id"`
	Name string
}

type parcel struct {
	base
	Name    string          `json:",omitempty"`
	Weight  float32         `json:"kg"`
	Sent    time.Time       `json:"sent"`
	At      point           `json:"at"`
	Tags    []string        `json:"tags"`
	Blob    []byte          `json:"blob"`
	ByDay   map[int]bool    `json:"by_day"`
	Raw     json.RawMessage `json:"raw"`
	Ignored int             `json:"-"`
	Parent  *parcel         `json:"parent"`
}

func useParcel(t *testing.T) {
	UseType[parcel](0, "post.parcel")
	t.Cleanup(func() { clear(ownTypes) })
}

func TestTheWalkShowsEveryFieldOfTheUsersType(t *testing.T) {
	var value parcel
	text := `{"id":7,"kg":0.1,"sent":"2026-01-02T03:04:05Z","at":[1,2],"blob":"AQI=","by_day":{"3":true},"raw":[ 1 ]}`
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	value.Parent = &value
	var got any
	if err := json.Unmarshal(appendValue(nil, walkOwn(reflect.ValueOf(&value))), &got); err != nil {
		t.Fatal(err)
	}
	want := `{"Name":"","at":{"x":1,"y":2},"blob":"AQI=","by_day":{"3":true},"id":7,"kg":0.1,"parent":"(cycle)",` +
		`"raw":[1],"sent":"2026-01-02T03:04:05Z","tags":null}`
	if sorted := string(must(json.Marshal(got))); sorted != want {
		t.Errorf("got %s", sorted)
	}
}

func TestAnArrayOfTheTypeIsASlice(t *testing.T) {
	for _, each := range []struct {
		named, want any
		text        string
	}{
		{base{}, base{}, `{}`}, {base{}, []base{}, ` [ {}]`}, {[]base{}, []base{}, `[{}]`},
		{[]base{}, [][]base{}, `[[{}]]`}, {point{}, point{}, `[1,2]`}, {point{}, []point{}, `[[1,2]]`},
		{[]any{}, []any{}, `[[1]]`},
	} {
		if got := fitToArrays(reflect.TypeOf(each.named), [][]byte{[]byte(each.text)}); got != reflect.TypeOf(each.want) {
			t.Errorf("%T on %s gives %v", each.named, each.text, got)
		}
	}
}

func TestTheReferenceIsNotTheCodecsWork(t *testing.T) {
	useParcel(t)
	idle := standard
	idle.Unmarshal = func([]byte, any) error { return nil }
	c := cellOf(t, idle, request{Op: "decode", Model: "typed", IO: "buffer", Threads: 2, corpusFiles: corpusFiles{Shape: `{"kind":"own"}`}},
		`{"id":7}`)
	must(c.sample(request{Iterations: 2}))
	if _, values, _ := verified(t, c); !strings.Contains(values, `"id":0`) {
		t.Errorf("the codec's values are %s", values)
	}
	r := request{Reference: true, Values: writeFile(t, "")}
	must(c.verify(r))
	if values := string(must(os.ReadFile(r.Values))); !strings.Contains(values, `"id":7`) {
		t.Errorf("the reference is %s", values)
	}
}

func TestTheCodeForTheUsersTypeCompiles(t *testing.T) {
	useParcel(t)
	TestTheCodeCompiles(t)
}
