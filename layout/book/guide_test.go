package book

import (
	"fmt"
	"strings"
	"testing"

	"kitpress/game/kit"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/layout"
	"kitpress/layout/sheet"
)

// crowded returns the guide to a kit that has a rulebook, and components of every kind in turn.
func crowded(tb testing.TB, components int, paper, more string, o layout.Options) (Guide, *layout.Worker) {
	tb.Helper()
	gameYAML := more + `
credits: Made up for a test, with a line of credits that is about as long as those of a real game tend to be.
players: {min: 2, max: 4}
templates:
  face: {size: poker, background: "#abcdef"}
  masthead: {background: "#123456"}
components:
`
	kinds := []string{"cards", "board", "standees", "box", "tokens", "money", "tiles", "sheet"}
	for i := range components {
		gameYAML += fmt.Sprintf("  part%d: {title: Replacement cards %[1]d, kind: %s, template: face}\n", i, kinds[i%len(kinds)])
	}
	w := open(tb, gameYAML, "", o)
	size, err := sheet.ParsePaper(paper)
	if err != nil {
		tb.Fatal(err)
	}
	g := Guide{Options: sheet.Options{Paper: size, Margin: 5}, Pages: 4*components + 6, Seeded: true}
	g.Parts = []Part{{Copies: 1, Sections: []sheet.Section{{First: 3, Last: 6, Sheets: 2, Sides: sheet.BothSides}}}}
	for i, c := range w.Kit.Components {
		section := sheet.Section{First: 7 + 4*i, Last: 10 + 4*i, Sheets: 2, Columns: 2, Rows: 1}
		g.Parts = append(g.Parts, Part{Component: c, Copies: 12, Pieces: c.Pieces, Sections: []sheet.Section{section}})
	}
	return g, w
}

func setGuide(tb testing.TB, g Guide, w *layout.Worker) []frame.Page {
	tb.Helper()
	var list diag.List
	pages := g.Set(w, &list)
	wantSound(tb, &list)
	return pages
}

// longer makes every text of the press's 35% longer.
var longer = rewriter(func(m value.Message) string {
	if !strings.ContainsAny(m.Source, "aeiouAEIOU") || strings.Contains(m.Source, "${item") || strings.HasPrefix(m.Source, "${inches") {
		return m.Source
	}
	return m.Source + strings.Repeat(" lorem ipsum", 9)[:len(m.Source)*35/100]
})

func TestNineComponentsFitOnLetter(t *testing.T) {
	for _, theme := range []string{"", "theme: {cover: masthead}"} {
		for _, o := range []layout.Options{{}, {Translator: longer}, {Appearance: kit.Appearance{RightToLeft: true, LowInk: true}}} {
			g, w := crowded(t, 9, "8.5x11in", "seed: 4294967295\n"+theme, o)
			g.TranslationNote = "Model-translated."
			pages := setGuide(t, g, w)
			if len(pages) != 1 {
				t.Errorf("with %q and %+v the guide takes %d pages", theme, o, len(pages))
			}
			if covers := painted(pages[0], "#123456"); (len(covers) == 1) != (theme != "") {
				t.Errorf("with %q the cover is at %v", theme, covers)
			}
		}
	}
}

func TestTheGuideFitsAnyPaperWithATrueRuler(t *testing.T) {
	for paper, ruler := range map[string]frame.Length{
		"a4": 100, "letter": 100, "a3": 100, "148x210mm": 100, "105x148mm": 50, "50x400mm": 25, "40x40mm": 25, "30x30mm": 0, "5000x5000mm": 100,
	} {
		for _, components := range []int{1, 20} {
			g, w := crowded(t, components, paper, "title: "+strings.Repeat("Long ", 60), layout.Options{})
			pages := setGuide(t, g, w)
			var rulers []frame.Rect
			for _, page := range pages {
				rulers = append(rulers, painted(page, "#f8cb74")...)
				for _, m := range marksOf(page) {
					if m.text != "" && !g.Options.Paper.Size.Rect().Grown(0.1-g.Options.Margin).Contains(m.box) {
						t.Errorf("on %s, %q is at %v", paper, m.text, m.box)
					}
				}
			}
			if ruler == 0 && len(rulers) > 0 || ruler > 0 && (len(rulers) != 1 || (rulers[0].W-ruler).Abs() > 0.01) {
				t.Errorf("on %s the rulers are %v, want one of %v mm", paper, rulers, ruler)
			}
			if n := strings.Count(textOf(pages...), "Replacement cards"); n != 2*components {
				t.Errorf("on %s, %d components are named %d times", paper, components, n)
			}
		}
	}
}

func TestAnUpdatePackSaysWhatToRemove(t *testing.T) {
	g, w := crowded(t, 1, "a4", "seed: 77", layout.Options{})
	g.IsUpdate, g.Remove = true, []Removal{{Component: "Actions", Piece: "Tidal Wave", Copies: 3}}
	says := func(want, unwanted string) {
		t.Helper()
		if text := textOf(setGuide(t, g, w)...); !strings.Contains(text, want) || strings.Contains(text, unwanted) {
			t.Errorf("the guide says %q, want %q and not %q", text, want, unwanted)
		}
	}
	says("Actions Tidal Wave 3 2 Check what is new", "PRINT-AND-PLAY")
	says("Seed 77", "Nothing has changed")
	g.Parts, g.Seeded = nil, false
	says("1 Take these out of the box", "Print at actual size")
	g.Remove = nil
	says("Nothing has changed", "Seed")
}

func TestSizesHaveTheLanguagesDecimalMark(t *testing.T) {
	for lang, mark := range map[string]string{"en": ".", "fr": ",", "de": ",", "es-MX": ".", "pseudo": "."} {
		g, w := crowded(t, 1, "8.5x11in", "", layout.Options{Appearance: kit.Appearance{Lang: lang}})
		text := textOf(setGuide(t, g, w)...)
		for _, size := range []string{"63.5 × 88.9 mm", "8.5 × 11 in"} {
			if want := strings.ReplaceAll(size, ".", mark); !strings.Contains(text, want) {
				t.Errorf("in %s there is no %q in %q", lang, want, text)
			}
		}
	}
}

func TestCaptions(t *testing.T) {
	w := open(t, "title: Ferry"+twoColumns, "", layout.Options{})
	for kind, want := range map[sheet.CaptionKind]string{
		sheet.PageLabel: "Ferry · Cargo · page 3 of 9", sheet.BackLabel: "Ferry · Cargo · backs · page 3 of 9", sheet.BlankPage: "Page 3 is blank on purpose.",
		sheet.TileLabel: "Part B2", sheet.TrimHere: "Trim this edge", sheet.GlueHere: "Glue part B2 here", sheet.FoldHere: "Fold here",
	} {
		var list diag.List
		line := Caption(w, sheet.Caption{Kind: kind, Page: 3, Pages: 9, Tile: "B2"}, value.OfText("Cargo"), 6*frame.Pt, &list)
		wantSound(t, &list)
		if got := textOf(frame.Page{Frame: line}); got != want || line.Size.H > 3 {
			t.Errorf("the caption is %q in %v, want %q on one line", got, line.Size, want)
		}
	}
}

func BenchmarkGuide(b *testing.B) {
	for _, components := range []int{2, 9, 100} {
		b.Run(fmt.Sprint(components), func(b *testing.B) {
			g, w := crowded(b, components, "letter", "", layout.Options{})
			for b.Loop() {
				g.Set(w, new(diag.List))
			}
		})
	}
}
