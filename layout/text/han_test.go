package text

import (
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

// hanOnly returns a font that has some characters, each as the same glyph.
func hanOnly(t *testing.T, name, characters string) []byte {
	t.Helper()
	runes := []rune(characters)
	slices.Sort(runes)
	n := uint16(len(runes))
	cmap := words(0, 1, 3, 10, 0, 12, 12, 0, 0, 16+12*n, 0, 0, 0, n)
	for _, r := range runes {
		cmap = append(cmap, words(0, uint16(r), 0, uint16(r), 0, 40)...)
	}
	return renamed(t, edited(t, goregular.TTF, map[string][]byte{"cmap": cmap}), name)
}

func TestOneFontForAllHan(t *testing.T) {
	const chinese, all = "每位玩家抽两张牌。", "每位玩家抽两张牌。们嗎說你"
	system := installed(t, map[string][]byte{
		"hk.ttf": hanOnly(t, "Noto Sans CJK HK", all),
		"sc.ttf": hanOnly(t, "Noto Sans CJK SC", all),
		"tc.ttf": hanOnly(t, "Noto Sans CJK TC", all),
	})
	whole, partial := []File{file("a.ttf", hanOnly(t, "Whole", all))}, []File{file("a.ttf", hanOnly(t, "Partial", "玩家"))}
	for _, c := range []struct {
		files                    []File
		lang, font, game, source string
		want                     string
	}{
		{nil, "en", "", chinese, chinese, "Noto Sans CJK SC"},
		{nil, "en", "", chinese, "玩家。", "Noto Sans CJK SC"},
		{nil, "en", "", "玩家", "玩家", "NotoSansJP-Regular"},
		{nil, "zh", "", "玩家", "玩家", "Noto Sans CJK SC"},
		{nil, "zh-TW", "", "玩家", "玩家", "Noto Sans CJK TC"},
		{nil, "ja", "", "家の牌", "家の牌", "NotoSansJP-Regular"},
		{nil, "en", "Noto Sans JP", chinese, chinese, "Noto Sans CJK SC"},
		{whole, "en", "", chinese, chinese, "Whole"},
		{partial, "zh", "", chinese, "玩家", "Noto Sans CJK SC"},
		{partial, "zh", "Partial", chinese, "玩家", "Partial"},
	} {
		library := isolated(c.files, system)
		o := Options{Lang: c.lang, Han: library.HanFont(c.lang, slices.Values([]string{c.game}))}
		if got := fontsIn(setIn(t, library, c.font, c.source, Style{}, o)); got != c.want {
			t.Errorf("%s of %s, in %s with the font %q, is set in %s, want %s", c.source, c.game, c.lang, c.font, got, c.want)
		}
	}
}

func TestLikelyHanStyle(t *testing.T) {
	for source, want := range map[string]hanStyle{
		"抽两张牌": simplifiedHan, "抽兩張牌": traditionalHan, "国の点を数える": japaneseHan, "漢字 한자": koreanHan,
	} {
		if got := likelyHanStyle([]rune(source)); got != want {
			t.Errorf("%s is taken for style %d, want %d", source, got, want)
		}
	}
}
