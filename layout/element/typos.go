package element

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/layout/text"
)

// Brackets stand round the name of an icon or a symbol: <coin>, {{GRASS}}.
type brackets struct{ open, close string }

var angles = brackets{"<", ">"}

// bracketsOf splits a symbol, and reports whether it is a name in brackets.
func bracketsOf(symbol string) (b brackets, name string, ok bool) {
	name = strings.TrimFunc(symbol, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	b.open, b.close, _ = strings.Cut(symbol, name)
	return b, name, name != "" && b.open != "" && b.close != ""
}

// A spelling is the names that a game may write in one kind of brackets.
type spelling struct {
	brackets
	symbols []string
}

// spellingsOf sorts symbols by their brackets. The first are those of icons.
func spellingsOf(symbols []string) []spelling {
	all := []spelling{{brackets: angles}}
	for _, symbol := range symbols {
		b, name, ok := bracketsOf(symbol)
		if !ok {
			continue
		}
		i := slices.IndexFunc(all, func(s spelling) bool { return s.brackets == b })
		if i < 0 {
			i, all = len(all), append(all, spelling{brackets: b})
		}
		all[i].symbols = append(all[i].symbols, name)
	}
	return all
}

// warnOfTypos reports the names in plain text that were nearly icons or symbols.
func (c *Context) warnOfTypos(plain string, whole value.Value) {
	for _, s := range c.spellings {
		_, rest, isOpened := strings.Cut(plain, s.open)
		for isOpened {
			var inside string
			inside, rest, isOpened = strings.Cut(rest, s.open)
			name, _, isClosed := strings.Cut(inside, s.close)
			if !isClosed && (s.open != s.close || !isOpened) {
				continue
			}
			// With a closing tag it is HTML, whatever it resembles, and with entities it is meant as text.
			meant := c.correction(name, s)
			if meant != "" && strings.Contains(whole.Text, s.around(name)) && !strings.Contains(whole.Text, "</"+name+">") {
				d := diag.Warningf(whole.At, diag.UnknownIcon, "there is no icon or symbol %s, so it prints as text",
					s.around(name))
				c.report(d.WithHint("did you mean %s?", s.around(meant)))
			}
		}
	}
}

func (b brackets) around(name string) string { return b.open + name + b.close }

// correction returns the name that is one typo away, if there is one.
func (e *Engine) correction(name string, s spelling) string {
	const longest = 60
	if len(name) > longest || text.IsTag(name) || !strings.ContainsFunc(name, unicode.IsLetter) {
		return ""
	}
	meant, isKnown := e.corrections[s.around(name)]
	if isKnown {
		return meant
	}
	names := s.symbols
	if s.brackets == angles {
		names = slices.Concat(names, e.iconNames())
	}
	i := slices.IndexFunc(names, func(other string) bool { return isTypoOf(name, other) })
	if i >= 0 {
		meant = names[i]
	}
	e.corrections[s.around(name)] = meant
	return meant
}

// isTypoOf reports whether a name has one letter wrong, two swapped, or the wrong
// case. So <Coin> is a typo, and <Swift>, which is two from "shift", is a word.
func isTypoOf(typed, name string) bool {
	// Any short word is one letter from some other.
	const shortest = 4
	length, wanted := utf8.RuneCountInString(typed), utf8.RuneCountInString(name)
	if length > wanted+1 || wanted > length+1 {
		return false
	}
	distance := diag.Distance(typed, name)
	if distance != 1 {
		return distance == 0 && length > 1
	}
	if hasCapital(typed) != hasCapital(name) {
		return false
	}
	return max(length, wanted) >= shortest || length > 2 && slices.Equal(sortedRunes(typed), sortedRunes(name))
}

func hasCapital(name string) bool { return strings.ContainsFunc(name, unicode.IsUpper) }

func sortedRunes(name string) []rune { return slices.Sorted(slices.Values([]rune(name))) }
