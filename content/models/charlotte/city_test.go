package charlotte

import (
	"math/bits"
	"slices"
	"testing"

	"kitpress/internal/testtool"

	"pgregory.net/rapid"
)

func lotsOf(squares cells) []lot {
	var lots []lot
	for ; squares != 0; squares = squares.rest() {
		i := bits.TrailingZeros64(uint64(squares))
		lots = append(lots, lot{x: i % stride, y: i / stride})
	}
	return lots
}

// mayBuild is the placement rule, said the slow way.
func mayBuild(built []lot, next lot, side int) bool {
	tooFar := func(l lot) bool { return max(l.x-next.x, next.x-l.x, l.y-next.y, next.y-l.y) >= side }
	return !slices.Contains(built, next) && slices.ContainsFunc(built, next.touches) &&
		!slices.ContainsFunc(built, tooFar)
}

func TestCityGrowsInAnyDirectionUntilItIsFull(t *testing.T) {
	testtool.Property(t, func(t *rapid.T) {
		side := rapid.IntRange(1, maxSide).Draw(t, "side")
		c := newCity(side, 1)
		for range side * side {
			next := rapid.SampledFrom(lotsOf(c.open())).Draw(t, "square")
			c.build(0, cellAt(next.x, next.y))

			built, open := lotsOf(c.built), lotsOf(c.open())
			for i := range (stride + 2) * (stride + 2) {
				l := lot{x: i%(stride+2) - 1, y: i/(stride+2) - 1}
				if want := mayBuild(built, l, side); slices.Contains(open, l) != want {
					t.Fatalf("beside %v, %v should be open: %t", built, l, want)
				}
			}
		}
		if c.built.count() != side*side || c.byKind[0] != c.built {
			t.Fatalf("a full city holds %v", lotsOf(c.built))
		}
	})
}
