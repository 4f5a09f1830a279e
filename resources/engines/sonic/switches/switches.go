// Package switches offers as remedies the switches of Sonic's configuration.
package switches

import (
	"io"

	"github.com/bytedance/sonic"

	"jsongauge/engines/harness"
)

var all = []harness.Switch{
	{Field: "NoValidateJSONSkip", Cause: "invalid JSON in a skipped value"},
	{Field: "NoValidateJSONMarshaler", Cause: "a marshaler's invalid output"},
	{Field: "UseUnicodeErrors", Cause: "a lone surrogate"},
	{Field: "CaseSensitive", Cause: "field case"},
	{Field: "NoNullSliceOrMap", Cause: "a nil slice or map"},
	{Field: "NoEncoderNewline", Cause: "the trailing newline"},
	{Field: "CompactMarshaler", Cause: "whitespace"},
	{Field: "ValidateString", Cause: "invalid text in a string"},
	{Field: "SortMapKeys", Cause: "key order"},
	{Field: "EscapeHTML", Cause: "HTML escaping"},
}

// Offer starts from the configuration that the codec's own calls use.
func Offer(codec harness.Codec, start sonic.Config, expectEnd func(sonic.Decoder) error) harness.Codec {
	return harness.OfferingSwitches(codec, start, all, func(config sonic.Config, literal string) harness.Calls {
		api := config.Froze()
		return harness.Calls{
			Imports:   "\t\"github.com/bytedance/sonic\"\n",
			Code:      "// JSON has Marshal, Unmarshal, NewEncoder and NewDecoder.\nvar JSON = " + literal + ".Froze()\n",
			Unmarshal: api.Unmarshal,
			Marshal:   api.Marshal,
			NewDecoder: func(r io.Reader) (func(any) error, func() error) {
				decoder := api.NewDecoder(r)
				return decoder.Decode, func() error { return expectEnd(decoder) }
			},
			NewEncoder: func(w io.Writer) func(any) error { return api.NewEncoder(w).Encode },
		}
	})
}
