package harness

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
)

func hello(codec Codec) reply {
	flags := buildFlags()
	// The runtime appends its experiments, as in "go1.27.3-X:nojsonv2"; the flags already name them.
	release, _, _ := strings.Cut(runtime.Version(), "X:")
	release = strings.TrimRight(release, " -")
	version, origin := runtime.Version(), "of "+release
	if info, ok := debug.ReadBuildInfo(); ok {
		if module := moduleOf(codec.Package, info.Deps); module != nil {
			version, origin = module.Version, module.Version+" on "+release
		}
	}
	source := quoter{source: codec.Source, heading: fmt.Sprintf("%s %s, built with %s", codec.Package, origin, flags)}
	measured, served := measuredCells(source, codec.TypedNotes), servedCells(source)
	describeOwnType(measured, served)
	if calls := codec.remedied; calls != nil {
		for _, cell := range slices.Concat(measured, served) {
			cell["code"] = quoter{source: calls.Imports, heading: source.heading}.file(calls.Code)
		}
	}
	answer := reply{
		"protocol":         protocolVersion,
		"language":         "Go",
		"library":          codec.Package,
		"version":          version,
		"toolchain":        release,
		"build_flags":      flags,
		"standard_library": isStandard(codec.Package),
		"settings":         codec.Settings + "; " + runtimeSettings(),
		"cells":            measured,
		"server":           reply{"stack": "net/http", "cells": served, "mix": []string{"generic", "typed"}},
		"holds_heap":       true,
	}
	if len(codec.remedies) > 0 {
		answer["remedies"] = codec.remedies
	}
	return answer
}

// isStandard goes by the go command's rule: only the standard library's paths have no dot in their first element.
func isStandard(packagePath string) bool {
	first, _, _ := strings.Cut(packagePath, "/")
	return !strings.Contains(first, ".")
}

// moduleOf is nil for a package of the standard library.
func moduleOf(packagePath string, modules []*debug.Module) *debug.Module {
	for _, module := range modules {
		if strings.HasPrefix(packagePath+"/", module.Path+"/") {
			return cmp.Or(module.Replace, module)
		}
	}
	return nil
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
