package locale

import (
	"bytes"
	"io/fs"
	"os/exec"
	"testing"

	"golang.org/x/text/language"

	"kitpress/internal/diag"
	"kitpress/internal/testtool"
	"kitpress/templates"
)

var pressLanguages = []string{"ar", "es", "fr", "ja"}

func pressCatalogue(t *testing.T, code string) []byte {
	t.Helper()
	data, err := fs.ReadFile(templates.FS, Folder+"/"+code+".po")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestPressWordsAreTranslated(t *testing.T) {
	texts := NewExtractor(templates.FS).texts
	for _, code := range pressLanguages {
		var list diag.List
		c := mustParse(t, string(pressCatalogue(t, code)))
		// As a game's catalogue it is checked, which the press's are spared at run time.
		l := newLayer(c, catalogueFile{lang: language.Make(code)}, Syntax{}, &list)
		if list.Len() > 0 || !c.IsModelTranslated() {
			t.Errorf("%s: model-translated: %v\n%s", code, c.IsModelTranslated(), list.String())
		}
		for k := range texts {
			if _, ok := (layers{l}).find(k); !ok && (Syntax{}).contentOf(k.source, k.plural) == wordy {
				t.Errorf("templates/locales/%s.po lacks %q", code, k.source)
			}
		}
		for _, e := range c.Entries {
			if texts[e.key()] == nil {
				t.Errorf("templates/locales/%s.po has %q, which the press does not print", code, e.Source)
			}
		}
	}
}

func TestPressWordsPassMsgfmt(t *testing.T) {
	testtool.Need(t, "msgfmt")
	for _, code := range pressLanguages {
		msgfmt := exec.CommandContext(t.Context(), "msgfmt", "--check", "-o", t.TempDir()+"/out.mo", "-")
		msgfmt.Stdin = bytes.NewReader(pressCatalogue(t, code))
		if said, err := msgfmt.CombinedOutput(); err != nil || len(said) > 0 {
			t.Errorf("%s: %v\n%s", code, err, said)
		}
	}
}

func BenchmarkReadCatalogue(b *testing.B) {
	data, _ := fs.ReadFile(templates.FS, Folder+"/ar.po")
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		newLayer(Parse("ar.po", data, new(diag.List)), catalogueFile{lang: language.Arabic}, Syntax{}, new(diag.List))
	}
}
