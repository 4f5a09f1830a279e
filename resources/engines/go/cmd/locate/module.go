package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

// module is what the syntax of a user's module tells. Nothing in it is compiled or run.
type module struct {
	root, path string
	types      []declaration
	positions  *token.FileSet
	// unparsed has the files that could not be parsed.
	unparsed error
}

// declaration is one type of the module.
type declaration struct {
	// folder is relative to the module.
	folder, packageName, name string
	file                      *ast.File
	spec                      *ast.TypeSpec
}

func (d declaration) String() string {
	if d.folder == "." {
		return "./." + d.name
	}
	return d.folder + "." + d.name
}

func (m *module) importPathOf(d declaration) string {
	return path.Join(m.path, d.folder)
}

// find takes a name as a user writes it, and also gives the slices and maps that stand before it.
func (m *module) find(asked string) (found declaration, containers string, err error) {
	parts := regexp.MustCompile(`^((?:\[\]|map\[string\])*)(?:(.+)\.)?([\pL_][\pL\pN_]*)$`).FindStringSubmatch(asked)
	if parts == nil {
		return found, "", fmt.Errorf("%q is no type's name, such as Order, api/v2.Order or map[string]Order", asked)
	}
	if found, err = choose(m.types, m.path, parts[2], parts[3]); err != nil {
		err = errors.Join(err, m.unparsed)
	}
	return found, parts[1], err
}

func pathOfModule(root string) (string, error) {
	file := filepath.Join(root, "go.mod")
	text, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	line := regexp.MustCompile(`(?m)^\s*module[\s("]+([^\s")]+)`).FindSubmatch(text)
	if line == nil {
		return "", fmt.Errorf("%s names no module", file)
	}
	return string(line[1]), nil
}

// readModule walks the folders that ./... covers.
func readModule(root string) (*module, error) {
	modulePath, err := pathOfModule(root)
	if err != nil {
		return nil, err
	}
	m := &module{root: root, path: modulePath, positions: token.NewFileSet()}
	return m, filepath.WalkDir(root, func(file string, entry fs.DirEntry, err error) error {
		if err != nil || file == root {
			return nil
		}
		name := entry.Name()
		if entry.IsDir() {
			_, noModule := os.Stat(filepath.Join(file, "go.mod"))
			if noModule == nil || name[0] == '.' || name[0] == '_' || name == "testdata" || name == "vendor" {
				return fs.SkipDir
			}
			return nil
		}
		if built, _ := build.Default.MatchFile(filepath.Dir(file), name); !built || !isSource(name) {
			return nil
		}
		parsed, err := parser.ParseFile(m.positions, file, nil, parser.SkipObjectResolution)
		m.unparsed = errors.Join(m.unparsed, err)
		if parsed != nil {
			folder, _ := filepath.Rel(root, filepath.Dir(file))
			m.types = append(m.types, typesIn(parsed, folder)...)
		}
		return nil
	})
}

func isSource(name string) bool {
	return strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
}

func typesIn(file *ast.File, folder string) (types []declaration) {
	for _, each := range file.Decls {
		if group, ok := each.(*ast.GenDecl); ok && group.Tok == token.TYPE {
			for _, spec := range group.Specs {
				typeSpec := spec.(*ast.TypeSpec)
				types = append(types, declaration{folder, file.Name.Name, typeSpec.Name.Name, file, typeSpec})
			}
		}
	}
	return types
}

// choose takes as a qualifier a package's folder or import path, or else its name.
func choose(all []declaration, modulePath, qualifier, name string) (declaration, error) {
	var matches, similar []declaration
	for _, each := range all {
		if each.name == name && qualifier != "" &&
			(path.Clean(qualifier) == each.folder || qualifier == path.Join(modulePath, each.folder)) {
			return each, nil
		}
		if each.name == name && (qualifier == "" || qualifier == each.packageName) {
			matches = append(matches, each)
		} else if strings.Contains(strings.ToLower(each.name), strings.ToLower(name)) {
			similar = append(similar, each)
		}
	}
	switch {
	case len(matches) == 1:
		return matches[0], nil
	case len(matches) > 1:
		return declaration{}, fmt.Errorf("several packages declare %s; name one of %s", name, listed(matches))
	case len(all) == 0:
		return declaration{}, errors.New("the module declares no type")
	case len(similar) == 0:
		similar = all
	}
	return declaration{}, fmt.Errorf("the module declares no such type; it has %s", listed(similar))
}

func listed(types []declaration) string {
	const most = 12
	var names []string
	for _, each := range types[:min(len(types), most)] {
		names = append(names, each.String())
	}
	if len(types) > most {
		names = append(names, fmt.Sprintf("and %d more", len(types)-most))
	}
	return strings.Join(names, ", ")
}
