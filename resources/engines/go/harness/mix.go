package harness

import (
	"cmp"
	"net/http"
	"reflect"
	"strconv"
	"strings"
)

type routeRequest struct {
	Method string       `json:"method"`
	Path   string       `json:"path"`
	Body   *corpusFiles `json:"body"`
	Reply  *corpusFiles `json:"reply"`
}

// route decodes its body and encodes its reply. Either may be nil.
type route struct {
	method, path string
	body, reply  *payloads
}

// postedValue is the result of decoding a request.
type postedValue struct {
	of     *payloads
	target any
}

func (s *server) addRoute(model string, asked routeRequest) error {
	body, bodyErr := readPayloads(model, asked.Body)
	reply, replyErr := readPayloads(model, asked.Reply)
	if err := cmp.Or(bodyErr, replyErr); err != nil {
		return err
	}
	s.mix = append(s.mix, route{asked.Method, asked.Path, body, reply})
	if reply == nil {
		return nil
	}
	return reply.decodeAll(s.codec)
}

// fits does not use http.ServeMux, which refuses patterns that overlap, as those of recorded traffic may.
func (t *route) fits(method, path string) bool {
	pattern := t.path
	for method == t.method && (pattern != "" || path != "") {
		var wanted, given string
		wanted, pattern, _ = strings.Cut(pattern, "/")
		given, path, _ = strings.Cut(path, "/")
		if given != wanted && (wanted != "{id}" || given == "") {
			return false
		}
	}
	return method == t.method
}

func (s *server) answerMix(w http.ResponseWriter, r *http.Request) {
	path, query, _ := strings.Cut(r.RequestURI, "?")
	for i := range s.mix {
		if s.mix[i].fits(r.Method, path) {
			turn, _ := strconv.ParseUint(strings.TrimPrefix(query, "turn="), 10, 31)
			s.answerRoute(w, r, &s.mix[i], int(turn))
			return
		}
	}
	http.NotFound(w, r)
}

func (s *server) answerRoute(w http.ResponseWriter, r *http.Request, t *route, turn int) {
	if t.body != nil {
		target := reflect.New(t.body.documentType).Interface()
		if !s.readBody(w, r, target) {
			return
		}
		s.posted.Store(&postedValue{t.body, target})
	}
	if t.reply == nil {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	s.writeBody(w, http.StatusOK, t.reply.inputs[turn%len(t.reply.inputs)])
}
