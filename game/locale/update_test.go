package locale

import (
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/language"

	"kitpress/game"
	"kitpress/game/value"
	"kitpress/internal/diag"
)

// gameWith returns an English game with a French catalogue.
func gameWith(catalogue string, onDisk bool) *game.Game {
	own := &game.Folder{FS: fstest.MapFS{"locales/fr.po": {Data: []byte(catalogue)}}, Dir: ".", Label: "ferry",
		OnDisk: onDisk}
	return &game.Game{
		Name: "ferry", Lang: language.English, Lineage: []game.Location{{File: "game.yaml"}},
		Files: &game.Files{Folders: []*game.Folder{own, {FS: fstest.MapFS{}, Dir: "."}}},
	}
}

// updated returns the catalogue once it has been updated for some texts, each
// "source" or "one|other" on a line of its own. A second update must change nothing.
func updated(t *testing.T, g *game.Game, sources ...string) string {
	t.Helper()
	h, file := NewExtractor(fstest.MapFS{}), diag.NewFile("ferry/game.yaml", "")
	for i, source := range sources {
		m := value.Message{Context: "cards.text", At: file.At(i+1, 1)}
		m.Source, m.Plural, _ = strings.Cut(source, "|")
		h.Translate(m)
	}
	var list diag.List
	first := h.Update(g, language.French, Syntax{}, &list)
	if first == nil {
		t.Fatal(list.String())
	}
	again := h.Update(gameWith(string(first.Data), g.Files.Folders[0].OnDisk), language.French, Syntax{}, &list)
	if string(again.Data) != string(first.Data) {
		t.Errorf("a second update turns\n%s\ninto\n%s", first.Data, again.Data)
	}
	return string(first.Data)
}

func TestUpdate(t *testing.T) {
	const context = "msgctxt \"cards.text\"\n"
	for name, c := range map[string]struct {
		old     string
		sources []string
		want    []string
	}{
		"a new word on the same line is fuzzy": {
			"#: game.yaml:1\n" + context + `msgid "Squall"` + "\nmsgstr \"Grain\"", []string{"Hurricane"},
			[]string{"#| msgid \"Squall\"\n" + context + "msgid \"Hurricane\"\nmsgstr \"Grain\""},
		},
		"a new word elsewhere is not": {
			"#: game.yaml:9\n" + context + `msgid "Squall"` + "\nmsgstr \"Grain\"", []string{"Hurricane"},
			[]string{"msgid \"Hurricane\"\nmsgstr \"\"", `#~ msgstr "Grain"`},
		},
		"a text becomes a plural": {
			context + `msgid "One card"` + "\nmsgstr \"Une carte\"", []string{"One card|${n} cards"},
			[]string{"#, fuzzy", "msgstr[0] \"Une carte\"\nmsgstr[1] \"\"", `#~ msgctxt "cards.text (earlier)"`},
		},
		"a plural becomes a text": {
			context + "msgid \"One card\"\nmsgid_plural \"Cards\"\nmsgstr[0] \"Une\"\nmsgstr[1] \"Des\"",
			[]string{"One card"},
			[]string{`msgstr "Une"`, `#~ msgstr[1] "Des"`},
		},
		"a text is also a singular": {"", []string{"card", "card|cards"},
			[]string{context + `msgid "card"` + "\nmsgstr", `msgctxt "cards.text (2)"`}},
		"an added entry with no words stays": {
			context + `msgid "${a}: ${b}"` + "\nmsgstr \"${a} : ${b}\"", []string{"${a}: ${b}"},
			[]string{"\nmsgstr \"${a} : ${b}\""},
		},
		"obsolete entries that are alike are numbered": {
			strings.Repeat("#~ msgid \"Gone\"\n#~ msgstr \"Parti\"\n", 4), nil,
			[]string{`" (earlier)"`, `" (earlier 2)"`, `" (earlier 3)"`},
		},
		"a comment outlives its text": {"# Why?\nmsgid \"Gone\"\nmsgstr \"\"", nil,
			[]string{"# Why?\n#~ msgid \"Gone\""}},
	} {
		got := updated(t, gameWith(c.old, true), c.sources...)
		for _, want := range c.want {
			if !strings.Contains(got, want) {
				t.Errorf("%s: there is no %q in\n%s", name, want, got)
			}
		}
	}
}

func TestAVastUpdateMatchesByLineAlone(t *testing.T) {
	a := newObsoleteEntries()
	old := &Entry{Source: "Draw a card", Forms: []Form{{Text: "Piochez"}}, References: []string{"a.csv:2 a.csv:3"}}
	a.add(old)
	changed := key{sourceText: sourceText{source: "Draw a card."}}
	if a.closest(changed, []string{"a.csv:9"}) != old || a.compared == 0 {
		t.Error("a like text is not found, or the work is not counted")
	}
	a.compared = maxCompared + 1
	if a.closest(changed, []string{"a.csv:9"}) != nil || a.closest(changed, []string{"a.csv:3"}) != old {
		t.Error("past the limit, the line does not decide")
	}
}

func TestBundledCatalogueIsCopied(t *testing.T) {
	got := updated(t, gameWith("msgid \"\"\nmsgstr \"X-Model-Translated: yes\\n\"\nmsgid \"Squall\"\nmsgstr \"Grain\"", false), "Squall")
	if !strings.Contains(got, "X-Model-Translated: yes") ||
		!strings.Contains(got, "msgid \"Squall\"\nmsgstr \"Grain\"") {
		t.Error(got)
	}
}

func TestDeclaredRuleChoosesTheForm(t *testing.T) {
	const plural = "msgid \"One\"\nmsgid_plural \"Many\"\nmsgstr[0] \"Pair\"\nmsgstr[1] \"Impair\"\n"
	header := func(rule string) string { return "msgid \"\"\nmsgstr \"\"\n\"Plural-Forms: " + rule + "\\n\"\n" }
	var list diag.List
	g := gameWith(header("nplurals=2; plural=n%2;")+plural, true)
	translator := NewTranslator(g, language.French, Syntax{}, &list)
	said, _ := translator.Translate(value.Message{Source: "One", Plural: "Many", Count: 8})
	if said.Text != "Pair" || said.At.Line != 6 || list.Len() > 0 {
		t.Errorf("got %q at %v\n%s", said.Text, said.At, list.String())
	}
	NewTranslator(gameWith(header("nplurals=2; plural=n;")+plural, true), language.French, Syntax{}, &list)
	if want := "fr.po:3:1: error: Plural-Forms is wrong"; !strings.Contains(list.String(), want) {
		t.Errorf("got %s, want %s", list.String(), want)
	}
}
