package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestATypeIsFoundOrTheChoicesAreListed(t *testing.T) {
	module := t.TempDir()
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"go.mod":                "module example.com/shop // ours\n",
		"main.go":               "/*\npackage main\n*/\npackage main\n\ntype config struct{}\ntype Order struct{}\n",
		"internal/api/types.go": "package api\n\ntype (\n\tOrder struct{}\n\tItem struct{}\n)\n",
		"internal/api/other.go": "//go:build windows\n\npackage api\n\ntype Item struct{}\n",
		"vendor/x/x.go":         "package x\n\ntype Item struct{}\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(module, files); err != nil {
		t.Fatal(err)
	}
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
		found, err := locate(module, asked)
		if err != nil {
			found = &located{Name: err.Error()}
		}
		if found.Name != want {
			t.Errorf("%s gives %s", asked, found.Name)
		}
	}
	found, err := locate(module, "config")
	if err != nil || !strings.Contains(found.Files[filepath.Join(module, "main.go")], "package main\n*/\npackage program\n") {
		t.Errorf("got %v and %v", found, err)
	}
}
