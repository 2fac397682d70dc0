package book

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kitpress/game/kit"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/layout"
)

func setRules(t *testing.T, markdown string, o layout.Options) []frame.Page {
	t.Helper()
	var list diag.List
	pages := Rulebook(open(t, twoColumns, markdown, o), a4, 5, &list)
	wantSound(t, &list)
	return pages
}

func TestALongParagraphLosesNoWord(t *testing.T) {
	var words []string
	for i := range 2500 {
		words = append(words, fmt.Sprintf("w%d", i))
	}
	pages := setRules(t, "> "+strings.Join(words, " "), layout.Options{})
	got := slices.DeleteFunc(strings.Fields(textOf(pages...)), func(word string) bool { return word[0] != 'w' })
	if len(pages) < 2 || !slices.Equal(got, words) {
		t.Errorf("%d pages have %d of %d words", len(pages), len(got), len(words))
	}
	if panels := painted(pages[0], "#f0f0f7"); len(panels) != 2 {
		t.Errorf("the first page has %d panels, want one in each column", len(panels))
	}
}

func TestAHeadingStaysWithWhatFollows(t *testing.T) {
	for _, body := range []string{"body\\\nb\\\nc\\\nd", "| body |\n|-|\n| b |", "- body", "![body](piece:cards)"} {
		for filler := 250; filler <= 266; filler += 2 {
			pages := setRules(t, fmt.Sprintf("```draw wide height=%d\n- {shape: rect}\n```\n## Head\n%s", filler, body), layout.Options{})
			last := pages[len(pages)-1]
			if head, first := find(t, last, "Head"), find(t, last, "body"); first.Y < head.Y || first.X > a4.W/2 {
				t.Errorf("after %d mm the heading is at %v and %q at %v", filler, head, body, first)
			}
		}
	}
}

func TestATableRepeatsItsHeader(t *testing.T) {
	pages := setRules(t, "| Good | Price |\n|-|-:|\n"+strings.Repeat("| salt | 1 |\n", 120), layout.Options{})
	if text := textOf(pages...); len(pages) != 2 || strings.Count(text, "Good Price salt") != 4 || strings.Count(text, "salt") != 120 {
		t.Errorf("%d pages say %q", len(pages), text)
	}
}

func TestFiguresHaveTheirWidths(t *testing.T) {
	page := setRules(t, "<!-- wide -->\n![](piece:cards) ![](piece:cards/one#back \"40mm\") ![](piece:cards \"25%\")", layout.Options{})[0]
	boxes := painted(page, "#abcdef")
	for i, want := range []frame.Length{63.5, 40, 45} {
		if box := boxes[i]; (box.W-want).Abs() > 0.01 || (box.Max().Y-boxes[0].Max().Y).Abs() > 0.01 || i > 0 && box.X < boxes[i-1].Max().X {
			t.Errorf("figure %d is at %v, want it %v mm wide and beside the others", i+1, box, want)
		}
	}
}

func TestATallFigureShrinksUnderItsHeading(t *testing.T) {
	pages := setRules(t, "# Map\n```draw height=900\n- {shape: rect, fill: '#abcdef'}\n```", layout.Options{})
	if box := painted(pages[0], "#abcdef")[0]; len(pages) != 1 || box.H < 200 || box.Max().Y > a4.H-footMargin-footerHeight+0.01 {
		t.Errorf("the figure is at %v, on %d pages", box, len(pages))
	}
}

func TestARightToLeftRulebookIsMirrored(t *testing.T) {
	const markdown = "7. item\n\n| first | second |\n|-|-|\n| a | b |\n\n<!-- column -->\n![left](piece:cards) ![right](piece:cards)"
	plain := setRules(t, markdown, layout.Options{})[0]
	mirrored := setRules(t, markdown, layout.Options{Appearance: kit.Appearance{RightToLeft: true}})[0]
	for _, text := range []string{"item", "first", "second", "left", "right"} {
		want, got := find(t, plain, text), find(t, mirrored, text)
		if want.X = a4.W - want.Max().X; (got.X-want.X).Abs() > 0.5 || got.Y != want.Y {
			t.Errorf("%q is at %v, want %v", text, got, want)
		}
	}
}

func TestEachPassageIsOneMessage(t *testing.T) {
	var asked []string
	translator := rewriter(func(m value.Message) string {
		if m.Context == "rulebook" {
			asked = append(asked, m.Source)
		}
		return strings.NewReplacer("Deal", "Donnez", "Rulebook", "Livret").Replace(m.Source)
	})
	const markdown = "## Deal _now_\nDeal ${settings.hand}\n__cards__ <coin>\n- item\n\n| cell |\n|-|\n\n![caption](piece:cards)\n```draw\n- {text: drawn}\n```"
	o := layout.Options{Translator: translator}
	page := setRules(t, markdown, o)[0]
	if want := []string{"Deal *now*", "Deal ${settings.hand} **cards** <coin>", "item", "cell", "caption", "drawn"}; !slices.Equal(slices.Compact(asked), want) {
		t.Errorf("the messages are %q, want %q", asked, want)
	}
	find(t, page, "Donnez 5")
	if want := []frame.Bookmark{{Title: "Donnez now", Level: 1}}; !slices.Equal(page.Bookmarks, want) {
		t.Errorf("the bookmarks are %v, want %v", page.Bookmarks, want)
	}
	if title := Title(open(t, twoColumns, "", o), RulebookWord); title != "Livret" {
		t.Errorf("the rulebook's title is %q", title)
	}
}

func TestAPaleThemeIsDarkenedForText(t *testing.T) {
	for _, name := range []string{"white", "yellow", "#40479b"} {
		color, _ := frame.ParseColor(name)
		got := legible(color)
		if contrast := 1.05 / (luminance(got) + 0.05); contrast < 4.5 || (got == color) != (name == "#40479b") {
			t.Errorf("%s becomes %v, with a contrast of %.2f", name, got, contrast)
		}
	}
}
