//go:build go1.27 && goexperiment.jsonv2

package main

import (
	"testing"

	"jsongauge/engines/structgap"
)

func BenchmarkStructGap(b *testing.B) {
	structgap.Measure(b, codec)
}
