// Package locale knows languages, and a game's catalogues of translations.
package locale

import (
	"slices"

	"golang.org/x/text/language"
)

var rightToLeftScripts = []string{"Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg"}

// IsRightToLeft reports whether a language is written from the right.
func IsRightToLeft(lang language.Tag) bool {
	script, _ := lang.Script()
	return slices.Contains(rightToLeftScripts, script.String())
}
