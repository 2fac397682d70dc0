package sheet

import (
	"testing"

	"kitpress/internal/frame"
)

func TestParsePaper(t *testing.T) {
	for _, test := range []struct {
		text, name, title string
		w, h              frame.Length
	}{
		{"A4", "a4", "A4", 210, 297},
		{"letter", "letter", "Letter", 215.9, 279.4},
		{"280 × 210", "280x210mm", "280 × 210 mm", 210, 280},
		{"8.5x13in", "8.5x13in", "8.5 × 13 in", 215.9, 330.2},
		{"2x500cm", "2x500cm", "2 × 500 cm", 20, 5000},
	} {
		paper, err := ParsePaper(test.text)
		if err != nil || paper.Name != test.name || paper.Title() != test.title || !near(point(paper.Size.W, paper.Size.H), point(test.w, test.h)) {
			t.Errorf("ParsePaper(%q) = %v (%s), %v", test.text, paper, paper.Title(), err)
		}
	}
	for _, text := range []string{"", "a9", "210x", "0x100", "8.5x11", "100x5001", "-210x297", "210x297ft", "../a4"} {
		if paper, err := ParsePaper(text); err == nil {
			t.Errorf("ParsePaper(%q) = %v", text, paper)
		}
	}
}

func TestParseOffset(t *testing.T) {
	for text, want := range map[string]Offset{"0.5,-1": {0.5, -1, 0}, "+1mm, −2 mm, 0.2°": {1, -2, 0.2}, "50,-50,10": {50, -50, 10}} {
		if got, err := ParseOffset(text); got != want || err != nil {
			t.Errorf("ParseOffset(%q) = %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "1", "1,", "1,2,3,4", "a,b", "NaN,0", "0,Inf", "51,0", "0,0,11", "1in,0"} {
		if got, err := ParseOffset(text); err == nil {
			t.Errorf("ParseOffset(%q) = %v", text, got)
		}
	}
}

func TestParseWords(t *testing.T) {
	if backs, err := ParseBacks("Fold"); backs != Fold || err != nil {
		t.Errorf("got %q, %v", backs, err)
	}
	if flip, err := ParseFlip("short"); flip != ShortEdge || err != nil {
		t.Errorf("got %q, %v", flip, err)
	}
	_, backsErr := ParseBacks("both")
	_, flipErr := ParseFlip("")
	if backsErr == nil || flipErr == nil {
		t.Errorf("got %v and %v, want two errors", backsErr, flipErr)
	}
}

func FuzzOptions(f *testing.F) {
	for _, seed := range []string{"a4", "210x280mm", "8.5x11in", "0.5,-1,0.2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if paper, err := ParsePaper(text); err == nil {
			if again, _ := ParsePaper(paper.Name); again != paper {
				t.Errorf("%v reads back as %v", paper, again)
			}
		}
		if offset, err := ParseOffset(text); err == nil && !(offset.X.Abs() <= 50 && offset.Y.Abs() <= 50) {
			t.Errorf("accepted %v", offset)
		}
	})
}
