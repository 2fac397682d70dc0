package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

// markedDeck has three numbered words on each card, and three more where they
// would show through on its back. They meet only if the back is the card's own,
// in its place, the right way up and not mirrored.
func markedDeck(size string, cards int) string {
	return fmt.Sprintf(`
templates:
  front:
    size: %s
    draw:
      - {text: "F${n}a", box: [5%%, 10%%, 30%%, 5], align: center}
      - {text: "F${n}b", box: [60%%, 25%%, 30%%, 5], align: center}
      - {text: "F${n}c", box: [15%%, 80%%, 30%%, 5], align: center}
  back:
    draw:
      - {text: "B${n}a", box: [65%%, 10%%, 30%%, 5], align: center}
      - {text: "B${n}b", box: [10%%, 25%%, 30%%, 5], align: center}
      - {text: "B${n}c", box: [55%%, 80%%, 30%%, 5], align: center}
components:
  cards: {template: front, back: back, for: {n: %d}}
`, size, cards)
}

// worstMiss returns how far the furthest back of a marked deck is from its
// front. Meet gives the page and the spot at which a front's back should be.
func worstMiss(t *testing.T, pages []readPage, cards int, meet func(page int, front spot) (int, spot)) float64 {
	t.Helper()
	worst, fronts := 0.0, 0
	for i, page := range pages {
		for word, spots := range page.words {
			if !strings.HasPrefix(word, "F") || word == "Fold" {
				continue
			}
			j, want := meet(i, spots[0])
			backs := pages[j].words["B"+word[1:]]
			if len(spots) != 1 || len(backs) != 1 {
				t.Fatalf("%s is on page %d at %v, and its back on page %d at %v", word, i+1, spots, j+1, backs)
			}
			worst, fronts = max(worst, backs[0].from(want)), fronts+1
		}
	}
	if fronts != 3*cards {
		t.Fatalf("found %d words on %d fronts", fronts, cards)
	}
	return worst
}

func TestBacksMeetFrontsInThePDF(t *testing.T) {
	// Thirteen cards leave a short row on a part sheet, at 9, 8, 6 or 4 to the sheet.
	const cards = 13
	for _, test := range []struct {
		size, flags string
		isWide      bool
		offset      drift
	}{
		{size: "poker"},
		{size: "poker", flags: "--paper letter --bleed 1mm --gap 1mm", isWide: true},
		{size: "poker", flags: "--bleed 3mm", isWide: true},
		{size: "poker landscape", isWide: true},
		{size: "poker", flags: "--backs separate"},
		{size: "poker", flags: "--backs separate --bleed 3mm", isWide: true},
		{size: "poker", flags: "--back-offset 1.5,-2,0.4", offset: drift{1.5, -2, 0.4}},
		// Wide sheets are stood upright for an offset.
		{size: "poker", flags: "--back-offset 1.5,-2,0.4 --bleed 3mm", offset: drift{1.5, -2, 0.4}},
	} {
		for _, flip := range []string{"long", "short"} {
			t.Run(fmt.Sprint(test.size, " ", test.flags, " ", flip), func(t *testing.T) {
				t.Parallel()
				pages := readPages(t, written(t, "*.pdf", "build --no-guide --flip "+flip+" "+test.flags, markedDeck(test.size, cards)))
				miss := worstMiss(t, pages, cards, func(i int, front spot) (int, spot) {
					at := test.offset.move(pages[i].behind(front, flip), pages[i].size)
					if strings.Contains(test.flags, "separate") {
						return i + len(pages)/2, at
					}
					return i | 1, at
				})
				if size := pages[0].size; miss > 0.1 || size.x > size.y != test.isWide {
					t.Errorf("a back is %.2f mm out, on pages of %v", miss, size)
				}
			})
		}
	}
}

func TestFoldedBacksMeetFrontsInThePDF(t *testing.T) {
	for _, test := range []struct {
		size, flags string
		isAcross    bool
	}{{"poker", "", true}, {"poker", "--paper letter --bleed 3mm", true}, {"90x55mm", "", false}} {
		pages := readPages(t, written(t, "*.pdf", "build --no-guide --backs fold "+test.flags, markedDeck(test.size, 5)))
		miss := worstMiss(t, pages, 5, func(i int, front spot) (int, spot) {
			if test.isAcross {
				return i, spot{front.x, pages[i].size.y - front.y}
			}
			return i, spot{pages[i].size.x - front.x, front.y}
		})
		if miss > 0.1 {
			t.Errorf("%+v: a back is %.2f mm out", test, miss)
		}
	}
}

func TestCardsAreTrueToSizeInThePDF(t *testing.T) {
	for size, want := range map[string]spot{"poker": {63.5, 88.9}, "250x150mm": {250, 150}} {
		file := written(t, "*.pdf", "build --no-guide", "templates: {black: {size: "+size+", background: black}}\ncomponents: {cards: {template: black}}")
		page := readPages(t, file)[0].size
		across, down := scan(t, file, 1, spot{0, 50}, page.x, false), scan(t, file, 1, spot{50, 0}, page.y, true)
		// A caption may cross the strips too, but only after the card.
		got := spot{across[0][1] - across[0][0], down[0][1] - down[0][0]}
		if math.Abs(got.x-want.x) > 0.11 || math.Abs(got.y-want.y) > 0.11 {
			t.Errorf("%s measures %v on a page of %v", size, got, page)
		}
	}
}

