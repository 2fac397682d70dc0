package book

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"kitpress/internal/frame"
)

// randomGalley numbers its strips by their bookmarks.
func randomGalley(random *rand.Rand, tallest float64) []strip {
	strips := make([]strip, 1+random.IntN(120))
	var (
		behind *panel
		wide   bool
	)
	for i := range strips {
		if random.IntN(15) == 0 {
			wide, behind = !wide, nil
		}
		if random.IntN(10) == 0 {
			behind = []*panel{nil, {padding: 2}}[random.IntN(2)]
		}
		s := strip{bookmark: strconv.Itoa(i), wide: wide, panel: behind, above: frame.Length(random.IntN(3))}
		s.box.H = frame.Length(1 + random.Float64()*tallest)
		if random.IntN(8) == 0 {
			s.header = &strip{box: frame.Rect{H: 4}}
		}
		switch n := random.IntN(60); {
		case n == 0:
			s.breakRule = newPage
		case n == 1:
			s.breakRule = newColumn
		case n < 30 && i%4 != 0:
			s.breakRule = keepWithPrevious
		}
		strips[i] = s
	}
	return strips
}

func (c column) runsInto(earlier column) bool {
	return (c.index == 0 || c.index == earlier.index) && c.top < earlier.top+heightOf(earlier.strips)-0.01
}

func TestPagesHoldEveryStripOnceAndKeepItsJoint(t *testing.T) {
	const height = 100
	for seed := range uint64(600) {
		random := rand.New(rand.NewPCG(seed, 1))
		// Only strips that are too tall for a page may be parted from those that hold them.
		isSmall := seed%3 > 0
		strips := randomGalley(random, map[bool]float64{true: 10, false: 150}[isSmall])
		asked, next := slices.Clone(strips), 0
		for _, page := range paginate(strips, 1+random.IntN(3), height) {
			for i, c := range page {
				if foot := c.top + heightOf(c.strips); foot > height+0.01 || slices.ContainsFunc(page[:i], c.runsInto) {
					t.Fatalf("seed %d: the column from %v to %v leaves the page, or overlaps another", seed, c.top, foot)
				}
				for j, s := range c.strips {
					startsPage, startsColumn := i == 0 && j == 0, j == 0 && (i == 0 || c.index > 0)
					switch joint := asked[next].breakRule; {
					case s.bookmark != strconv.Itoa(next):
						t.Fatalf("seed %d: strip %s stands for %d", seed, s.bookmark, next)
					case joint == newPage && !startsPage, joint == newColumn && j > 0, joint == keepWithPrevious && startsColumn && isSmall:
						t.Fatalf("seed %d: strip %d does not keep its joint %d", seed, next, joint)
					}
					next++
				}
			}
		}
		if next != len(strips) {
			t.Fatalf("seed %d: %d of %d strips are on pages", seed, next, len(strips))
		}
	}
}

func TestColumnsAreBalancedAndStrandNoLine(t *testing.T) {
	for lines, want := range map[int][]int{3: {3}, 4: {2, 2}, 9: {5, 4}, 20: {10, 10}, 21: {10, 9, 2}} {
		var g flow
		g.addRun(slices.Repeat([]strip{{box: frame.Rect{H: 1}}}, lines))
		var got []int
		for _, c := range slices.Concat(paginate(g.strips, 2, 10)...) {
			got = append(got, len(c.strips))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%d lines make columns of %v, want %v", lines, got, want)
		}
	}
}
