package sign

import (
	"testing"

	"kitpress/internal/seed"
)

func standardSpec() townSpec {
	return townSpec{
		colors: []badge{{0, "black", "star"}, {0, "orange", "triangle"}, {0, "purple", "diamond"},
			{0, "teal", "ring"}},
		tilesPerColor: 3, arrowsPerTile: 4,
	}
}

func standardRules(players int) rules {
	return rules{timer: 45, calls: max(6-players, 1), arrival: 1, support: 1, successPercent: 50, track: 2}
}

func standardTown(tb testing.TB, n seed.Seed) *town {
	tb.Helper()
	t, err := generate(standardSpec(), n.Stream("town"))
	if err != nil {
		tb.Fatalf("seed %d: %v", n, err)
	}
	return t
}
