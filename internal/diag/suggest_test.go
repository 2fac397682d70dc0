package diag

import (
	"fmt"
	"testing"
)

func TestDistanceBetweenWordsThatShareTheirEnds(t *testing.T) {
	for words, want := range map[[2]string]int{
		{"art/ship.png", "art/shpi.png"}: 1, {"aab", "aba"}: 1, {"aba", "a"}: 2, {"coin", "Coin"}: 0, {"", "ab"}: 2,
	} {
		if got := Distance(words[0], words[1]); got != want {
			t.Errorf("%q are %d apart, want %d", words, got, want)
		}
	}
}

func BenchmarkClosestPath(b *testing.B) {
	paths := make([]string, 1000)
	for i := range paths {
		paths[i] = fmt.Sprintf("art/card-%d.png", i)
	}
	for b.Loop() {
		Closest("art/cart-500.png", paths)
	}
}
