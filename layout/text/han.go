package text

import (
	"iter"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A HanFont is the one family for all the Han characters of a game, and for the
// kana and punctuation among them. Fonts for Chinese, Japanese and Korean each
// have most of these, in forms that do not match. It is safe for concurrent use.
type HanFont struct {
	// family is nil if the game has no such characters, or no font has any.
	family func() *Family
}

// HanFont returns the font for some texts in a language. It reads them when the
// first of its characters is shaped, so the choice never depends on which that is.
func (l *Library) HanFont(lang string, texts iter.Seq[string]) *HanFont {
	return &HanFont{family: sync.OnceValue(func() *Family {
		letters := cjkLetters(texts)
		style, isStated := statedHanStyle(strings.ToLower(lang))
		if !isStated {
			style = likelyHanStyle(letters)
		}
		letters = slices.DeleteFunc(letters, func(r rune) bool { return !isHanOrKana(r) })
		// Unless told otherwise, prefer the font that every computer has.
		return mostComplete(l.hanFamilies(style, !isStated || style == japaneseHan), letters)
	})}
}

func isHanOrKana(r rune) bool {
	return r >= firstIdeograph && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Bopomofo)
}

// belongsWithHan reports whether a character is set in the font of the Han ones.
func belongsWithHan(r rune) bool {
	return r >= firstIdeograph && r <= lastIdeograph || r >= firstFullWidth && r <= lastFullWidth || isHanOrKana(r)
}

// cjkLetters returns the Han, kana and Hangul in texts, each once.
func cjkLetters(texts iter.Seq[string]) []rune {
	var letters []rune
	seen := map[rune]bool{}
	for text := range texts {
		for _, r := range text {
			if r < firstIdeograph || seen[r] {
				continue
			}
			seen[r] = true
			if isHanOrKana(r) || unicode.Is(unicode.Hangul, r) {
				letters = append(letters, r)
			}
		}
	}
	return letters
}

// hanFamilies yields the families that could serve a style, best first.
func (l *Library) hanFamilies(style hanStyle, bundledFirst bool) iter.Seq[*Family] {
	return func(yield func(*Family) bool) {
		own, _ := l.own() // Family reports a font that cannot be read.
		first := slices.Concat(style.known(own), own.families)
		if bundledFirst {
			first = append(first, l.japanese)
		}
		for _, family := range first {
			if !yield(family) {
				return
			}
		}
		for family := range style.families(l.system()) {
			// One rare character is no reason to set a whole game in a last resort.
			if fallbackRank(family.name) < lastResort && !yield(family) {
				return
			}
		}
		yield(l.japanese)
	}
}

// mostComplete returns the first family that has all the letters, or else the
// first that has the most.
func mostComplete(families iter.Seq[*Family], letters []rune) *Family {
	var best *Family
	most := 0
	for family := range families {
		regular, count := family.face(Regular, false), 0
		for _, r := range letters {
			if regular.has(r) {
				count++
			}
		}
		if count > most && regular.load() != nil {
			best, most = family, count
		}
		if most == len(letters) {
			break
		}
	}
	return best
}

// lacksHan reports whether a text has Han or kana that its own font lacks. It
// then takes all of them from the game's, lest two fonts share a line.
func (s *Shaper) lacksHan() bool {
	return slices.ContainsFunc(s.chars, func(c char) bool {
		return isHanOrKana(c.r) && !s.library.ownFace(s.text.spans[c.span].Style).has(c.r)
	})
}
