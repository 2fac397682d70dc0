package text

import (
	"iter"
	"strings"
	"unicode"
)

// A hanStyle is a language's way of drawing the characters that Chinese,
// Japanese and Korean share.
type hanStyle uint8

const (
	japaneseHan hanStyle = iota
	simplifiedHan
	traditionalHan
	koreanHan
)

// statedHanStyle returns the style of a language, given in lower case, and
// whether that is its own.
func statedHanStyle(lang string) (hanStyle, bool) {
	base, rest, _ := strings.Cut(lang, "-")
	isTraditional := strings.HasPrefix(rest, "hant") || rest == "tw" || rest == "hk" || rest == "mo"
	switch {
	case base == "ko":
		return koreanHan, true
	case base == "yue", base == "zh" && isTraditional:
		return traditionalHan, true
	case base == "zh":
		return simplifiedHan, true
	}
	return japaneseHan, base == "ja"
}

// hanFonts has, for each style, the usual families and a typical character, by
// which to find any other that would serve.
var hanFonts = [...]struct {
	names   []string
	typical rune
}{
	japaneseHan: {[]string{"Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans", "Hiragino Sans", "Yu Gothic"}, '働'},
	simplifiedHan: {
		[]string{"Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei"}, '们',
	},
	traditionalHan: {
		[]string{"Noto Sans CJK TC", "Noto Sans TC", "Source Han Sans TC", "PingFang TC", "Microsoft JhengHei"}, '嗎',
	},
	koreanHan: {
		[]string{"Noto Sans CJK KR", "Noto Sans KR", "Source Han Sans K", "Apple SD Gothic Neo", "Malgun Gothic"}, '한',
	},
}

// known returns the families of c that are known by name to suit h.
func (h hanStyle) known(c *collection) []*Family {
	var families []*Family
	for _, name := range hanFonts[h].names {
		if family := c.byKey[familyKey(name)]; family != nil {
			families = append(families, family)
		}
	}
	return families
}

// families yields the fonts of c that suit h, those known by name first.
func (h hanStyle) families(c *collection) iter.Seq[*Family] {
	return func(yield func(*Family) bool) {
		for _, family := range h.known(c) {
			if !yield(family) {
				return
			}
		}
		for _, family := range c.families {
			if family.face(Regular, false).has(hanFonts[h].typical) && !yield(family) {
				return
			}
		}
	}
}

// Common characters that only one way of writing Chinese has.
const (
	onlySimplified  = "们这个张两说时对为从发过还进选击敌场弃获战动开关见长门问间东车马鸟鱼龙买卖读书话语电风飞爱乐汉"
	onlyTraditional = "們這兩說對從發擊戰關賣讀樂國會來學體與點數將當沒嗎"
)

// likelyHanStyle guesses the language of a game that names none of the four.
func likelyHanStyle(letters []rune) hanStyle {
	var votes [koreanHan + 1]int
	for _, r := range letters {
		switch {
		case unicode.In(r, unicode.Hiragana, unicode.Katakana):
			votes[japaneseHan]++
		case unicode.Is(unicode.Hangul, r):
			votes[koreanHan]++
		case strings.ContainsRune(onlySimplified, r):
			votes[simplifiedHan]++
		case strings.ContainsRune(onlyTraditional, r):
			votes[traditionalHan]++
		}
	}
	likeliest := simplifiedHan
	for style, count := range votes {
		if count > votes[likeliest] {
			likeliest = hanStyle(style)
		}
	}
	return likeliest
}
