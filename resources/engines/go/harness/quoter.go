package harness

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// quoter makes the copied code of cells from a Codec's Source, which gofmt has laid out.
type quoter struct {
	source, heading string
}

// The patterns are compiled on use, so that a measuring process has none on its heap.
const (
	functionPattern = `(?m)^(?://.*\n)*func (\w+)\(.*\{\n(?:\t.*\n|\n)*\}\n`
	importPattern   = `(?m)^\t(?:(\w+) )?"(.+)"$`
)

// file is a Go file with the declarations, the functions of the source that they call, and their imports.
func (q quoter) file(declarations ...string) string {
	body := strings.Join(declarations, "\n")
	functions := regexp.MustCompile(functionPattern).FindAllStringSubmatch(q.source, -1)
	// A function comes before those that it calls.
	for _, function := range functions {
		if mentions(body, function[1]+"(") {
			body += "\n" + function[0]
		}
	}
	return fmt.Sprintf("// %s\npackage codec\n\nimport (\n%s)\n\n%s", q.heading, q.importsOf(body), body)
}

// importsOf lists only what the body uses, since Go refuses any other import.
func (q quoter) importsOf(body string) string {
	const ofTheHarness = "\t\"io\"\n\t\"net/http\"\n\t\"strconv\"\n\t\"time\"\n"
	var lines []string
	for _, match := range regexp.MustCompile(importPattern).FindAllStringSubmatch(ofTheHarness+q.source, -1) {
		name := match[1]
		if name == "" {
			name = path.Base(strings.TrimSuffix(match[2], "/v2"))
		}
		if mentions(body, name+".") {
			lines = append(lines, match[0]+"\n")
		}
	}
	slices.Sort(lines)
	return strings.Join(slices.Compact(lines), "")
}

// mentions finds the start of a name in code, outside comments.
func mentions(code, start string) bool {
	return regexp.MustCompile(`(?m)^(?:[^/\n]*[^\w./\n])?` + regexp.QuoteMeta(start)).MatchString(code)
}
