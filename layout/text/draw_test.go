package text

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/go-text/typesetting/harfbuzz"

	"kitpress/internal/frame"
)

func TestBaselinesIgnoreTheFont(t *testing.T) {
	block := shape("Ab\nادفع\n引く", Options{LineHeight: 1.5}).Wrap(10, 100)
	runs := runsIn(block.Draw(frame.Rect{Y: 100, W: 100}))
	if block.Size.H != 45 || len(runs) != 3 {
		t.Fatalf("%v high, in %d runs", block.Size.H, len(runs))
	}
	for i, want := range []frame.Length{111, 126, 141} {
		if !near(runs[i].Origin.Y, want) {
			t.Errorf("baseline %d is at %v, want %v", i, runs[i].Origin.Y, want)
		}
	}
}

func TestAlignment(t *testing.T) {
	w, box := width("Hi", Options{}), frame.Rect{X: 10, W: 100}
	for o, want := range map[Options]frame.Length{
		{}: 10, {Align: Center}: 60 - w/2, {Align: End}: 110 - w, {Align: Justify}: 10,
		{RightToLeft: true}: 110 - w, {RightToLeft: true, Align: End}: 10,
	} {
		block := shape("Hi  ", o).Wrap(10, box.W)
		x, ink := runsIn(block.Draw(box))[0].Origin.X, block.Ink(box)
		if !near(x, want) || !near(ink.X, want) || !near(ink.W, w) || !near(ink.Max().Y, 9.5) {
			t.Errorf("%+v: starts at %v with ink %v, want %v", o, x, ink, want)
		}
	}
}

func TestJustifyFillsEveryLineButTheLast(t *testing.T) {
	for _, source := range []string{"an old hen ran in on an old man", "国国国国国国国国国国国国国国国"} {
		items := shape(source, Options{Align: Justify}).Wrap(10, 68).Draw(frame.Rect{W: 68})
		for i, item := range items {
			if right := inkOf(item).Max().X; (right > 66.5) != (i < len(items)-1) || right > 68 {
				t.Errorf("line %d of %q ends at %v", i, source, right)
			}
		}
	}
}

func TestShapingByWordMatchesShapingTheLine(t *testing.T) {
	const source = "AVATAR To office. A Tall Y, off A T"
	run := runsIn(drawn(source, Options{}))[0]
	buffer := harfbuzz.NewBuffer()
	buffer.AddRunes([]rune(source), 0, -1)
	buffer.GuessSegmentProperties()
	buffer.Shape(shaper.engine(run.Font.(*parsedFace)), nil)
	if len(run.Glyphs) != len(buffer.Info) || len(run.Glyphs) == len(source) {
		t.Fatalf("got %d glyphs, want %d with ligatures", len(run.Glyphs), len(buffer.Info))
	}
	var pen frame.Length
	for i, g := range run.Glyphs {
		if g.ID != frame.GlyphID(buffer.Info[i].Glyph) || int(g.Start) != buffer.Info[i].Cluster || (frame.Length(g.X)-pen).Abs() > 0.1 {
			t.Errorf("glyph %d is %+v, want %v at %v", i, g, buffer.Info[i], pen)
		}
		pen += frame.Length(buffer.Pos[i].XAdvance) / grain
	}
}

func TestDirections(t *testing.T) {
	for _, c := range []struct {
		source      string
		rightToLeft bool
		want        string
	}{
		{"ادفع 25 <coin> الآن", true, "الآن|¤|25|ادفع"},
		{"ادفع 25 <coin> الآن", false, "الآن|¤|25|ادفع"},
		{"Say ادفع 25 الآن twice", false, "Say|الآن|25|ادفع|twice"},
		{"Say ادفع 2.5 twice", false, "Say|2.5|ادفع|twice"},
		{"Made by **Ana**!", true, "Made by|Ana|!"},
		{"שלום Ana", true, "Ana|שלום"},
		{"3 <coin>", true, "¤|3"},
	} {
		if got := fromLeft(drawn(c.source, Options{RightToLeft: c.rightToLeft})); got != c.want {
			t.Errorf("%q stands as %q, want %q", c.source, got, c.want)
		}
	}
	text := shape("ادفع 25 <coin> الآن", Options{RightToLeft: true})
	if got := linesOf(text.Wrap(10, 35)); !slices.Equal(got, []string{"ادفع 25", "¤ الآن"}) {
		t.Errorf("wraps as %q", got)
	}
}

func TestArabicJoinsAcrossStyles(t *testing.T) {
	red := Style{Color: frame.Color{R: 255, A: 255}}
	split := shaper.Shape([]Span{{Text: "بي"}, {Text: "ت", Style: red}}, Options{}).Wrap(10, 100).Draw(frame.Rect{})
	slices.Reverse(split)
	whole, apart := glyphsIn(drawn("بيت", Options{})), glyphsIn(drawn("بي\u200cت", Options{}))
	if got := glyphsIn(split); !slices.Equal(got, whole) || slices.Equal(whole, apart) {
		t.Errorf("split %v, whole %v, unjoined %v", got, whole, apart)
	}
}

func TestLetterSpacing(t *testing.T) {
	spaced := Options{LetterSpacing: 1}
	if got, want := width("HI HI", spaced), width("HI HI", Options{})+4; !near(got, want) {
		t.Errorf("width is %v, want %v", got, want)
	}
	if got, want := inkOf(drawn("HI HI", spaced)[0]).W, inkOf(drawn("HI HI", Options{})[0]).W+4; !near(got, want) {
		t.Errorf("ink is %v wide, want %v", got, want)
	}
	if got := glyphsIn(drawn("fi", spaced)); len(got) != 2 {
		t.Errorf("the ligature is kept: %v", got)
	}
	if !near(width("ادفع", spaced), width("ادفع", Options{})) {
		t.Error("Arabic is pulled apart")
	}
}

