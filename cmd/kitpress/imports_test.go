package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers lists the packages from the bottom up. A package may import only those
// of its own layer and below; the longest prefix decides its layer.
var layers = [][]string{
	{"content", "templates", "internal/charset", "internal/diag", "internal/frame", "internal/seed", "internal/parallel", "internal/testtool"},
	{"game/value", "render", "layout/ink", "layout/text", "layout/svg", "layout/picture", "layout/icon", "layout/sheet"},
	{"game/expression", "game/table", "internal/output", "game", "render/export"},
	{"game/load", "game/generate", "layout/asset"},
	{"game/kit"},
	{"game/rules", "game/model", "press/manifest", "game/locale"},
	{"layout", "game/playtest"},
	{"layout/book"},
	{"press"},
	{"content/models/modeltest"},
	{"internal", "cmd", "bench"},
}

// barred are imports that the layers would allow, by the importer's prefix.
var barred = map[string][]string{
	"render":     {"layout", "game", "game/expression"},
	"layout":     {"content", "render", "game/model"},
	"game/model": {"layout", "render"},
}

// soleImporters keeps each large library behind one package.
var soleImporters = map[string]string{
	"github.com/go-pdf/fpdf":         "render/pdf",
	"github.com/fogleman/gg":         "render/png",
	"gopkg.in/yaml.v3":               "game/load",
	"github.com/spf13/cobra":         "cmd/kitpress",
	"github.com/go-text/typesetting": "layout/text",
	"eliasnaur.com/font":             "layout/text",
	"codeberg.org/go-fonts":          "layout/text",
	"golang.org/x/exp/shiny":         "layout/icon",
	"github.com/kovidgoyal/imaging":  "layout/picture",
	"github.com/expr-lang/expr":      "game/expression",
	"github.com/xuri/excelize":       "game/table",
	"github.com/yuin/goldmark":       "layout/book",
	"github.com/fsnotify/fsnotify":   "web",
	"math/rand":                      "cmd/kitpress",
}

func isUnder(pkg, prefix string) bool { return pkg == prefix || strings.HasPrefix(pkg, prefix+"/") }

func layerOf(pkg string) int {
	layer, longest := len(layers), ""
	for i, prefixes := range layers {
		for _, prefix := range prefixes {
			if isUnder(pkg, prefix) && len(prefix) > len(longest) {
				layer, longest = i, prefix
			}
		}
	}
	return layer
}

func importFault(pkg, imported string) string {
	for library, owner := range soleImporters {
		if isUnder(imported, library) && !isUnder(pkg, owner) {
			return "only " + owner + " may"
		}
	}
	ours, isOurs := strings.CutPrefix(imported, "kitpress/")
	if !isOurs {
		return ""
	}
	for importer, prefixes := range barred {
		if isUnder(pkg, importer) && slices.ContainsFunc(prefixes, func(prefix string) bool { return isUnder(ours, prefix) }) {
			return importer + " may not"
		}
	}
	if layerOf(ours) > layerOf(pkg) {
		return "that is in a higher layer"
	}
	return ""
}

// sourceFiles returns the module's Go files, tests aside, by path.
func sourceFiles(t *testing.T) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS("../.."), ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go") {
			files[name] = readFile(t, "../../"+name)
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d files: %v", len(files), err)
	}
	return files
}

func TestImportDirections(t *testing.T) {
	for name, source := range sourceFiles(t) {
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if fault := importFault(path.Dir(name), imported); fault != "" {
				t.Errorf("%s imports %s, but %s", name, imported, fault)
			}
		}
	}
}

func TestEngineNamesNoGame(t *testing.T) {
	games, err := os.ReadDir("../../content")
	if err != nil {
		t.Fatal(err)
	}
	for name, source := range sourceFiles(t) {
		for _, game := range games {
			if game.IsDir() && !isUnder(path.Dir(path.Dir(name)), "game/model") && strings.Contains(source, game.Name()) {
				t.Errorf("%s mentions %s", name, game.Name())
			}
		}
	}
}
