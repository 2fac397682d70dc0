package locale

import (
	"strings"
	"testing"

	"golang.org/x/text/language"
)

func TestGettextSpellings(t *testing.T) {
	for code, want := range map[string]string{
		"pt_BR": "pt-BR", "sr@latin": "sr-Latn", "sr_RS@Latn": "sr-Latn-RS", "uz@cyrillic": "uz-Cyrl",
		"ca@valencia": "ca-valencia", "sr@ijekavianlatin": "sr-Latn-ijekavsk", "de_DE.UTF-8@euro": "de-DE",
		"de@formal": "de-x-formal", "fr.old": "", "fr@": "", "@latin": "", "messages": "",
	} {
		if lang, ok := ParseLanguage(code); ok != (want != "") || ok && lang.String() != want {
			t.Errorf("%s is %s (%v), want %q", code, lang, ok, want)
		}
	}
	for _, code := range []string{"ca@valencia", "de@formal"} {
		if lang, _ := ParseLanguage(code); !Serves(language.Make(code[:2]), lang) {
			t.Errorf("%s does not fall back to %s", code, code[:2])
		}
	}
}

func TestDecimalMark(t *testing.T) {
	for want, codes := range map[string]string{
		",": "fr fr-CA es de pt-BR ru tr id ar-MA",
		".": "en ja zh he ar fa hi es-MX de-CH und",
	} {
		for code := range strings.FieldsSeq(codes) {
			if got := DecimalMark(language.Make(code)); got != want {
				t.Errorf("%s has %q, want %q", code, got, want)
			}
		}
	}
}
