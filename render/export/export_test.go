package export

import (
	"slices"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
)

// deck returns two cards of a size that share a back, the second in three copies.
func deck(w, h frame.Length) []Set {
	face := &frame.Frame{Size: frame.Size{W: w, H: h}}
	return []Set{{ID: "deck", Order: []int{0, 1, 1, 1}, Pieces: []Artwork{
		{ID: "a", Front: face, Back: face, Contour: frame.Rectangle, Copies: 1},
		{ID: "b", Front: face, Back: face, Contour: frame.Rectangle, Copies: 3},
	}}}
}

func wantNames(t *testing.T, e Export, want ...string) {
	t.Helper()
	var got []string
	for _, file := range e.Files {
		got = append(got, file.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the files are %q, want %q", got, want)
	}
}

func TestASharedBackIsWrittenOnce(t *testing.T) {
	wantNames(t, PNG(deck(63, 88), 0, new(diag.List)), "deck/a.png", "deck/b.png", "deck/_back.png")
}

func TestAServiceTakesTheNearestProductEitherWayUp(t *testing.T) {
	e := GameCrafter().Export(deck(89, 57), new(diag.List))
	wantNames(t, e, "deck/_back.png", "deck/a[face].png", "deck/b[face,3].png", "counts.csv")
	if o := e.Files[1].Options; o.Width != 750 || o.Height != 1125 {
		t.Errorf("a bridge card is %d × %d pixels, as %s", o.Width, o.Height, e.Lots[0].As)
	}
}

func TestWhatAServiceDoesNotMakeIsLeftOutWithAWarning(t *testing.T) {
	var list diag.List
	wantNames(t, MakePlayingCards().Export(deck(200, 200), &list))
	if !list.Has(diag.NotMade) || list.HasErrors() {
		t.Error(list.String())
	}
}

func TestADeckSheetHoldsItsCardsWithinATexture(t *testing.T) {
	size := frame.Size{W: 63.5, H: 88.9}
	for n := 1; n <= mostCards; n++ {
		g := sharpestGrid(n, size)
		w, h := g.cell(size)
		if g.columns*g.rows < n || max(g.columns*w, g.rows*h) > largestTexture {
			t.Errorf("%d cards get %+v, of %d × %d pixels each", n, g, w, h)
		}
	}
}
