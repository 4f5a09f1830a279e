package main

import (
	"github.com/bytedance/sonic"

	"jsongauge/engines/sonic/switches"
)

func init() {
	// A frozen configuration does not tell its switches.
	config := sonic.Config{EscapeHTML: true, SortMapKeys: true, CompactMarshaler: true, CopyString: true, ValidateString: true}
	codec = switches.Offer(codec, config, expectEnd)
}
