package harness

import (
	"bytes"
	"errors"
	"reflect"
)

// payloads are the documents of one type that a server is sent, or replies with.
type payloads struct {
	documentType reflect.Type
	// own is nil unless the type is the user's.
	own   *ownCorpus
	texts [][]byte
	// targets point at the decoded texts, and inputs are what the encoder gets. Only replies have them.
	targets, inputs []any
}

// readPayloads gives nil for no files.
func readPayloads(model string, files *corpusFiles) (*payloads, error) {
	if files == nil {
		return nil, nil
	}
	_, texts, err := readCorpus(files.Corpus, files.Documents)
	if err != nil {
		return nil, err
	}
	if len(texts) == 0 {
		return nil, errors.New("a server needs at least one document")
	}
	p := &payloads{texts: texts}
	p.documentType, p.own, err = chooseType(model, files.Shape, texts)
	return p, err
}

func (p *payloads) decodeAll(codec Codec) error {
	values := newDocumentValues(p.documentType, len(p.texts))
	for i, text := range p.texts {
		if err := codec.Unmarshal(text, values.targets[i]); err != nil {
			return err
		}
	}
	p.targets, p.inputs = values.targets, values.encodable()
	return nil
}

// walkable gives what target points at as hashValue and appendValue take it.
func (p *payloads) walkable(target any) any {
	value := reflect.ValueOf(target).Elem()
	switch {
	case p.own != nil:
		return walkOwn(value)
	case p.documentType == anyType:
		return value.Interface()
	default:
		return typedValue{value, structKeys{}}
	}
}

// reference answers verify for one turn, as ownCorpus.reference does.
func (p *payloads) reference(r request, turn int) (reply, error) {
	if p.own == nil {
		return p.own.reference(r)
	}
	return (&ownCorpus{p.documentType, p.texts[turn:][:1]}).reference(r)
}

func (s *server) encode(value any) ([]byte, error) {
	if !s.streams {
		return s.codec.Marshal(value)
	}
	var text bytes.Buffer
	err := s.codec.WriteOne(&text, value)
	return bytes.TrimSuffix(text.Bytes(), []byte{'\n'}), err
}
