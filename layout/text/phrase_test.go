package text

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kitpress/internal/frame"
	"kitpress/internal/testtool"
)

func TestJapaneseBreaksWhereItReadsBest(t *testing.T) {
	for _, c := range []struct {
		source string
		ems    frame.Length
		want   string
	}{
		{"公園をきれいにする", 7, "公園を|きれいにする"},
		{"町のお金を数える", 3, "町の|お金を|数える"},
		{"障害物を取り除く", 6, "障害物を|取り除く"},
		{"チョコレート工場", 7, "チョコレート|工場"},
		{"地域\u200b活動拠点", 5, "地域\u200b|活動拠点"},
		{"山札から合計3枚引く", 7, "山札から|合計3枚引く"},
		{"ありがとうございます。", 10, "ありがとうござい|ます。"},
		{"おわります†。あと", 5, "おわりま|す†。あと"},
		// Phrases would take a third line.
		{"町の図書館員の本", 4, "町の図書|館員の本"},
		// Past 48 ems it is running text, which fills its lines.
		{strings.Repeat("町の", 24), 31, strings.Repeat("町の", 15) + "|" + strings.Repeat("町の", 9)},
		{strings.Repeat("町の", 25), 31, strings.Repeat("町の", 15) + "町|の" + strings.Repeat("町の", 9)},
	} {
		if got := strings.Join(linesOf(shape(c.source, Options{Lang: "ja"}).Wrap(10, 10*c.ems)), "|"); got != c.want {
			t.Errorf("%q in %v ems breaks as %q, want %q", c.source, c.ems, got, c.want)
		}
	}
}

func TestGoodBreaksCostNoRoom(t *testing.T) {
	testtool.Property(t, func(t *rapid.T) {
		source := rapid.StringOfN(rapid.RuneFrom([]rune("町のをきカド")), 1, 30, -1).Draw(t, "source")
		ems := rapid.IntRange(1, 12).Draw(t, "ems")
		block := shape(source, Options{Lang: "ja"}).Wrap(10, frame.Length(10*ems))
		if most := (len([]rune(source)) + ems - 1) / ems; block.Lines > most || !block.fits(block.Size.W) {
			t.Fatalf("got %q, want at most %d lines", linesOf(block), most)
		}
	})
}

func TestBreaksWorseThan(t *testing.T) {
	text := shape("町の図書館員", Options{Lang: "ja"})
	if phrased, even := text.Wrap(10, 40), text.Wrap(10, 30); !even.BreaksWorseThan(phrased) || phrased.BreaksWorseThan(even) {
		t.Errorf("%q should be worse than %q", linesOf(even), linesOf(phrased))
	}
}
