package harness

import (
	"errors"
	"io"
	"net/http"
	"strconv"
)

func (s *server) routeNotes(mux *http.ServeMux, store *noteStore) {
	mux.HandleFunc("GET /notes", func(w http.ResponseWriter, _ *http.Request) {
		s.writeBody(w, http.StatusOK, store.list())
	})
	mux.HandleFunc("POST /notes", func(w http.ResponseWriter, r *http.Request) {
		var note Note
		if s.readBody(w, r, &note) {
			store.add(&note)
			s.writeBody(w, http.StatusCreated, &note)
		}
	})
	mux.HandleFunc("DELETE /notes/{id}", func(w http.ResponseWriter, r *http.Request) {
		if id, err := strconv.ParseInt(r.PathValue("id"), 10, 64); err != nil || !store.remove(id) {
			http.NotFound(w, r)
			return
		}
		w.WriteHeader(http.StatusNoContent)
	})
}

// readBody decodes the request into target, or else answers it with an error.
func (s *server) readBody(w http.ResponseWriter, r *http.Request, target any) bool {
	if r.ContentLength > s.maxBodyBytes {
		refuseAsTooLarge(w)
		return false
	}
	body := http.MaxBytesReader(w, r.Body, s.maxBodyBytes)
	err := s.decode(body, target)
	if err == nil {
		return true
	}
	// The codec may have stopped short of the limit, or hidden the reader's error in its own.
	var tooLarge *http.MaxBytesError
	if _, rest := io.Copy(io.Discard, body); errors.As(rest, &tooLarge) {
		refuseAsTooLarge(w)
	} else {
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
	return false
}

func refuseAsTooLarge(w http.ResponseWriter) {
	http.Error(w, "the body is too large", http.StatusRequestEntityTooLarge)
}

func (s *server) decode(body io.Reader, target any) error {
	if s.streams {
		return s.codec.ReadOne(body, target)
	}
	text, err := io.ReadAll(body)
	if err != nil {
		return err
	}
	return s.codec.Unmarshal(text, target)
}

func (s *server) writeBody(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	if s.streams {
		w.WriteHeader(status)
		counted := countingWriter{target: w}
		err := s.codec.WriteOne(&counted, value)
		s.traffic.addBody(counted.writes, counted.bytes)
		if err != nil {
			// The status is out, so only a broken connection can tell the client.
			panic(http.ErrAbortHandler)
		}
		return
	}
	text, err := s.codec.Marshal(value)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(text)))
	w.WriteHeader(status)
	s.traffic.addBody(1, len(text))
	// An error means that the client has gone, and net/http closes the connection.
	_, _ = w.Write(text)
}
