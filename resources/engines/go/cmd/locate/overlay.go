package main

import (
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// overlay makes types known to an engine's harness, when it is laid over the module.
type overlay struct {
	// Command is the folder for the engine's own files.
	Command string            `json:"command"`
	Files   map[string]string `json:"files"`
	// Patch has the changes of tags that Files has, for git apply.
	Patch string `json:"patch"`
}

const hookSource = `package hook

import (
	own %q

	"jsongauge/engines/harness"
)

func init() {
	harness.UseType[own.JsongaugeDocument%d](%[2]d, %q)
}
`

func (m *module) overlayFor(types, retagged []string) (*overlay, error) {
	o := &overlay{Command: filepath.Join(m.root, "jsongauge_engine"), Files: map[string]string{}}
	if err := m.retag(o, retagged); err != nil {
		return nil, err
	}
	for place, asked := range types {
		chosen, containers, err := m.find(asked)
		if err != nil {
			return nil, fmt.Errorf("%s in %s: %w", asked, m.root, err)
		}
		add := func(folder, source string) {
			o.Files[filepath.Join(m.root, folder, fmt.Sprintf("jsongauge_type%d.go", place))] = source
		}
		if chosen.packageName == "main" {
			chosen.packageName = "program"
			if err := o.renameMain(filepath.Join(m.root, chosen.folder), chosen.packageName); err != nil {
				return nil, err
			}
		}
		// An alias also reaches a type that is not exported.
		add(chosen.folder, fmt.Sprintf("package %s\n\ntype JsongaugeDocument%d = %s%s\n", chosen.packageName, place, containers, chosen.name))
		importPath := m.importPathOf(chosen)
		outermost := path.Join(chosen.folder, "jsongauge_hook")
		add(outermost, fmt.Sprintf(hookSource, importPath, place, containers+importPath+"."+chosen.name))
		// Only what lies beside an internal folder may import from it.
		for at, folder := range slices.Backward(strings.Split(chosen.folder, "/")) {
			if folder == "internal" && at > 0 {
				bridge := path.Join(append(strings.Split(chosen.folder, "/")[:at], "jsongauge_bridge")...)
				add(bridge, fmt.Sprintf("package bridge\n\nimport _ %q\n", path.Join(m.path, outermost)))
				outermost = bridge
			}
		}
		add(filepath.Base(o.Command), fmt.Sprintf("package main\n\nimport _ %q\n", path.Join(m.path, outermost)))
	}
	return o, nil
}

// renameMain turns a program into a package that can be imported. Its main function is then never called.
func (o *overlay) renameMain(folder, packageName string) error {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if entry.IsDir() || !isSource(entry.Name()) {
			continue
		}
		file := filepath.Join(folder, entry.Name())
		text, changed := o.Files[file]
		if !changed {
			saved, _ := os.ReadFile(file)
			text = string(saved)
		}
		positions := token.NewFileSet()
		parsed, err := parser.ParseFile(positions, file, text, parser.PackageClauseOnly)
		if err == nil && parsed.Name.Name == "main" {
			at := positions.PositionFor(parsed.Name.Pos(), false).Offset
			// The directive keeps the user's own path in the compiler's messages.
			o.Files[file] = fmt.Sprintf("//line %s:1\n%s%s%s", file,
				strings.TrimPrefix(text[:at], "\uFEFF"), packageName, text[at+len("main"):])
		}
	}
	return err
}
