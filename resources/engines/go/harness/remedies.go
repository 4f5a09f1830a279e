package harness

import (
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
)

// remediesVariable has the Code of each remedy that is to be applied, between semicolons.
const remediesVariable = "JSONGAUGE_REMEDIES"

// Remedy is an option that makes a codec behave as another does.
type Remedy struct {
	// Code is the option as a user writes it.
	Code string `json:"code"`
	// Cause names the change that it undoes.
	Cause string `json:"cause"`
	// Tag is a struct tag's option that does the same for one field.
	Tag string `json:"tag,omitempty"`
}

// Calls are a codec's calls with some remedies applied.
type Calls struct {
	// Imports has a line for each package that Code may use, as in an import block. Code is for the user to copy.
	Imports, Code string
	Unmarshal     func(text []byte, target any) error
	Marshal       func(value any) ([]byte, error)
	// NewDecoder also gives a function that refuses data after the last value.
	NewDecoder func(r io.Reader) (decode func(target any) error, expectEnd func() error)
	NewEncoder func(w io.Writer) (encode func(value any) error)
	// WriteOne is nil unless a single document has a call of its own.
	WriteOne func(w io.Writer, value any) error
}

// Offering lists the remedies in hello. Where the host asks for some, apply gets their places in the list.
func (c Codec) Offering(remedies []Remedy, apply func(chosen []int) Calls) Codec {
	c.remedies = remedies
	var chosen []int
	for _, code := range strings.FieldsFunc(os.Getenv(remediesVariable), func(r rune) bool { return r == ';' }) {
		place := slices.IndexFunc(remedies, func(each Remedy) bool { return each.Code == code })
		if place < 0 {
			c.Unavailable = fmt.Errorf("%s has no remedy %q", c.Package, code)
			return c
		}
		chosen = append(chosen, place)
	}
	if len(chosen) > 0 {
		c.use(apply(chosen))
	}
	return c
}

func (c *Codec) use(calls Calls) {
	readEach := func(r io.Reader, targets []any) error {
		decode, expectEnd := calls.NewDecoder(r)
		for _, target := range targets {
			if err := decode(target); err != nil {
				return err
			}
		}
		return expectEnd()
	}
	c.Settings, c.remedied = "with remedies", &calls
	c.Unmarshal, c.Marshal, c.ReadEach = calls.Unmarshal, calls.Marshal, readEach
	c.ReadOne = func(r io.Reader, target any) error { return readEach(r, []any{target}) }
	c.WriteOne = calls.WriteOne
	if c.WriteOne == nil {
		c.WriteOne = func(w io.Writer, value any) error { return calls.NewEncoder(w)(value) }
	}
	c.WriteEach = func(w io.Writer, values []any) error {
		encode := calls.NewEncoder(w)
		for _, value := range values {
			if err := encode(value); err != nil {
				return err
			}
		}
		return nil
	}
}

// Switch is a boolean field of a library's configuration, and the change that it can undo.
type Switch struct{ Field, Cause string }

// OfferingSwitches offers to turn each switch of a configuration over. apply gets the result, also as Go source.
func OfferingSwitches[Config any](codec Codec, config Config, switches []Switch,
	apply func(config Config, literal string) Calls) Codec {
	fields := reflect.ValueOf(&config).Elem()
	remedies := make([]Remedy, len(switches))
	for i, each := range switches {
		remedies[i] = Remedy{Code: fmt.Sprintf("%s: %t", each.Field, !fields.FieldByName(each.Field).Bool()), Cause: each.Cause}
	}
	return codec.Offering(remedies, func(chosen []int) Calls {
		for _, place := range chosen {
			field := fields.FieldByName(switches[place].Field)
			field.SetBool(!field.Bool())
		}
		literal := fields.Type().String() + "{\n"
		for i := range fields.NumField() {
			if !fields.Field(i).IsZero() {
				literal += fmt.Sprintf("\t%s: %#v,\n", fields.Type().Field(i).Name, fields.Field(i))
			}
		}
		return apply(config, literal+"}")
	})
}
