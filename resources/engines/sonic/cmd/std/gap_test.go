package main

import (
	"testing"

	"jsongauge/engines/structgap"
)

func BenchmarkStructGap(b *testing.B) {
	structgap.Measure(b, codec)
}
