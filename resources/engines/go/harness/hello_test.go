package harness

import (
	"bytes"
	"errors"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"runtime/debug"
	"strings"
	"testing"
)

func helloOfTheStandardEngine() reply {
	codec := standard
	codec.Source = string(must(os.ReadFile("../cmd/json/calls.go")))
	codec.TypedNotes = map[string]string{"encode": "A gap."}
	return hello(codec)
}

func TestTheCodeCompiles(t *testing.T) {
	files := token.NewFileSet()
	config := types.Config{Importer: importer.ForCompiler(files, "source", nil)}
	about := helloOfTheStandardEngine()
	for _, cell := range append(about["cells"].([]reply), about["server"].(reply)["cells"].([]reply)...) {
		file, err := parser.ParseFile(files, "code.go", cell["code"], 0)
		if err == nil {
			_, err = config.Check("codec", files, []*ast.File{file}, nil)
		}
		if err != nil {
			t.Errorf("%s %s %s: %v", cell["op"], cell["model"], cell["io"], err)
		}
	}
}

func TestEachCellShowsItsOwnCallAndNote(t *testing.T) {
	calls := map[string]string{"decode buffer": "json.Unmarshal(", "encode buffer": "json.Marshal(",
		"decode stream": "json.NewDecoder(", "encode stream": "json.NewEncoder("}
	for _, cell := range helloOfTheStandardEngine()["cells"].([]reply) {
		name := cell["op"].(string) + " " + cell["io"].(string)
		for owner, call := range calls {
			if strings.Contains(cell["code"].(string), call) != (owner == name) {
				t.Errorf("%s is wrong about %s:\n%s", name, call, cell["code"])
			}
		}
		if (cell["note"] != nil) != (cell["op"] == "encode" && cell["model"] == "typed") {
			t.Errorf("%s %s has the note %v", name, cell["model"], cell["note"])
		}
	}
}

func TestAPackageBelongsToTheModuleAboveIt(t *testing.T) {
	modules := []*debug.Module{{Path: "example.com/enc"}, {Path: "example.com/encoding"}}
	if got := moduleOf("example.com/encoding/json", modules); got != modules[1] {
		t.Errorf("got %v", got)
	}
	if got := moduleOf("encoding/json", modules); got != nil {
		t.Errorf("got %v for the standard library", got)
	}
}

func TestAnUnavailableCodecAnswersEverythingWithItsReason(t *testing.T) {
	codec := standard
	codec.Unavailable = errors.New("not here")
	var replies bytes.Buffer
	err := converse(codec, strings.NewReader(`{"type":"hello"}`+"\n"+`{"type":"prepare"}`), &replies)
	if want := strings.Repeat(`{"message":"not here","type":"error"}`+"\n", 2); err != nil || replies.String() != want {
		t.Errorf("got %s and %v", &replies, err)
	}
}
