package harness

import (
	"fmt"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
)

const decodeCode = `// %s
package codec

import %q

func Decode(text []byte) (any, error) {
	var value any
	err := json.Unmarshal(text, &value)
	return value, err
}
`

const encodeCode = `// %s
package codec

import %q

func Encode(value any) ([]byte, error) {
	return json.Marshal(value)
}
`

func hello(codec Codec) reply {
	flags := buildFlags()
	// The runtime appends its experiments, as in "go1.27.3-X:nojsonv2"; the flags already name them.
	release, _, _ := strings.Cut(runtime.Version(), "X:")
	release = strings.TrimRight(release, " -")
	heading := fmt.Sprintf("%s of %s, built with %s", codec.Package, release, flags)
	cell := func(op, code string) reply {
		return reply{"op": op, "model": "generic", "io": "buffer", "code": fmt.Sprintf(code, heading, codec.Package)}
	}
	return reply{
		"protocol":    protocolVersion,
		"language":    "Go",
		"library":     codec.Package,
		"version":     runtime.Version(),
		"toolchain":   release,
		"build_flags": flags,
		"settings":    codec.Settings + "; " + runtimeSettings(),
		"cells":       []reply{cell("decode", decodeCode), cell("encode", encodeCode)},
		"server":      reply{"stack": "net/http", "cells": servedCells(codec, heading)},
	}
}

// buildFlags reads what the go command recorded in this program.
func buildFlags() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return ""
	}
	var flags []string
	for _, setting := range info.Settings {
		switch setting.Key {
		case "-trimpath":
			flags = append(flags, setting.Key)
		case "-gcflags", "-pgo", "-tags", "CGO_ENABLED", "GOAMD64", "GOARM64", "GOEXPERIMENT":
			if setting.Value != "," {
				flags = append(flags, setting.Key+"="+setting.Value)
			}
		}
	}
	return strings.Join(flags, " ")
}

// runtimeSettings asks the runtime, which ignores a GOGC that it cannot parse.
func runtimeSettings() string {
	percent, limit := "off", "off"
	if value := int64(readMetric("/gc/gogc:percent")); value >= 0 {
		percent = fmt.Sprint(value)
	}
	if value := readMetric("/gc/gomemlimit:bytes"); value != math.MaxInt64 {
		limit = fmt.Sprintf("%dB", value)
	}
	settings := fmt.Sprintf("GOMAXPROCS = threads, GOGC=%s, GOMEMLIMIT=%s", percent, limit)
	if value := os.Getenv("GODEBUG"); value != "" {
		settings += ", GODEBUG=" + value
	}
	return settings
}
