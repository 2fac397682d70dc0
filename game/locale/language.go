package locale

import (
	"slices"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// ParseLanguage reads a code such as fr or pt-BR, or one of gettext's, such as
// pt_BR, sr@latin or de_DE.UTF-8.
func ParseLanguage(code string) (language.Tag, bool) {
	code, modifier, hasModifier := strings.Cut(strings.TrimSpace(code), "@")
	// Only a charset may follow a dot: fr.old is a backup.
	if bare, charset, ok := strings.Cut(code, "."); ok && isCharset(charset) {
		code = bare
	}
	lang, err := language.Parse(code)
	if err == nil && hasModifier {
		lang, err = withModifier(lang, strings.ToLower(modifier))
	}
	_, confidence := lang.Base()
	// "all" is also the code of a language of some hundred speakers.
	return lang, err == nil && confidence == language.Exact && lang.String() != "all"
}

func isCharset(name string) bool {
	_, err := htmlindex.Get(name)
	return err == nil
}

// modifiers holds what gettext writes after an @, as a language code has it.
var modifiers = map[string]struct{ script, variant string }{
	"latin": {script: "Latn"}, "latn": {script: "Latn"}, "iqtelif": {script: "Latn"},
	"cyrillic": {script: "Cyrl"}, "cyrl": {script: "Cyrl"},
	"arabic": {script: "Arab"}, "devanagari": {script: "Deva"}, "shaw": {script: "Shaw"},
	"ije": {variant: "ijekavsk"}, "ijekavian": {variant: "ijekavsk"}, "ijekavianlatin": {"Latn", "ijekavsk"},
	"valencia": {variant: "valencia"}, "euro": {},
}

// withModifier keeps a modifier that it does not know as a private one: de@formal is de-x-formal.
func withModifier(lang language.Tag, modifier string) (language.Tag, error) {
	known, ok := modifiers[modifier]
	if !ok {
		return language.Parse(lang.String() + "-x-" + modifier)
	}
	base, rest, _ := strings.Cut(lang.String(), "-")
	return language.Parse(strings.Join(strings.Fields(base+" "+known.script+" "+rest+" "+known.variant), "-"))
}

// fallbackLanguages returns a language and then those that it falls back to: pt-BR, pt.
func fallbackLanguages(lang language.Tag) []language.Tag {
	var all []language.Tag
	for ; !lang.IsRoot(); lang = lang.Parent() {
		all = append(all, lang)
	}
	return all
}

// Serves reports whether texts in one language will do for an edition in another.
func Serves(written, edition language.Tag) bool {
	return slices.Contains(fallbackLanguages(edition), written)
}

var rightToLeftScripts = []string{"Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg"}

// IsRightToLeft reports whether a language is written from the right.
func IsRightToLeft(lang language.Tag) bool {
	script, _ := lang.Script()
	return slices.Contains(rightToLeftScripts, script.String())
}

// DecimalMark returns what a language writes between Western digits and their
// fraction, as Unicode's CLDR has it.
func DecimalMark(lang language.Tag) string {
	western, err := lang.SetTypeForKey("nu", "latn")
	if err == nil && message.NewPrinter(western).Sprintf("%.1f", 0.5) == "0,5" {
		return ","
	}
	return "."
}
