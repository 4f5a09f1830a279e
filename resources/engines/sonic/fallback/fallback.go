// Package fallback keeps encoding/json from being measured under Sonic's name.
package fallback

import (
	"fmt"
	"runtime"

	"github.com/bytedance/sonic"
)

// Check fails where Sonic hands every call to encoding/json, as it does on a Go release or CPU that it does not know.
func Check() error {
	return checkKind(sonic.APIKind)
}

func checkKind(apiKind int) error {
	if apiKind == sonic.UseSonicJSON {
		return nil
	}
	return fmt.Errorf("this Sonic does not support %s on %s and would run encoding/json instead; "+
		"build it for amd64 or arm64 with a Go release that it supports", runtime.Version(), runtime.GOARCH)
}
