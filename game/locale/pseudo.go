package locale

import (
	"strings"
	"unicode"

	"golang.org/x/text/language"

	"kitpress/game/value"
)

// PseudoName is the language of the edition that a [Pseudo] makes.
const PseudoName = "pseudo"

// pseudoGrowth is by how many percent a text grows.
const pseudoGrowth = 35

// A Pseudo stands in for a translator. Its texts are as long as real
// translations get, and their accents show any text that it was not asked for.
type Pseudo struct{ Syntax }

// Language implements value.Translator.
func (Pseudo) Language() language.Tag { return language.Und }

// Translate implements value.Translator.
func (p Pseudo) Translate(m value.Message) (value.Value, bool) {
	source := englishForm(m)
	if p.contentOf(source) != wordy {
		return value.Value{}, false
	}
	var s stretcher
	for _, t := range p.split(source) {
		if t.kind == prose {
			s.stretch([]rune(t.text))
		} else {
			s.WriteString(t.text)
		}
	}
	return value.Value{Text: s.String(), At: m.At}, true
}

// A stretcher lengthens each word by its share, so that lines break as often as
// in a language with longer words.
type stretcher struct {
	strings.Builder
	// owed is how many hundredths of a letter are still to be added.
	owed int
}

func (s *stretcher) stretch(text []rune) {
	for i, r := range text {
		if r != '*' && r != '\\' {
			s.owed += pseudoGrowth
		}
		accented, isVowel := accent(r)
		s.WriteRune(accented)
		endsWord := unicode.IsLetter(r) && (i+1 == len(text) || !unicode.In(text[i+1], unicode.Letter, unicode.Mark))
		for ; s.owed >= 50 && (isVowel || endsWord); s.owed -= 100 {
			s.WriteRune(accented)
		}
	}
}

// accent keeps to Latin-1, which nearly every font has.
func accent(r rune) (accented rune, isVowel bool) {
	const plain, vowels = "aeiouyAEIOUYcnCN", 12
	i := strings.IndexRune(plain, r)
	if i < 0 {
		return r, false
	}
	return []rune("áéïôüýÁÉÏÔÜÝçñÇÑ")[i], i < vowels
}
