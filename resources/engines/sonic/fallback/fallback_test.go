package fallback

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/bytedance/sonic"
)

func TestTheFallbackIsRefusedByName(t *testing.T) {
	if err := checkKind(sonic.UseStdJSON); err == nil || !strings.Contains(err.Error(), "encoding/json") {
		t.Errorf("got %v, want an error that names encoding/json", err)
	}
	if err := checkKind(sonic.UseSonicJSON); err != nil {
		t.Error(err)
	}
}

// The type of a syntax error shows which parser really ran.
func TestCheckAgreesWithTheParserThatRuns(t *testing.T) {
	_, isStandard := errors.AsType[*json.SyntaxError](sonic.Unmarshal([]byte("[?]"), new(any)))
	if err := Check(); (err != nil) != isStandard {
		t.Errorf("Check gives %v, but encoding/json ran: %v", err, isStandard)
	}
}