func TestNinePokerCardsToASheetInThePDF(t *testing.T) {
	for _, paper := range []string{"a4", "letter"} {
		for cards, want := range map[int][]int{18: {9, 9}, 19: {9, 9, 1}} {
			var got []int
			for _, page := range readPages(t, written(t, "*.pdf", "build --no-guide --backs none --paper "+paper, markedDeck("poker", cards))) {
				on := 0
				for n := range cards {
					on += len(page.words[fmt.Sprintf("F%da", n+1)])
				}
				got = append(got, on)
			}
			if !slices.Equal(got, want) {
				t.Errorf("%d cards on %s: got %v to the page", cards, paper, got)
			}
		}
	}
}

// reading returns where a line through two spots crosses the scale with a name,
// going by its labels as a printer has moved them.
func reading(back readPage, printer drift, name string, a, b spot) float64 {
	side := func(label string) float64 {
		at := slices.MinFunc(back.words[label], func(p, q spot) int {
			return int(100 * (fromScale(back, name, p) - fromScale(back, name, q)))
		})
		at = printer.move(at, back.size)
		return (at.x-a.x)*(b.y-a.y) - (at.y-a.y)*(b.x-a.x)
	}
	low, high := side("−5"), side("+5")
	return -5 + 10*low/(low-high)
}

// fromScale is how far a spot is from where a scale is on the page.
func fromScale(back readPage, name string, s spot) float64 {
	at := map[string]spot{"A": {0, -118}, "X": {0, -18}, "Y": {20, 0}, "B": {0, 110}}[name]
	return s.from(spot{back.size.x/2 + at.x, back.size.y/2 + at.y})
}

// calibrated does what the sheet says, on a printer that drifts, and returns the new offset.
func calibrated(t *testing.T, flags, flip string, before, printer drift) drift {
	t.Helper()
	file := written(t, "*.pdf", fmt.Sprintf("calibrate %s --flip %s --back-offset %g,%g,%g", flags, flip, before.x, before.y, before.degrees), "")
	pages := readPages(t, file)
	front, back := pages[0], pages[1]
	// line finds the front's one line in a strip, and returns it as seen from the back.
	line := func(start spot, down bool) (a, b spot) {
		dark := scan(t, file, 1, start, 20, down)
		if len(dark) != 1 {
			t.Fatalf("the lines near %v are %v", start, dark)
		}
		at := (dark[0][0] + dark[0][1]) / 2
		if a, b = (spot{at, 0}), (spot{at, 1}); down {
			a, b = spot{0, at}, spot{1, at}
		}
		return front.behind(a, flip), front.behind(b, flip)
	}
	read := func(name string, x, y float64) float64 {
		a, b := line(spot{front.size.x/2 + x, front.size.y/2 + y}, name == "Y")
		return reading(back, printer, name, a, b)
	}
	return drift{
		before.x + read("X", -10, -12), before.y + read("Y", 12, -10),
		before.degrees + (read("A", -10, -115)+read("B", -10, 115))/4,
	}
}

func TestCalibrationCorrectsADriftingPrinter(t *testing.T) {
	for _, test := range []struct {
		flags, flip     string
		before, printer drift
	}{
		{"--paper a4", "long", drift{}, drift{2, -1.5, 0.3}},
		{"--paper letter", "short", drift{}, drift{-1, 2.5, -0.2}},
		{"--paper a4", "long", drift{1, 1, 0.1}, drift{2, -1.5, 0.3}},
	} {
		t.Run(fmt.Sprint(test), func(t *testing.T) {
			t.Parallel()
			found := calibrated(t, test.flags, test.flip, test.before, test.printer)
			command := fmt.Sprintf("build --no-guide %s --flip %s --back-offset %g,%g,%g", test.flags, test.flip, found.x, found.y, found.degrees)
			pages := readPages(t, written(t, "*.pdf", command, markedDeck("poker", 9)))
			for _, spots := range pages[1].words {
				spots[0] = test.printer.move(spots[0], pages[1].size)
			}
			miss := worstMiss(t, pages, 9, func(_ int, front spot) (int, spot) { return 1, pages[0].behind(front, test.flip) })
			if t.Logf("read %+v, which leaves %.2f mm", found, miss); miss > 0.3 {
				t.Fail()
			}
		})
	}
}

func TestCalibrationRulersAreTrue(t *testing.T) {
	file := written(t, "*.pdf", "calibrate --paper letter", "")
	pages := readPages(t, file)
	if span := pages[0].words["140"][0].x - pages[0].words["20"][0].x; math.Abs(span-120) > 0.05 {
		t.Errorf("120 mm of the ruler measure %.2f", span)
	}
	middle := spot{pages[1].size.x / 2, pages[1].size.y / 2}
	for _, scale := range []struct {
		start spot
		down  bool
		zero  float64
	}{{spot{middle.x - 10.3, middle.y - 12}, false, middle.x}, {spot{middle.x + 12, middle.y - 10.3}, true, middle.y}} {
		ticks := scan(t, file, 2, scale.start, 20.6, scale.down)
		for i, tick := range ticks {
			if at := (tick[0]+tick[1])/2 - scale.zero; len(ticks) != 41 || math.Abs(at+10-float64(i)/2) > 0.06 {
				t.Fatalf("tick %d of %d is at %.2f", i, len(ticks), at)
			}
		}
		if len(ticks) == 0 {
			t.Errorf("no ticks from %v", scale.start)
		}
	}
}
