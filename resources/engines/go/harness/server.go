package harness

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"reflect"
	"runtime"
	"sync/atomic"
	"time"
)

// server is one served cell. It lasts until the process exits.
type server struct {
	codec        Codec
	encodes      bool
	streams      bool
	maxBodyBytes int64
	port         int
	// corpus and posted are the values of GET and of the last POST /corpus. Both are nil when notes are served.
	corpus          *any
	posted          atomic.Pointer[any]
	traffic         traffic
	syscallsAtStart int64
	// own is nil unless the corpus is served as the user's type.
	own *ownCorpus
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
		hostGone: make(chan struct{})}
	mux, err := s.routes(r)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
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

func (s *server) routes(r request) (*http.ServeMux, error) {
	_, documents, err := readCorpus(r.Corpus, r.Documents)
	if err != nil {
		return nil, err
	}
	if len(documents) != 1 {
		return nil, fmt.Errorf("a server takes one document, not %d", len(documents))
	}
	mux := http.NewServeMux()
	if r.Model == "generic" {
		s.corpus = new(any)
		s.routeCorpus(mux)
		return mux, s.codec.Unmarshal(documents[0], s.corpus)
	}
	if place, isOwn := askedOwnType(r); isOwn {
		if s.own, err = newOwnCorpus(place, documents); err != nil {
			return nil, err
		}
		value := reflect.New(s.own.documentType).Interface()
		s.corpus = &value
		s.routeOwnType(mux)
		return mux, s.codec.Unmarshal(documents[0], value)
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
	if s.corpus == nil {
		return nil, errors.New("a typed server has nothing to verify: check its replies")
	}
	if r.Reference {
		return s.own.reference(r)
	}
	if !s.encodes {
		var values []any
		if posted := s.posted.Load(); posted != nil {
			values = append(values, s.walkable(*posted))
		}
		return report(r, values, nil, 0)
	}
	var texts [][]byte
	if r.Output != "" {
		text, err := s.encodeCorpus()
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	return report(r, []any{s.walkable(*s.corpus)}, texts, 0)
}

func (s *server) walkable(value any) any {
	if s.own == nil {
		return value
	}
	return walkOwn(reflect.ValueOf(value).Elem())
}

func (s *server) encodeCorpus() ([]byte, error) {
	if !s.streams {
		return s.codec.Marshal(*s.corpus)
	}
	var text bytes.Buffer
	err := s.codec.WriteOne(&text, *s.corpus)
	return bytes.TrimSuffix(text.Bytes(), []byte{'\n'}), err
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
