package text

import (
	"slices"
	"strings"
	"testing"

	"kitpress/internal/frame"
)

func TestFallback(t *testing.T) {
	for source, want := range map[string]string{
		"Café e\u0301 Ωж":  "Roboto-Regular",
		"**a ادفع**":       "NotoSansArabic-Bold",
		"Say ادفع now":     "Roboto-Regular NotoSansArabic-Regular Roboto-Regular",
		"ادفع 25، ثم 3.":   "NotoSansArabic-Regular",
		"3枚引く (1, 2)…":     "NotoSansJP-Regular",
		"**שלום 2**":       "DejaVuSans-Bold",
		"Go → ♥ or 🂡":      "Roboto-Regular DejaVuSans Roboto-Regular DejaVuSans Roboto-Regular DejaVuSans",
		"⚡\ufe0e":          "DejaVuSans",
		"Visit Tokyo (東京)": "Roboto-Regular NotoSansJP-Regular Roboto-Regular",
	} {
		if got := fontsIn(drawn(source, Options{})); !strings.HasSuffix(got, want) || slices.Contains(glyphsIn(drawn(source, Options{})), 0) {
			t.Errorf("%q is set in %q, want %q", source, got, want)
		}
	}
}

func TestEmojiArePictures(t *testing.T) {
	for _, source := range []string{"🐉", "⚡", "♥\ufe0f", "👨\u200d👩\u200d👧", "👍🏽", "🇫🇷", "1\ufe0f\u20e3"} {
		items := drawn(source+source, Options{})
		if len(items) != 2 {
			t.Errorf("%q twice makes %d items", source, len(items))
			continue
		}
		first, second := items[0].(*frame.Picture), items[1].(*frame.Picture)
		if first.Image != second.Image || second.Box.X <= first.Box.X || first.Box.Y < 0 || first.Box.Max().Y > 12 {
			t.Errorf("%q: %+v and %+v", source, first, second)
		}
		if pixels := first.Image.Pixels(); pixels.NRGBAAt(68, 64).A == 0 && pixels.NRGBAAt(68, 90).A == 0 {
			t.Errorf("%q is blank", source)
		}
	}
}

func TestMissing(t *testing.T) {
	for source, want := range map[string]string{
		"a\U0010FFFD b\U0010FFFD": "\U0010FFFD",
		"한 कि\a":                  "한कि\a",
		"🐉 \t\u200b\u200d\u200e\u2060\ufeff\ufe0f\u00ad\u202f\u2009\u3000\u3164\U000E0001": "",
	} {
		if got := string(shape(source, Options{}).Missing()); got != want {
			t.Errorf("%q lacks %q, want %q", source, got, want)
		}
	}
	if got, want := width("a\u2060\ufeffb", Options{}), width("ab", Options{}); !near(got, want) {
		t.Errorf("invisible characters take room: %v, want %v", got, want)
	}
}

func TestAdviceNamesTheScript(t *testing.T) {
	for r, want := range map[rune]string{
		'क': "Noto Sans Devanagari", 'ก': "Noto Sans Thai", '한': "Noto Sans KR", '们': "Noto Sans SC",
		'\U0010FFFD': "private-use", '\a': "delete it", '⯒': "fonts folder",
	} {
		if got := Advice(r); !strings.Contains(got, want) {
			t.Errorf("Advice(%q) = %q, want it to mention %q", r, got, want)
		}
	}
}
