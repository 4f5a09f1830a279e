package harness

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"runtime"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// server is one served cell. It lasts until the process exits.
type server struct {
	codec        Codec
	encodes      bool
	streams      bool
	maxBodyBytes int64
	address      string
	port         int
	// mix has the routes of a mix, or the one of GET /corpus. It is empty when notes are served.
	mix             []route
	isMix           bool
	posted          atomic.Pointer[postedValue]
	traffic         traffic
	syscallsAtStart int64
	// hostGone is closed at the end of input.
	hostGone chan struct{}
}

func serve(codec Codec, r request) (*server, error) {
	if err := checkCell(r); err != nil {
		return nil, err
	}
	if r.MaxBodyBytes < 1 {
		return nil, errors.New(`the request needs an integer "max_body_bytes" of at least 1`)
	}
	runtime.GOMAXPROCS(r.Threads)

	s := &server{codec: codec, encodes: r.Op == "encode", streams: r.IO == "stream", maxBodyBytes: r.MaxBodyBytes,
		address: cmp.Or(r.Address, "127.0.0.1"), isMix: len(r.Routes) > 0, hostGone: make(chan struct{})}
	mux, err := s.routes(r)
	if err != nil {
		return nil, err
	}
	holdHeap(r.HeapBytes)
	network := "tcp4"
	if strings.Contains(s.address, ":") {
		network = "tcp6"
	}
	listener, err := net.Listen(network, net.JoinHostPort(s.address, strconv.Itoa(r.Port)))
	if err != nil {
		return nil, err
	}
	s.port = listener.Addr().(*net.TCPAddr).Port
	s.syscallsAtStart, _ = writeSyscalls()
	go func() {
		err := http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			s.traffic.responses.Add(1)
			mux.ServeHTTP(w, r)
		}))
		fmt.Fprintf(os.Stderr, "the server stopped: %v\n", err)
		os.Exit(2)
	}()
	return s, nil
}

func (s *server) routes(r request) (http.Handler, error) {
	if s.isMix {
		for _, asked := range r.Routes {
			if err := s.addRoute(r.Model, asked); err != nil {
				return nil, fmt.Errorf("%s %s: %w", asked.Method, asked.Path, err)
			}
		}
		return http.HandlerFunc(s.answerMix), nil
	}
	_, documents, err := readCorpus(r.Corpus, r.Documents)
	if err != nil {
		return nil, err
	}
	if len(documents) != 1 {
		return nil, fmt.Errorf("a server takes one document, not %d", len(documents))
	}
	mux := http.NewServeMux()
	if _, isOwn := askedOwnType(r.Shape); isOwn || r.Model == "generic" {
		if err := s.addRoute(r.Model, routeRequest{Reply: &r.corpusFiles}); err != nil {
			return nil, err
		}
		served, posted := &s.mix[0], &route{body: s.mix[0].reply}
		mux.HandleFunc("GET /corpus", func(w http.ResponseWriter, r *http.Request) { s.answerRoute(w, r, served, 0) })
		mux.HandleFunc("POST /corpus", func(w http.ResponseWriter, r *http.Request) { s.answerRoute(w, r, posted, 0) })
		return mux, nil
	}
	var notes []Note
	if err := s.codec.Unmarshal(documents[0], &notes); err != nil {
		return nil, err
	}
	s.routeNotes(mux, newNoteStore(notes))
	return mux, nil
}

func (s *server) counters(request) (reply, error) {
	answer := reply{
		"responses":      s.traffic.responses.Load(),
		"writes":         s.traffic.writes.Load(),
		"response_bytes": s.traffic.bytes.Load(),
	}
	if count, ok := writeSyscalls(); ok {
		answer["write_syscalls"] = count - s.syscallsAtStart
	}
	return answer, nil
}

func (s *server) verify(r request) (reply, error) {
	if len(s.mix) == 0 {
		return nil, errors.New("a typed server has nothing to verify: check its replies")
	}
	if r.Route < 0 || r.Route >= len(s.mix) || r.Turn < 0 {
		return nil, errors.New("there is no such route or turn")
	}
	asked, encodes := s.mix[r.Route].reply, s.encodes
	if s.isMix && r.Op == "decode" {
		asked, encodes = s.mix[r.Route].body, false
	}
	if asked == nil {
		return nil, errors.New("the route has no such payload")
	}
	turn := r.Turn % len(asked.texts)
	if r.Reference {
		return asked.reference(r, turn)
	}
	if !encodes {
		var values []any
		if posted := s.posted.Load(); posted != nil {
			values = append(values, posted.of.walkable(posted.target))
		}
		return report(r, values, nil, 0)
	}
	var texts [][]byte
	if r.Output != "" {
		text, err := s.encode(asked.inputs[turn])
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	return report(r, []any{asked.walkable(asked.targets[turn])}, texts, 0)
}

func (s *server) profile(r request) (reply, error) {
	return reply{"format": "pprof"}, profileInto(r.Path, func() error {
		select {
		case <-time.After(time.Duration(r.DurationNs)):
			return nil
		case <-s.hostGone:
			return errors.New("the host has gone")
		}
	})
}
