package odds

import (
	"math"
	"math/big"
	"testing"
)

// byFormula is C(hits, k) C(deck-hits, hand-k) / C(deck, hand), in whole numbers.
func byFormula(deck, hits, hand, k int) float64 {
	choose := func(n, k int) *big.Int { return new(big.Int).Binomial(int64(n), int64(k)) }
	chance, _ := new(big.Rat).SetFrac(new(big.Int).Mul(choose(hits, k), choose(deck-hits, hand-k)),
		choose(deck, hand)).Float64()
	return chance
}

func TestOddsAgreeWithTheFormula(t *testing.T) {
	cases := [][3]int{{52, 4, 5}, {60, 24, 7}, {100_000, 3, 100}, {1000, 500, 200}}
	for deck := 1; deck <= 12; deck++ {
		for hits := range deck + 1 {
			for hand := 1; hand <= deck; hand++ {
				cases = append(cases, [3]int{deck, hits, hand})
			}
		}
	}
	for _, c := range cases {
		chances := Exactly(c[0], c[1], c[2])
		for k, got := range chances {
			if want := byFormula(c[0], c[1], c[2], k); !(math.Abs(got-want) <= want*1e-12) {
				t.Fatalf("deck, hits, hand %v: %d comes with the chance %v, want %v", c, k, got, want)
			}
		}
		want := 1 - chances[0]
		if math.Abs(anyOf(c[0], c[1], c[2])-want) > 1e-12 || math.Abs(atLeast(chances)[1]-want) > 1e-12 {
			t.Fatalf("deck, hits, hand %v: at least one is not %v", c, want)
		}
	}
}

// By Stirling's formula, the middle of the largest case is 1 / √(2π × variance).
func TestTheLargestDeckDoesNotOverflow(t *testing.T) {
	got, want := Exactly(100_000, 50_000, 50_000)[25_000], 1/math.Sqrt(2*math.Pi*6250)
	if !(math.Abs(got-want) < 1e-6) {
		t.Errorf("got %v, want %v", got, want)
	}
}
