package harness

import (
	"cmp"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"time"
)

// cell is one prepared piece of work. Its threads hold the results of their last operations.
type cell struct {
	encodes, streams bool
	threads          []*thread
	// own is nil unless the type is the user's.
	own *ownCorpus
}

func checkCell(r request) error {
	if (r.Op != "decode" && r.Op != "encode") || (r.Model != "generic" && r.Model != "typed") ||
		(r.IO != "buffer" && r.IO != "stream") || r.Threads < 1 {
		return fmt.Errorf("unsupported cell: op %s, model %s, io %s, threads %d", r.Op, r.Model, r.IO, r.Threads)
	}
	return nil
}

func prepare(codec Codec, r request) (*cell, error) {
	if err := checkCell(r); err != nil {
		return nil, err
	}
	// With more, the collector would work on a core that the cell does not count.
	runtime.GOMAXPROCS(r.Threads)

	corpus, documents, err := readCorpus(r.Corpus, r.Documents)
	if err != nil {
		return nil, err
	}
	c := &cell{encodes: r.Op == "encode", streams: r.IO == "stream"}
	documentType, own, err := chooseType(r.Model, r.Shape, documents)
	if err != nil {
		return nil, err
	}
	c.own = own
	for range r.Threads {
		t := &thread{codec: codec, documents: documents, reader: memoryReader{text: corpus}}
		if c.encodes && len(c.threads) > 0 {
			// Encoders only read the values, so one copy serves all.
			t.values, t.inputs = c.threads[0].values, c.threads[0].inputs
		} else {
			t.values = newDocumentValues(documentType, len(documents))
			t.values.isOwn = c.own != nil
		}
		if c.encodes && t.inputs == nil {
			if err := t.decodeBuffers(); err != nil {
				return nil, err
			}
			t.inputs = t.values.encodable()
		}
		t.choose(c.encodes, c.streams)
		c.threads = append(c.threads, t)
	}
	holdHeap(r.HeapBytes)
	return c, nil
}

// chooseType gives an ownCorpus too where the type is the user's.
func chooseType(model, shapePath string, documents [][]byte) (reflect.Type, *ownCorpus, error) {
	if model == "generic" {
		return anyType, nil, nil
	}
	if place, isOwn := askedOwnType(shapePath); isOwn {
		own, err := newOwnCorpus(place, documents)
		if err != nil {
			return nil, nil, err
		}
		return own.documentType, own, nil
	}
	text, err := os.ReadFile(shapePath)
	if err != nil {
		return nil, nil, fmt.Errorf("a typed cell needs a shape: %w", err)
	}
	documentType, err := TypeOfShape(text)
	return documentType, nil, err
}

// share is each thread's part of a request's iterations.
func (c *cell) share(iterations int) (int, error) {
	if iterations < 1 || iterations%len(c.threads) != 0 {
		return 0, fmt.Errorf(`the request needs an integer "iterations" that is a positive multiple of %d`,
			len(c.threads))
	}
	return iterations / len(c.threads), nil
}

// together starts work on all threads at once, and gives the time until the last has ended.
func (c *cell) together(work func(index int, t *thread) error) (time.Duration, error) {
	if len(c.threads) == 1 {
		start := time.Now()
		err := work(0, c.threads[0])
		return time.Since(start), err
	}
	return c.inParallel(work)
}

func (c *cell) inParallel(work func(index int, t *thread) error) (time.Duration, error) {
	var ready, done sync.WaitGroup
	var start time.Time
	gate := make(chan struct{})
	ends, errs := make([]time.Duration, len(c.threads)), make([]error, len(c.threads))
	ready.Add(len(c.threads))
	for i, t := range c.threads {
		// Not WaitGroup.Go, so that a variant can be built with Go 1.24.
		done.Add(1)
		go func() {
			defer done.Done()
			ready.Done()
			<-gate
			errs[i] = work(i, t)
			ends[i] = time.Since(start)
		}()
	}
	ready.Wait()
	start = time.Now()
	close(gate)
	done.Wait()
	return slices.Max(ends), cmp.Or(errs...)
}
