package main

import (
	"cmp"
	"encoding/json"
	"go/ast"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

const (
	mostRanked = 8
	// Of documents, and of an array's elements.
	mostSampled = 100
	// A chain of names or of embedded structs may be a circle.
	longestChain = 16
)

type ranked struct {
	Name string `json:"name"`
	// Coverage is the share of a file's members that the type has fields for.
	Coverage float64 `json:"coverage"`
	// fields breaks a tie, for the type that has no more than it needs.
	fields int
}

// typeIn is a type as one declaration spells it.
type typeIn struct {
	expression ast.Expr
	within     declaration
}

type ranker struct {
	*module
	byPath map[string]declaration
	// fields has those of each struct that has been met, by their keys in lower case.
	fields map[*ast.StructType]map[string]typeIn
}

// rank gives, for each file, the types that cover any of it, the best first.
func (m *module) rank(files []string) (rankings [][]ranked, err error) {
	r := ranker{m, map[string]declaration{}, map[*ast.StructType]map[string]typeIn{}}
	for _, each := range m.types {
		r.byPath[m.importPathOf(each)+"."+each.name] = each
	}
	for _, file := range files {
		documents, err := readDocuments(file)
		if err != nil {
			return nil, err
		}
		ranking, members := []ranked{}, membersIn(documents)
		for _, each := range m.types {
			whole := r.resolve(typeIn{each.spec.Type, each})
			record, isRecord := whole.expression.(*ast.StructType)
			// A file may be an array of the type.
			covered := 0
			for _, value := range flattened(documents, isRecord) {
				covered += r.covered(value, whole)
			}
			if covered > 0 && each.spec.TypeParams == nil {
				found := ranked{Name: r.shortestName(each), Coverage: float64(covered) / float64(members)}
				if isRecord {
					found.fields = len(r.fieldsOf(record, whole.within))
				}
				ranking = append(ranking, found)
			}
		}
		slices.SortStableFunc(ranking, func(a, b ranked) int {
			return cmp.Or(cmp.Compare(b.Coverage, a.Coverage), cmp.Compare(a.fields, b.fields))
		})
		rankings = append(rankings, ranking[:min(len(ranking), mostRanked)])
	}
	return rankings, nil
}

func readDocuments(file string) (documents []any, err error) {
	input, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer input.Close()
	decoder := json.NewDecoder(input)
	decoder.UseNumber()
	for len(documents) < mostSampled && decoder.More() && err == nil {
		documents = append(documents, nil)
		err = decoder.Decode(&documents[len(documents)-1])
	}
	return documents, err
}

func sampled(elements []any) []any {
	return elements[:min(len(elements), mostSampled)]
}

func flattened(values []any, deeply bool) (leaves []any) {
	for _, value := range sampled(values) {
		if elements, isArray := value.([]any); isArray && deeply {
			leaves = append(leaves, flattened(elements, deeply)...)
		} else {
			leaves = append(leaves, value)
		}
	}
	return leaves
}

func membersIn(value any) (count int) {
	switch container := value.(type) {
	case []any:
		for _, element := range sampled(container) {
			count += membersIn(element)
		}
	case map[string]any:
		for _, member := range container {
			count += 1 + membersIn(member)
		}
	}
	return count
}

func (r ranker) shortestName(d declaration) string {
	if found, _, err := r.find(d.name); err == nil && found.spec == d.spec {
		return d.name
	}
	return d.String()
}

// resolve follows pointers, and names that the module declares.
func (r ranker) resolve(t typeIn) typeIn {
	for range longestChain {
		var paths []string
		switch spelled := t.expression.(type) {
		case *ast.StarExpr:
			t.expression = spelled.X
			continue
		case *ast.Ident:
			paths = []string{r.importPathOf(t.within) + "." + spelled.Name}
		case *ast.SelectorExpr:
			for _, imported := range t.within.file.Imports {
				importPath, _ := strconv.Unquote(imported.Path.Value)
				name := r.byPath[importPath+"."+spelled.Sel.Name].packageName
				if imported.Name != nil {
					name = imported.Name.Name
				}
				if qualifier, ok := spelled.X.(*ast.Ident); ok && qualifier.Name == name {
					paths = append(paths, importPath+"."+spelled.Sel.Name)
				}
			}
		}
		named, declared := r.byPath[cmp.Or(paths...)]
		if !declared {
			break
		}
		t = typeIn{named.spec.Type, named}
	}
	return t
}

func (r ranker) fieldsOf(record *ast.StructType, within declaration) map[string]typeIn {
	if known, met := r.fields[record]; met {
		return known
	}
	fields := map[string]typeIn{}
	r.fields[record] = fields
	for _, field := range record.Fields.List {
		var key string
		if field.Tag != nil {
			tag, _ := strconv.Unquote(field.Tag.Value)
			key, _, _ = strings.Cut(reflect.StructTag(tag).Get("json"), ",")
		}
		held := r.resolve(typeIn{field.Type, within})
		if embedded, isRecord := held.expression.(*ast.StructType); isRecord && key == "" && field.Names == nil {
			for promoted, each := range r.fieldsOf(embedded, held.within) {
				if _, taken := fields[promoted]; !taken {
					fields[promoted] = each
				}
			}
		} else if field.Names == nil {
			fields[strings.ToLower(key)] = held
		}
		for _, name := range field.Names {
			if name.IsExported() && key != "-" {
				fields[strings.ToLower(cmp.Or(key, name.Name))] = held
			}
		}
	}
	return fields
}

// covered counts the members of value that a field of the resolved type takes, or a map under such a field.
func (r ranker) covered(value any, t typeIn) (count int) {
	members, _ := value.(map[string]any)
	switch spelled := t.expression.(type) {
	case *ast.ArrayType:
		elements, _ := value.([]any)
		for _, element := range sampled(elements) {
			count += r.covered(element, r.resolve(typeIn{spelled.Elt, t.within}))
		}
	case *ast.MapType:
		for _, member := range members {
			if inner := r.covered(member, r.resolve(typeIn{spelled.Value, t.within})); inner > 0 {
				count += 1 + inner
			}
		}
	case *ast.StructType:
		for key, member := range members {
			if field, has := r.fieldsOf(spelled, t.within)[strings.ToLower(key)]; has {
				count += 1 + r.coveredByField(member, field)
			}
		}
	}
	return count
}

// coveredByField lets a field's map take any key. A map that is a whole type would cover every file.
func (r ranker) coveredByField(value any, field typeIn) (count int) {
	spelled, isMap := field.expression.(*ast.MapType)
	if !isMap {
		return r.covered(value, field)
	}
	members, _ := value.(map[string]any)
	for _, member := range members {
		count += 1 + r.coveredByField(member, r.resolve(typeIn{spelled.Value, field.within}))
	}
	return count
}
