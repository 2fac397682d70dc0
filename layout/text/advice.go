package text

import (
	"fmt"
	"strings"
	"unicode"
)

// Advice says how to print a character that no font has.
func Advice(r rune) string {
	const where = "in the game's fonts folder, or install it"
	switch {
	case unicode.Is(unicode.Co, r):
		return "it is a private-use character: " +
			"put the font that it was made for in the game's fonts folder, or use an icon"
	case unicode.IsControl(r):
		return "it is an invisible control character: delete it"
	case unicode.In(r, unicode.Han, unicode.Bopomofo):
		return "put a Chinese font, such as Noto Sans SC or Noto Sans TC, " + where
	case unicode.Is(unicode.Hangul, r):
		return "put a Korean font, such as Noto Sans KR, " + where
	}
	if name := Script(r); name != "" {
		return fmt.Sprintf("put a font for %s, such as Noto Sans %s, %s", name, name, where)
	}
	return "put a font that has it " + where + ", or use an icon"
}

// Script names the script that a character needs a font for. It is empty for
// Latin, and for characters that belong to none.
func Script(r rune) string {
	for name, script := range unicode.Scripts {
		if name != "Common" && name != "Inherited" && name != "Latin" && unicode.Is(script, r) {
			return strings.ReplaceAll(name, "_", " ")
		}
	}
	return ""
}
