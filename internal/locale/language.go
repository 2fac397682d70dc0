package locale

import (
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// ParseLanguage reads a code such as fr, pt-BR or pt_BR.
func ParseLanguage(code string) (language.Tag, bool) {
	lang, err := language.Parse(strings.TrimSpace(code))
	_, confidence := lang.Base()
	// "all" is also the code of a language of some hundred speakers.
	return lang, err == nil && confidence == language.Exact && lang.String() != "all"
}

// lineage returns a language and then those that it falls back to: pt-BR, pt.
func lineage(lang language.Tag) []language.Tag {
	var all []language.Tag
	for ; !lang.IsRoot(); lang = lang.Parent() {
		all = append(all, lang)
	}
	return all
}

// Serves reports whether texts in one language will do for an edition in another.
func Serves(written, edition language.Tag) bool { return slices.Contains(lineage(edition), written) }

var rightToLeftScripts = []string{"Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg"}

// IsRightToLeft reports whether a language is written from the right.
func IsRightToLeft(lang language.Tag) bool {
	script, _ := lang.Script()
	return slices.Contains(rightToLeftScripts, script.String())
}

// DecimalMark returns what a language writes between Western digits and their
// fraction, as Unicode's CLDR has it.
func DecimalMark(lang language.Tag) string {
	if western, err := lang.SetTypeForKey("nu", "latn"); err == nil && message.NewPrinter(western).Sprintf("%.1f", 0.5) == "0,5" {
		return ","
	}
	return "."
}
