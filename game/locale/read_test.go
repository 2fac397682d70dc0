package locale

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kitpress/internal/diag"
	"kitpress/internal/limit"
	"kitpress/internal/testtool"
)

const sample = `# A title.
msgid ""
msgstr ""
"Language: fr\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"

# Mine.
#. A note.
#: game.yaml:3
#, fuzzy, no-wrap
#| msgid "Sail"
msgctxt "cards.text"
msgid ""
"Sail \"far\"\n"
"away"
msgstr "Voguez\t\\"

msgid "One"
msgid_plural "Many"
msgstr[0] "Un"
msgstr[1] "Des"

#, fuzzy
#~| msgid "Went"
#~ msgid "Gone"
#~ msgstr "Parti"

# The end.
`

func mustParse(t *testing.T, text string) *Catalogue {
	t.Helper()
	var list diag.List
	c := Parse("fr.po", []byte(text), &list)
	if list.Len() > 0 {
		t.Fatal(list.String())
	}
	return c
}

func TestParse(t *testing.T) {
	c := mustParse(t, sample)
	first, plural, gone := c.Entries[0], c.Entries[1], c.Entries[2]
	if first.Context != "cards.text" || first.Source != "Sail \"far\"\naway" ||
		first.Forms[0].Text != "Voguez\t\\" || !first.IsFuzzy() {
		t.Errorf("the first entry is %+v", first)
	}
	lines := []int32{first.At.Line, first.Forms[0].At.Line, plural.Forms[1].At.Line}
	if !slices.Equal(lines, []int32{13, 16, 21}) {
		t.Errorf("the lines are %v", lines)
	}
	if !gone.IsObsolete || gone.isUsable() || !plural.isUsable() {
		t.Errorf("obsolete: %v, usable: %v and %v", gone.IsObsolete, gone.isUsable(), plural.isUsable())
	}
}

func TestEverySpellingIsWrittenAlike(t *testing.T) {
	for name, text := range map[string]string{
		"as written":    sample,
		"Windows":       "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"no gaps":       strings.ReplaceAll(sample, "\n\n", "\n"),
		"indented":      strings.ReplaceAll(sample, "\n", " \n\t"),
		"tight":         strings.ReplaceAll(sample, `msgid "One"`, `msgid"O" "ne"`),
		"text below":    strings.ReplaceAll(sample, `msgid "One"`, "msgid\n\"One\""),
		"escaped bytes": strings.ReplaceAll(sample, `"Un"`, `"\125\x6e"`),
	} {
		if got := string(mustParse(t, text).Marshal()); got != sample {
			t.Errorf("%s:\n%s", name, got)
		}
	}
}

func TestDeclaredCharset(t *testing.T) {
	// The second byte of 表 in Shift JIS is a backslash.
	c := mustParse(t, "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=Shift_JIS\\n\"\nmsgid \"Front\"\nmsgstr \"\x95\x5c\"\n")
	if got := c.Entries[0].Forms[0].Text; got != "表" {
		t.Errorf("got %q", got)
	}
}

func TestMalformed(t *testing.T) {
	long := func(n int) string { return "msgid \"a\"\nmsgstr \"" + strings.Repeat("é", n) + `"` }
	mustParse(t, long(limit.Characters))
	for text, want := range map[string]string{
		`"stray"`:                                          "fr.po:1:1: error: this text belongs to no msgid",
		"msgid \"a\"\nmsgstr \"b":                          "fr.po:2:1: error: the text has no closing quote",
		"msgid \"a\"\nmsgstr \"b\\":                        `fr.po:2:1: error: a \ must be followed`,
		"msgid \"a\"\nmsgstr \"\\u00e9\"":                  `fr.po:2:1: error: a \ must be followed`,
		"msgid \"a\"\nmsgstr \"\\351\"":                    "fr.po:1:1: error: the escapes in this entry are not UTF-8",
		"msgid \"a\"\nmsgstr “b”":                          `fr.po:2:1: error: "“b”" stands outside the quotes`,
		"msgid \"a\"\nmsgstr":                              "fr.po:1:1: error: a keyword of this entry has no text",
		"msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"\"":          "fr.po:1:1: error: this entry has no msgstr",
		`msgctxt "a"`:                                      "fr.po:1:1: error: this entry has no msgid",
		"msgid \"a\"\nmsgstr \"b\"\nmsgstr \"c\"":          `fr.po:3:1: error: msgid is expected here, not "msgstr"`,
		"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"c\"": "fr.po:3:1: error: msgstr[0] is expected here",
		"<<<<<<< HEAD":                                     "fr.po:1:1: error: msgid is expected here",
		strings.Repeat("msgid \"a\"\nmsgstr \"b\"\n", 2):   `fr.po:3:1: error: "a" has two entries`,
		long(limit.Characters + 1):                         "fr.po:1:1: error: a text has at most",
	} {
		var list diag.List
		if c := Parse("fr.po", []byte(text), &list); c != nil || !strings.HasPrefix(list.String(), want) {
			t.Errorf("%.60q: got %s, want %s", text, list.String(), want)
		}
	}
}

func TestTextsSurviveWriting(t *testing.T) {
	texts := rapid.StringOfN(rapid.RuneFrom([]rune("a1 \"\\\n\r\t\x01#é語")), 1, 12, -1)
	testtool.Property(t, func(t *rapid.T) {
		e := &Entry{Context: texts.Draw(t, "context"), Source: texts.Draw(t, "source"),
			Forms: []Form{{Text: texts.Draw(t, "form")}}}
		e.IsObsolete = rapid.Bool().Draw(t, "obsolete")
		data := (&Catalogue{Entries: []*Entry{e}}).Marshal()
		c := Parse("fr.po", data, new(diag.List))
		if c == nil || c.Entries[0].Context != e.Context || c.Entries[0].Source != e.Source ||
			c.Entries[0].Forms[0].Text != e.Forms[0].Text {
			t.Fatalf("%s reads as %+v", data, c)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte("msgid \"a\"\nmsgstr \"b\"\n#~#~0"))
	f.Add([]byte("#~|\n#~ msgid \"\\x\""))
	f.Fuzz(func(t *testing.T, data []byte) {
		if c := Parse("fr.po", data, new(diag.List)); c != nil {
			written := c.Marshal()
			if again := Parse("fr.po", written, new(diag.List)); again == nil || len(again.Entries) != len(c.Entries) {
				t.Errorf("cannot read back:\n%s", bytes.TrimSpace(written))
			}
		}
	})
}

func TestEntryLimit(t *testing.T) {
	var catalogue []byte
	for i := range limit.CatalogueEntries {
		catalogue = fmt.Appendf(catalogue, "msgid \"%d\"\nmsgstr \"\"\n", i)
	}
	var list diag.List
	if Parse("fr.po", catalogue, &list) == nil {
		t.Fatal(list.String())
	}
	if Parse("fr.po", append(catalogue, "msgid \"more\"\nmsgstr \"\"\n"...), &list) != nil || !list.Has(diag.Limit) {
		t.Errorf("one entry more gives %q", list.String())
	}
}
