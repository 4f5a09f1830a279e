package main

import (
	jsoniter "github.com/json-iterator/go"

	"jsongauge/engines/jsoniter/switches"
)

func init() {
	// A frozen configuration does not tell its switches.
	config := jsoniter.Config{EscapeHTML: true, SortMapKeys: true, ValidateJsonRawMessage: true}
	codec = switches.Offer(codec, config, expectEnd)
}
