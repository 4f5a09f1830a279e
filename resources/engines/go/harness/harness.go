// Package harness speaks the engine protocol of docs/protocol.md for one Go codec.
package harness

import (
	"bufio"
	"bytes"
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

// request holds the fields of every type of request.
type request struct {
	Type    string `json:"type"`
	Op      string `json:"op"`
	Model   string `json:"model"`
	IO      string `json:"io"`
	Threads int    `json:"threads"`
	corpusFiles
	Warmup       int            `json:"warmup"`
	Iterations   int            `json:"iterations"`
	TimeEach     bool           `json:"time_each"`
	CPUEach      bool           `json:"cpu_each"`
	UntilGC      int            `json:"until_gc"`
	Values       string         `json:"values"`
	Output       string         `json:"output"`
	Reference    bool           `json:"reference"`
	DurationNs   int64          `json:"duration_ns"`
	Path         string         `json:"path"`
	MaxBodyBytes int64          `json:"max_body_bytes"`
	HeapBytes    int64          `json:"heap_bytes"`
	Address      string         `json:"address"`
	Port         int            `json:"port"`
	Routes       []routeRequest `json:"routes"`
	Route        int            `json:"route"`
	Turn         int            `json:"turn"`
}

// corpusFiles are the paths of a corpus, and of the type of its documents.
type corpusFiles struct {
	Corpus    string `json:"corpus"`
	Documents string `json:"documents"`
	Shape     string `json:"shape"`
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
	s := session{codec: codec, replies: json.NewEncoder(replies)}
	lines := bufio.NewScanner(requests)
	lines.Buffer(nil, maxMessageBytes)
	for lines.Scan() {
		if err := s.respond(lines.Bytes()); err != nil {
			return err
		}
		if s.server != nil {
			return s.converseWhileServing(lines)
		}
	}
	return lines.Err()
}

type session struct {
	codec   Codec
	replies *json.Encoder
	// cell is nil until prepare has succeeded, and server until serve has.
	cell   *cell
	server *server
}

// converseWhileServing reads ahead, so that the end of input also ends a profile.
func (s *session) converseWhileServing(lines *bufio.Scanner) error {
	waiting := make(chan []byte, 16)
	go func() {
		for lines.Scan() {
			waiting <- bytes.Clone(lines.Bytes())
		}
		close(s.server.hostGone)
		close(waiting)
	}()
	for line := range waiting {
		if s.respond(line) != nil {
			// Only a host that has gone takes no reply.
			return nil
		}
	}
	return lines.Err()
}

func (s *session) respond(line []byte) error {
	answer, err := s.answer(line)
	if err != nil {
		answer = reply{"type": "error", "message": err.Error()}
	}
	return s.replies.Encode(answer)
}

var cellRequests = map[string]func(*cell, request) (reply, error){
	"sample":   (*cell).sample,
	"memory":   (*cell).memory,
	"verify":   (*cell).verify,
	"profile":  (*cell).profile,
	"describe": (*cell).describe,
}

var serverRequests = map[string]func(*server, request) (reply, error){
	"counters": (*server).counters,
	"verify":   (*server).verify,
	"profile":  (*server).profile,
}

func (s *session) answer(line []byte) (answer reply, err error) {
	var r request
	if err := json.Unmarshal(line, &r); err != nil {
		return nil, fmt.Errorf("bad request: %w", err)
	}
	switch forCell, forServer := cellRequests[r.Type], serverRequests[r.Type]; {
	case s.codec.Unavailable != nil:
		err = s.codec.Unavailable
	case r.Type == "hello":
		answer = hello(s.codec)
	case s.server != nil && forServer != nil:
		answer, err = forServer(s.server, r)
	case s.server != nil:
		err = fmt.Errorf("a server takes no request %q", r.Type)
	case r.Type == "serve":
		if s.server, err = serve(s.codec, r); err == nil {
			answer = reply{"address": s.server.address, "port": s.server.port}
		}
	case r.Type == "prepare":
		answer = reply{}
		s.cell, err = prepare(s.codec, r)
	case forCell == nil && forServer != nil:
		err = errors.New("no cell is served")
	case forCell == nil:
		err = fmt.Errorf("unknown request %q", r.Type)
	case s.cell == nil:
		err = errors.New("no cell is prepared")
	default:
		answer, err = forCell(s.cell, r)
	}
	if err != nil {
		return nil, err
	}
	answer["type"] = r.Type
	return answer, nil
}
