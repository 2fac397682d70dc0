package schema

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"kitpress/content"
	"kitpress/game/load"
	"kitpress/internal/diag"
	"kitpress/layout/fonts"
	"kitpress/press"
	"kitpress/templates"
)

// choicesFor returns what the press offers in place of the word zzz in a game.
func choicesFor(t *testing.T, game string) []string {
	t.Helper()
	if !strings.Contains(game, "components:") {
		game += "\ncomponents: {cards: [{title: One}]}"
	}
	var list diag.List
	press.Open(load.FromFS("g", fstest.MapFS{"game.yaml": {Data: []byte(game)}}), press.Options{Fonts: fonts.Local{}}, &list)
	for _, d := range list.All() {
		if strings.Contains(d.Message, `"zzz"`) {
			return slices.Sorted(slices.Values(d.Choices))
		}
	}
	t.Fatalf("zzz is accepted in\n%s\n%s", game, list.String())
	return nil
}

// places gives a game for each definition, with KEY where one of its keys goes.
func places() map[string]string {
	const drawn = "templates: {t: {draw: [{"
	all := map[string]string{
		"":          "KEY",
		"players":   "players: {max: 2, KEY}",
		"symbol":    "symbols: {x: {icon: coin, KEY}}",
		"rulebook":  "rulebook: {file: x, KEY}",
		"theme":     "theme: {KEY}",
		"table":     "tables: {t: {KEY}}",
		"component": "components: {c: {KEY}}",
		"data":      "components: {c: {data: {file: x, KEY}}}",
		"generated": "components: {c: {generate: {model: x, KEY}}}",
		"sample":    "tables: {t: [{a: 1}]}\ncomponents: {c: {generate: {sample: t, slots: [{draw: 1}], KEY}}}",
		"slot":      "tables: {t: [{a: 1}]}\ncomponents: {c: {generate: {sample: t, slots: [{KEY}]}}}",
		"map":       "components: {c: {generate: {<<: {map: hex}, rows: [1], terrain: {a: 1}, KEY}}}",
		"rule":      "rules: [{of: cards, refers: title, to: cards, setting: a, min: 1, KEY}]",
		"total":     "rules: [{of: cards, total: {KEY}}]",
		"template":  "templates: {t: {KEY}}",
		"gradient":  "templates: {t: {background: {KEY}}}",
		"outline":   drawn + "text: x, outline: {color: red, KEY}}]}}",
		"plural":    drawn + "text: {plural: 1, other: x, KEY}}]}}",
	}
	for name := range ownKeys() {
		all[name+"-element"] = drawn + name + `: "", KEY}]}}`
	}
	return all
}

func TestSchemaHasTheKeysThatThePressReads(t *testing.T) {
	definitions := merged(gameDefinitions(), templateDefinitions(), keys{"": object("", gameKeys())})
	delete(definitions, "element")
	delete(definitions, "patch")
	for name, definition := range definitions {
		game, ok := places()[name]
		if !ok {
			t.Fatalf("the definition %q has no place to test it in", name)
		}
		read := choicesFor(t, strings.Replace(game, "KEY", "zzz: 1", 1))
		switch name {
		case "plural":
			read = slices.Sorted(slices.Values(append(read, "plural")))
		case "sample", "map", "generated":
			// The press asks after each generator's key, to tell which one this is.
			read = slices.DeleteFunc(read, func(key string) bool {
				return definition.Properties[key] == nil && slices.Contains([]string{"sample", "map", "model"}, key)
			})
		}
		if described := slices.Sorted(maps.Keys(definition.Properties)); !slices.Equal(read, described) {
			t.Errorf("%q: the press reads\n%v\nbut the schema has\n%v", name, read, described)
		}
		for key, property := range definition.Properties {
			if property.Description == "" && property.AnyOf[0].Ref == "" {
				t.Errorf("%s.%s has no description", name, key)
			}
			if words := wordsOf(property); words != nil {
				accepted := choicesFor(t, strings.Replace(game, "KEY", key+": zzz", 1))
				if slices.ContainsFunc(accepted, func(word string) bool { return !slices.Contains(words, word) }) {
					t.Errorf("%s.%s: the press takes %v, but the schema has %v", name, key, accepted, words)
				}
			}
		}
	}
}

// wordsOf returns a property's choices, if it is one of some words.
func wordsOf(n *node) []string {
	if n.Enum == nil && n.AnyOf != nil {
		return wordsOf(n.AnyOf[0])
	}
	return n.Enum
}

func validator(t *testing.T) func(yamlText []byte) error {
	t.Helper()
	text, err := JSON()
	if err != nil {
		t.Fatal(err)
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource(FileName, document); err != nil {
		t.Fatal(err)
	}
	compiled, err := compiler.Compile(FileName)
	if err != nil {
		t.Fatal(err)
	}
	return func(yamlText []byte) error {
		var root yaml.Node
		if err := yaml.Unmarshal(yamlText, &root); err != nil {
			return err
		}
		quoteKeys(&root)
		var game any
		if err := root.Decode(&game); err != nil {
			return err
		}
		return compiled.Validate(game)
	}
}

// quoteKeys makes keys text, as they are in JSON.
func quoteKeys(n *yaml.Node) {
	for i, child := range n.Content {
		if n.Kind == yaml.MappingNode && i%2 == 0 && child.Tag != "!!merge" {
			child.Tag = "!!str"
		}
		quoteKeys(child)
	}
}

func TestOurOwnGamesMeetTheSchema(t *testing.T) {
	validate, checked := validator(t), 0
	for _, files := range []fs.FS{content.FS, templates.FS, os.DirFS("../../docs")} {
		err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
			if path.Ext(name) != ".yaml" || err != nil {
				return err
			}
			text, err := fs.ReadFile(files, name)
			if fault := validate(text); fault != nil {
				t.Errorf("%s: %.1500v", name, fault)
			}
			checked++
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if checked < len(press.Bundled()) {
		t.Errorf("only %d files were checked", checked)
	}
}

func TestSchemaRefusesSlips(t *testing.T) {
	validate := validator(t)
	for _, game := range []string{
		"titel: x", "components: {c: {kind: card}}", "templates: {t: {draw: [{text: x, font-sise: 9}]}}", "templates: {t: {draw: [{icon: x, bold: true}]}}",
	} {
		if validate([]byte(game)) == nil {
			t.Errorf("%s is accepted", game)
		}
	}
}
