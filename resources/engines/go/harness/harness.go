// Package harness speaks the engine protocol of docs/protocol.md for one Go codec.
package harness

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
)

const (
	protocolVersion = 1
	maxMessageBytes = 16 << 20
)

// Codec is one library with one set of settings.
type Codec struct {
	// Package is the import path. The copied code calls its Unmarshal and Marshal, under the name json.
	Package   string
	Settings  string
	Unmarshal func(text []byte, target any) error
	Marshal   func(value any) ([]byte, error)
}

// request holds the fields of every type of request.
type request struct {
	Type       string `json:"type"`
	Op         string `json:"op"`
	Model      string `json:"model"`
	IO         string `json:"io"`
	Threads    int    `json:"threads"`
	Corpus     string `json:"corpus"`
	Documents  string `json:"documents"`
	Iterations int    `json:"iterations"`
	TimeEach   bool   `json:"time_each"`
	Values     string `json:"values"`
	Output     string `json:"output"`
	DurationNs int64  `json:"duration_ns"`
	Path       string `json:"path"`
}

type reply map[string]any

// Main answers the host until the end of input.
func Main(codec Codec) {
	descriptor, err := strconv.ParseUint(os.Getenv("JSONGAUGE_FD"), 10, 31)
	if err != nil {
		err = errors.New("JSONGAUGE_FD names no open socket; this program is an engine, which jsongauge starts")
	} else {
		host := os.NewFile(uintptr(descriptor), "JSONGAUGE_FD")
		err = converse(codec, host, host)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", os.Args[0], err)
		os.Exit(2)
	}
}

func converse(codec Codec, requests io.Reader, replies io.Writer) error {
	s := session{codec: codec}
	lines := bufio.NewScanner(requests)
	lines.Buffer(nil, maxMessageBytes)
	encoder := json.NewEncoder(replies)
	for lines.Scan() {
		answer, err := s.answer(lines.Bytes())
		if err != nil {
			answer = reply{"type": "error", "message": err.Error()}
		}
		if err := encoder.Encode(answer); err != nil {
			return err
		}
	}
	return lines.Err()
}

type session struct {
	codec Codec
	// cell is nil until prepare has succeeded.
	cell *cell
}

var cellRequests = map[string]func(*cell, request) (reply, error){
	"sample":  (*cell).sample,
	"verify":  (*cell).verify,
	"profile": (*cell).profile,
}

func (s *session) answer(line []byte) (answer reply, err error) {
	var r request
	if err := json.Unmarshal(line, &r); err != nil {
		return nil, fmt.Errorf("bad request: %w", err)
	}
	switch handle := cellRequests[r.Type]; {
	case r.Type == "hello":
		answer = hello(s.codec)
	case r.Type == "prepare":
		answer = reply{}
		s.cell, err = prepare(s.codec, r)
	case handle == nil:
		err = fmt.Errorf("unknown request %q", r.Type)
	case s.cell == nil:
		err = errors.New("no cell is prepared")
	default:
		answer, err = handle(s.cell, r)
	}
	if err != nil {
		return nil, err
	}
	answer["type"] = r.Type
	return answer, nil
}
