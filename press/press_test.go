package press

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"kitpress/game/load"
	"kitpress/internal/diag"
	"kitpress/layout/fonts"
	"kitpress/press/manifest"
	"kitpress/render/pdf"
)

// impose takes a game as far as its first edition's pages, or returns nil.
func impose(t *testing.T, files fs.FS, options Options, list *diag.List) *Printing {
	t.Helper()
	if job, _ := Open(load.FromFS("mine", files), options, list); job != nil {
		for _, proof := range job.LayOut(t.Context(), list) {
			return proof.Impose(list)
		}
	}
	return nil
}

func mustParse(t *testing.T, given Choices) Options {
	t.Helper()
	options, err := Parse(given, nil)
	options.Fonts = fonts.Local{}
	if err != nil {
		t.Fatal(err)
	}
	return options
}

func TestAGameInMemoryExtendsABundledOne(t *testing.T) {
	files := fstest.MapFS{
		"game.yaml": {Data: []byte("extends: " + Bundled()[0] + "\ncomponents: {extras: {data: extras.csv}}\n")},

		"extras.csv": {Data: []byte("title\nJoker\n")},
	}
	var list diag.List
	printing := impose(t, files, mustParse(t, nil), &list)
	if list.Len() > 0 {
		t.Fatal(list.String())
	}
	isExtras := func(part *Part) bool { return part.Component.ID == "extras" }
	if len(printing.Parts) < 2 || !slices.ContainsFunc(printing.Parts, isExtras) {
		t.Error("the kit does not have the components of both games")
	}
	var file bytes.Buffer
	if err := pdf.Write(t.Context(), &file, printing.Documents[0].Document); err != nil {
		t.Fatal(err)
	}
	pages := fmt.Sprintf("/Count %d\n", printing.Manifest.Pages)
	if text := file.String(); !strings.HasPrefix(text, "%PDF-") || !strings.Contains(text, pages) {
		t.Errorf("that is not a PDF of %d pages", printing.Manifest.Pages)
	}
}

func TestAChoiceBeatsTheEnvironmentWhichBeatsTheDefault(t *testing.T) {
	environment := map[string]string{"KITPRESS_PAPER": "napkin", "KITPRESS_MARGIN": "7mm"}
	getenv := func(name string) string { return environment[name] }
	o, err := Parse(Choices{"paper": {"a3"}}, getenv)
	if err != nil || o.Sheet.Paper.Name != "a3" || o.Sheet.Margin != 7 || o.Sheet.Flip != "long" {
		t.Errorf("got %+v, %v", o.Sheet, err)
	}
	if _, err := Parse(nil, getenv); err == nil || !strings.HasPrefix(err.Error(), "KITPRESS_PAPER: ") {
		t.Errorf("got %v", err)
	}
}

func TestLaterChoicesReplaceOnlyTheSettingsThatTheyName(t *testing.T) {
	earlier := Choices{"seed": {"1"}, "lang": {"fr"}, "set": {"pay.low=2", "sides=8"}}
	got := earlier.Then(Choices{"seed": {"2"}, "set": {"pay={}"}})
	if want := (Choices{"seed": {"2"}, "lang": {"fr"}, "set": {"sides=8", "pay={}"}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestEveryRowOfTheTableIsSound(t *testing.T) {
	for _, option := range OptionTable {
		if option.Titles != nil && len(option.Titles) != len(option.Words) || option.Label != "" && !option.InQuery {
			t.Errorf("the page cannot offer %s", option.Name)
		}
		for _, word := range option.Words {
			// Only the command draws a seed.
			if word != "random" {
				mustParse(t, Choices{option.Name: {word}})
			}
		}
	}
}

func TestAManifestRemembersTheRowsThatAskForIt(t *testing.T) {
	defer func(rows []Option) { OptionTable = rows }(OptionTable)
	OptionTable = append(slices.Clone(OptionTable), Option{Name: "size", Group: KitOptions, isRemembered: true})
	options := mustParse(t, Choices{"size": {"30"}, "seed": {"9"}, "paper": {"a3"}})
	files := fstest.MapFS{"game.yaml": {Data: []byte("components: {c: [{title: A}]}")}}
	data, err := json.Marshal(impose(t, files, options, new(diag.List)).Manifest)
	if err != nil {
		t.Fatal(err)
	}
	m, err := manifest.Parse("mine.json", data)
	if err != nil {
		t.Fatal(err)
	}
	got := Recall(m, KitOptions|EditionOptions|PaperOptions)
	if got.Get("size") != "30" || got.Get("seed") != "9" || got.Get("lang") != "en" || got["paper"] != nil {
		t.Errorf("got %v", got)
	}
}
