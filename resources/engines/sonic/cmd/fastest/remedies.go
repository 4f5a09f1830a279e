package main

import (
	"github.com/bytedance/sonic"

	"jsongauge/engines/sonic/switches"
)

func init() {
	// A frozen configuration does not tell its switches.
	config := sonic.Config{NoValidateJSONMarshaler: true, NoValidateJSONSkip: true}
	codec = switches.Offer(codec, config, expectEnd)
}
