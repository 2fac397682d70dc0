package seed_test

import (
	"fmt"
	"testing"

	"kitpress/internal/seed"
)

// These draws decide what people have printed. They must never change.
func TestDrawsArePinned(t *testing.T) {
	s := seed.Seed(1).Stream("deck")
	got := fmt.Sprint(s.Uint64(), s.IntN(1000), s.Between(5, 9), s.Float64(), s.Perm(8), s.Fork().Uint64())
	if want := "1538156324409440847 13 7 0.10299964661689032 [3 7 6 4 1 2 5 0] 10940257130454274074"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestStreamsDifferBySeedAndName(t *testing.T) {
	seen := map[uint64]bool{}
	for s := range seed.Seed(50) {
		for _, name := range []string{"", "a", "b"} {
			seen[s.Stream(name).Uint64()] = true
		}
	}
	if len(seen) != 150 {
		t.Errorf("150 streams start in %d ways", len(seen))
	}
}

func TestShuffleIsEven(t *testing.T) {
	const orders, each = 6, 2000
	s, counts := seed.Seed(1).Stream("even"), map[string]int{}
	for range orders * each {
		counts[fmt.Sprint(s.Perm(3))]++
	}
	for order, n := range counts {
		if len(counts) != orders || n < each*9/10 || n > each*11/10 {
			t.Errorf("%s came up %d times, among %d orders", order, n, len(counts))
		}
	}
}
