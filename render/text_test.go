package render_test

import (
	"regexp"
	"strings"
	"testing"

	"kitpress/internal/frame"
	"kitpress/layout/fonts"
	"kitpress/layout/text"
	"kitpress/render/pdf"
)

var (
	library = text.NewLibrary(fonts.Local{}, nil)
	plain   = text.Style{Color: frame.Black}
	a4      = frame.Size{W: 210, H: 297}
)

// words sets text in a box.
func words(content string, style text.Style, o text.Options, size frame.Length, in frame.Rect) frame.Item {
	block := library.NewShaper().Shape([]text.Span{{Text: content, Style: style}}, o).Wrap(size, in.W)
	return frame.Place(frame.Identity, block.Draw(in)...)
}

func label(content string, x, y frame.Length) frame.Item {
	return words(content, plain, text.Options{}, 4, box(x, y, 150, 10))
}

func textScenes() []scene {
	line := func(content string, style text.Style, o text.Options, y frame.Length) frame.Item {
		return words(content, style, o, 6.5, box(2, y, 47, 9))
	}
	outlined := func(paint frame.Paint) text.Options {
		return text.Options{Outline: &frame.Stroke{Paint: paint, Width: 1.6, Join: frame.RoundJoin}}
	}
	heavy := text.Style{Color: yellow, Weight: text.Black}
	return []scene{
		{"scripts", []frame.Item{
			line("AVATAR office", plain, text.Options{}, 0),
			line("Åé ő ﬁ q̣̇ (\\) ½", text.Style{Color: red, Italic: true}, text.Options{}, 8),
			line("مَرْحَبًا بِالسَّلَامِ", text.Style{Color: green}, text.Options{RightToLeft: true}, 16),
			line("שָׁלוֹם עולם", plain, text.Options{RightToLeft: true}, 25),
			line("日本語の魔法", text.Style{Color: blue.Faded(0.6)}, text.Options{Lang: "ja"}, 33),
			line("Roll 🎲 ♞ now", plain, text.Options{}, 41),
		}},
		{"outlined text", []frame.Item{
			line("Wave 42", heavy, outlined(frame.Solid(blue)), 2),
			line("Wave 日本", heavy, outlined(frame.Solid(blue.Faded(0.4))), 12),
			line("Wave 42", heavy, outlined(gradient(pt(0, 0), pt(30, 0), 0, stop(0, red), stop(1, blue))), 22),
			frame.Place(frame.Rotate(170).About(pt(25, 40)), faded(0.3, line("Upside down", heavy, outlined(frame.Solid(red)), 36))),
		}},
	}
}

var directionMarks = regexp.MustCompile(`[\x{202a}-\x{202e}]`)

// copied returns the words that pdftotext finds.
func copied(t *testing.T, args ...string) string {
	t.Helper()
	found := tool(t, "pdftotext", append(args, "-")...)
	return strings.Join(strings.Fields(directionMarks.ReplaceAllString(found, "")), " ")
}

func TestTextCopiesInReadingOrder(t *testing.T) {
	// These are more than one Type 3 font can hold.
	var many strings.Builder
	for _, ends := range [][2]rune{{'ぁ', 'ん'}, {'ァ', 'ン'}, {'ｦ', 'ﾝ'}, {'Ａ', 'Ｚ'}, {'ａ', 'ｚ'}} {
		for r := ends[0]; r <= ends[1]; r++ {
			many.WriteRune(r)
		}
	}
	rightToLeft := text.Options{RightToLeft: true}
	for name, c := range map[string]struct {
		content, fontType string
		options           text.Options
	}{
		"kerning and ligatures": {"AVATAR Toffee office waffles, fit to fly", "CID TrueType", text.Options{}},
		"syntax":                {`(a\b) <c> [d] 100% /e`, "CID TrueType", text.Options{}},
		"accents and marks":     {"Déjà vu, Ångström, q̣̇ Привет", "CID TrueType", text.Options{}},
		"justified":             {strings.Repeat("The quick brown fox jumps over it. ", 9), "CID TrueType", text.Options{Align: text.Justify}},
		"outlined":              {"Only once", "CID TrueType", text.Options{Outline: &frame.Stroke{Paint: frame.Solid(red), Width: 1}}},
		"Arabic":                {"السلام عليكم يا لاعب", "CID TrueType", rightToLeft},
		"Hebrew":                {"שלום לכל השחקנים", "CID TrueType", rightToLeft},
		"Japanese":              {"カードを二枚引く。", "Type 3", text.Options{Lang: "ja"}},
		"many characters":       {many.String(), "Type 3", text.Options{Lang: "ja"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file := soundPDF(t, pdf.Document{Pages: []frame.Page{page(a4, words(c.content, plain, c.options, 4, box(10, 10, 190, 200)))}})
			got, want := copied(t, file), strings.TrimSpace(c.content)
			if !strings.Contains(want, " ") {
				got = strings.ReplaceAll(got, " ", "")
			}
			if got != want {
				t.Errorf("copied %q, want %q", got, want)
			}
			embedded := regexp.MustCompile(`^[A-Z]{6}\+\S+ +` + c.fontType + ` +\S+ +yes yes yes `)
			listed := strings.Split(strings.TrimSpace(tool(t, "pdffonts", file)), "\n")[2:]
			for _, font := range listed {
				if !embedded.MatchString(font) {
					t.Errorf("not an embedded %s subset with Unicode: %s", c.fontType, font)
				}
			}
			if name == "many characters" && len(listed) < 2 {
				t.Errorf("%d fonts, want more than one", len(listed))
			}
		})
	}
}

func TestOneGlyphMayStandForDifferentTexts(t *testing.T) {
	file := soundPDF(t, pdf.Document{Pages: []frame.Page{page(a4, label("\u00c5 and A\u030a", 10, 10))}})
	if got, want := copied(t, file), "\u00c5 and A\u030a"; got != want {
		t.Errorf("copied %+q, want %+q", got, want)
	}
}

func TestHiddenTextIsLeftOut(t *testing.T) {
	board := &frame.Frame{Size: frame.Size{W: 200, H: 50}, Items: []frame.Item{
		filled(disc(100, 25, 90), yellow), label("West", 10, 10), &frame.Frame{Items: []frame.Item{label("East", 140, 10)}},
	}}
	tile := func(left frame.Length) frame.Page {
		return page(a4, frame.Place(frame.Translate(-left, 0), frame.Clip(rect(left, 0, 100, 50), board)))
	}
	file := soundPDF(t, pdf.Document{Pages: []frame.Page{
		tile(0), tile(100), tile(0), page(a4, board, faded(1, label("Unseen", 10, 100))), page(a4, board),
	}})
	for number, want := range map[string]string{"1": "West", "2": "East", "3": "West", "4": "West East"} {
		if got := copied(t, "-f", number, "-l", number, file); got != want {
			t.Errorf("page %s says %q, want %q", number, got, want)
		}
	}
}
