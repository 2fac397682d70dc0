// Package slug makes ids and file names of people's words.
package slug

import (
	"strings"
	"unicode"
)

// Of returns text as an id: "Tidal Wave!" is tidal-wave.
func Of(text string) string { return Join(text, "-") }

// Join returns a text's words in lower case, with a separator between them.
func Join(text, separator string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	return strings.Join(words, separator)
}
