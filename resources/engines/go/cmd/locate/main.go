// Command locate finds a type in a user's module, and prints the files that make it importable when they are laid over
// the module. It only reads.
//
//	locate MODULE TYPE
package main

import (
	"encoding/json"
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

type located struct {
	Folder     string `json:"folder"`
	ImportPath string `json:"import_path"`
	// Name is the type with its package's path, for people.
	Name  string            `json:"name"`
	Files map[string]string `json:"files"`
}

// declaration is one type of the module.
type declaration struct {
	// folder is relative to the module.
	folder, packageName, name string
}

func (d declaration) String() string {
	if d.folder == "." {
		return "./." + d.name
	}
	return d.folder + "." + d.name
}

func main() {
	found, err := locate(os.Args[1], os.Args[2])
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(found)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func locate(module, asked string) (*located, error) {
	parts := regexp.MustCompile(`^((?:\[\]|map\[string\])*)(?:(.+)\.)?([\pL_][\pL\pN_]*)$`).FindStringSubmatch(asked)
	if parts == nil {
		return nil, fmt.Errorf("%q is no type's name, such as Order, api/v2.Order or map[string]Order", asked)
	}
	containers, qualifier, name := parts[1], parts[2], parts[3]
	modulePath, err := pathOfModule(module)
	if err != nil {
		return nil, err
	}
	all, err := declarations(module)
	chosen, missing := choose(all, modulePath, qualifier, name)
	if missing != nil {
		return nil, errors.Join(missing, err)
	}

	found := &located{Folder: filepath.Join(module, chosen.folder), ImportPath: path.Join(modulePath, chosen.folder),
		Files: map[string]string{}}
	found.Name = containers + found.ImportPath + "." + name
	if chosen.packageName == "main" {
		chosen.packageName = "program"
		if err := renameMain(found, chosen.packageName); err != nil {
			return nil, err
		}
	}
	// An alias also reaches a type that is not exported.
	found.Files[filepath.Join(found.Folder, "jsongauge_document.go")] =
		fmt.Sprintf("package %s\n\ntype JsongaugeDocument = %s%s\n", chosen.packageName, containers, name)
	return found, nil
}

func pathOfModule(module string) (string, error) {
	file := filepath.Join(module, "go.mod")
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

// declarations walks the folders that ./... covers. Its error has the files that could not be parsed.
func declarations(module string) (all []declaration, unparsed error) {
	err := filepath.WalkDir(module, func(file string, entry fs.DirEntry, err error) error {
		if err != nil || file == module {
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
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.SkipObjectResolution)
		unparsed = errors.Join(unparsed, err)
		if parsed != nil {
			folder, _ := filepath.Rel(module, filepath.Dir(file))
			all = append(all, typesIn(parsed, folder)...)
		}
		return nil
	})
	return all, errors.Join(err, unparsed)
}

func isSource(name string) bool {
	return strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
}

func typesIn(file *ast.File, folder string) (types []declaration) {
	for _, each := range file.Decls {
		if group, ok := each.(*ast.GenDecl); ok && group.Tok == token.TYPE {
			for _, spec := range group.Specs {
				types = append(types, declaration{folder, file.Name.Name, spec.(*ast.TypeSpec).Name.Name})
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

// renameMain turns a program into a package that can be imported. Its main function is then never called.
func renameMain(found *located, packageName string) error {
	entries, err := os.ReadDir(found.Folder)
	for _, entry := range entries {
		if entry.IsDir() || !isSource(entry.Name()) {
			continue
		}
		file := filepath.Join(found.Folder, entry.Name())
		text, _ := os.ReadFile(file)
		positions := token.NewFileSet()
		parsed, err := parser.ParseFile(positions, file, text, parser.PackageClauseOnly)
		if err == nil && parsed.Name.Name == "main" {
			at := positions.Position(parsed.Name.Pos()).Offset
			// The directive keeps the user's own path in the compiler's messages.
			found.Files[file] = fmt.Sprintf("//line %s:1\n%s%s%s", file,
				strings.TrimPrefix(string(text[:at]), "\uFEFF"), packageName, text[at+len("main"):])
		}
	}
	return err
}
