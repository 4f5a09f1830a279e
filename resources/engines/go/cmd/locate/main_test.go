package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func moduleOf(t *testing.T, texts map[string]string) *module {
	root, files := t.TempDir(), fstest.MapFS{}
	for name, text := range texts {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(root, files); err != nil {
		t.Fatal(err)
	}
	m, err := readModule(root)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestATypeIsFoundOrTheChoicesAreListed(t *testing.T) {
	m := moduleOf(t, map[string]string{
		"go.mod":                "module example.com/shop // ours\n",
		"main.go":               "/*\npackage main\n*/\npackage main\n\ntype config struct{}\ntype Order struct{}\n",
		"internal/api/types.go": "package api\n\ntype (\n\tOrder struct{}\n\tItem struct{}\n)\n",
		"internal/api/other.go": "//go:build windows\n\npackage api\n\ntype Item struct{}\n",
		"vendor/x/x.go":         "package x\n\ntype Item struct{}\n",
	})
	for asked, want := range map[string]string{
		"Item":                   "example.com/shop/internal/api.Item",
		"[]api.Order":            "[]example.com/shop/internal/api.Order",
		"internal/api.Order":     "example.com/shop/internal/api.Order",
		"example.com/shop.Order": "example.com/shop.Order",
		"./.Order":               "example.com/shop.Order",
		"Order":                  "several packages declare Order; name one of internal/api.Order, ./.Order",
		"item":                   "the module declares no such type; it has internal/api.Item",
		"Item; import":           `"Item; import" is no type's name, such as Order, api/v2.Order or map[string]Order`,
	} {
		found, containers, err := m.find(asked)
		got := containers + m.importPathOf(found) + "." + found.name
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s gives %s", asked, got)
		}
	}
	found, err := m.overlayFor([]string{"config", "[]config"}, nil)
	if err != nil || !strings.Contains(found.Files[filepath.Join(m.root, "main.go")], "package main\n*/\npackage program\n") {
		t.Errorf("got %v and %v", found, err)
	}
}

func TestTypesAreRankedByHowMuchOfAFileTheyCover(t *testing.T) {
	m := moduleOf(t, map[string]string{
		"go.mod": "module shop\n",
		"a.go": "package shop\nimport v2 \"shop/api\"\ntype Base struct{ ID int }\ntype Loose map[string]any\n" +
			"type Order struct {\n*Base\nItems []v2.Item `json:\"lines\"`\n}\ntype Loop struct{ *Loop }\n",
		"api/b.go":    "package api\ntype Item struct{ Sku string; Count int }\n",
		"orders.json": `[{"id": 1, "lines": [{"sku": "a", "gift": true}]}]`,
	})
	got, err := m.rank([]string{filepath.Join(m.root, "orders.json")})
	if want := []ranked{{"Order", 0.75, 2}, {"Base", 0.25, 1}}; err != nil || !slices.Equal(got[0], want) {
		t.Errorf("got %v and %v", got, err)
	}
}

func TestAPatchAppliesWhateverTheLineEnds(t *testing.T) {
	const source = "package shop\ntype Order struct {\nCount int `db:\"a,omitempty\" json:\"n,omitempty\"`\n" +
		"Kept int `json:\"k,omitempty\"`\n\n\n\n\n\n\n\nPaid bool \"json:\\\",omitempty\\\"\" }"
	for _, text := range []string{source, source + "\n", "\uFEFF" + strings.ReplaceAll(source+"\n", "\n", "\r\n")} {
		m := moduleOf(t, map[string]string{"go.mod": "module shop\n", "an order.go": text})
		found, err := m.overlayFor(nil, []string{"shop.Order.Count", "shop.Order.Paid"})
		if err != nil {
			t.Fatal(err)
		}
		apply := exec.Command("git", "apply", "-")
		apply.Dir, apply.Stdin = m.root, strings.NewReader(found.Patch)
		if said, err := apply.CombinedOutput(); errors.Is(err, exec.ErrNotFound) {
			t.Skip(err)
		} else if err != nil {
			t.Fatalf("%s\n%s", said, found.Patch)
		}
		patched, _ := os.ReadFile(filepath.Join(m.root, "an order.go"))
		if want := strings.NewReplacer("n,omitempty", "n,omitzero", `",omitempty`, `",omitzero`).Replace(text); string(patched) != want {
			t.Errorf("got %q", patched)
		}
	}
}
