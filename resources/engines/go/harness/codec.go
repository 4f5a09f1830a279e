package harness

import "io"

// Codec is one library with one set of settings.
type Codec struct {
	// Package is the import path. The version is that of its module, or else the toolchain's.
	Package  string
	Settings string
	// Unavailable is the answer to every request when the library cannot do its own work here.
	Unavailable error
	// TypedNotes has, by op, a sentence for the typed cells whose run-time types measure unlike compiled ones.
	TypedNotes map[string]string

	// Source is the text of the file that defines the six functions below, under these names. Each cell's copied
	// code is cut from it, so it cannot differ from what is measured.
	Source    string
	Unmarshal func(text []byte, target any) error
	Marshal   func(value any) ([]byte, error)
	// ReadOne and WriteOne stream a single document.
	ReadOne  func(r io.Reader, target any) error
	WriteOne func(w io.Writer, value any) error
	// ReadEach and WriteEach stream several through one decoder or encoder. Both readers refuse data after the last.
	ReadEach  func(r io.Reader, targets []any) error
	WriteEach func(w io.Writer, values []any) error

	remedies []Remedy
	// remedied is nil unless the host has asked for some of them.
	remedied *Calls
}
