// Package switches offers as remedies the switches of jsoniter's configuration.
package switches

import (
	"io"

	jsoniter "github.com/json-iterator/go"

	"jsongauge/engines/harness"
)

var all = []harness.Switch{
	{Field: "CaseSensitive", Cause: "field case"},
	{Field: "ValidateJsonRawMessage", Cause: "an invalid raw message"},
	{Field: "SortMapKeys", Cause: "key order"},
	{Field: "EscapeHTML", Cause: "HTML escaping"},
}

// Offer starts from the configuration that the codec's own calls use.
func Offer(codec harness.Codec, start jsoniter.Config, expectEnd func(*jsoniter.Decoder, io.Reader) error) harness.Codec {
	return harness.OfferingSwitches(codec, start, all, func(config jsoniter.Config, literal string) harness.Calls {
		api := config.Froze()
		return harness.Calls{
			Imports:   "\tjsoniter \"github.com/json-iterator/go\"\n",
			Code:      "// JSON has Marshal, Unmarshal, NewEncoder and NewDecoder.\nvar JSON = " + literal + ".Froze()\n",
			Unmarshal: api.Unmarshal,
			Marshal:   api.Marshal,
			NewDecoder: func(r io.Reader) (func(any) error, func() error) {
				decoder := api.NewDecoder(r)
				return decoder.Decode, func() error { return expectEnd(decoder, r) }
			},
			NewEncoder: func(w io.Writer) func(any) error { return api.NewEncoder(w).Encode },
		}
	})
}
