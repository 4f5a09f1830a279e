package main

import (
	"fmt"
	"go/ast"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const contextLines = 3

var omitEmpty = regexp.MustCompile(`(json:\\?"[^"]*,)omitempty`)

// retag changes omitempty to omitzero in the tags of fields such as "example.com/shop.Order.Count". One that another
// module declares is left as it is.
func (m *module) retag(o *overlay, fields []string) error {
	// By file, the offset of each tag.
	tags := map[string][]int{}
	for _, each := range m.types {
		owner := m.importPathOf(each)
		ast.Inspect(each.spec, func(node ast.Node) bool {
			field, isField := node.(*ast.Field)
			if isField && field.Tag != nil && slices.ContainsFunc(field.Names, func(name *ast.Ident) bool {
				return slices.Contains(fields, owner+"."+each.name+"."+name.Name)
			}) {
				at := m.positions.PositionFor(field.Tag.Pos(), false)
				if found := omitEmpty.FindStringSubmatchIndex(field.Tag.Value); found != nil {
					tags[at.Filename] = append(tags[at.Filename], at.Offset+found[3])
				}
			}
			return true
		})
	}
	for _, file := range slices.Sorted(maps.Keys(tags)) {
		saved, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		text := string(saved)
		slices.Sort(tags[file])
		for _, offset := range slices.Backward(tags[file]) {
			text = text[:offset] + "omitzero" + text[offset+len("omitempty"):]
		}
		name, _ := filepath.Rel(m.root, file)
		o.Files[file] = text
		o.Patch += fmt.Sprintf("--- a/%s\t\n+++ b/%[1]s\t\n%s", name, hunks(string(saved), text))
	}
	return nil
}

// hunks is the unified diff of two texts that have the same number of lines.
func hunks(before, after string) (diff string) {
	old, changed := slices.Collect(strings.Lines(before)), slices.Collect(strings.Lines(after))
	isShown := func(line int) bool {
		first, end := max(line-contextLines, 0), min(line+contextLines+1, len(old))
		return line < len(old) && !slices.Equal(old[first:end], changed[first:end])
	}
	marked := func(mark, line string) string {
		if !strings.HasSuffix(line, "\n") {
			line += "\n\\ No newline at end of file\n"
		}
		return mark + line
	}
	for line := 0; line < len(old); line++ {
		first, body := line, ""
		for ; isShown(line); line++ {
			if old[line] == changed[line] {
				body += marked(" ", old[line])
			} else {
				body += marked("-", old[line]) + marked("+", changed[line])
			}
		}
		if body != "" {
			diff += fmt.Sprintf("@@ -%d,%d +%[1]d,%[2]d @@\n%s", first+1, line-first, body)
		}
	}
	return diff
}