func TestIconCoversNoLetter(t *testing.T) {
	for _, family := range []*Family{shaper.library.sans, shaper.library.serif} {
		for _, source := range []string{"3<coin>.", "*f<coin>j*", "***f<coin>f***"} {
			items := shaper.Shape(spansOf(source, Style{Family: family}), Options{}).Wrap(10, 100).Draw(frame.Rect{W: 100})
			box := inkOf(items[1])
			if inkOf(items[0]).Max().X >= box.X || inkOf(items[2]).X <= box.Max().X || !near(box.H, 10) || !near(box.Center().Y, 6) {
				t.Errorf("%s in %s: %v %v %v", source, family.Name(), inkOf(items[0]), box, inkOf(items[2]))
			}
		}
	}
}

func TestUnderlineSpansItsWords(t *testing.T) {
	block := shaper.Shape(spansOf("two words ", Style{Underline: true}), Options{LetterSpacing: 1}).Wrap(10, 100)
	items := block.Draw(frame.Rect{W: 100})
	if len(items) != 2 || !near(items[1].Bounds().W, block.Size.W) || items[1].Bounds().Y <= 9.5 {
		t.Errorf("got %d items, the last at %v", len(items), items[len(items)-1].Bounds())
	}
}

func TestImitatedStyles(t *testing.T) {
	outline := &frame.Stroke{Width: 1}
	if run := runsIn(drawn("**港**", Options{}))[0]; run.Outline == nil || run.Outline.Paint.Color != run.Color {
		t.Errorf("bold Japanese has the outline %+v", run.Outline)
	}
	if runsIn(drawn("**港**", Options{Outline: outline}))[0].Outline != outline {
		t.Error("bold replaces the text's own outline")
	}
	for _, source := range []string{"港", "**a**", "*a*", "*ادفع*"} {
		if run, ok := drawn(source, Options{})[0].(*frame.Run); !ok || run.Outline != nil {
			t.Errorf("%q is emboldened or slanted", source)
		}
	}
	if group, ok := drawn("*שלום*", Options{})[0].(*frame.Group); !ok || group.Transform.C >= 0 {
		t.Error("a face without an italic is not slanted")
	}
}

func TestWorkersAgree(t *testing.T) {
	library := isolated(nil)
	hashes := make([]frame.Hash, 4)
	var workers sync.WaitGroup
	for i := range hashes {
		workers.Go(func() {
			items := library.NewShaper().Shape(spansOf("Wake **ادفع** 港 🐉", Style{}), Options{}).Wrap(10, 40).Draw(frame.Rect{W: 40})
			for _, item := range items {
				inkOf(item)
			}
			hashes[i] = (&frame.Frame{Items: items}).Hash()
		})
	}
	workers.Wait()
	if len(slices.Compact(hashes)) != 1 {
		t.Errorf("hashes differ: %v", hashes)
	}
}

func TestWordCacheIsBounded(t *testing.T) {
	s := isolated(nil).NewShaper()
	for i := range maxCached + 10 {
		s.Shape([]Span{{Text: fmt.Sprint(i)}}, Options{})
	}
	if len(s.words) != 10 {
		t.Errorf("%d words are kept", len(s.words))
	}
}

func BenchmarkCard(b *testing.B) {
	for _, c := range []struct{ name, source string }{
		{"latin", "When a ship enters your harbour, **draw two cards** and pay 3 <coin> to each rival. If you cannot, discard a well-kept *cargo* instead."},
		{"arabic", "عندما تدخل سفينة ميناءك، **اسحب بطاقتين** وادفع 3 <coin> لكل منافس. إن لم تستطع فتخلص من حمولة."},
		{"japanese", "船が港に入ったとき、**カードを二枚引き**、各ライバルに3<coin>を支払う。できなければ積荷を一枚捨てる。"},
	} {
		b.Run(c.name, func(b *testing.B) {
			spans := spansOf(c.source, Style{})
			shaper.Shape(spans, Options{})
			b.ReportAllocs()
			for b.Loop() {
				shaper.Shape(spans, Options{}).Wrap(3, 55).Draw(frame.Rect{W: 55})
			}
		})
	}
}

func BenchmarkWrap(b *testing.B) {
	text := shape("When a ship enters your harbour, draw two cards and pay three coins to each rival, or discard a cargo.", Options{})
	b.ReportAllocs()
	for b.Loop() {
		text.Wrap(3, 55)
	}
}

func TestRaisedLoweredAndStruck(t *testing.T) {
	runs := runsIn(drawn("x<sup>2</sup>y<sub>2</sub>z", Options{}))
	base, up, down := runs[0], runs[1], runs[3]
	if up.Size >= base.Size || up.Origin.Y >= base.Origin.Y || down.Size >= base.Size || down.Origin.Y <= base.Origin.Y {
		t.Errorf("the runs are %+v, %+v and %+v", base, up, down)
	}
	if got, want := width("<sup>22 22</sup>", Options{}), smallScale*width("22 22", Options{}); !near(got, want) {
		t.Errorf("raised digits are %v wide, want %v", got, want)
	}
	items := drawn("<s>3</s>2", Options{})
	three, rule, two := inkOf(items[0]), inkOf(items[1]), inkOf(items[2])
	if !three.Contains(frame.Rect{X: rule.Center().X, Y: rule.Center().Y}) || rule.Overlaps(two) {
		t.Errorf("the rule at %v does not strike %v alone", rule, three)
	}
}
